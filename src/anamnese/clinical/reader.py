"""The one reader: from a text to the facts that it states."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from anamnese.clinical.concepts import load_concepts
from anamnese.clinical.context import Context, Cue
from anamnese.clinical.doses import DoseReader
from anamnese.clinical.facts import Duration, Finding, Period, Reading, Status
from anamnese.clinical.folding import Folded
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.matching import Label, Match, Matcher, Tokens, outermost, tokenise
from anamnese.clinical.pack import any_of, load_grammar, load_terms
from anamnese.clinical.periods import PeriodReader, Timespan
from anamnese.clinical.vitals import VitalsReader
from anamnese.errors import InputError

_IGNORED = ""
_DENIAL = "!"
_WRAPPED_LINE = re.compile(r"\n(?=[a-zà-ÿ])(?<=[^\n]{50}\n)")


@dataclass(frozen=True)
class Reader:
    lang: str
    _abbreviation: re.Pattern[str]
    _qualifiers: frozenset[str]
    _recalled: frozenset[str]
    _emergencies: frozenset[str]
    _mentions: Matcher[str]
    _cues: Matcher[Cue]
    _vitals: VitalsReader
    _periods: PeriodReader
    _doses: DoseReader

    def read(self, text: str) -> Reading:
        folded, tokens = self._tokenised(text)
        candidates = self._mentions.find(tokens.words)
        context = self._context(tokens, candidates)
        timespans = self._periods.read(folded.text)
        age = _patients_age(timespans, tokens, context)
        first_vitals, *other_vitals = self._vitals.read(folded.text)
        findings = _findings(self._unhidden(candidates, context), context, tokens, folded)
        if not age and all(finding.status is Status.OTHER for finding in findings):
            # In "her mother is not breathing" there is no other patient.
            findings = tuple(
                replace(f, status=Status.PRESENT) if f.concept in self._emergencies else f for f in findings
            )
        return Reading(
            lang=self.lang,
            age=age,
            implied_age_years=None if age else self._periods.implied_age(folded.text),
            vitals=first_vitals,
            other_vitals=tuple(other_vitals),
            findings=findings,
            durations=tuple(
                Duration(span.period.value, span.period.unit, folded.offset(span.start), folded.offset(span.end))
                for span in timespans
                if span.kind == "duration"
            ),
            doses=tuple(
                replace(dose, start=folded.offset(dose.start), end=folded.offset(dose.end))
                for dose in self._doses.read(folded.text)
            ),
        )

    def find(self, text: str, vocabulary: Matcher[str]) -> tuple[Finding, ...]:
        """The mentions of another vocabulary than the pack's, under the same cues."""
        folded, tokens = self._tokenised(text)
        candidates = vocabulary.find(tokens.words)
        # A denial is spent on the pack's own findings too: "no fever itching since Monday".
        context = self._context(tokens, candidates + self._mentions.find(tokens.words))
        return _findings(self._unhidden(candidates, context), context, tokens, folded)

    def _tokenised(self, text: str) -> tuple[Folded, Tokens]:
        folded = Folded(_WRAPPED_LINE.sub(" ", text))
        return folded, tokenise(self._abbreviation.sub(r"\1 ", folded.text))

    def _context(self, tokens: Tokens, candidates: list[Match[str]]) -> Context:
        cues = self._cues.find(tokens.words)
        mentions = [match for match in candidates if match.label != _IGNORED]
        return Context(tokens.words, outermost(cues, cues), mentions, self._recalled)

    def _unhidden(self, candidates: list[Match[str]], context: Context) -> list[Match[str]]:
        # "Chest pain not spreading to the arm" denies coronary pain, and must not hide the chest pain.
        hiding = [m for m in candidates if m.label not in self._qualifiers and not context.denied_in_gap(m)]
        ignored = {match.positions for match in candidates if match.label == _IGNORED}
        return [match for match in outermost(candidates, hiding) if match.positions not in ignored]


def _findings(mentions: list[Match[str]], context: Context, tokens: Tokens, folded: Folded) -> tuple[Finding, ...]:
    findings = []
    reached: dict[str, int] = {}
    for match in sorted(mentions, key=lambda m: (m.first, m.last, m.label)):
        concept = match.label.removeprefix(_DENIAL)
        status = context.status(match)
        if status is None or reached.get(concept, -1) >= match.first:
            continue
        if match.label.startswith(_DENIAL) and status is not Status.OTHER:
            status = Status.PRESENT if status is Status.DENIED else Status.DENIED
        reached[concept] = match.last
        start, end = tokens.spans[match.first][0], tokens.spans[match.last][1]
        findings.append(Finding(concept, status, folded.offset(start), folded.offset(end)))
    return tuple(findings)


def _patients_age(timespans: list[Timespan], tokens: Tokens, context: Context) -> Period | None:
    """The first age that is not a relative's; in "I am 30 and my son of 2…", the son's."""
    relative = context.patient_relative
    ages = []
    for span in timespans:
        position = bisect_left(tokens.spans, (span.start, 0))
        if span.kind == "age" and not context.is_anothers(position):
            ages.append((relative is None or position < relative.first, span.start, span.period))
    return min(ages)[2] if ages else None


def _matcher(classes: dict[str, tuple[str, ...]], terms: Iterable[tuple[str, Label]], where: object) -> Matcher[Label]:
    term = "classes"
    try:
        matcher: Matcher[Label] = Matcher(classes)
        for term, label in terms:
            matcher.add(term, label)
    except ValueError as error:
        raise InputError(f"{where}: {term!r}: {error}") from None
    return matcher


def vocabulary_of(
    terms: Mapping[str, Iterable[str]], classes: dict[str, tuple[str, ...]], ignore: Iterable[str], where: object
) -> Matcher[str]:
    """For `Reader.find`, from each concept's terms in the syntax of terms.yaml."""
    named = [(term, concept) for concept, spellings in terms.items() for term in spellings]
    return _matcher(classes, [*((term, _IGNORED) for term in ignore), *named], where)


@cache
def load_reader(knowledge: Knowledge, lang: str) -> Reader:
    lang = knowledge.require_language(lang)
    terms, grammar = load_terms(knowledge, lang), load_grammar(knowledge, lang)
    mentions = [(term, _IGNORED) for term in terms.ignore]
    for concept, entry in terms.concepts.items():
        mentions += [(term, concept) for term in entry.terms] + [(term, _DENIAL + concept) for term in entry.denials]
    cues = [(term, cue) for cue, spellings in grammar.cues.items() for term in spellings]
    concepts = load_concepts(knowledge).root.items()
    periods = PeriodReader(grammar.time)
    units = [spelling for table in (grammar.time.units, grammar.dose_units) for s in table.values() for spelling in s]
    return Reader(
        lang,
        re.compile(rf"\b({any_of(grammar.abbreviations)})\."),
        frozenset(name for name, concept in concepts if concept.qualifies),
        frozenset(name for name, concept in concepts if concept.recalled or concept.role == "background"),
        frozenset(name for name, concept in concepts if concept.role == "vital" and not concept.recalled),
        _matcher(terms.classes, mentions, knowledge.where(f"{lang}/terms.yaml")),
        _matcher(grammar.classes, cues, knowledge.where(f"{lang}/reader.yaml")),
        VitalsReader(grammar.vitals, other_units=rf"(?:{any_of(tuple(units))}|kg|cm|mmol|x)(?![a-z])"),
        periods,
        DoseReader(grammar.dose_units, periods.numbers),
    )
