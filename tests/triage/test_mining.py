import json
import re

import pytest

from anamnese.api import InputError, Level, build_triage
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.ledger import Drop
from anamnese.deid.masking import Masked, Masker
from anamnese.triage.mining import mine
from anamnese.triage.settings import Settings
from anamnese.triage.sources import Candidate, open_sources

ARRIVAL = "A 61-year-old man presents to the emergency department with crushing chest pain."
ARRIVEE = "Un homme de 61 ans consulte aux urgences pour une douleur thoracique."


def mined(text, kind="medmcqa", lang="en"):
    return mine(Knowledge(), Settings(), "source", Candidate("1", text, kind, lang))[1]


@pytest.mark.parametrize(
    "tail",
    [
        " Which of the following is the next step?",
        " The most likely diagnosis is:",
        "What will you do",
        " All are true except",
        " CT shows a dissection. He was operated on.",
        " The artery involved is -",
    ],
)
def test_the_question_and_the_work_up_are_cut(tail):
    case = mined(ARRIVAL + tail)
    assert (case.description, case.level) == (ARRIVAL, Level.VITAL)


@pytest.mark.parametrize(
    ("text", "kind", "lang", "description"),
    [
        (ARRIVAL[:-1] + ", what is the diagnosis?", "medmcqa", "en", ARRIVAL),
        (ARRIVAL.replace("department", "depament"), "medmcqa", "en", ARRIVAL),
        (
            f"Cas clinique n° 3 : {ARRIVEE} Parmi les propositions suivantes, laquelle est exacte ?",
            "mediqal",
            "fr",
            ARRIVEE,
        ),
        (
            "Douleur thoracique depuis 1 h, sueurs, TA 8/5",
            "table",
            None,
            "Douleur thoracique depuis 1 h, sueurs, TA 8/5",
        ),
    ],
)
def test_what_is_kept(text, kind, lang, description):
    assert mined(text, kind, lang).description == description


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("Chest pain with sweating is typical of which of the following?", "no_patient"),
        ("In a patient with shock, the fluid of choice is:", "no_patient"),
        (ARRIVAL + " He died an hour later. Autopsy will show:", "not_an_arrival"),
        ("On the second postoperative day a 61-year-old man complains of chest pain.", "not_an_arrival"),
        ("A 61-year-old man presents with headaches for the last 8 months.", "not_an_arrival"),
        (ARRIVAL + " He is pale." * 120, "length"),
        ("A 61-year-old man presents with a cough, and no chest pain.", "no_sign"),
        ("A 61-year-old man comes in to renew his prescription.", "no_sign"),
        ("A 61-year-old man presents with sudden onset confusion.", "no_sign"),
        ("A 61-year-old man presents with a cough. His father had a stroke.", "no_sign"),
    ],
)
def test_what_is_dropped(text, step):
    drop = mined(text)
    assert isinstance(drop, Drop)
    assert drop.step == step


def test_a_symptom_sheet_becomes_a_complaint():
    sheet = "Signs include:  - Fever.  - Shortness of breath (dyspnea).  - You may feel odd.  - Coughing up blood."
    assert mined(sheet, "medquad").description.endswith(" fever, shortness of breath and coughing up blood.")
    assert mined("It is a rare cause of chest pain.", "medquad").step == "no_patient"


def test_a_case_that_masking_robs_of_its_sign_is_dropped(monkeypatch):
    monkeypatch.setattr(Masker, "mask", lambda _, texts, lang: [Masked(texts[0].replace("chest", "#Person1#"), ())])
    assert mined(ARRIVAL).step == "masking"


@pytest.mark.parametrize(
    ("row", "kind", "text"),
    [
        ({"id": 1, "clinical_case": "c", "question": "q"}, "mediqal", "c"),
        ({"question": "q", "opa": "a", "opb": "b"}, "medmcqa", "q"),
        ({"qtype": "symptoms", "Question": "q", "Answer": "a"}, "medquad", "a"),
        ({"qtype": "causes", "Question": "q", "Answer": "a"}, "medquad", ""),
        ({"question": "q", "answer_a": "a", "correct_answers": 1}, "frenchmedmcqa", "q"),
        ({"question": "q", "answers": {}, "correct_answers": []}, "frenchmedmcqa", "q"),
        ({"Description": "d"}, "table", "d"),
    ],
)
def test_sources_are_recognised_by_their_columns(tmp_path, jsonl, row, kind, text):
    (source,) = open_sources([str(jsonl(tmp_path / "data.jsonl", [row]))], Settings(), [])
    assert (source.kind, next(source.candidates()).text) == (kind, text)


def test_a_wrong_kind_names_the_columns(tmp_path, jsonl):
    path = jsonl(tmp_path / "data.jsonl", [{"text": "t"}])
    with pytest.raises(InputError, match=r"not MedMCQA.*opa.*Its columns are text"):
        open_sources([f"medmcqa={path}"], Settings(), [])


def test_duplicates_and_the_cap_are_counted(tmp_path, jsonl):
    texts = [ARRIVAL.replace("61", str(age)) for age in (50, 50, 51, 52, 53, 54)]
    source = jsonl(tmp_path / "exam.jsonl", [{"text": text} for text in texts])
    corpus = build_triage(tmp_path / "corpus", size=90, sources=[source])
    assert corpus.metadata["ledger"]["exam"] == {
        "read": 6,
        "dropped": {"duplicate": 1, "cap": 2},
        "delivered": 3,
    }
    assert sum("exam-" in path.read_text() for path in corpus.path.glob("sft/*")) == 1, "versions share a split"


def test_the_four_public_corpora(public_data, tmp_path):
    names = ["mediqal.jsonl", "medmcqa.jsonl", "medquad.parquet", "frenchmedmcqa"]
    corpus = build_triage(tmp_path / "corpus", size=3000, sources=[public_data / "corpora" / name for name in names])
    assert [account["read"] for account in corpus.metadata["ledger"].values()][:4] == [994, 4183, 16423, 3105]
    rows = [json.loads(line) for path in corpus.path.glob("sft/*") for line in path.read_bytes().splitlines()]
    cases = [row for row in rows if row["confidence"] == "medium"]
    assert {case["source"] for case in cases} >= {"mediqal", "medmcqa", "medquad"}
    for case in cases:
        assert case["level"] != Level.DEFERRED
        assert not re.search(r"(?i)of the following|\?|parmi les|most likely|autops", case["description"])
