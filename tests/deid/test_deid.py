import re

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from anamnese.api import InputError, deidentify_file

ROW = {
    "id": "Dr Who",
    "lang": "en",
    "Name": "Zorglub Long",
    "age": 61,
    "question": "I am zorglub and Dr Okafor gave me Xanax.",
    "answer": "Dr Okafor is right, Mr Long.",
    "chat": [{"role": "user", "content": "Ask Dr Okafor."}],
    "empty": None,
}


def test_by_default_every_text_column_is_masked_as_one_record(tmp_path, jsonl, run):
    result = run("deid", jsonl(tmp_path / "in.jsonl", [ROW]), "-o", tmp_path / "out.jsonl", "--spans")
    (row,) = jsonl(tmp_path / "out.jsonl")
    spans = row.pop("spans")
    assert row == ROW | {
        "Name": "#Person1#",
        "question": "I am #Person1# and Dr #Person2# gave me Xanax.",
        "answer": "Dr #Person2# is right, Mr #Person1#.",
        "chat": [{"role": "user", "content": "Ask Dr #Person2#."}],
    }
    assert spans[0] == {"column": "Name", "start": 0, "end": 12, "label": "PERSON"}
    assert spans[-1]["column"] == "chat[0].content"
    assert "Masked columns: Name, question, answer, chat" in result.stderr
    assert not re.search("(?i)zorglub|okafor", result.stderr + result.stdout)


def test_named_columns_alone_are_masked_with_names_from_others(tmp_path, jsonl):
    source = jsonl(tmp_path / "in.jsonl", [{"who": "Zorglub", "text": "so zorglub coughs", "other": "Dr Okafor"}])
    deidentify_file(source, tmp_path / "out.jsonl", columns=["TEXT"], names_from=["who"])
    assert jsonl(tmp_path / "out.jsonl") == [{"who": "Zorglub", "text": "so #Person1# coughs", "other": "Dr Okafor"}]


def test_an_identifier_stored_as_a_number_is_masked_too(tmp_path):
    pq.write_table(
        pa.table({"phone": [612345678], "dose": pa.array([5], pa.int8()), "note": ["fine"]}), tmp_path / "in.parquet"
    )
    deidentify_file(tmp_path / "in.parquet", tmp_path / "out.parquet")
    written = pq.read_table(tmp_path / "out.parquet")
    assert written.to_pylist() == [{"phone": "#TEL#", "dose": 5, "note": "fine"}]
    assert written["dose"].type == pa.int8()


def test_a_column_named_patient_may_hold_what_the_patient_said(tmp_path, jsonl):
    rows = [{"Patient": "I have had a bad cough for the last three days."}] * 2 + [{"Patient": "Sore throat"}]
    deidentify_file(jsonl(tmp_path / "in.jsonl", rows), tmp_path / "out.jsonl")
    assert jsonl(tmp_path / "out.jsonl") == rows


def test_rows_of_one_patient_shift_alike(tmp_path, jsonl, monkeypatch):
    monkeypatch.setenv("ANAMNESE_DATE_SECRET", "first secret")
    source = jsonl(tmp_path / "in.jsonl", [{"key": key, "text": "Vu le 25/03/2021."} for key in "aab"])
    deidentify_file(source, tmp_path / "out.jsonl", columns=["text"], shift_by="key")
    first, second, third = (row["text"] for row in jsonl(tmp_path / "out.jsonl"))
    assert first == second != third


def test_workers_change_no_byte(tmp_path, jsonl):
    source = jsonl(tmp_path / "in.jsonl", [{"text": f"Dr Okafor saw case {n} on 3 May 2021."} for n in range(600)])
    for workers in (1, 2):
        deidentify_file(source, tmp_path / f"{workers}.csv", surrogates=True, workers=workers)
    assert (tmp_path / "1.csv").read_bytes() == (tmp_path / "2.csv").read_bytes()


def test_a_text_file_keeps_its_line_ends(tmp_path):
    (tmp_path / "note.txt").write_bytes("Mme Lefèvre\r\nTA 12/8\r\n".encode())
    deidentify_file(tmp_path / "note.txt", tmp_path / "masked.txt")
    assert (tmp_path / "masked.txt").read_bytes() == b"Mme #Person1#\r\nTA 12/8\r\n"


def test_a_folder_is_mirrored_with_its_file_names_masked(tmp_path):
    files = {
        "a/note_1.txt": "Dr Okafor",
        "Irene_Okafor.txt": "Mrs Irene Okafor",
        "t.csv": "text\nDr Okafor\n",
        "scan.pdf": "x",
    }
    for name, content in files.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_text(content)
    report = deidentify_file(tmp_path / "in", tmp_path / "out")
    written = {
        path.relative_to(tmp_path / "out").as_posix(): path.read_text() for path in (tmp_path / "out").rglob("*.*")
    }
    assert written == {
        "a/note_1.txt": "Dr #Person1#",
        "#Person1#.txt": "Mrs #Person1#",
        "t.csv": "text\nDr #Person1#\n",
    }
    assert report.files_left_out == 1


def test_residue_is_reported_by_row(tmp_path, jsonl):
    source = jsonl(tmp_path / "in.jsonl", [{"text": "fine"}, {"text": "Dr Okafor"}])
    residue = deidentify_file(source, tmp_path / "out.jsonl", allow=["Okafor"]).residue
    assert (residue.counts, residue.row_ids) == ({"titled_name": 1}, ["row 2"])


@pytest.mark.parametrize(
    ("source", "output", "cause"),
    [
        ("in/a.txt", "in/a.txt", "never overwritten"),
        ("in/a.txt", "link.txt", "never overwritten"),
        ("in", "in/out", "inside the input"),
        ("in", "busy", "not empty"),
        ("headless.csv", "out.csv", "not column names"),
    ],
)
def test_bad_input_changes_nothing_and_shows_no_name(tmp_path, source, output, cause):
    for name in ("in/a.txt", "busy/b.txt"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("Dr Okafor")
    (tmp_path / "link.txt").symlink_to(tmp_path / "in/a.txt")
    (tmp_path / "headless.csv").write_text("Irene Okafor,cough\nPeter Okafor,fever\n")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(InputError, match=cause) as error:
        deidentify_file(tmp_path / source, tmp_path / output)
    assert "Okafor" not in str(error.value)
    assert (sorted(tmp_path.rglob("*")), (tmp_path / "in/a.txt").read_text()) == (before, "Dr Okafor")
