"""Find a folder's train, validation and test tables, and the columns to read in them."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from anamnese.corpus.publishing import METADATA
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import SUFFIXES, Row, Table
from anamnese.errors import InputError

IDS = ("id", "identifier", "uid", "pmid")
LONGEST_TEXT = 200_000

_FILE_WORDS = {
    "train": {"train", "training"},
    "validation": {"validation", "valid", "val", "dev", "development"},
    "test": {"test", "testing"},
}
_USUAL_NAMES = {
    "text": ("text", "question", "abstract", "sentence", "document", "content", "texte", "tekst"),
    "label": ("labels", "label", "concepts", "tags", "categories", "classes", "specialities", "specialties"),
    "question": ("question", "input", "prompt", "query", "patient", "vraag"),
    "answer": ("answer", "response", "output", "completion", "doctor", "réponse", "antwoord"),
    "prediction": ("prediction", "response", "completion", "output", "generated", "hypothesis", "answer", "text"),
}
_TRUTHS = dict.fromkeys(("true", "1", "yes"), True) | dict.fromkeys(("false", "0", "no", ""), False)

Roles = Mapping[str, str | None]
"""For each role, the column that the user named, if any."""


def split_tables(path: Path, roles: Roles, encoding: str) -> dict[str, Table]:
    """A built corpus keeps them in qa/."""
    folder = path / "qa" if (path / METADATA).is_file() and (path / "qa").is_dir() else path
    files = [file for file in sorted(folder.iterdir()) if file.suffix.lower() in SUFFIXES and file.name[0] not in ".~"]
    tables = {}
    for split, words in _FILE_WORDS.items():
        named = [file for file in files if not words.isdisjoint(re.findall("[a-z]+", file.stem.lower()))]
        exact = [file for file in named if file.stem.lower() in words] or named
        if len(exact) > 1:
            raise InputError(f"{folder}: {exact[0].name} and {exact[1].name} may each be the {split} split. Move one.")
        if exact and exact[0].stat().st_size:
            tables[split] = open_table(exact[0], roles, encoding)
    if len({table.path for table in tables.values()}) < len(tables):
        raise InputError(f"{folder}: the name of one file fits two splits. Call them train, dev and test.")
    if not tables:
        raise InputError(
            f"{path} has no split to read. Give a translation corpus with a qa config, MedDialog-FR's tree, "
            "or a folder with tables such as train.csv, dev.csv and test.csv."
        )
    return tables


def open_table(path: Path, roles: Roles, encoding: str) -> Table:
    expected = [name for role, given in roles.items() for name in ([given] if given else _USUAL_NAMES[role])]
    return read_table(path, expected=[*expected, *IDS], encoding=encoding)


def columns_of(table: Table, roles: Roles) -> dict[str, str]:
    """The column that is named, else one with a usual name, else the only one that is left."""
    found = {
        role: table.require(given, f"--{role}-column") if given else table.find(*_USUAL_NAMES[role])
        for role, given in roles.items()
    }
    left = [column for column in table.columns if column.strip() and column not in (*found.values(), table.find(*IDS))]
    unknown = [role for role, column in found.items() if column is None]
    if unknown and (len(unknown) > 1 or len(left) != 1):
        raise InputError(
            f"{table.path}: which is the {unknown[0]} column? It has {table.listed()}. "
            f"Name one with --{unknown[0]}-column."
        )
    return {role: column or left[0] for role, column in found.items()}


def as_key(value: object) -> str:
    """An id or a label, the same however its spaces and accents were saved, and whether 12 became 12.0."""
    text = " ".join(unicodedata.normalize("NFC", str(value).encode(errors="replace").decode()).split())
    return re.sub(r"^(\d+)\.0$", r"\1", text)


def text_in(table: Table, row: Row, column: str, number: int) -> str:
    text = table.stripped(row, column, number)
    if len(text) > LONGEST_TEXT:
        raise InputError(f"{table.path}, row {number}: {column!r} is over {LONGEST_TEXT:,} characters. Shorten it.")
    return text.encode(errors="replace").decode()


def truth_in(table: Table, row: Row, name: str, number: int) -> bool | None:
    """None when the table has no such column."""
    if (column := table.find(name)) is None:
        return None
    if (truth := _TRUTHS.get(table.stripped(row, column, number).lower())) is None:
        raise InputError(f"{table.path}, row {number}: {column!r} must be true or false.")
    return truth
