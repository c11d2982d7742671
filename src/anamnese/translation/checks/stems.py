"""What a negative word bears on, and whether the other text says that thing without it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache

from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import any_of
from anamnese.translation.checks.alignment import near
from anamnese.translation.checks.negatives import Negative
from anamnese.translation.checks.pack import load_check_words, whole_words
from anamnese.translation.checks.text import Text

_REACH = 70
_CLOSE = 45
_BESIDE = 32
_STEM, _LONGEST = 5, 30
_ALIKE, _ALIKE_AT_FIRST = 0.8, 0.7
_GOVERNED = re.compile(r"(?:[ '\-]\w{1,30}){0,3}")


@dataclass(frozen=True, slots=True)
class _Patterns:
    affixed: re.Pattern[str]
    implied: re.Pattern[str]
    affirming: re.Pattern[str]
    lessening: re.Pattern[str]


@cache
def _patterns(knowledge: Knowledge, lang: str) -> _Patterns:
    words = load_check_words(knowledge, lang).negation
    affixed = rf"{any_of(words.prefixes)}(\w{{4,}})|(\w{{3,}}?){any_of(words.suffixes or ('(?!)',))}"
    return _Patterns(re.compile(affixed), *map(whole_words, (words.implied, words.affirming, words.lessening)))


def stem_of(text: Text, mark: Negative) -> str | None:
    """As "stable" for "unstable", and "sugar" for "sugarless"."""
    match = _patterns(text.knowledge, text.lang).affixed.fullmatch(text.folded, mark.start, mark.end)
    return match and (match[1] or match[2])


def alike(one: str, other: str) -> bool:
    if one[:2] != other[:2] or not _STEM <= min(len(one), len(other)) <= max(len(one), len(other)) <= _LONGEST:
        return False
    return SequenceMatcher(None, one, other).ratio() >= (_ALIKE_AT_FIRST if one[:4] == other[:4] else _ALIKE)


def may_render(text: Text, negation: Negative, other: Text, word: Negative) -> bool:
    """The word "irrégulière" does not answer for "not infected" when "infectée" stands apart from it."""
    for governed in _governed(text, negation)[:1]:
        places = list(_places(other, governed, word.start, _REACH))
        if places and not any(word.start - _BESIDE <= place <= word.end + _BESIDE for place in places):
            return alike(governed, stem_of(other, word) or "")
    return True


def is_contradicted(
    text: Text, mark: Negative, other: Text, there: float, theirs: Sequence[Negative], spare: Sequence[Negative]
) -> bool:
    """Whether the other text affirms what a loose negative, left without an answer, denies.

    `theirs` are the other text's negatives, and `spare` those of them that answer nothing.
    It takes evidence, because such words are often paraphrased: "abnormal clotting", "troubles de la coagulation".
    """
    own, others = _patterns(text.knowledge, text.lang), _patterns(other.knowledge, other.lang)
    stem, implied = stem_of(text, mark), own.implied.match(text.folded, mark.start)
    if stem and (mark.kind == "hints" or stem not in text.knowledge.word_list(f"{text.lang}/words")):
        stem = None
    if not (stem or implied):
        return False
    if _count(others.lessening, other, there, _CLOSE) or near(theirs, there, _BESIDE / 2):
        return False
    if implied and near(spare, there, _REACH):
        return False
    # One word may answer for two: "lack of time and lack of means", "manque de temps et de moyens".
    repeated = own.implied.search(text.folded, max(0, mark.start - _REACH), mark.start)
    if implied and repeated and near(theirs, there - _REACH / 2, _REACH / 2):
        return False
    for word in [stem] if stem else _governed(text, mark):
        places = [place for place in _places(other, word, there, _REACH) if not near(theirs, place - 10, _BESIDE)]
        said_plainly = sum(not mark.start <= at < mark.end for at in _places(text, word, mark.start, 2 * _REACH))
        if len(places) > (said_plainly if stem else 0):
            return True
    if mark.kind == "prefixed":
        return False
    added = _count(others.affirming, other, there, _REACH) > _count(own.affirming, text, mark.start, _REACH)
    return added and _count(others.affirming, other, there, _BESIDE) > 0


def _governed(text: Text, mark: Negative) -> list[str]:
    following = _GOVERNED.match(text.folded, mark.end)
    return [
        word for word in text.words_between(mark.end, following.end() - 1 if following else 0) if len(word) >= _STEM
    ]


def _places(text: Text, word: str, position: float, reach: float) -> Iterator[int]:
    return (start for start, found in text.placed_words(position - reach, position + reach) if alike(word, found))


def _count(pattern: re.Pattern[str], text: Text, position: float, reach: float) -> int:
    """The matches that start within reach, and in the same sentence."""
    first, last = max(0, int(position - reach)), int(position + reach)
    matches = pattern.finditer(text.folded, first, last + _LONGEST)
    return sum(m.start() <= last and text.sentence_at(m.start()) == text.sentence_at(int(position)) for m in matches)
