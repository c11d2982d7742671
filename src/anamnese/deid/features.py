"""What the tagger is told about a word and about the gap before it. Training uses these same functions."""

import re
from functools import cache

from anamnese.deid.lexicon import ANNOUNCES, BITS, DIGIT, Lexicon

_LONGEST_WORD = 30


def word_features(cased: str, lexicon: Lexicon, has_case: bool) -> list[str]:
    word = cased.lower()[:_LONGEST_WORD]
    bits = lexicon[word] & ~ANNOUNCES
    case = _case_of(cased) if has_case else "none"
    features = [f"lang={lexicon.lang}", f"length={min(len(word), 12)}", *_features_of_bits(bits, case)]
    if bits & DIGIT:
        shape = re.sub(r"[^\d]", "a", re.sub(r"\d", "9", word))
        features += [
            f"shape={shape}",
            "runs=" + re.sub(r"(.)\1+", r"\1", shape),
            "word=" + re.sub(r"\d+", "9", word),
        ]
        return [*features, f"value={_range_of(word)}"] if word.isdecimal() else features
    features += sorted({f"cue={cue},{bool(before)}" for before, cue in lexicon.cues_ending_in(word)})
    features.append(f"word={word}")
    if len(word) > 3:
        features += [f"start={word[:3]}", *(f"end={word[-size:]}" for size in (2, 3, 4))]
    return features


@cache
def _features_of_bits(bits: int, case: str) -> list[str]:
    present = [bit for bit in BITS if bits & bit]
    return [f"case={case}", f"bits={bits}", *(f"bit={bit}{suffix}" for bit in present for suffix in ("", f",{case}"))]


def gap_feature(gap: str) -> str:
    """Its marks, without repeats; a wide space, as between a table's columns, is a mark too."""
    marks = re.sub(r"(.)\1+", r"\1", re.sub(r" {3,}", "~", gap[:200]), flags=re.S)
    return marks if len(marks) <= 3 else marks[0] + ("\n" if "\n" in marks else "") + marks[-1]


def _case_of(word: str) -> str:
    return "lower" if word.islower() else "title" if word.istitle() else "upper" if word.isupper() else "mixed"


def _range_of(digits: str) -> str:
    value = int(digits)
    kind = "month" if 1 <= value <= 12 else "day" if 13 <= value <= 31 else "year" if 1900 <= value < 2100 else "other"
    return kind + ("0" if digits[0] == "0" else "") + ("round" if digits.endswith("00") else "")
