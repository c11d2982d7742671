"""Each check passes a clean corpus, and catches a fault planted in it."""

import gzip
import json
import re
import shutil
from random import Random

import pytest

from anamnese.api import InputError, audit

WORDS = re.findall(
    r"\w+",
    "pain cough fever night morning stairs walking chest back knee sleep meal water tablet rest work child week "
    "tired dizzy worse better sharp dull left right after before during always never little heavy warm cold",
)


def sentence(random, length=16):
    return "I have had " + " and the ".join(" ".join(random.sample(WORDS, 2)) for _ in range(length // 2)) + "."


@pytest.fixture
def clean():
    random = Random(0)
    return [
        {"text": sentence(random) + f" It is {n} now.", "answer": sentence(random), "label": "ab"[n % 2], "lang": "en"}
        | {"site": random.choice("xy"), "split": "test" if n >= 100 else "train"}
        for n in range(120)
    ]


@pytest.fixture
def checked(tmp_path, jsonl):
    return lambda rows, **options: {c.name: c for c in audit(jsonl(tmp_path / "t.jsonl", rows), **options).checks}


def test_a_clean_table_passes_and_skips_what_cannot_apply(clean, checked):
    checks = checked(clean)
    assert {name for name, check in checks.items() if check.status != "pass"} == {
        "protected_overlap",
        "length_bias",
        "file_hashes",
    }
    assert {check.status for check in checks.values()} == {"pass", "skipped"}
    bare = checked([{"note": "It hurts here."}])
    assert {name for name, check in bare.items() if check.status == "pass"} == {
        "coverage",
        "identifiers",
        "exam_residue",
        "row_length",
    }


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("exact", str.upper),
        ("near", lambda text: text + " Thanks."),
        ("template", lambda text: text.replace("is 3", "is 77")),
    ],
)
def test_overlap_between_splits(clean, checked, kind, change):
    clean[110]["text"] = change(clean[3]["text"])
    check = checked(clean)["split_overlap"]
    (example,) = check.examples
    assert (check.status, example["kind"]) == ("fail", kind)
    assert (example["row"]["place"], example["match"]["place"]) == ("t.jsonl, row 111", "t.jsonl, row 4")


def test_overlap_in_a_hub_style_folder(clean, tmp_path, jsonl):
    (tmp_path / "hub/data").mkdir(parents=True)
    rows = [{"question": row["text"], "answer": row["answer"]} for row in clean]
    jsonl(tmp_path / "hub/data/train-00000-of-00001.jsonl", rows[:100])
    jsonl(tmp_path / "hub/data/dev.jsonl", rows[99:])
    assert audit(tmp_path / "hub").named("fail") == ["split_overlap"]


def test_overlap_with_a_protected_set(clean, checked, tmp_path):
    (tmp_path / "exam.txt").write_text(clean[5]["text"])
    assert checked(clean, protect=[tmp_path / "exam.txt"])["protected_overlap"].figures["copies"] == 1
    assert checked(clean[6:], protect=[tmp_path / "exam.txt"])["protected_overlap"].status == "pass"


@pytest.mark.parametrize(
    "planted", ["Write to irene@okafor.example.", "Call 415-555-0142.", "Ask Mrs Okafor.", "My name is Irene Okafor."]
)
def test_an_identifier_is_reported_and_never_shown(clean, tmp_path, jsonl, run, planted):
    clean[7]["answer"] = clean[7]["text"] = clean[110]["text"] = f"{clean[7]['text']} <script>x()</script> {planted}"
    done = run("audit", jsonl(tmp_path / "t.jsonl", clean), "--json", "--report", tmp_path / "r.html")
    assert (done.returncode, {c["name"]: c["status"] for c in json.loads(done.stdout)["checks"]}["identifiers"]) == (
        1,
        "fail",
    )
    shown = done.stdout + (tmp_path / "r.html").read_text("utf-8")
    assert not any(secret in shown.lower() for secret in ("okafor", "555-0142"))
    assert "<script>" not in (tmp_path / "r.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("pairs", "longer", "status"),
    [(200, 104, "pass"), (200, 130, "fail"), (200, 70, "fail"), (40, 25, "warn"), (10, 10, "skipped")],
)
def test_length_bias(checked, pairs, longer, status):
    rows = [
        {"prompt": "Why?", "chosen": "Rest." + " Well." * (n < longer), "rejected": "Run now."} for n in range(pairs)
    ]
    assert checked(rows)["length_bias"].status == status


@pytest.mark.parametrize(
    ("view", "plant"),
    [
        ("metadata", lambda row: {"site": row["label"]}),
        ("length", lambda row: {"text": row["text"] * (1 + (row["label"] == "a"))}),
        ("tokens", lambda row: {"text": row["text"] + {"a": " Urgent.", "b": " Normal."}[row["label"]]}),
    ],
)
def test_shortcuts(clean, checked, view, plant):
    check = checked([row | plant(row) for row in clean])["shortcuts"]
    assert (check.status, check.summary.split()[1]) == ("fail", view)


@pytest.mark.parametrize(
    ("name", "status", "rows", "plant"),
    [
        ("balance", "warn", 100, {"label": "a"}),
        ("repeated_answers", "fail", 110, {"answer": "Please see your doctor if it does not get better."}),
        ("exam_residue", "warn", 1, {"text": "Which of the following is the most likely diagnosis?"}),
        (
            "wrong_language",
            "fail",
            30,
            {"text": "Seit gestern habe ich starke Schmerzen in der Brust und kann nicht schlafen."},
        ),
        ("row_length", "warn", 1, {"answer": "Rest well. " * 400}),
    ],
)
def test_faults_of_content(clean, checked, name, status, rows, plant):
    assert checked([row | plant for row in clean[:rows]] + clean[rows:])[name].status == status


@pytest.mark.parametrize(
    "plant",
    [
        {"messages": [{"role": "system", "content": "The patient's phone is 020 7946 0958."}]},
        {"id": "jo.whitfield@example.org"},
        {"label": "Dr. John Whitfield"},
        {"mrn": 4821337701},
    ],
)
def test_identifiers_outside_the_text(clean, checked, plant):
    blank = dict.fromkeys(plant)
    assert checked([blank | row for row in [clean[0] | plant, *clean[1:]]])["identifiers"].status == "fail"


def test_a_chat_of_one_exchange_is_a_prompt_and_its_answer(clean, checked):
    def chat(row, prompt):
        turns = [{"role": "user", "content": prompt}, {"role": "assistant", "content": row["answer"]}]
        return {"messages": turns, "split": row["split"]}

    rows = [chat(row, row["text"]) for row in clean]
    assert checked(rows)["split_overlap"].status == "pass"
    assert checked([*rows, chat(clean[-1], clean[0]["text"])])["split_overlap"].status == "fail"


def test_the_language_of_answers_and_of_nested_translations(clean, checked):
    french = "Je vous conseille de vous reposer et de boire beaucoup d'eau pendant quelques jours."
    assert checked([row | {"answer": french} for row in clean])["wrong_language"].status == "warn"
    for target, status in ((french, "pass"), (clean[0]["text"], "fail")):
        rows = [{"translation": {"en": row["text"], "fr": target}} for row in clean]
        assert checked(rows)["wrong_language"].status == status


def test_no_file_of_a_folder_is_passed_over_in_silence(clean, tmp_path, jsonl):
    rows = [{"text": row["text"]} for row in clean]
    jsonl(tmp_path / "MedTrain.jsonl", rows)
    (tmp_path / "README.md").write_text("A corpus.")
    assert "coverage" in audit(tmp_path).named("pass")
    (tmp_path / "MedTest.jsonl.gz").write_bytes(gzip.compress(json.dumps(rows[0]).encode()))
    (tmp_path / "notes.docx").write_bytes(b"")
    result = audit(tmp_path)
    assert (result.named("fail"), result.named("warn")) == (["split_overlap"], ["coverage"])


def test_a_built_folder_that_was_added_to_or_cut_short(talks, tmp_path):
    folder = shutil.copytree(talks.path, tmp_path / "talks")
    (folder / "patients.csv").write_text("name,phone\nJohn Whitfield,020 7946 0958\n")
    assert audit(folder).named("fail") == ["identifiers"]
    (folder / "messages/train.jsonl").write_text('{"id": ')
    assert "file_hashes" in audit(folder).named("fail")


def test_a_changed_file(talks, tmp_path):
    folder = shutil.copytree(talks.path, tmp_path / "talks")
    assert "file_hashes" in audit(folder).named("pass")
    with (folder / "messages/train.jsonl").open("a") as file:
        file.write("\n")
    assert audit(folder).named("fail") == ["file_hashes"]


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        ({"Instruction": "Why so?", "Output": "Because."}, "supervised"),
        (
            {"chosen": [{"role": "user", "content": "Why?"}, {"role": "assistant", "content": "So."}], "rejected": []},
            "preference",
        ),
        ({"conversations": [{"from": "human", "value": "Hello there"}]}, "dialogue"),
        ({"en": "It hurts.", "fr": "Ça fait mal."}, "parallel"),
        ({"translation": {"en": "It hurts.", "fr": "Ça fait mal."}}, "parallel"),
    ],
)
def test_kinds_are_told_by_their_columns(tmp_path, jsonl, row, kind):
    assert audit(jsonl(tmp_path / "t.jsonl", [row])).parts[0]["kind"] == kind


def test_a_table_without_text_is_refused(tmp_path, jsonl):
    with pytest.raises(InputError, match="no rows with text"):
        audit(jsonl(tmp_path / "t.jsonl", [{"a": 1}]))


def test_a_meddialog_tree_is_read_with_its_splits(qa_corpus):
    assert {part["split"] for part in audit(qa_corpus.path / "meddialog").parts} == {
        "train",
        "validation",
        "test",
        None,
    }


def test_public_corpora(public_data):
    assert "length_bias" in audit(public_data / "corpora/ultramedical-preference.jsonl").named("fail")
    assert "identifiers" in audit(public_data / "qa/icliniq.json").named("fail")
