import csv
import subprocess
import zipfile
from unicodedata import normalize

import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

from anamnese.api import InputError, Server, build_translation, export_review, import_review, report_review
from anamnese.review.answers import CRITERIA


def grid_of(path):
    return CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()


def save_workbook(path, grid):
    with xlsxwriter.Workbook(path, {"strings_to_formulas": False}) as workbook:
        sheet = workbook.add_worksheet("Feuil1")
        for line, cells in enumerate(grid):
            sheet.write_row(line, 0, cells)
    return path


@pytest.fixture
def rated(own, talks, tmp_path):
    folder = own(talks)
    export_review(folder, tmp_path / "out.xlsx", task="rate")
    header, *rows = grid_of(tmp_path / "out.xlsx")
    assert header[3:8] == list(CRITERIA)
    assert not any(any(row[3:]) or "phrases" in str(row) for row in rows)
    return folder, header, [[*row[:3], *[1 + number % 5] * 5, ""] for number, row in enumerate(rows)]


def test_a_sheet_comes_back_sorted_filtered_and_added_to(rated, tmp_path):
    folder, header, rows = rated
    rows[1][3:8] = [""] * 5
    with (tmp_path / "back.csv").open("w", encoding="utf-8-sig", newline="") as file:
        body = (
            [n, *row[:3], *(f"{score},0" if score else "" for score in row[3:8]), ""] for n, row in enumerate(rows[:10])
        )
        csv.writer(file, delimiter=";").writerows(
            [["Mes notes"], [], ["n°", *map(str.upper, header)], *list(body)[::-1], []]
        )
    done = import_review(folder, tmp_path / "back.csv", reviewer="Ann")
    assert (done.saved, done.blank) == (9, 1)
    done = import_review(folder, save_workbook(tmp_path / "back.xlsx", [header, *rows]), reviewer="ann")
    assert (done.saved, done.unchanged) == (2, 9)


def test_retyped_headers_and_decomposed_accents_lose_no_score(rated, tmp_path):
    folder, header, rows = rated
    assert import_review(folder, save_workbook(tmp_path / "plain.xlsx", [header, *rows]), reviewer="ann").saved == 12
    grid = [
        [name.replace("_", " ").title() for name in header],
        *([*r[:2], normalize("NFD", r[2]), *r[3:]] for r in rows),
    ]
    assert import_review(folder, save_workbook(tmp_path / "retyped.xlsx", grid), reviewer="ann").unchanged == 12


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        (5, 7, "'fluency': give a whole"),
        (5, 3.5, "'fluency'"),
        (0, "rate-0", "'item': no such"),
        (2, "Arts: Nee.", "'dialogue'"),
    ],
)
def test_a_bad_cell_is_named_and_nothing_is_imported(rated, tmp_path, column, value, message):
    folder, header, rows = rated
    rows[6][column] = value
    with pytest.raises(InputError, match=f"sheet 'Feuil1', row 9, column {message}"):
        import_review(folder, save_workbook(tmp_path / "back.xlsx", [header, [], *rows]), reviewer="ann")
    assert report_review(folder).progress["rate"]["reviewed"] == 0


def test_a_formula_stays_text(chat_server, tmp_path, jsonl, review):
    chat_server.respond = lambda body: body["messages"][-1]["content"]
    source = jsonl(tmp_path / "f.jsonl", [{"question": "=SUM(A1) is my weight", "answer": "+ rest"}])
    folder = build_translation(source, tmp_path / "qa", llm=Server(chat_server.url, "model"), sample=1).path
    export_review(folder, tmp_path / "out.xlsx", task="post-edit")
    assert "=SUM(A1) is my weight" in grid_of(tmp_path / "out.xlsx")[1]
    assert b"<f>" not in zipfile.ZipFile(tmp_path / "out.xlsx").read("xl/worksheets/sheet1.xml")

    def answer(row):
        assert (row["question_source"], row["answer_source"]) == ("'=SUM(A1) is my weight", "'+ rest")
        return {"question_edited": row["question_machine"], "approved": "Oui"}

    review(folder, "post-edit", "ann", answer)
    assert report_review(folder).effort["sample"].unchanged == 2


def test_a_correction_typed_over_the_machines_text_is_not_lost_in_silence(own, qa_corpus, review):
    with pytest.raises(InputError, match="Move the correction to answer_edited"):
        review(own(qa_corpus), "post-edit", "ann", lambda row: {"answer_machine": "Reposez-vous."})


def test_an_export_overwrites_no_work(rated, tmp_path):
    with pytest.raises(InputError, match="--overwrite"):
        export_review(rated[0], tmp_path / "out.xlsx", task="rate")


@pytest.mark.heavy
def test_a_workbook_saved_again_by_libreoffice_imports_unchanged(rated, tmp_path, program):
    folder, _, rows = rated
    with zipfile.ZipFile(tmp_path / "out.xlsx") as exported, zipfile.ZipFile(tmp_path / "filled.xlsx", "w") as filled:
        for name in exported.namelist():
            content = exported.read(name).decode()
            for line, row in enumerate(rows, 2):  # Type a score into the exported file itself.
                content = content.replace(f'<c r="D{line}" s="3"/>', f'<c r="D{line}" s="3"><v>{row[3]}</v></c>')
            filled.writestr(name, content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = [program("soffice"), profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "again"]
    subprocess.run([*convert, tmp_path / "filled.xlsx"], check=True, capture_output=True)
    assert import_review(folder, tmp_path / "filled.xlsx", reviewer="ann").saved == 12
    assert import_review(folder, tmp_path / "again/filled.xlsx", reviewer="ann").unchanged == 12
