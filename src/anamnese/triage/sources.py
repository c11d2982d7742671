"""Recognise a source by its columns, and yield each row's text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from anamnese.corpus import hub
from anamnese.corpus.recipe import Input
from anamnese.corpus.tables.folders import tables_under
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import SUFFIXES, Table
from anamnese.errors import InputError
from anamnese.triage.settings import Settings


@dataclass(frozen=True)
class Kind:
    title: str
    signatures: tuple[tuple[str, ...], ...]
    """Sets of columns, any of which identifies it. The first column of each holds the text."""
    lang: str | None = None
    licence: str = "not stated; check it before you publish"
    credit: str = ""


TABLE, MEDQUAD = "table", "medquad"
_TEXT_COLUMNS = ("text", "description", "case", "vignette", "note", "texte", "tekst", "cas", "casus")

KINDS = {
    "mediqal": Kind("MediQAl", (("clinical_case", "question"),), "fr", "CC BY 4.0", "ANR MALADES"),
    "medmcqa": Kind("MedMCQA", (("question", "opa", "opb"),), "en", "Apache-2.0", "Pal et al."),
    MEDQUAD: Kind("MedQuAD", (("Answer", "qtype"),), "en", "CC BY 4.0", "Ben Abacha and Demner-Fushman"),
    "frenchmedmcqa": Kind(
        "FrenchMedMCQA",
        (("question", "answer_a", "correct_answers"), ("question", "answers", "correct_answers")),
        "fr",
        "Apache-2.0",
        "Labrak et al.",
    ),
    TABLE: Kind("Table", tuple((name,) for name in _TEXT_COLUMNS)),
}


@dataclass(frozen=True, slots=True)
class Candidate:
    id: str
    text: str
    kind: str
    lang: str | None
    """None for a row that does not say."""


@dataclass(frozen=True)
class Source:
    name: str
    input: Input
    tables: tuple[tuple[Table, str], ...]
    """Each file, with its text column."""

    @property
    def kind(self) -> str:
        return self.input.kind or TABLE

    def candidates(self) -> Iterator[Candidate]:
        """Ids count rows: a user's own id may be a record number, and the rejects are published."""
        position = 0
        for table, column in self.tables:
            lang_column, type_column = table.find("lang"), table.find("qtype")
            for number, row in enumerate(table.rows(), 1):
                position += 1
                tag = table.stripped(row, lang_column, number)
                text = table.text(row, column, number)
                if self.kind == MEDQUAD and str(row.get(type_column or "")).strip().lower() != "symptoms":
                    text = ""
                yield Candidate(f"{self.name}-{position}", text, self.kind, KINDS[self.kind].lang or tag or None)
        if not position:
            raise InputError(f"The source {self.input.name} is empty: it has a header and no rows.")

    def count(self) -> int:
        return sum(table.count() for table, _ in self.tables)

    def licences(self) -> str:
        """A known corpus's licence, or those that a table's rows state."""
        stated = {
            table.stripped(row, column, 0)[:60]
            for table, _ in self.tables
            if self.kind == TABLE and (column := table.find("licence", "license"))
            for row in table.rows()
        } - {""}
        return "; ".join(sorted(stated)[:8]) if stated else KINDS[self.kind].licence


def open_sources(specs: list[str], settings: Settings, recorded_names: list[str]) -> list[Source]:
    """A rebuild passes the recipe's names, since row ids hold them and a file may have been renamed."""
    sources: list[Source] = []
    for spec, recorded in zip_longest(specs, recorded_names):
        kind, location = _split_kind(spec)
        entry, paths = _resolve(location)
        entry = entry.model_copy(update={"name": recorded or entry.name})
        expected = [settings.source_column] if settings.source_column else []
        expected += [signature[0] for known in KINDS.values() for signature in known.signatures]
        tables = [read_table(path, expected=expected, encoding=settings.encoding) for path in paths]
        kind = kind or _recognise(tables[0])
        stem = kind if kind != TABLE else Path(entry.name).stem
        taken = {"catalogue", *(source.name for source in sources)}
        name = next(name for n in range(1, len(taken) + 2) if (name := stem if n == 1 else f"{stem}_{n}") not in taken)
        columns = tuple((table, _text_column(table, kind, settings)) for table in tables)
        sources.append(Source(name, entry.model_copy(update={"kind": kind}), columns))
    return sources


def spec_for(entry: Input, places: Sequence[Path]) -> str:
    """The `--source` that a recipe's input stands for."""
    location = f"{hub.PREFIX}{entry.name}@{entry.revision}" if entry.revision else entry.locate(places)
    return f"{entry.kind}={location}"


def _split_kind(spec: str) -> tuple[str | None, str]:
    kind, equals, location = spec.partition("=")
    if not equals or not kind.isalpha() or Path(spec).exists():
        return None, spec
    if kind.lower() not in KINDS:
        raise InputError(f"--source {spec}: unknown kind {kind!r}. Choose from {', '.join(KINDS)}.")
    return kind.lower(), location


def _resolve(location: str) -> tuple[Input, list[Path]]:
    if location.startswith(hub.PREFIX):
        repo, revision, paths = hub.fetch_dataset(location.removeprefix(hub.PREFIX))
        return Input(role="source", name=repo, revision=revision), paths
    path = Path(location).expanduser()
    entry = Input.of("source", path)
    paths = tables_under(path) if path.is_dir() else [path]
    if not paths:
        raise InputError(f"The source {path} is empty: it holds no table ({', '.join(SUFFIXES)}).")
    return entry, paths


def _signature(table: Table, kind: str) -> tuple[str, ...] | None:
    return next((names for names in KINDS[kind].signatures if all(map(table.find, names))), None)


def _recognise(table: Table) -> str:
    return next((kind for kind in KINDS if _signature(table, kind)), TABLE)


def _text_column(table: Table, kind: str, settings: Settings) -> str:
    if kind == TABLE and settings.source_column and (table.find(settings.source_column) or not _signature(table, kind)):
        return table.require(settings.source_column, "--source-column")
    if signature := _signature(table, kind):
        return table.require(signature[0], "--source-column")
    if kind == TABLE:
        raise InputError(
            f"{table.path}: no column of case texts, such as 'text' or 'description'. "
            f"Its columns are {table.listed()}. Name one with --source-column."
        )
    raise InputError(
        f"{table.path} is not {KINDS[kind].title}, whose columns include {', '.join(KINDS[kind].signatures[0])}. "
        f"Its columns are {table.listed()}."
    )
