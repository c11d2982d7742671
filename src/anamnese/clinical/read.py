"""`anamnese read`: the reader and the rule, over a text or a table."""

from dataclasses import asdict
from functools import partial
from pathlib import Path

from anamnese.clinical.facts import VITAL_NAMES, Reading
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.language import detect_language
from anamnese.clinical.reader import load_reader
from anamnese.clinical.rule import Decision, load_rule
from anamnese.corpus.columns import Column, Kind
from anamnese.corpus.files import StrPath
from anamnese.corpus.rows import map_rows
from anamnese.corpus.tables.folders import read_tables
from anamnese.corpus.tables.table import Row
from anamnese.errors import InputError
from anamnese.runtime.pool import Engine, workers_on

VITALS: Kind = {name: "float64" if name == "temperature" else "int64" for name in VITAL_NAMES}
_OFFSETS: dict[str, Kind] = {"start": "int64", "end": "int64"}
_QUANTITIES: Kind = [{"value": "float64", "unit": "string", **_OFFSETS}]

COLUMNS = (
    Column("age_years", "float64", "The patient's age"),
    Column("vitals", VITALS, "The first value of each vital sign"),
    Column("findings", [{"concept": "string", "status": "string", **_OFFSETS}], "Each concept mentioned"),
    Column("durations", _QUANTITIES, "Lengths of time other than ages"),
    Column("doses", _QUANTITIES, "Amounts of a drug"),
    Column("rule_level", "string", "The rule's level; null when it abstains"),
    Column("rule_reasons", ["string"], "The criteria met, most urgent first"),
)


def read_text(text: str, lang: str | None = None, *, knowledge: StrPath | None = None) -> Reading:
    """The facts that a text states. The language is detected unless given."""
    return _read(Knowledge.at(knowledge), text, lang)


def triage_rule(reading: Reading, *, knowledge: StrPath | None = None) -> Decision:
    """The rule's level for a reading, with its reasons; no level when it sees no sign."""
    return load_rule(Knowledge.at(knowledge)).decide(reading)


def read_file(
    input: StrPath,
    output: StrPath,
    *,
    column: str = "text",
    lang: str | None = None,
    prefix: str = "",
    encoding: str = "utf-8",
    knowledge: StrPath | None = None,
    workers: int | None = None,
    engine: Engine = "local",
) -> int:
    """Copy a table, adding what the reader and the rule find in each row. Returns the number of rows."""
    packs = Knowledge.at(knowledge)
    if lang is not None:
        lang = packs.require_language(lang)
    table = read_tables(Path(input), expected=[column], encoding=encoding)
    text_column, lang_column = table.require(column, "--column"), table.find("lang")

    def task_of(row: Row, number: int) -> tuple[str, str | None]:
        tag = "" if lang else table.stripped(row, lang_column, number)
        if tag and not packs.language_of(tag):
            raise InputError(
                f"{table.path}, row {number}: no language pack for the lang {tag[:8]!r}. "
                f"Use one of {', '.join(packs.languages)}, empty the cell to have it detected, or pass --lang."
            )
        return table.text(row, text_column, number), lang or packs.language_of(tag)

    work = partial(_added_cells, packs)
    return map_rows(
        table,
        Path(output),
        task_of=task_of,
        work=work,
        cells_of=dict,
        added=COLUMNS,
        prefix=prefix,
        workers=workers_on(engine, workers),
    )


def _read(knowledge: Knowledge, text: str, lang: str | None) -> Reading:
    return load_reader(knowledge, lang or detect_language(text, knowledge)).read(text)


def _added_cells(knowledge: Knowledge, task: tuple[str, str | None]) -> Row:
    reading = _read(knowledge, *task)
    decision = load_rule(knowledge).decide(reading)
    return {
        "age_years": reading.age_years,
        "vitals": asdict(reading.vitals),
        "findings": [asdict(finding) | {"status": finding.status.value} for finding in reading.findings],
        "durations": [asdict(duration) for duration in reading.durations],
        "doses": [asdict(dose) for dose in reading.doses],
        "rule_level": decision.level and decision.level.value,
        "rule_reasons": [str(reason) for reason in decision.reasons],
    }
