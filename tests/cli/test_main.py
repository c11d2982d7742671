import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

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


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes.jsonl").write_text('{"text": "Mme Roux tousse depuis 2 jours."}\n' * 50_000)
    return tmp_path / "notes.jsonl"


@pytest.mark.parametrize("output", ["out.jsonl", "out.parquet", "out.xlsx", None])
def test_a_full_disk_leaves_nothing_and_no_traceback(run, notes, tmp_path, output):
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    notes.write_text("".join(f'{{"text": "Toux depuis {n} jours."}}\n' for n in range(200)))
    work = ("read", notes, "--lang", "fr", "-o", output) if output else ("build", "dialogues", "--size", 3, "-o", "new")
    done = run(*work, cwd=tmp_path, preexec_fn=small_disk)
    assert (done.returncode, done.stderr[:6], done.stderr.count("\n")) == (1, "Error:", 1), done.stderr
    assert list(tmp_path.iterdir()) == [notes]


def test_ctrl_c_leaves_nothing_and_no_traceback(command, notes, tmp_path, tmp_path_factory):
    environment = os.environ | {"ANAMNESE_CACHE": str(tmp_path_factory.mktemp("cache"))}
    arguments = [*command, "deid", notes, "-o", tmp_path / "out.jsonl", "--workers", "2"]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True, env=environment, start_new_session=True) as job:
        assert "left" in job.stderr.readline()
        os.killpg(job.pid, signal.SIGINT)
        assert "Traceback" not in job.stderr.read()
    assert (job.returncode, list(tmp_path.iterdir())) == (130, [notes])


def test_a_closed_pipe_or_a_full_output_prints_no_traceback(command, talks):
    arguments = [*command, "measure", talks.path, "--json"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as job:
        job.stdout.close()
        assert job.stderr.read() == b""
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(arguments, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr) == (1, "Error: The system refused: No space left on device\n")


def test_nesting_past_the_limit_is_refused(run, tmp_path):
    (tmp_path / "deep.jsonl").write_text('{"text": "a", "x": ' + "[" * 60 + "]" * 60 + "}")
    done = run("deid", "deep.jsonl", "-o", "out.jsonl", cwd=tmp_path)
    assert (done.returncode, "over 50 levels" in done.stderr) == (2, True)
