import pytest

from anamnese.errors import InputError
from anamnese.translation.evaluation.labelling import evaluate_labels
from anamnese.translation.evaluation.responses import evaluate_responses


def test_meddialog_frs_tree(tmp_path, session):
    def write(name, *lines):
        file = tmp_path / "MedDialog-FR-women" / name / "table.csv"
        file.parent.mkdir(parents=True)
        file.write_text("".join("\t".join(line) + "\n" for line in lines), "utf-8")

    splits = ["train"] * 6 + ["dev"] * 3 + ["test"] * 3
    rows = [(session(n), split) for n, split in enumerate(splits)]
    turns = [(f"{row['id']}_{side[0]}", "text", row[side]) for row, _ in rows for side in ("question", "answer")]
    write("machine_translation", ("id", "en", "fr"), *turns)
    write("post-editing", ("id", "machine_translation", "post-edited"), *turns[-2:])
    labelled = [(f"{row['id']}_q", repr(row["concepts"]), split) for row, split in rows[3:]]
    write("multilabel_annotation", ("id", "labels", "split"), *labelled)
    write("response_generation", ("id", "split"), *((row["id"], split) for row, split in rows))

    labels, responses = evaluate_labels(tmp_path), evaluate_responses(tmp_path, core_only=True)
    assert (labels.rows["train"], labels.circular, labels.systems["linear"].micro_f1.value) == (3, False, 1)
    assert (responses.rows, responses.machine_references) == ({"train": 6, "validation": 3, "test": 3}, 2)


def test_suggestions_stay_circular_when_the_tables_are_read_apart(built, session):
    assert evaluate_labels(built(test=[session(15, concepts_confirmed=False)]) / "qa").circular


def test_one_topic_is_chosen(built, session):
    corpus = built(test=[session(15), session(16, topic="general")])
    assert evaluate_responses(corpus, topic="women", core_only=True).rows["test"] == 1
    with pytest.raises(InputError, match="topic 'men'"):
        evaluate_responses(corpus, topic="men", core_only=True)


@pytest.mark.parametrize(("name", "cause"), [("absent", "no such folder"), ("a.csv", "is a file"), (".", "no split")])
def test_a_path_without_splits(tmp_path, name, cause):
    (tmp_path / "a.csv").write_text("text,labels\n")
    with pytest.raises(InputError, match=cause):
        evaluate_labels(tmp_path / name)
