import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from anamnese.api import InputError, deidentify_file, read_file


@pytest.fixture
def warehouse(tmp_path):
    for year in (2023, 2024):
        (folder := tmp_path / f"notes/year={year}").mkdir(parents=True)
        table = pa.table({"n": pa.array([year, 1], pa.int16()), "text": ["Fever. Call 415-555-0142.", "A cough."]})
        pq.write_table(table, folder / "part-0.parquet")
    (tmp_path / "notes/_SUCCESS").touch()
    return tmp_path / "notes"


def test_a_folder_goes_to_a_folder_or_to_one_file(warehouse, tmp_path, jsonl):
    assert read_file(warehouse, tmp_path / "all.jsonl", lang="en") == 4
    assert [row["n"] for row in jsonl(tmp_path / "all.jsonl")] == [2023, 1, 2024, 1]
    deidentify_file(warehouse, tmp_path / "masked")
    part = pq.ParquetFile(tmp_path / "masked/year=2024/part-0.parquet").read()
    assert (part.schema.field("n").type, part["text"].to_pylist()) == (pa.int16(), ["Fever. Call #TEL#.", "A cough."])


def test_a_file_that_lacks_the_column_is_named(warehouse, tmp_path, jsonl):
    jsonl(warehouse / "odd.jsonl", [{"note": "Call 415-555-0142."}])
    with pytest.raises(InputError, match=r"odd\.jsonl"):
        read_file(warehouse, tmp_path / "out")
    assert not (tmp_path / "out").exists()
