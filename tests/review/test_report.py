import json

import pytest
import yaml

from anamnese.api import report_review
from anamnese.clinical.knowledge import Knowledge
from anamnese.review.answers import CRITERIA
from anamnese.review.results.agreement import alpha
from anamnese.review.results.editing import Edit, effort
from anamnese.translation.machine.glossary import load_glossary

# The four observers and twelve units of K. Krippendorff, "Computing Krippendorff's Alpha-Reliability" (2011).
OBSERVERS = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]


@pytest.mark.parametrize(("level", "published"), [("nominal", 0.743), ("ordinal", 0.815)])
def test_alpha_matches_the_worked_example(level, published):
    found = alpha([[[int(value) for value in unit if value != "."]] for unit in zip(*OBSERVERS, strict=True)], level)
    assert (round(found.value, 3), found.items) == (published, 11)
    assert found.interval[0] < found.value < found.interval[1]


def test_alpha_is_undefined_with_one_rater_or_one_value():
    assert alpha([[[1]], [[2]]], "ordinal").value is alpha([[[3, 3]], [[3, 3]]], "ordinal").value is None


def test_hter_counts_edits_for_each_word_of_the_post_edit():
    edits = [Edit("fr", "", "ma période est là", "mes règles sont là"), Edit("fr", "", "a b c d", "a b c d")]
    assert effort(edits).hter == 3 / 8


def test_ratings(own, talks, review, run):
    folder = own(talks)

    def by_length(row):
        return dict.fromkeys(CRITERIA, 1 + row["dialogue"].count("\n") % 5)

    review(folder, "rate", "ann", by_length)
    review(folder, "rate", "bo", lambda row: by_length(row) | {"fluency": 6 - by_length(row)["fluency"]})
    report = json.loads(run("review", "report", folder, "--json").stdout)
    assert report["alpha"]["coherence"] == 1
    assert report["alpha"]["fluency"] < -0.5
    assert report["means"]["phrases"]["fluency"] == {"value": 3, "interval": [3, 3], "dialogues": 12}
    assert {line["on"] for line in report["disagreements"]} == {"fluency"}
    assert report["correlations"]["msttr"].keys() == {*CRITERIA, "overall"} - {"fluency"}
    assert "Disagreements" in run("review", "report", folder).stdout


def test_a_recurring_correction_is_offered_as_a_glossary_entry(own, qa_corpus, review, tmp_path):
    folder, glossary = own(qa_corpus), tmp_path / "own/fr/glossary.yaml"
    review(
        folder,
        "post-edit",
        "ann",
        lambda row: {"question_edited": row["question_machine"].replace("vaginales", "blanches")},
    )
    report = report_review(folder, glossary=glossary)
    assert [(c.english, c.machine, c.edited) for c in report.corrections] == [("vaginal", "vaginales", "blanches")]
    assert yaml.safe_load(glossary.read_bytes()) == {"terms": {"vaginal": {"to": "blanches", "wrong": ["vaginales"]}}}
    assert load_glossary(Knowledge.at(tmp_path / "own"), "fr").terms["vaginal"].to == "blanches"
