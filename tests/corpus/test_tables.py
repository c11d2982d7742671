from datetime import date, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import InputError

ROWS = [
    {"id": "007", "text": 'He said "38,5", then; left\nat once', "code": "=1+1"},
    {"id": "1e3", "text": "NA", "code": "2024-03-01"},
]
CLEAN = [{"id": "1", "text": "toux, fièvre"}, {"id": "2", "text": "no pain"}]


def rows_of(path, **options):
    return list(read_table(path, **options).rows())


@pytest.mark.parametrize("suffix", ["csv", "tsv", "json", "jsonl", "parquet", "xlsx"])
def test_text_that_looks_like_something_else_stays_text(tmp_path, suffix):
    write_table(path := tmp_path / f"t.{suffix}", list(ROWS[0]), ROWS)
    assert rows_of(path) == ROWS


@given(st.lists(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")), min_size=1, max_size=4))
def test_any_text_survives_csv(tmp_path_factory, texts):
    rows = [{"id": f"r{n}", "text": text} for n, text in enumerate(texts)]
    write_table(path := tmp_path_factory.mktemp("csv") / "t.csv", ["id", "text"], rows)
    assert rows_of(path, expected=["text"]) == rows


def test_json_keeps_mixed_types_and_missing_keys(tmp_path):
    rows = [{"a": 1, "b": 10**30}, {"a": "1", "c": [1.5, None]}]
    write_table(path := tmp_path / "t.jsonl", ["a", "b", "c"], rows)
    assert rows_of(path) == rows


def test_parquet_keeps_its_types(tmp_path):
    original = pa.table({"n": pa.array([1, None], pa.int8()), "at": pa.array([1, 2], pa.timestamp("ns"))})
    pq.write_table(original, tmp_path / "in.parquet")
    table = read_table(tmp_path / "in.parquet")
    write_table(tmp_path / "out.parquet", table.columns, table.rows(), table.types)
    assert pq.read_table(tmp_path / "out.parquet").equals(original)


def test_parquet_waits_for_a_late_first_value(tmp_path):
    rows = [{"a": None}] * 5000 + [{"a": "late"}]
    write_table(path := tmp_path / "t.parquet", ["a"], rows)
    assert rows_of(path) == rows


def test_workbook_keeps_numbers_and_dates(tmp_path):
    rows = [
        {
            "n": 12,
            "x": 0.5,
            "day": date(2024, 3, 1),
            "at": datetime(2024, 3, 1, 8, 30),
            "ok": True,
            "none": None,
        }
    ]
    write_table(path := tmp_path / "t.xlsx", list(rows[0]), rows)
    (read,) = rows_of(path)
    assert read == rows[0]
    assert type(read["n"]) is int


@pytest.mark.parametrize("expected", [["text"], []])
@pytest.mark.parametrize(
    "content",
    [
        "id;text\n1;toux, fièvre\n2;no pain\n",
        "id\ttext\r\n1\ttoux, fièvre\r\n2\tno pain\r\n",
        '\ufeffid,text\n\n1,"toux, fièvre"\n,\n2,no pain',
        "sep=;\nid;text\n1;toux, fièvre\n2;no pain\n",
        "Export of the ward;\n;\nid;text\n1;toux, fièvre\n2;no pain\n",
        'id,text,,\n1,"toux, fièvre",,\n2,no pain,,\n',
    ],
)
def test_files_as_people_save_them(tmp_path, content, expected):
    (path := tmp_path / "t.csv").write_bytes(content.encode())
    assert rows_of(path, expected=expected) == CLEAN


@pytest.mark.parametrize("expected", [["text"], []])
def test_commas_in_a_lone_column_are_text(tmp_path, expected):
    (path := tmp_path / "t.csv").write_text('text\ncough, fever\n"pain, rash"\nno pain, no fever\n')
    assert [row["text"] for row in rows_of(path, expected=expected)] == [
        "cough, fever",
        "pain, rash",
        "no pain, no fever",
    ]


def test_workbook_with_a_title_and_a_margin(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "t.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write(0, 1, "Export")
        for line, cells in enumerate([["id", "text"], *(row.values() for row in CLEAN)], 2):
            sheet.write_row(line, 1, cells)
    assert rows_of(path) == CLEAN


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.csv", b"", "is empty"),
        ("t.csv", b'id,text\n1,"a\nb"\n2,b,c\n', "row 3: 3 cells under 2"),
        ("t.csv", b'id,text\n1,"open\n2,b\n', "line 2"),
        ("t.csv", b"id,text,text\n1,a,b\n", "column 3 has the name"),
        ("t.csv", b"1,She came in with a very bad cough\n2,So did he\n", "not column names"),
        ("t.csv", "id,text\n1,fièvre\n".encode("cp1252"), "--encoding"),
        ("t.jsonl", b'{"a": 1}\n{"a": \n', "line 2"),
        ("t.jsonl", b"[1]\n", "line 1: expected an object"),
        ("t.json", b"[" * 100_000, "nested too deeply"),
        ("t.parquet", b"nothing", "not a readable Parquet"),
        ("t.xlsx", b"nothing", "not a readable xlsx"),
        ("t.doc", b"nothing", "unknown table format"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        rows_of(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "rows", "cause"),
    [("t.xlsx", [{"a": "x" * 40_000}], "32,767"), ("t.parquet", [{"a": 1}, {"a": "x"}], "'a' do not fit")],
)
def test_what_a_format_cannot_hold_is_refused_and_the_old_file_stays(tmp_path, name, rows, cause):
    (tmp_path / name).write_text("earlier")
    with pytest.raises(InputError, match=cause):
        write_table(tmp_path / name, ["a"], rows)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]
