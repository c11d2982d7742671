"""The labelled cases that systems are trained and scored on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anamnese.clinical.facts import Level
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.language import detect_language
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import Row
from anamnese.errors import InputError

_LEVELS = {fold(level.value): level for level in Level}


@dataclass(frozen=True, slots=True)
class Labelled:
    id: Any
    text: str
    level: Level
    lang: str
    case_type: str | None = None
    findings: str = ""
    """A corpus row's signs and history, without the telling. Only training reads them."""


def findings_of(row: Row) -> str:
    lists = (row.get(column) for column in ("symptoms", "medical_history"))
    return ", ".join(str(item) for items in lists if isinstance(items, list) for item in items)


def read_cases(path: Path, knowledge: Knowledge, encoding: str = "utf-8") -> list[Labelled]:
    table = read_table(path, expected=["text", "description", "level"], encoding=encoding)
    text_column, level_column = table.find("text", "description"), table.find("level")
    if text_column is None or level_column is None:
        raise InputError(f"{path} needs the columns id, text and level. Its columns are {table.listed()}.")
    id_column, lang_column, type_column = map(table.find, ("id", "lang", "case_type"))
    cases = []
    for number, row in enumerate(table.rows(), 1):
        text, label, tag, case_type = (
            table.stripped(row, column, number) for column in (text_column, level_column, lang_column, type_column)
        )
        if (level := _LEVELS.get("_".join(fold(label).split()))) is None:
            raise InputError(f"{path}, row {number}: the level {label[:30]!r} is not one of {', '.join(Level)}.")
        if not text:
            raise InputError(f"{path}, row {number}: the text is empty.")
        lang = knowledge.language_of(tag) or detect_language(text, knowledge)
        case_id = row.get(id_column) if id_column else number
        cases.append(Labelled(case_id, text, level, lang, case_type or None, findings_of(row)))
    if not cases:
        raise InputError(f"{path} is empty: it has a header and no rows.")
    return cases
