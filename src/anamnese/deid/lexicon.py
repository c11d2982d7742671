"""What is known of a word, as bits: tests on them are the detector's inner loop."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from anamnese.clinical.knowledge import Knowledge
from anamnese.deid.cues import Cue, DeidPack, KnownWords, words_of

(
    WORD,  # An ordinary word of the text's language,
    COMMON,  # a frequent one,
    FOREIGN,  # or a word of another of our languages.
    FUNCTION,  # An article, pronoun, preposition or auxiliary.
    MEDICAL,  # An organism, abbreviation or term of the language packs.
    DRUG,
    EPONYM,
    WORD_SHAPED,  # In no list, but with an ending such as -itis or -ing.
    FIRST,
    LAST,
    USUAL_FIRST,
    USUAL_LAST,
    CAPITALISED,  # More often written with a capital than without.
    TOWN,
    CITY,
    IN_TOWN,  # One word of a longer name of a town,
    IN_HOSPITAL,  # of a well-known hospital,
    IN_REGION,  # or of a state.
    DIGIT,
    MONTH,
    LETTER,
    UNKNOWN,
    NAMELIKE,  # Could be a name, even without a capital to show it.
    TITLE,
) = BITS = tuple(1 << bit for bit in range(24))
ANNOUNCES = 1 << len(BITS)
"""The last word of a cue for a signature, or a loose title. The tagger has that as a cue, not as a bit."""
LISTED = FIRST | LAST
USUAL = USUAL_FIRST | USUAL_LAST

# A text in one language may hold an address or a title of another.
_CUES_OF_ANY_LANGUAGE = {Cue.TITLE, Cue.PARTICLE, Cue.STREET, Cue.HOSPITAL, Cue.UNIT, Cue.MEASURE}
_QUOTED = re.compile(r'"([^"\n]*)"')
_WHOLE_WORD = re.compile(r"[^()|*@$]{3,}")
_MOST_REMEMBERED = 100_000

Cues = tuple[tuple[tuple[str, ...], Cue], ...]


class Lists:
    """The lists that all languages share."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.packs = {lang: knowledge.load(f"{lang}/deid.yaml", DeidPack) for lang in knowledge.languages}
        self.words = {lang: knowledge.word_list(f"{lang}/words") for lang in self.packs}
        self.common = {lang: knowledge.word_list(f"{lang}/common_words") for lang in self.packs}
        self.function_words = {lang: _words(pack.cues[Cue.FUNCTION]) for lang, pack in self.packs.items()}
        known = knowledge.load("names/known.yaml", KnownWords)
        towns, cities = knowledge.word_list("names/towns"), knowledge.word_list("names/cities")
        self.countries = knowledge.word_list("names/countries")
        self.months = _words(name for pack in self.packs.values() for month in pack.dates.months for name in month)
        self.by_bit: list[tuple[int, Iterable[str]]] = [
            (FIRST, knowledge.word_list("names/first")),
            (LAST, knowledge.word_list("names/last")),
            (USUAL_FIRST, knowledge.word_list("names/usual_first")),
            (USUAL_LAST, knowledge.word_list("names/usual_last")),
            (FIRST | USUAL_FIRST, _words(known.first_names)),
            (LAST | USUAL_LAST, _words(known.last_names)),
            (CAPITALISED, knowledge.word_list("names/capitalised")),
            (EPONYM, _words(known.eponyms)),
            (DRUG, knowledge.word_list("names/drugs")),
            (DRUG, _words(known.drugs)),
            (MEDICAL, _words(known.organisms + known.abbreviations + known.latin)),
            (TOWN, towns),
            (CITY, frozenset(" ".join(cities).split())),
            (IN_TOWN, frozenset(" ".join(town for town in towns if " " in town).split())),
            (IN_HOSPITAL, _words(known.hospitals)),
            (IN_REGION, _words(region for pack in self.packs.values() for region in pack.regions)),
            (MONTH, self.months),
        ]
        self.clinical = {lang: _clinical_words(knowledge, lang) for lang in self.packs}


class Lexicon(dict[str, int]):
    """A folded word's bits in one language, worked out on first sight."""

    def __init__(self, lists: Lists, lang: str) -> None:
        self.lists, self.lang, self.pack = lists, lang, lists.packs[lang]
        self._endings = tuple(ending for endings in self.pack.endings.values() for ending in endings)
        self.weekdays = _words(self.pack.dates.weekdays)
        self._cues: dict[str, list[tuple[tuple[str, ...], Cue]]] = defaultdict(list)
        for other, pack in lists.packs.items():
            for cue, phrases in pack.cues.items():
                if cue is not Cue.FUNCTION and (other == lang or cue in _CUES_OF_ANY_LANGUAGE):
                    for *before, last in filter(None, map(words_of, phrases)):
                        self._cues[last].append((tuple(before), cue))

    def __missing__(self, word: str) -> int:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        self[word] = bits = self._bits(word) if word.isalpha() else DIGIT
        return bits

    def cues_ending_in(self, word: str) -> Cues:
        """The words that must come before it, and the cue that they then make. A compound ends in its cue."""
        cues = tuple(self._cues.get(word, ()))
        if word.endswith(self._endings):
            cues += tuple(((), cue) for cue, endings in self.pack.endings.items() if word.endswith(endings))
        return cues

    def _bits(self, word: str) -> int:
        lists = self.lists
        bits = LETTER if len(word) == 1 else 0
        for bit, words in lists.by_bit:
            if word in words:
                bits |= bit
        for lang, words in lists.words.items():
            if word in words or word in lists.clinical[lang]:
                bits |= WORD if lang == self.lang else FOREIGN
        bits |= COMMON if word in lists.common[self.lang] else 0
        bits |= FUNCTION | WORD | COMMON if word in lists.function_words[self.lang] else 0
        bits |= TITLE if ((), Cue.TITLE) in self._cues.get(word, ()) else 0
        bits |= ANNOUNCES if any(cue in (Cue.SIGNED, Cue.LOOSE_TITLE) for _, cue in self._cues.get(word, ())) else 0
        if word in lists.clinical[self.lang] and word not in lists.words[self.lang] and not bits & USUAL:
            bits |= MEDICAL
        if word.endswith(self.pack.word_endings) and len(word) > 5 and not bits & (LISTED | TOWN | WORD):
            bits |= WORD_SHAPED

        explained = WORD | FOREIGN | MEDICAL | DRUG | WORD_SHAPED | LISTED | LETTER | MONTH
        if not bits & explained and word not in self._cues and _has_vowel(word):
            return bits | UNKNOWN | NAMELIKE
        more_a_name = (
            bits & USUAL or not bits & (MEDICAL | DRUG | WORD) or (bits & CAPITALISED and not bits & (MEDICAL | DRUG))
        )
        return bits | NAMELIKE if bits & LISTED and more_a_name and not bits & (COMMON | LETTER) else bits


_has_vowel = re.compile("[aeiouy]|[^a-z]").search


def _words(entries: Iterable[str]) -> frozenset[str]:
    return frozenset(words_of(" ".join(entries)))


def _clinical_words(knowledge: Knowledge, lang: str) -> frozenset[str]:
    """Every whole word of the reader's terms and the catalogue's phrases. Parsing them would double the start-up."""
    paths = [
        path
        for root in knowledge.roots
        for name in ("terms.yaml", "phrases/*.yaml")
        for path in (root / lang).glob(name)
    ]
    chunks = set(" ".join(_QUOTED.findall("\n".join(path.read_text("utf-8", "replace") for path in paths))).split())
    return _words(chunk for chunk in chunks if _WHOLE_WORD.fullmatch(chunk))


@cache
def load_lexicons(knowledge: Knowledge) -> dict[str, Lexicon]:
    lists = Lists(knowledge)
    return {lang: Lexicon(lists, lang) for lang in lists.packs}
