"""Turn one row of a source into a labelled, masked case, or say why not."""

import re

from anamnese.clinical.facts import Level, Reading, Status
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.language import detect_language
from anamnese.clinical.reader import load_reader
from anamnese.clinical.rule import Decision, Rule, load_rule
from anamnese.corpus.ledger import Drop
from anamnese.deid.masking import Masker
from anamnese.triage.case import Case, Grounds
from anamnese.triage.extraction import Extractor, load_extractor
from anamnese.triage.settings import Settings
from anamnese.triage.sources import MEDQUAD, TABLE, Candidate

STEPS = {
    "no_patient": "No patient",
    "language": "Other language",
    "not_an_arrival": "Not an arrival",
    "length": "Out of length bounds",
    "no_sign": "No sign",
    "masking": "Sign lost in masking",
}
_MOST_CITED = 5
_LONG_STANDING_DAYS = 21
_LONGEST_SOURCE_TEXT = 100_000
_STOP_OF_INITIAL = re.compile(r"(?<=\d#)\.+(?=,| [a-zà-ÿ(])")


def mine(knowledge: Knowledge, settings: Settings, source: str, candidate: Candidate) -> tuple[str, Case | Drop]:
    return candidate.id, _mine(knowledge, settings, source, candidate)


def _mine(knowledge: Knowledge, settings: Settings, source: str, candidate: Candidate) -> Case | Drop:
    if not candidate.text.strip():
        return Drop("no_patient", "the row has no case text")
    if len(candidate.text) > _LONGEST_SOURCE_TEXT:
        return Drop("length", f"over {_LONGEST_SOURCE_TEXT:,} characters")
    lang = knowledge.language_of(candidate.lang) if candidate.lang else detect_language(candidate.text, knowledge)
    if lang is None or lang not in settings.languages:
        return Drop("language", "not in a language of this build")

    extractor = load_extractor(knowledge, lang)
    text = _arrival(extractor, knowledge, lang, candidate)
    if isinstance(text, Drop):
        return text
    if not settings.shortest_case <= len(text) <= settings.longest_case:
        return Drop("length", f"{len(text)} characters")

    reader, rule = load_reader(knowledge, lang), load_rule(knowledge)
    reading = reader.read(text)
    if _is_long_standing(reading, extractor, fold(text)):
        return Drop("not_an_arrival", "a long-standing complaint, with nothing acute")
    level = rule.decide(reading, certain_only=True).level
    if level is None or level is Level.DEFERRED:
        return Drop("no_sign", "no explicit sign of urgency")
    if level is not rule.decide(reading).level:
        return Drop("no_sign", "the most urgent sign is only suspected")
    if level is Level.MODERATE and extractor.graver.search(fold(text)):
        return Drop("no_sign", "its words suggest a graver case than the rule sees")

    masked = _STOP_OF_INITIAL.sub("", Masker(knowledge).mask([text], lang)[0].text)
    reading = reader.read(masked)
    decision = rule.decide(reading, certain_only=True)
    if decision.level is not level:
        return Drop("masking", f"no longer {level} once masked")
    return Case(candidate.id, lang, masked, level, source, _grounds(reading, decision, rule))


def _arrival(extractor: Extractor, knowledge: Knowledge, lang: str, candidate: Candidate) -> str | Drop:
    if candidate.kind == MEDQUAD:
        complaint = extractor.complaint(
            candidate.text, lambda item: bool(load_reader(knowledge, lang).read(item).findings)
        )
        return complaint or Drop("no_patient", "the sheet has no plain list of symptoms")
    whole = extractor.tidy(candidate.text, from_medmcqa=candidate.kind == "medmcqa")
    text = extractor.arrival(whole, from_exam=candidate.kind != TABLE)
    folded = fold(text)
    if extractor.not_one_patient.search(folded):
        return Drop("no_patient", "about a group or a disease")
    if not extractor.patient.search(folded):
        # A user's own notes may be bare shorthand; an exam question always introduces its patient.
        reading = load_reader(knowledge, lang).read(text) if candidate.kind == TABLE else Reading(lang)
        if not (reading.age or reading.vitals.stated() or (reading.findings and extractor.acute.search(folded))):
            return Drop("no_patient", "no patient is described")
    if extractor.dead.search(fold(whole) if candidate.kind != TABLE else folded):
        return Drop("not_an_arrival", "post-mortem")
    if extractor.not_an_arrival.search(folded):
        return Drop("not_an_arrival", "already under care")
    if candidate.kind != TABLE and not extractor.arrives.search(folded):
        return Drop("not_an_arrival", "nobody comes for care")
    return text


def _is_long_standing(reading: Reading, extractor: Extractor, folded: str) -> bool:
    days = [duration.days for duration in reading.durations]
    if extractor.acute.search(folded) or min(days, default=_LONG_STANDING_DAYS) < _LONG_STANDING_DAYS:
        return False
    return bool(extractor.chronic.search(folded)) or (bool(days) and not reading.vitals.stated())


def _grounds(reading: Reading, decision: Decision, rule: Rule) -> Grounds:
    """The signs behind the level come first."""
    stated = [f for f in reading.findings if f.status in (Status.PRESENT, Status.PAST)]
    background = [f.concept for f in stated if rule.concepts[f.concept].role == "background"]
    present = [f.concept for f in stated if f.status is Status.PRESENT]
    deciding = [concept for reason in decision.reasons for concept in reason.concepts if concept in present]
    signs = [c for c in dict.fromkeys(deciding + present) if rule.concepts[c].role not in ("background", "request")]
    implied = {broad for sign in signs for broad in rule.concepts.with_broader(sign)[1:]}
    deciding_vitals = set(decision.reasons[0].vitals)
    rounds = (reading.vitals, *reading.other_vitals)
    return Grounds(
        age=reading.age,
        signs=tuple(sign for sign in signs if sign not in implied)[:_MOST_CITED],
        background=tuple(dict.fromkeys(background)),
        vitals=next((v for v in rounds if deciding_vitals <= set(v.stated().items())), reading.vitals),
    )
