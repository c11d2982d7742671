import json

import numpy as np
import pytest
from sklearn.metrics import f1_score

from anamnese.errors import InputError
from anamnese.translation.evaluation.label_cells import labels_in, separator_of
from anamnese.translation.evaluation.label_scores import score_labels, weighted_f1_gain
from anamnese.translation.evaluation.labelling import evaluate_labels


def thresholds(result):
    return [score.threshold for score in result.systems["linear"].per_label.values()]


def test_f1_agrees_with_scikit_learn_and_its_interval_narrows():
    random = np.random.default_rng(0)
    truth = random.random((400, 4)) < [0.5, 0.3, 0.1, 0.05]
    given = truth ^ (random.random((400, 4)) < 0.15)
    scores, few = score_labels("abcd", truth, given, None, 0), score_labels("abcd", truth[:40], given[:40], None, 0)
    for average in ("micro", "macro", "weighted"):
        estimate = getattr(scores, f"{average}_f1")
        assert estimate.value == pytest.approx(f1_score(truth, given, average=average), abs=1e-4)
        assert estimate.interval[0] < estimate.value < estimate.interval[1]
        assert np.ptp(getattr(few, f"{average}_f1").interval) > 2 * np.ptp(estimate.interval)
    by_label = [score.f1.value for score in scores.per_label.values()]
    assert by_label == pytest.approx(f1_score(truth, given, average=None), abs=1e-4)
    assert weighted_f1_gain(truth, given, truth, 0).value == pytest.approx(1 - scores.weighted_f1.value, abs=1e-4)


def test_a_label_that_is_neither_true_nor_given_has_no_f1():
    truth = np.array([[True, False]] * 2)
    scores = score_labels("ab", truth, truth, None, 0)
    assert (scores.macro_f1.value, scores.per_label["b"].f1.value) == (1, None)


def test_only_the_sample_of_a_topic_with_a_scheme_is_used(built, session, tmp_path, jsonl):
    others = [session(30, sampled=False, concepts_confirmed=False), session(31, topic="general", concepts=[])]
    result = evaluate_labels(built(train=[*map(session, range(12)), *others]), output=tmp_path / "given.jsonl")
    assert result.rows == {"train": 12, "validation": 3, "test": 6}
    assert not result.circular
    assert (result.systems["linear"].weighted_f1.value, result.systems["commonest"].micro_f1.value) == (1, 0.3333)
    assert all(row["linear"] == row["labels"] for row in jsonl(tmp_path / "given.jsonl"))


def test_one_unconfirmed_row_makes_the_score_circular(built, session, run):
    corpus = built(validation=[session(12, concepts_confirmed=False)])
    assert "CIRCULAR: the labels of 1 of 19 rows" in run("evaluate", "labels", corpus).stdout
    assert json.loads(run("evaluate", "labels", corpus, "--json").stdout)["circular"] is True


def test_thresholds_follow_the_validation_labels_and_not_the_test_labels(built, session, jsonl):
    corpus = built()
    before = thresholds(evaluate_labels(corpus))
    everything = [session(n, concepts=["late_period", "pelvic_pain", "contraception"]) for n in range(40, 46)]
    jsonl(corpus / "qa/test.jsonl", everything)
    assert thresholds(evaluate_labels(corpus)) == before
    jsonl(corpus / "qa/validation.jsonl", everything)
    assert max(thresholds(evaluate_labels(corpus))) < min(before)


@pytest.mark.parametrize(("missing", "scored"), [("validation", "test"), ("test", "validation")])
def test_with_a_split_missing_nothing_is_tuned(built, missing, scored):
    result = evaluate_labels(built(**{missing: []}))
    assert (result.scored_split, result.thresholds_tuned, set(thresholds(result))) == (scored, False, {0.5})


def test_splits_of_one_row(built, session):
    result = evaluate_labels(built(train=[session(0, question="?")], validation=[session(1)], test=[session(2)]))
    assert (result.systems["linear"].micro_f1.value, result.systems["linear"].micro_f1.interval) == (0, None)


@pytest.mark.parametrize(
    ("splits", "cause"),
    [({"train": []}, "nothing to learn"), ({"test": [], "validation": []}, "no test or validation")],
)
def test_too_little_to_score(built, splits, cause):
    with pytest.raises(InputError, match=cause):
        evaluate_labels(built(**splits))


def test_a_corpus_of_general_medicine_has_no_labels(built, session):
    rows = [session(0, topic="general", concepts=[])]
    with pytest.raises(InputError, match="topic with a label scheme"):
        evaluate_labels(built(train=rows, validation=rows, test=rows))


def test_tables_as_a_spreadsheet_saves_them(tmp_path):
    for name in ("my_train.csv", "Dev.csv", "test.csv"):
        lines = [
            "My labels;;",
            "ID;Texte;Thema",
            "1;la toux;lung",
            ";;",
            "2;la toux, le cœur;lung|heart, vessels",
            "3;;lung",
        ]
        (tmp_path / name).write_text("\r\n".join(lines), "utf-8-sig")
    result = evaluate_labels(tmp_path)
    assert result.settings["columns"] == {"text": "Texte", "label": "Thema"}
    assert result.training_support == {"heart, vessels": 1, "lung": 2}
    assert (result.empty_rows, result.copied_in_training, result.circular) == (3, 2, False)


def test_columns_that_cannot_be_told_apart_need_options(tmp_path):
    for name in ("train.csv", "test.csv"):
        (tmp_path / name).write_text("a,b\ncough,lung\nrash,skin\n")
    with pytest.raises(InputError, match="--text-column"):
        evaluate_labels(tmp_path)
    assert evaluate_labels(tmp_path, text_column="A").systems["linear"].micro_f1.value == 1
    with pytest.raises(InputError, match="only read"):
        evaluate_labels(tmp_path, output=tmp_path / "test.csv")
    (tmp_path / "train.tsv").write_text("a\tb\n")
    with pytest.raises(InputError, match="may each be the train split"):
        evaluate_labels(tmp_path)


@pytest.mark.parametrize("cell", [["a", "b"], "['a', 'b']", '["b","a"]', "['a' 'b']", "[a, b]", "a|b", "a; b;", "a, b"])
def test_ways_to_write_labels(cell):
    assert labels_in(cell, separator_of([cell]), "here") == {"a", "b"}


def test_a_label_is_the_same_however_it_was_saved():
    assert labels_in("re\u0300gles\xa0rares|règles rares|12.0|12", "|", "here") == {"règles rares", "12"}


@pytest.mark.parametrize("cell", [None, "", "[]", []])
def test_ways_to_write_no_label(cell):
    assert labels_in(cell, "|", "here") == set()


@pytest.mark.parametrize("cell", ["['a', 'b'", "['a', b]", "[['a']]", [{"a": 1}], [0, 1, 0], "[0 1 0]"])
def test_cells_that_would_be_misread(cell):
    with pytest.raises(InputError, match="here"):
        labels_in(cell, "|", "here")


@pytest.mark.heavy
def test_the_encoder_carries_labels_into_another_language(built, session):
    english = ["My period is late.", "My lower belly hurts.", "Which birth control tablet is best?"]
    result = evaluate_labels(built(test=[session(n, question=q) for n, q in enumerate(english)]), encoder=True)
    assert result.systems["encoder"].micro_f1.value == 1
    assert result.encoder_gain.value >= 0


@pytest.mark.heavy
def test_morfitt(public_data):
    assert evaluate_labels(public_data / "labels/morfitt").systems["linear"].weighted_f1.value >= 0.69
