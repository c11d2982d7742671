import pytest

from anamnese.api import InputError, read_file
from anamnese.corpus.tables.reading import read_table

ROWS = [
    {"id": "007", "Text": "Homme de 54 ans, TA 8/5, pas de fièvre.", "lang": "FR"},
    {"id": 2, "Text": "Pols 80, RR 130/85.", "lang": ""},
    {"id": None, "Text": None, "lang": "en-GB"},
]


def test_rows_are_kept_and_columns_added(tmp_path, jsonl):
    assert read_file(jsonl(tmp_path / "in.jsonl", ROWS), tmp_path / "out.jsonl") == 3
    french, dutch, empty = written = jsonl(tmp_path / "out.jsonl")
    assert [{key: row[key] for key in ROWS[0]} for row in written] == ROWS
    assert (french["age_years"], french["vitals"]["systolic"], french["rule_level"]) == (
        54,
        80,
        "URGENCE_VITALE",
    )
    assert french["findings"] == [{"concept": "fever", "status": "denied", "start": 32, "end": 38}]
    assert (dutch["vitals"]["diastolic"], dutch["vitals"]["respiratory_rate"], dutch["rule_level"]) == (
        85,
        None,
        None,
    )
    assert (empty["findings"], empty["rule_level"]) == ([], None)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "json", "parquet", "xlsx"])
def test_every_output_format(tmp_path, jsonl, suffix):
    read_file(jsonl(tmp_path / "in.jsonl", ROWS[:1]), tmp_path / f"out.{suffix}")
    (row,) = read_table(tmp_path / f"out.{suffix}").rows()
    assert (row["id"], row["rule_level"]) == ("007", "URGENCE_VITALE")


def test_a_column_that_would_be_added_is_refused_unless_prefixed(tmp_path, jsonl):
    source = jsonl(tmp_path / "in.jsonl", [{"text": "HR 140", "vitals": "mine"}])
    with pytest.raises(InputError, match=r"'vitals'.*--prefix"):
        read_file(source, tmp_path / "out.jsonl")
    read_file(source, tmp_path / "out.jsonl", prefix="read_")
    (row,) = jsonl(tmp_path / "out.jsonl")
    assert (row["vitals"], row["read_vitals"]["heart_rate"]) == ("mine", 140)


@pytest.mark.parametrize(
    ("row", "output", "cause"),
    [
        ({"note": "x"}, "out.jsonl", "no column 'text'. Its columns are note"),
        ({"text": "x", "lang": "de"}, "out.jsonl", "row 1: no language pack"),
        ({"text": ["x"]}, "out.jsonl", "row 1: 'text' holds a list"),
        ({"text": "x"}, "in.jsonl", "never overwritten"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, jsonl, row, output, cause):
    source = jsonl(tmp_path / "in.jsonl", [row])
    with pytest.raises(InputError, match=cause):
        read_file(source, tmp_path / output)
    assert (list(tmp_path.iterdir()), jsonl(source)) == ([source], [row])


def test_ktas_vitals_and_ages(public_data, tmp_path, jsonl):
    read_file(public_data / "triage/ktas.jsonl", tmp_path / "out.jsonl", prefix="read_")
    names = {"SBP": "systolic", "DBP": "diastolic", "HR": "heart_rate", "RR": "respiratory_rate"}
    names |= {"BT": "temperature", "Saturation": "spo2", "NRS_pain": "pain"}
    rows = jsonl(tmp_path / "out.jsonl")
    right = [row["read_age_years"] == row["age"] for row in rows]
    right += [row["read_vitals"][name] == row["vitals"].get(key) for row in rows for key, name in names.items()]
    assert sum(right) >= 0.99 * len(right)
