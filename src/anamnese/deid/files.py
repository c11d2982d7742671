"""Mask the files that users have: a table, a text file, or a folder of either."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, count
from pathlib import Path

from anamnese.corpus.columns import Column
from anamnese.corpus.files import files_under, refuse_to_overwrite, refuse_to_write_inside, written_whole
from anamnese.corpus.publishing import publishing, require_free
from anamnese.corpus.rows import map_rows
from anamnese.corpus.tables.folders import read_tables
from anamnese.corpus.tables.reading import read_document
from anamnese.corpus.tables.table import SUFFIXES, Row
from anamnese.corpus.tables.writing import write_table
from anamnese.deid.columns import plan_columns
from anamnese.deid.masking import Masker
from anamnese.deid.records import MaskedRecord, Record, mask_record
from anamnese.deid.residue import Residue
from anamnese.deid.shifting import shift_for
from anamnese.errors import InputError
from anamnese.runtime.pool import Workers, map_in_order
from anamnese.runtime.progress import tracked

SPANS = Column(
    "spans",
    [{"column": "string", "start": "int64", "end": "int64", "label": "string"}],
    "Where each identifier was in the original text",
)
DOCUMENTS = (".txt", ".md", ".text")


@dataclass
class DeidReport:
    """Holds no identifier."""

    columns: list[str] = field(default_factory=list)
    masked: Counter[str] = field(default_factory=Counter)
    """Spans by label."""
    residue: Residue = field(default_factory=Residue)
    files_left_out: int = 0
    """Files of a folder that are neither text nor table, and so were not copied."""

    def add(self, record: MaskedRecord) -> None:
        self.masked.update(span["label"] for span in record.spans)
        self.residue.add(record.id, record.residue)


@dataclass(frozen=True)
class Job:
    masker: Masker
    columns: Sequence[str]
    lang: str | None
    spans: bool
    names_from: Sequence[str]
    secret: bytes | None = field(repr=False)
    shift_by: str | None
    prefix: str
    encoding: str
    workers: Workers
    report: DeidReport = field(default_factory=DeidReport)

    def run(self, source: Path, target: Path) -> None:
        refuse_to_overwrite(source, target)
        if source.is_dir() and target.suffix.lower() not in SUFFIXES and not _is_sharded(source):
            self.folder(source, target)
        elif source.suffix.lower() in DOCUMENTS and not source.is_dir():
            self.document(source, target)
        else:
            self.table(source, target)

    def table(self, source: Path, target: Path, where: str = "") -> None:
        expected = [*self.columns, *self.names_from] or ["id", "text"]
        table = read_tables(source, expected=expected, encoding=self.encoding)
        if table.parts:
            self.report.files_left_out = len(files_under(source)) - len(table.parts)
        if (
            any(masked.spans for masked in self.masker.mask(table.columns))
            and not table.types
            and not table.find(*expected)
        ):
            raise InputError(
                f"{source}: its first row holds an identifier, so these are not column names. Add a header."
            )
        plan = plan_columns(table, self.columns, self.masker.knowledge)
        self.report.columns += [column for column in plan.masked if column not in self.report.columns]
        name_columns = [table.require(name, "--names-from") for name in self.names_from]
        name_columns += [c for c, label in plan.fields.items() if label == "PERSON" and c not in plan.masked]
        fields = {c: label for c, label in plan.fields.items() if c in plan.masked}
        id_column, lang_column = table.find("id"), table.find("lang")
        key_column = table.require(self.shift_by, "--shift-by") if self.shift_by else id_column

        def record_of(row: Row, number: int) -> Record:
            text = partial(table.stripped, row, number=number)
            cells = {column: row[column] for column in plan.masked if row.get(column) is not None}
            for column, value in cells.items():
                if not isinstance(value, list | dict) and (isinstance(value, str) or column in plan.to_text):
                    cells[column] = table.text(row, column, number)
            return Record(
                number,
                f"{where}row {number}",
                cells,
                self.lang or self.masker.knowledge.language_of(text(lang_column)),
                tuple(filter(None, map(text, name_columns))),
                fields,
                self._shift(text(key_column) or f"{source.name} {number}"),
            )

        def cells_of(record: MaskedRecord) -> Row:
            self.report.add(record)
            return record.cells | ({SPANS.name: record.spans} if self.spans else {})

        map_rows(
            replace(table, types={c: kind for c, kind in table.types.items() if c not in plan.to_text}),
            target,
            task_of=record_of,
            work=partial(mask_record, self.masker),
            cells_of=cells_of,
            added=[SPANS] if self.spans else [],
            prefix=self.prefix,
            workers=self.workers,
            place_of=self._place_of,
        )

    def _place_of(self, folder: Path, relative: Path) -> Path:
        name = mask_record(self.masker, Record(0, "", _name_of(relative)))
        return _free_path(folder, name.cells["path"], relative.suffix, 1)

    def document(self, source: Path, target: Path) -> None:
        """To a text file, or to a table of one row."""
        as_table = target.suffix.lower() in SUFFIXES
        if self.spans and not as_table:
            raise InputError("--spans adds a column, so it needs a table as output, such as masked.jsonl.")
        record = mask_record(self.masker, self._record_of(source, source.name, 1))
        self.report.add(record)
        if as_table:
            row = record.cells | ({self.prefix + SPANS.name: record.spans} if self.spans else {})
            write_table(target, list(row), [row])
        else:
            with written_whole(target) as draft:
                draft.write_bytes(record.cells["text"].encode())

    def folder(self, source: Path, target: Path) -> None:
        refuse_to_write_inside(source, target)
        require_free(target)
        files = files_under(source)
        documents = [path for path in files if path.suffix.lower() in DOCUMENTS]
        tables = [path for path in files if path.suffix.lower() in SUFFIXES]
        if not documents and not tables:
            raise InputError(f"{source} holds no text file ({', '.join(DOCUMENTS)}) and no table.")
        if documents and self.spans:
            raise InputError(
                "--spans adds a column, so it works on tables and single files, not on a folder of text files."
            )
        self.report.files_left_out = len(files) - len(documents) - len(tables)

        def named(number: int, path: Path) -> Record:
            relative = path.relative_to(source)
            record = self._record_of(path, relative.as_posix(), number)
            return replace(record, cells=record.cells | _name_of(relative))

        with publishing(target) as draft:
            records = tracked(
                (named(number, path) for number, path in enumerate(documents, 1)), "files", len(documents)
            )
            for number, record in enumerate(map_in_order(partial(mask_record, self.masker), records, self.workers), 1):
                output = _free_path(draft, record.cells["path"], documents[number - 1].suffix, number)
                self.report.add(replace(record, id=output.relative_to(draft).as_posix()))
                output.write_bytes(record.cells["text"].encode())
            for path in tables:
                output = self._place_of(draft, path.relative_to(source))
                self.table(path, output, f"{output.relative_to(draft).as_posix()}, ")

    def _record_of(self, path: Path, key: str, number: int) -> Record:
        cells = {"text": read_document(path, self.encoding)}
        return Record(number, "the text", cells, self.lang, shift_days=self._shift(key))

    def _shift(self, key: str) -> int | None:
        return None if self.secret is None else shift_for(self.secret, key)


def _is_sharded(folder: Path) -> bool:
    """One table in several files, as opposed to a folder of documents and unrelated tables."""
    suffixes = {path.suffix.lower() for path in files_under(folder)} & {*SUFFIXES, *DOCUMENTS}
    return len(suffixes) == 1 and suffixes <= {".parquet", ".jsonl", ".ndjson"}


def _name_of(relative: Path) -> dict[str, list[str]]:
    """A file's name often holds its patient's, so it is masked too."""
    return {"path": [part.replace("_", "\t") for part in relative.with_suffix("").parts]}


def _free_path(folder: Path, parts: list[str], suffix: str, number: int) -> Path:
    """Masked names may coincide; the later ones get their file's number."""
    stem = folder.joinpath(*(part.replace("\t", "_").replace("/", "-") for part in parts))
    stem.parent.mkdir(parents=True, exist_ok=True)
    endings = chain([""], (f"-{n}" for n in count(number)))
    return next(path for end in endings if not (path := stem.with_name(stem.name + end + suffix)).exists())
