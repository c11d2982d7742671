"""Find the identifiers of one record, which is one or more texts about the same people."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from anamnese.clinical.knowledge import Knowledge
from anamnese.deid.contacts import find_contacts
from anamnese.deid.cues import Cue, words_of
from anamnese.deid.dates import DateFinder, vet_date
from anamnese.deid.lexicon import FUNCTION, LETTER, Lexicon, load_lexicons
from anamnese.deid.numbers import find_numbers, vet_number
from anamnese.deid.people import find_again, find_plain_names, name_words, vet_person
from anamnese.deid.places import find_plain_places, vet_address, vet_hospital, vet_location
from anamnese.deid.spans import Label, Span, merge
from anamnese.deid.tagger import Tagger
from anamnese.deid.tagging import find_runs
from anamnese.deid.text import HIDDEN, Text

PLACEHOLDER = re.compile(r"#(?:Person\d+|FORUM_[A-Z]+|TEL|EMAIL|URL|IP|DATE|ID|ADDRESS|HOSPITAL|LOCATION|OTHER)#")

_MOST_READINGS = 10
"""Real text settles in two or three. In an endless list of initials, each reading would find one more."""
# The tagger only proposes. Of e-mails and URLs the patterns are surer than it is.
_VETTING = {
    Label.PERSON: vet_person,
    Label.HOSPITAL: vet_hospital,
    Label.LOCATION: vet_location,
    Label.ADDRESS: vet_address,
    Label.DATE: vet_date,
    Label.PHONE: vet_number,
    Label.ID: vet_number,
}


@dataclass(frozen=True)
class UserLists:
    allow: tuple[str, ...] = ()
    """Never masked."""
    deny: tuple[str, ...] = ()
    """Always masked, even if allowed."""
    forums: tuple[str, ...] = ()


class Phrases:
    """A user's list of names, each of one or more words."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = frozenset(names)
        self.longest: dict[str, int] = {}
        for name in self.names:
            first = name.partition(" ")[0]
            self.longest[first] = max(self.longest.get(first, 0), name.count(" ") + 1)


class _Remainder:
    """A text with each placeholder and each find so far reduced to one blank mark."""

    def __init__(self, original: str, hidden: Iterable[tuple[int, int]]) -> None:
        pieces, position, size = [], 0, 0
        self._at, self._original_at = [0], [0]
        for start, end in sorted(hidden):
            pieces.append(original[position:start])
            size += start - position + 1
            position = end
            self._at.append(size)
            self._original_at.append(end)
        self.text = HIDDEN.join([*pieces, original[position:]])

    def offset(self, offset: int) -> int:
        index = bisect_right(self._at, offset) - 1
        return self._original_at[index] + offset - self._at[index]


class Detector:
    def __init__(self, knowledge: Knowledge, lists: UserLists) -> None:
        self.lexicons = load_lexicons(knowledge)
        self._tagger = Tagger()
        self.dates = DateFinder(lexicon.pack.dates for lexicon in self.lexicons.values())
        packs = [lexicon.pack for lexicon in self.lexicons.values()]
        self.particles = frozenset(
            word for pack in packs for entry in pack.cues[Cue.PARTICLE] for word in words_of(entry)
        )
        self._allow, self._deny, self._forums = (
            Phrases(" ".join(words_of(entry)) for entry in entries)
            for entries in (lists.allow, lists.deny, lists.forums)
        )

    def detect(
        self,
        originals: Sequence[str],
        lang: str | None = None,
        known_names: Iterable[str] = (),
        given: Sequence[Sequence[Span]] = (),
    ) -> list[list[Span]]:
        """Each text's spans, beside those `given`.

        Reading goes on until what remains yields nothing, which is why masking masked text changes nothing.
        Only a text that outlasts `_MOST_READINGS` is left unsettled.
        """
        found = [list(spans) for spans in given] or [[] for _ in originals]
        placeholders = [[m.span() for m in PLACEHOLDER.finditer(text)] if "#" in text else [] for text in originals]
        names = {word for name in known_names for word in self._words_of_name(name, lang)}
        read: dict[int, tuple[_Remainder, Text]] = {}
        changed = list(range(len(originals)))
        for _ in range(_MOST_READINGS):
            fresh: dict[int, list[Span]] = {index: [] for index in range(len(originals))}
            for index in changed:
                remainder = _Remainder(originals[index], placeholders[index] + [s[:2] for s in found[index]])
                read[index] = remainder, (text := Text(remainder.text, self.lexicons, lang))
                fresh[index] = self._kept(text, self._recognise(text))
                people = (span for span in merge(fresh[index]) if span.label is Label.PERSON)
                names.update(word for span in people for word in name_words(text, span))
            for index, (remainder, text) in read.items():
                if not names.isdisjoint(text.words):
                    fresh[index] += self._kept(text, find_again(text, names))
                fresh[index] += _listed(text, self._deny, Label.OTHER) + _listed(text, self._forums, Label.FORUM)
                found[index] += (_in_original(span, text, remainder) for span in merge(fresh[index]))
            changed = [index for index, spans in fresh.items() if spans]
            if not changed:
                break
        return [sorted(spans) for spans in found]

    def lexicon_for(self, text: str, lang: str | None) -> Lexicon:
        return Text(text, self.lexicons, lang).lexicon

    def _recognise(self, text: Text) -> Iterator[Span]:
        yield from find_contacts(text)
        yield from self.dates.find(text)
        yield from find_numbers(text)
        yield from find_plain_names(text)
        yield from find_plain_places(text)
        for run in find_runs(text, self._tagger):
            if (vet := _VETTING.get(run.label)) and (words := vet(text, run)):
                yield text.span(*words, run.label)

    def _words_of_name(self, name: str, lang: str | None) -> list[str]:
        text = Text(PLACEHOLDER.sub(" ", name), self.lexicons, lang)
        return name_words(text, Span(0, len(text.lower), Label.PERSON))

    def _kept(self, text: Text, spans: Iterable[Span]) -> list[Span]:
        """A find is dropped when it lies inside an allowed phrase. "Ann Allegra" is not saved by "Allegra"."""
        spans = (span for span in spans if not _is_noise(text, span))
        allowed = merge(_listed(text, self._allow, Label.OTHER))
        starts = [span.start for span in allowed]

        def is_allowed(span: Span) -> bool:
            index = bisect_right(starts, span.start) - 1
            return index >= 0 and span.end <= allowed[index].end

        return [span for span in spans if not is_allowed(span)] if allowed else list(spans)


def _is_noise(text: Text, span: Span) -> bool:
    """ "Ehm" and "I, erm" in a transcript, but not "Dr Oh", "Sandra Oh" or "K.O."."""
    first, last = text.word_at(span.start), text.word_at(span.end - 1)
    sounds = text.lexicon.pack.interjections
    words = range(first, last + 1)
    sounded = [at for at in words if text.words[at] in sounds]
    if not sounded or not all(at in sounded or text.bits[at] & (FUNCTION | LETTER) for at in words):
        return False
    at, initials = sounded[0], first < last and all(text.bits[at] & LETTER for at in words)
    return not (initials or text.cues_at(at - 1) & {Cue.TITLE, Cue.NAMED} or (text.marked(at) and text.spaced(at)))


def _listed(text: Text, phrases: Phrases, label: Label) -> list[Span]:
    """A user's entry matches whatever stands between its words."""
    if not phrases.names or phrases.longest.keys().isdisjoint(text.words):
        return []
    return [
        text.span(at, last, label)
        for at, word in enumerate(text.words[: text.size])
        for last in range(at, min(at + phrases.longest.get(word, 0), text.size))
        if " ".join(text.words[at : last + 1]) in phrases.names and HIDDEN not in "".join(text.gaps[at + 1 : last + 1])
    ]


def _in_original(span: Span, text: Text, remainder: _Remainder) -> Span:
    start, end = (remainder.offset(text.folded.offset(offset)) for offset in span[:2])
    return Span(start, max(end, start + 1), span.label)


@cache
def load_detector(knowledge: Knowledge, lists: UserLists) -> Detector:
    return Detector(knowledge, lists)
