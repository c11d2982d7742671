"""The public Python names. Everything else may change between releases."""

from anamnese.api.rebuilding import Rebuilt, rebuild
from anamnese.audit.audit import audit
from anamnese.audit.verdict import Audit, Check
from anamnese.clinical.facts import Dose, Duration, Finding, Level, Reading, Status, Vitals
from anamnese.clinical.read import read_file, read_text, triage_rule
from anamnese.clinical.rule import Decision, Reason
from anamnese.corpus.folder import Corpus
from anamnese.deid.deid import deidentify, deidentify_file
from anamnese.deid.files import DeidReport
from anamnese.deid.masking import Masked
from anamnese.deid.spans import Label, Span
from anamnese.dialogue.build import build_dialogues
from anamnese.dialogue.measurement.measure import measure
from anamnese.dialogue.measurement.result import Measurement
from anamnese.errors import InputError, WorkError
from anamnese.review.applying.apply import Applied, apply_review
from anamnese.review.page.serve import serve_review
from anamnese.review.results.report import ReviewReport, report_review
from anamnese.review.sheets.exporting import export_review
from anamnese.review.sheets.importing import Imported, import_review
from anamnese.runtime.llm import Server
from anamnese.translation.build import build_translation
from anamnese.translation.checks.table import Checked, check_translation_file
from anamnese.translation.evaluation.labelling import LabelEvaluation, evaluate_labels
from anamnese.translation.evaluation.responses import ResponseEvaluation, evaluate_responses
from anamnese.translation.machine.table import Translated, translate_file
from anamnese.triage.build import build_triage
from anamnese.triage.evaluation.evaluate import TriageEvaluation, evaluate_triage

__all__ = [
    "Applied",
    "Audit",
    "Check",
    "Checked",
    "Corpus",
    "Decision",
    "DeidReport",
    "Dose",
    "Duration",
    "Finding",
    "Imported",
    "InputError",
    "Label",
    "LabelEvaluation",
    "Level",
    "Masked",
    "Measurement",
    "Reading",
    "Reason",
    "Rebuilt",
    "ResponseEvaluation",
    "ReviewReport",
    "Server",
    "Span",
    "Status",
    "Translated",
    "TriageEvaluation",
    "Vitals",
    "WorkError",
    "apply_review",
    "audit",
    "build_dialogues",
    "build_translation",
    "build_triage",
    "check_translation_file",
    "deidentify",
    "deidentify_file",
    "evaluate_labels",
    "evaluate_responses",
    "evaluate_triage",
    "export_review",
    "import_review",
    "measure",
    "read_file",
    "read_text",
    "rebuild",
    "report_review",
    "serve_review",
    "translate_file",
    "triage_rule",
]
