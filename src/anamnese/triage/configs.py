"""The three configs of a triage corpus: their columns, and their rows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

from anamnese.cases.patients import Patient
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.read import VITALS
from anamnese.corpus.columns import MESSAGES, Column
from anamnese.corpus.folder import Config
from anamnese.corpus.splits import TEST, TRAIN
from anamnese.corpus.tables.table import Row
from anamnese.triage.answers import Answer, load_answerer
from anamnese.triage.case import Case
from anamnese.triage.evaluation_set import EvaluationCase
from anamnese.triage.preferences import Pair
from anamnese.triage.settings import Settings

_EVERY_CONFIG = (
    Column("id", "string", "Unique in its config"),
    Column("lang", "string", "The language of the description"),
    Column("description", "string", "The case"),
    Column("level", "string", "The reference level"),
    Column("prompt", MESSAGES, "The system prompt, then the description"),
)
SFT = (
    *_EVERY_CONFIG,
    Column("completion", MESSAGES, "The three-line answer"),
    Column("source", "string", "`catalogue`, or the source that the case was mined from"),
    Column("confidence", "string", "`high` for the catalogue's level, `medium` for the rule's"),
    Column("presentation_id", "string", "The catalogue entry; null for a mined case"),
    Column("complaint", "string", "The entry's complaint; null for a mined case"),
    Column("sort", "int64", "The entry's FRENCH sort, 1 to 5; null for a mined case"),
    Column("voice", "string", "Who tells the case; null for a mined case"),
    Column("reworded", "bool", "A language model retold the description"),
    Column("age_years", "float64", "The stated age"),
    Column("sex", "string", "`male` or `female`; null for a mined case"),
    Column("onset_hours", "float64", "How long ago it began, where a vignette says"),
    Column("symptoms", ["string"], "The signs present, in the row's language"),
    Column("medical_history", ["string"], "History and treatment, in the row's language"),
    Column("vitals", VITALS, "The stated vitals; null where the text gives none"),
)
DPO = (
    *_EVERY_CONFIG,
    Column("chosen", MESSAGES, "The completion of the `sft` training row with this id"),
    Column("rejected", MESSAGES, "The same answer with one defect"),
    Column("strategy", "string", "The defect"),
)
CLINICAL_EVAL = (
    *_EVERY_CONFIG,
    Column("case_type", "string", "`typical`, or the way in which the case misleads"),
    Column("clinical_note", "string", "The reason for the level"),
    Column("provenance", "string", "Always `model-written`"),
)
COLUMNS = {"sft": SFT, "dpo": DPO, "clinical_eval": CLINICAL_EVAL}


def make_configs(
    answered: Mapping[str, Sequence[tuple[Case, Answer]]],
    pairs: Iterable[Pair],
    evaluation: Iterable[EvaluationCase],
    knowledge: Knowledge,
    settings: Settings,
) -> dict[str, Config]:
    def opening(case: Case | EvaluationCase) -> Row:
        prompt = load_answerer(knowledge, settings.answers_in(case.lang)).prompt(case.description)
        return {
            "id": case.id,
            "lang": case.lang,
            "description": case.description,
            "level": case.level.value,
            "prompt": prompt,
        }

    def sft(case: Case, answer: Answer) -> Row:
        own_language = load_answerer(knowledge, case.lang)
        presentation = own_language.narrator.catalogue.presentations.get(case.presentation_id or "")
        patient = case.facts if isinstance(case.facts, Patient) else None
        symptoms, history = own_language.names(case)
        return opening(case) | {
            "completion": _reply(load_answerer(knowledge, settings.answers_in(case.lang)).text(answer)),
            "source": case.source,
            "confidence": "high" if presentation else "medium",
            "presentation_id": case.presentation_id,
            "complaint": presentation and presentation.complaint,
            "sort": presentation and presentation.sort,
            "voice": case.voice,
            "reworded": case.reworded,
            "age_years": case.facts.age and case.facts.age.years,
            "sex": patient and patient.sex,
            "onset_hours": patient and patient.onset and round(patient.onset.days * 24, 3),
            "symptoms": symptoms,
            "medical_history": history,
            "vitals": asdict(case.facts.vitals),
        }

    def dpo(pair: Pair) -> Row:
        return opening(pair.case) | {
            "chosen": _reply(pair.chosen),
            "rejected": _reply(pair.rejected),
            "strategy": pair.defect.value,
        }

    def clinical_eval(case: EvaluationCase) -> Row:
        return opening(case) | {
            "case_type": case.case_type,
            "clinical_note": case.clinical_note,
            "provenance": "model-written",
        }

    return {
        "sft": Config(SFT, {split: [sft(*entry) for entry in entries] for split, entries in answered.items()}),
        "dpo": Config(DPO, {TRAIN: list(map(dpo, pairs))}),
        "clinical_eval": Config(CLINICAL_EVAL, {TEST: list(map(clinical_eval, evaluation))}),
    }


def _reply(text: str) -> list[dict[str, str]]:
    return [{"role": "assistant", "content": text}]
