import pyarrow.parquet as pq
import pytest

from anamnese.errors import InputError
from anamnese.translation.checks.table import Checked, check_translation_file

ROWS = [
    {"id": 1, "en": "Take 5 mg.", "fr": "Prenez 5 mg."},
    {"id": 2, "en": "Take 5 mg.", "fr": "Prenez 5 g."},
    {"id": 3, "en": "My left knee hurts.", "fr": "Mon genou droit me fait mal."},
    {"id": 4, "en": "Thank you.", "fr": None},
    {"id": 5, "en": None, "fr": None},
]


def test_rows_are_kept_and_flags_added(tmp_path, jsonl):
    checked = check_translation_file(jsonl(tmp_path / "in.jsonl", ROWS), tmp_path / "out.jsonl")
    rows = jsonl(tmp_path / "out.jsonl")
    flags = [row.pop("flags") for row in rows]
    assert rows == ROWS
    assert flags[:2] == [[], [{"kind": "unit", "detail": '"5 mg" became "5 g"'}]]
    assert flags[4] == []
    assert checked == Checked(rows=5, flagged=3, blocked=2, kinds={"unit": 1, "side": 1, "empty": 1})


def test_flags_keep_their_type_when_no_row_has_one(tmp_path, jsonl):
    check_translation_file(jsonl(tmp_path / "in.jsonl", ROWS[:1]), tmp_path / "out.parquet")
    assert pq.read_schema(tmp_path / "out.parquet").field("flags").type.value_type.names == ["kind", "detail"]


@pytest.mark.parametrize(
    ("options", "message"),
    [({"target": "nl"}, "--target"), ({"to": "de"}, "No language pack"), ({"target": "EN"}, "two columns")],
)
def test_bad_options_are_refused(tmp_path, jsonl, options, message):
    with pytest.raises(InputError, match=message):
        check_translation_file(jsonl(tmp_path / "in.jsonl", ROWS), tmp_path / "out.jsonl", **options)
    assert not (tmp_path / "out.jsonl").exists()


def test_the_command_checks_dutch_beside_earlier_flags(tmp_path, run, jsonl):
    table = tmp_path / "in.csv"
    table.write_text("English;Dutch;flags\r\nI have no fever.;Ik heb koorts.;old\r\n", "utf-8-sig")
    options = ["--source", "english", "--target", "dutch", "--to", "nl", "--prefix", "new_"]
    result = run("check-translation", table, "-o", tmp_path / "out.jsonl", *options)
    assert result.returncode == 0, result.stderr
    assert "1 flagged" in result.stderr
    (row,) = jsonl(tmp_path / "out.jsonl")
    assert (row["flags"], [flag["kind"] for flag in row["new_flags"]]) == ("old", ["negation"])
