import ast
import csv
import json
import re
import shutil
from collections import Counter

import pytest

from anamnese.api import InputError, Server, WorkError, build_translation, evaluate_labels, evaluate_responses, rebuild
from anamnese.translation.pairs import Pair, Side
from anamnese.translation.sampling import draw_sample, split_pairs
from anamnese.translation.settings import Settings


def test_a_changed_dose_is_in_no_split_and_first_in_the_risk_queue(qa_corpus, rows_in):
    (withheld,) = rows_in(qa_corpus.path, "needs_review")
    assert (withheld["id"], withheld["answer"]) == ("forum_7", "Prenez 70 mg par jour.")
    assert [flag["side"] for flag in withheld["flags"]] == ["answer"]
    assert len(rows_in(qa_corpus.path, "qa")) == 53
    assert json.loads((qa_corpus.path / "queues.json").read_bytes())["risk"][0] == "forum_7"


def test_only_the_sample_is_held_out_and_labels_are_marked_automatic(qa_corpus, rows_in):
    rows = rows_in(qa_corpus.path, "qa")
    assert {row["split"] for row in rows if not row["sampled"]} == {"train"}
    assert {row["split"] for row in rows if row["sampled"]} == {"train", "validation", "test"}
    assert all(bool(row["concepts"]) == (row["topic"] == "women") and not row["concepts_confirmed"] for row in rows)
    assert re.search(r"\| test \| \d+ \| 100% \|", (qa_corpus.path / "README.md").read_text("utf-8"))
    assert evaluate_labels(qa_corpus.path, encoder=False).circular


def test_a_large_sample_is_split_500_100_300_and_so_is_a_rare_label():
    pairs = [
        Pair(str(n), "f", "women", Side("q"), Side("a"), (f"c{n % 7}", *["rare"] * (n % 50 == 0))) for n in range(4000)
    ]
    splits = split_pairs(draw_sample(pairs, Settings()), seed=0)
    sampled = {name: [pair for pair in members if pair.sampled] for name, members in splits.items()}
    assert [len(members) for members in sampled.values()] == pytest.approx([500, 100, 300], abs=4)
    rare = [sum("rare" in pair.concepts for pair in members) for members in sampled.values()]
    assert rare == pytest.approx([sum(rare) * part / 9 for part in (5, 1, 3)], abs=1)
    assert len(splits["train"]) - len(sampled["train"]) == 3100


def test_a_rebuild_needs_no_server(qa_corpus, forum, tmp_path):
    assert rebuild(qa_corpus.path, tmp_path / "again", inputs=[forum]).difference is None


def test_the_server_sees_masked_text_and_a_failed_row_is_accounted_for(
    chat_server, in_french, tmp_path, jsonl, rows_in
):
    rows = [
        {
            "question": "My name is Irene Okafor. I have had a cough for 3 days.",
            "answer": "Hello Irene. Take 5 mg a day.",
        },
        {"question": "My knee hurts.", "answer": "Rest."},
    ]
    chat_server.respond = lambda body: 400 if "knee" in body["messages"][-1]["content"] else in_french(body)
    with pytest.raises(WorkError, match="1 sessions"):
        build_translation(jsonl(tmp_path / "f.jsonl", rows), tmp_path / "qa", llm=Server(chat_server.url, "model"))
    assert "Irene" not in json.dumps(chat_server.requests)
    assert [row["answer"] for row in rows_in(tmp_path / "qa", "qa")] == ["Bonjour #Person1#. Prenez 5 mg par jour."]
    assert [reject["id"] for reject in jsonl(tmp_path / "qa/rejects.jsonl")] == ["f_2"]


def test_an_id_that_identifies_is_not_published_and_a_french_post_is_dropped(
    chat_server, in_french, tmp_path, jsonl, rows_in
):
    rows = [
        {"id": "jo.whitfield@example.org", "question": "My knee hurts.", "answer": "Take 5 mg a day."},
        {"id": "hm3_96", "question": "I have a cough.", "answer": "Take 6 mg a day."},
        {"id": "3", "question": "Je n'ai pas mes règles depuis deux mois.", "answer": "Faites un test de grossesse."},
    ]
    chat_server.respond = in_french
    build_translation(jsonl(tmp_path / "f.jsonl", rows), tmp_path / "qa", llm=Server(chat_server.url, "model"))
    assert {row["id"] for row in rows_in(tmp_path / "qa", "qa")} == {"f_row1", "f_hm3_96"}
    assert [(reject["id"], reject["step"]) for reject in jsonl(tmp_path / "qa/rejects.jsonl")] == [("f_3", "language")]


def test_the_tree_has_meddialog_frs_files_and_columns(qa_corpus):
    tables = {}
    for path in (qa_corpus.path / "meddialog").rglob("*.csv"):
        with path.open(encoding="utf-8", newline="") as file:
            tables["/".join(path.parts[-3:])] = list(csv.reader(file, delimiter="\t"))
    labels = "MedDialog-FR-women/multilabel_annotation/dataset_multilabel_meddialog_22labels.csv"
    assert {name: rows[0] for name, rows in tables.items()} == {
        **{
            f"MedDialog-FR-{topic}/{part}/meddialog-fr-{topic}_{part}.csv": columns
            for topic in ("general", "women")
            for part, columns in (
                ("machine_translation", ["id", "en", "fr"]),
                ("post-editing", ["id", "machine_translation", "post-edited"]),
            )
        },
        labels: ["id", "source_file", "labels", "split"],
        "MedDialog-FR-women/response_generation/dataset_response_generation_meddialog.csv": [
            "id",
            "split",
            "source_file",
        ],
    }
    assert {row[3] for row in tables[labels][1:]} == {"train", "dev", "test"}
    assert any("C0227791" in ast.literal_eval(row[2]) for row in tables[labels][1:])
    assert not any(row[0] == "forum_7_a" for rows in tables.values() for row in rows)


def test_the_tree_is_accepted_as_input(qa_corpus, tmp_path, rows_in):
    def women(folder):
        kept = ("id", "question", "answer_source", "concepts", "concepts_confirmed", "sampled", "split")
        return [[row[name] for name in kept] for row in rows_in(folder, "qa") if row["topic"] == "women"]

    tree = shutil.copytree(qa_corpus.path / "meddialog", tmp_path / "tree")
    assert women(build_translation(tree, tmp_path / "taken").path) == women(qa_corpus.path)
    assert rebuild(tmp_path / "taken", tmp_path / "again", inputs=[tree]).difference is None
    assert evaluate_labels(tree, encoder=False).circular
    assert evaluate_responses(tree, core_only=True).systems["retrieval"].chrf.value > 50
    next(tree.rglob("unconfirmed.txt")).unlink()
    assert not evaluate_labels(tree, encoder=False).circular

    labels = next(tree.rglob("*22labels.csv"))
    labels.write_text(labels.read_text("utf-8").replace("['C0227791']", "C0227791"), "utf-8")
    with pytest.raises(InputError, match="not a list"):
        build_translation(tree, tmp_path / "bad")


@pytest.mark.heavy
def test_a_real_model_loses_no_placeholder(tmp_path, jsonl, rows_in, run):
    rows = [
        {
            "question": "hi i am Irene Okafor.my period is 10 days late.call me on 415-555-0142",
            "answer": "Hello Irene, welcome to HealthcareMagic. Do a test. Regards, Dr Peter Lindqvist",
        }
    ]
    source = jsonl(tmp_path / "f.jsonl", rows)
    assert run("build", "translation", source, "-o", tmp_path / "qa", "--model", "google-t5/t5-small").returncode == 0
    (row,) = rows_in(tmp_path / "qa", "*[aw]")
    for side in ("question", "answer"):
        assert Counter(re.findall(r"#\w+#", row[side])) == Counter(re.findall(r"#\w+#", row[f"{side}_source"])) != {}
    assert "règles" in row["question"]
