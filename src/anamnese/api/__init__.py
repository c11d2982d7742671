"""The public Python names. Everything else may change between releases."""

from anamnese.api.rebuilding import Rebuilt, rebuild
from anamnese.clinical.facts import Dose, Duration, Finding, Level, Reading, Status, Vitals
from anamnese.clinical.read import read_file, read_text, triage_rule
from anamnese.clinical.rule import Decision, Reason
from anamnese.corpus.folder import Corpus
from anamnese.deid.deid import DeidReport, deidentify, deidentify_file
from anamnese.deid.masking import Masked
from anamnese.deid.spans import Label, Span
from anamnese.dialogue.build import build_dialogues
from anamnese.errors import InputError, WorkError
from anamnese.runtime.llm import Server
from anamnese.triage.build import build_triage
from anamnese.triage.evaluation.evaluate import TriageEvaluation, evaluate_triage

__all__ = [
    "Corpus",
    "Decision",
    "DeidReport",
    "Dose",
    "Duration",
    "Finding",
    "InputError",
    "Label",
    "Level",
    "Masked",
    "Reading",
    "Reason",
    "Rebuilt",
    "Server",
    "Span",
    "Status",
    "TriageEvaluation",
    "Vitals",
    "WorkError",
    "build_dialogues",
    "build_triage",
    "deidentify",
    "deidentify_file",
    "evaluate_triage",
    "read_file",
    "read_text",
    "rebuild",
    "triage_rule",
]
