import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("build triage -o new --source missing.csv", "missing.csv: no such file"),
        ("build triage -o new --source other.csv", "Its columns are a, b"),
        ("build triage -o new --source header.csv", "header.csv is empty"),
        ("build triage -o new --source exams=other.csv", "unknown kind 'exams'"),
        ("build triage -o new --protect missing.txt", "missing.txt: no such file"),
        ("build triage -o new --size 0", "--size 0 is impossible"),
        ("build triage -o new --size 99999999", "200,000 at most"),
        ("build triage -o new --lang fr,de", "No language pack for 'de'"),
        ("build triage -o new --knowledge missing", "not a folder with .yaml files"),
        ("build triage -o occupied", "occupied is not empty"),
        ("build triage -o other.csv/new", "other.csv is a file"),
        ("rebuild occupied -o new", "no recipe.toml"),
        ("read missing.csv -o new.csv", "missing.csv: no such file"),
        ("read other.csv -o new.csv", "no column 'text'"),
        ("read header.csv -o new.doc", "unknown table format"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(run, tmp_path, arguments, cause):
    (tmp_path / "other.csv").write_text("a,b\nx,y\n")
    (tmp_path / "header.csv").write_text("id,text\n")
    (tmp_path / "occupied").mkdir()
    (tmp_path / "occupied/mine.txt").write_text("mine")
    before = sorted(tmp_path.rglob("*"))
    result = run(*arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
    assert sorted(tmp_path.rglob("*")) == before


def test_a_corpus_is_replaced_only_when_asked(run, tmp_path):
    build = ("build", "triage", "-o", tmp_path / "corpus", "--size", 9, "--lang", "fr")
    assert str(tmp_path / "corpus") in run(*build).stdout
    assert "--overwrite" in run(*build).stderr
    assert run(*build, "--overwrite", "--seed", 1).returncode == 0
    assert "seed = 1" in (tmp_path / "corpus/recipe.toml").read_text()


def test_help_loads_nothing_heavy():
    script = (
        "import sys, anamnese.cli.main; print(sorted({'yaml', 'pyarrow', 'numpy', 'pydantic'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
