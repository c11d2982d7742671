"""Which columns of a table are masked, and which are an identifier from end to end."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.tables.table import Table, same_name
from anamnese.deid.cues import words_of
from anamnese.deid.lexicon import load_lexicons
from anamnese.deid.records import is_field, strings_in
from anamnese.deid.spans import Label
from anamnese.errors import InputError

_NEVER_BY_DEFAULT = ("id", "lang")


@dataclass(frozen=True)
class ColumnPlan:
    masked: tuple[str, ...]
    fields: dict[str, Label]
    """Columns, masked or not, whose name and values say that they hold one identifier."""
    to_text: frozenset[str]
    """Masked columns whose numbers and dates must become text, to hold a placeholder."""


def identifier_columns(columns: Sequence[str], knowledge: Knowledge) -> dict[str, Label]:
    """By their names alone, such as "phone" or "dateOfBirth"."""
    headings = {
        words_of(heading): Label(label)
        for lexicon in load_lexicons(knowledge).values()
        for label, entries in lexicon.pack.columns.items()
        for heading in entries
    }
    return {c: headings[key] for c in columns if (key := words_of(re.sub("(?<=[a-z])(?=[A-Z])", " ", c))) in headings}


def plan_columns(table: Table, asked: Sequence[str], knowledge: Knowledge) -> ColumnPlan:
    """Reads the whole table, since a column may hold its first text in its last row."""
    named = tuple(dict.fromkeys(table.require(name, "--column") for name in asked))
    fields = identifier_columns(table.columns, knowledge)
    with_text: set[str] = set()
    balance = dict.fromkeys(fields, 0)
    for row in table.rows() if fields or not named else ():
        for column, value in row.items():
            if column not in with_text and next(strings_in(value, column), None):
                with_text.add(column)
            if column in fields and value not in (None, ""):
                balance[column] += (
                    1 if not isinstance(value, list | dict) and is_field(str(value), fields[column]) else -1
                )
    fields = {column: label for column, label in fields.items() if balance[column] > 0}
    by_default = tuple(
        column
        for column in table.columns
        if (column in with_text or column in fields) and not any(same_name(column, name) for name in _NEVER_BY_DEFAULT)
    )
    masked = named or by_default
    if not masked and next(table.rows(), None):
        raise InputError(f"{table.path} has no text column to mask. Its columns are {table.listed()}.")
    return ColumnPlan(masked, fields, frozenset(named) | (fields.keys() & set(masked)))
