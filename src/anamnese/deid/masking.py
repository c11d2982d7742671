"""Replace the identifiers of one record with placeholders, surrogates or shifted dates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from anamnese.clinical.knowledge import Knowledge
from anamnese.deid.cues import words_of
from anamnese.deid.detection import Detector, UserLists, load_detector
from anamnese.deid.numbering import People
from anamnese.deid.shifting import Calendar
from anamnese.deid.spans import Label, Span
from anamnese.deid.surrogates import Surrogates
from anamnese.runtime.seeds import random_for


@dataclass(frozen=True, slots=True)
class Masked:
    text: str
    spans: tuple[Span, ...]
    """Offsets into the original text."""


@dataclass(frozen=True)
class Masker:
    knowledge: Knowledge = field(default_factory=Knowledge)
    lists: UserLists = field(default_factory=UserLists)
    surrogates: bool = False
    seed: int = 0
    day_first: bool | None = None

    def mask(
        self,
        texts: Sequence[str],
        lang: str | None = None,
        *,
        known_names: Iterable[str] = (),
        given: Sequence[Sequence[Span]] = (),
        shift_days: int | None = None,
        record: object = 0,
    ) -> list[Masked]:
        """The texts are one record: a person has one number in all of them. `record` seeds its surrogates."""
        detector = load_detector(self.knowledge, self.lists)
        found = detector.detect(texts, lang, known_names, given)
        if not any(found):
            return [Masked(text, ()) for text in texts]
        replacer = _Replacer(self, detector, texts, found, lang, shift_days, record)
        return [Masked(replacer.apply(text, spans), tuple(spans)) for text, spans in zip(texts, found, strict=True)]


class _Replacer:
    def __init__(
        self,
        masker: Masker,
        detector: Detector,
        texts: Sequence[str],
        found: list[list[Span]],
        lang: str | None,
        shift_days: int | None,
        record: object,
    ) -> None:
        self._forums = [words_of(name) for name in masker.lists.forums]
        self._people = People(detector.particles)
        for text in texts:
            self._people.skip_numbers_in(text)
        self._shift_days = shift_days
        self._calendar: Calendar | None = None
        self._surrogates: Surrogates | None = None
        if shift_days is None and not masker.surrogates:
            return
        lexicon = detector.lexicon_for(" ".join(text[:1000] for text in texts), lang)
        values = [
            (span.label, text[span.start : span.end])
            for text, spans in zip(texts, found, strict=True)
            for span in spans
        ]
        if shift_days is not None:
            day_first = lexicon.pack.dates.day_first if masker.day_first is None else masker.day_first
            calendar = Calendar(detector.dates.month_of, lexicon.pack.dates, day_first)
            self._calendar = calendar.informed_by(value for label, value in values if label is Label.DATE)
        if masker.surrogates:
            random = random_for(masker.seed, "surrogates", record)
            self._surrogates = Surrogates(lexicon, detector.particles, [value for _, value in values], random)

    def apply(self, text: str, spans: list[Span]) -> str:
        pieces, position = [], 0
        for span in spans:
            pieces += [text[position : span.start], self._replacement(text, span)]
            position = span.end
        return "".join(pieces) + text[position:]

    def _replacement(self, text: str, span: Span) -> str:
        value = text[span.start : span.end]
        if span.label is Label.DATE and self._calendar and self._shift_days is not None:
            # A random stand-in among shifted dates would pass for one of them.
            return self._calendar.shifted(value, self._shift_days) or "#DATE#"
        if self._surrogates and (surrogate := self._surrogates.replace(span.label, value)):
            return surrogate
        if span.label is Label.PERSON:
            return f"#Person{self._people.number(value, text[max(0, span.start - 12) : span.start])}#"
        if span.label is Label.FORUM:
            words = f" {' '.join(words_of(value))} "
            index = next((i for i, name in enumerate(self._forums) if f" {' '.join(name)} " in words), 0)
            return f"#FORUM_{ascii_uppercase[index % 26] * (index // 26 + 1)}#"
        return "#TEL#" if span.label is Label.PHONE else f"#{span.label}#"
