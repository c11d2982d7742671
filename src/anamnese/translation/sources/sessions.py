"""Read sessions from MedDialog's raw files and JSON, ChatDoctor's JSON, or any table of questions and answers."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from anamnese.corpus.files import files_under
from anamnese.corpus.tables.reading import read_document, read_table
from anamnese.corpus.tables.table import SUFFIXES, Row, Table
from anamnese.errors import InputError
from anamnese.translation.settings import Settings

_QUESTIONS = ("question_text", "input", "patient", "question", "query", "prompt", "instruction")
_ANSWERS = ("answer", "output", "doctor", "answer_icliniq", "response", "reply", "completion")
_TITLES = ("description", "title", "question")
_TURNS = ("utterances", "dialogue_turns", "messages", "dialogue")
_LARGEST_FILE = 1_000_000_000
_IDS = ("id", "dialogue_id")
_IS_DOCTOR = {"patient": False, "user": False, "0": False, "doctor": True, "assistant": True, "1": True}

_SESSION = re.compile(r"^[ \t]*id ?= ?(\w+)[ \t]*$", re.I | re.M)
_LABEL = re.compile(r"^[ \t]*(patient|doctor) ?:", re.I | re.M)
_DESCRIPTION = re.compile(r"^description[ \t]*\n(.*?)^dialogue[ \t]*$", re.I | re.M | re.S)

_Turn = tuple[bool, str]
"""Whether the doctor speaks, and what is said."""


@dataclass(frozen=True, slots=True)
class Session:
    """The first question of a thread, and its first answer."""

    id: str
    question: str
    answer: str
    exchanges: int = 1


def files_of(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := [file for file in files_under(path) if file.suffix.lower() in (".txt", *SUFFIXES)]:
        return files
    raise InputError(f"{path} holds no .txt file or table.")


def read_sessions(path: Path, settings: Settings) -> Iterator[Session]:
    """Each has the id that its file gives it, or else its place in the file."""
    suffix = path.suffix.lower()
    if suffix == ".txt":
        return _from_raw(path, settings.encoding)
    if suffix == ".json" and _opens_with_a_list_of_lists(path):
        return _from_lists(path, settings.encoding)
    named = filter(None, [settings.question_column, settings.answer_column])
    return _from_table(read_table(path, expected=[*named, *_QUESTIONS, *_TURNS], encoding=settings.encoding), settings)


def _from_raw(path: Path, encoding: str) -> Iterator[Session]:
    _, *parts = _SESSION.split("\n".join(read_document(path, encoding, _LARGEST_FILE).splitlines()))
    if not parts:
        raise InputError(
            f"{path}: no line such as `id=1`, so this is not MedDialog's raw format. Give a table instead."
        )
    for number, text in zip(parts[::2], parts[1::2], strict=True):
        title = _DESCRIPTION.search(text)
        yield _first_exchange(number, _labelled(text), title[1] if title else "")


def _opens_with_a_list_of_lists(path: Path) -> bool:
    with path.open("rb") as file:
        return re.match(rb"\W*?\[\s*\[", file.read(200)) is not None


def _from_lists(path: Path, encoding: str) -> Iterator[Session]:
    try:
        threads = json.loads(read_document(path, encoding, _LARGEST_FILE))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: invalid JSON: {error}.") from None
    for number, thread in enumerate(threads, 1):
        yield _first_exchange(str(number), _turns(thread, f"{path}, item {number}"), "")


def _from_table(table: Table, settings: Settings) -> Iterator[Session]:
    def column(named: str | None, usual: Iterable[str], option: str) -> str | None:
        return table.require(named, option) if named else table.find(*usual)

    question = column(settings.question_column, _QUESTIONS, "--question-column")
    answer = column(settings.answer_column, _ANSWERS, "--answer-column")
    turns, title, own_id = table.find(*_TURNS), table.find(*_TITLES), table.find(*_IDS)
    if not (question and answer) and not turns:
        raise InputError(
            f"{table.path}: no question and answer among its columns ({table.listed()}). "
            "Name them with --question-column and --answer-column."
        )

    def turns_of(row: Row, number: int) -> list[_Turn]:
        if question and answer:
            return [(False, table.text(row, question, number)), (True, table.text(row, answer, number))]
        return _turns(row.get(turns or ""), f"{table.path}, row {number}")

    for number, row in enumerate(table.rows(), 1):
        key = table.stripped(row, own_id, number) or str(number)
        yield _first_exchange(key, turns_of(row, number), table.stripped(row, title, number))


def _labelled(text: str) -> list[_Turn]:
    _, *parts = _LABEL.split(text)
    return [(_IS_DOCTOR[label.lower()], said) for label, said in zip(parts[::2], parts[1::2], strict=True)]


def _turns(cell: Any, where: str) -> list[_Turn]:
    """Labelled text, a list of it, chat messages, or the Hub's lists of speakers and utterances."""
    try:
        if isinstance(cell, dict):
            cell = [dict(zip(cell, values, strict=True)) for values in zip(*cell.values(), strict=True)]
        items: list[Any] = [cell] if isinstance(cell, str) else cell or []
        if all(isinstance(item, str) for item in items):
            return _labelled("\n".join(items))
        said = [(str(i.get("role", i.get("speaker"))).lower(), i.get("content", i.get("utterance"))) for i in items]
        return [(_IS_DOCTOR[speaker], text + "") for speaker, text in said if speaker != "system"]
    except (TypeError, ValueError, KeyError, AttributeError):
        raise InputError(f'{where}: expected turns such as ["patient: ...", "doctor: ..."].') from None


def _first_exchange(key: str, turns: list[_Turn], title: str) -> Session:
    """Where the patient wrote only a title, that is the question."""
    spoken = (turn for turn in turns if turn[1].strip())
    runs = [(doctor, "\n".join(text for _, text in run)) for doctor, run in groupby(spoken, key=lambda turn: turn[0])]
    if not runs or runs[0][0]:
        runs.insert(0, (False, title))
    return Session(key, runs[0][1], runs[1][1] if runs[1:] else "", max(1, len(runs) // 2))
