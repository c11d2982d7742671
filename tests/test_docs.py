"""The manual's commands and Python run, page by page, on small inputs. Those in `text` blocks must only parse."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from anamnese.api import WorkError, build_triage
from anamnese.cli.main import app
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.writing import write_table
from anamnese.review.answers import CRITERIA

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
NOTE = "A 67-year-old man presents with crushing chest pain for one hour."
TALK = "Arts: Goedemorgen, hoe gaat het?\nPatiënt: Nou, eh, het gaat wel.\n"
FILES = {
    **dict.fromkeys(("notes.csv", "cases.csv"), f'text,note\n"{NOTE}","{NOTE}"\n'),
    "outside.csv": "id,text,level\n1,A man is not breathing.,URGENCE_VITALE\n",
    **dict.fromkeys(("forum.csv", "posts.csv"), "question,answer\nMy period is 9 days late.,Take 5 mg a day.\n"),
    "pairs.csv": "en,fr,nl\nTake 5 mg.,Prenez 5 mg.,Neem 5 mg.\n",
    **dict.fromkeys(("consultation.txt", "visit.txt", "calls/1.txt", "transcripts/1.txt", "letters/1.txt"), TALK),
    "notes/part-0.jsonl": f'{{"text": "{NOTE}"}}\n',
}
SMALLER = {"triage": ["--size", "90"], "dialogues": ["--size", "6"]}


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def commands(page, kind):
    lines = (line for block in blocks(page, kind) for line in block.replace("\\\n", " ").splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("anamnese ")]


@pytest.fixture(scope="module")
def inputs(tmp_path_factory, talks, qa_corpus, jsonl):
    folder = tmp_path_factory.mktemp("manual")
    for name, content in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content, "utf-8")
    build_triage(folder / "corpus", size=90, sources=[folder / "cases.csv"])
    for built in (talks, qa_corpus):
        shutil.copytree(built.path, folder / built.path.name)
    jsonl(folder / "answers.jsonl", [{"id": r["id"], "answer": "Oui."} for r in jsonl(folder / "qa/qa/test.jsonl")])
    return folder


@pytest.mark.heavy
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page, "sh")], ids=lambda page: page.name)
def test_commands_run(page, inputs, tmp_path, monkeypatch, chat_server, in_french, command):
    monkeypatch.chdir(shutil.copytree(inputs, tmp_path / "work"))
    chat_server.respond = in_french
    for words in commands(page, "sh"):
        words = [chat_server.url if word.startswith("http://") else word for word in words]
        if words[0] == "build":
            shutil.rmtree(words[words.index("-o") + 1], ignore_errors=True)
            words += SMALLER.get(words[1], [])
        if {"translate", "translation"} & set(words[:2]) and "--llm" not in words:
            words += ["--model", "google-t5/t5-small"]
        if words[:2] == ["review", "import"]:
            sheet = read_table(Path(words[3]), expected=["item"])
            write_table(sheet.path, sheet.columns, [row | dict.fromkeys(CRITERIA, 4) for row in sheet.rows()])
        if words[:2] == ["review", "serve"]:
            with subprocess.Popen([*command, *words, "--port", "0"], stdout=subprocess.PIPE) as server:
                link = server.stdout.readline()
                server.terminate()
            assert b"?token=" in link
        elif "ray" in words:
            subprocess.run([*command, *words], check=True)
        else:
            result = CliRunner().invoke(app, words)
            mock_wrote_no_dialogue = (
                "dialogues" in words and "--llm" in words and isinstance(result.exception, WorkError)
            )
            assert result.exit_code == 0 or mock_wrote_no_dialogue, (words, result.exception, result.output)


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page, "text")], ids=lambda page: page.name)
def test_other_commands_parse(page):
    assert all(CliRunner().invoke(app, [*words, "--help"]).exit_code == 0 for words in commands(page, "text"))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_python_prints_what_its_comments_say(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for block in blocks(page, "python"):
        exec(block, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"^# (.*)", block, re.M)


def test_links_lead_somewhere():
    for page in [*PAGES, ROOT / "CONTRIBUTING.md"]:
        for file, anchor in re.findall(r'(?:]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles], (
                page.name,
                anchor,
            )


def test_every_commands_help_has_an_example_that_parses():
    def leaves(group):
        for inner in group.commands.values():
            yield from leaves(inner) if hasattr(inner, "commands") else [inner]

    for leaf in leaves(get_command(app)):
        example = shlex.split(leaf.help.split("Example: anamnese ")[1].split("\n")[0])
        assert CliRunner().invoke(app, [*example, "--help"]).exit_code == 0
