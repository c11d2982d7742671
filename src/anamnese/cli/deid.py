from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from anamnese.cli import options
from anamnese.cli.display import note, working

_IDS_SHOWN = 20


def command(
    source: Annotated[Path, Argument(metavar="INPUT", help="A table, a text file, or a folder of them.")],
    output: Annotated[Path, Option("--output", "-o", help="The file or new folder to write.")],
    column: Annotated[
        list[str] | None, Option(help="Repeatable. By default every text column but id and lang.")
    ] = None,
    lang: Annotated[str | None, Option(help="A hint; the text's own words decide.")] = None,
    spans: Annotated[bool, Option("--spans", help="Add a column of offsets and labels.")] = False,
    names_from: Annotated[list[str] | None, Option(help="A column of names to mask in the row's text.")] = None,
    allow: Annotated[Path | None, Option(help="A file of phrases never to mask, one a line.")] = None,
    deny: Annotated[Path | None, Option(help="A file of phrases always to mask, one a line.")] = None,
    forum: Annotated[list[str] | None, Option(help="A forum or site name to mask. Repeatable.")] = None,
    surrogates: Annotated[bool, Option("--surrogates", help="Write realistic stand-ins, not placeholders.")] = False,
    shift_dates: Annotated[
        bool, Option("--shift-dates", help="Move each record's dates, by the secret in ANAMNESE_DATE_SECRET.")
    ] = False,
    shift_by: Annotated[str | None, Option(help="Rows that share this column's value move alike.")] = None,
    day_first: Annotated[
        bool | None, Option("--day-first/--month-first", help="How to read 01/02/2024 when shifting.")
    ] = None,
    seed: Annotated[int, Option(help="Chooses the surrogates.")] = 0,
    prefix: options.Prefix = "",
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
    workers: options.Workers = None,
    engine: options.Engine = "local",
) -> None:
    """Mask names, places, dates, contacts and numbers, and keep the medicine.

    Example: anamnese deid notes.csv -o masked.csv
    """
    from anamnese.corpus.tables.reading import read_document
    from anamnese.deid.deid import deidentify_file  # Not through `api`, which would load every builder too.

    allowed, denied = (read_document(path, encoding).splitlines() if path else [] for path in (allow, deny))
    with working("Masking"):
        report = deidentify_file(
            source,
            output,
            columns=column or (),
            lang=lang,
            spans=spans,
            names_from=names_from or (),
            allow=allowed,
            deny=denied,
            forums=forum or (),
            surrogates=surrogates,
            seed=seed,
            shift_dates=shift_dates,
            shift_by=shift_by,
            day_first=day_first,
            prefix=prefix,
            encoding=encoding,
            knowledge=knowledge,
            workers=workers,
            engine=engine,
        )
    residue = report.residue
    if report.columns:
        note(f"Masked columns: {', '.join(report.columns)}")
    note(f"Wrote {residue.rows:,} records to {output}. Masked: {_listed(report.masked) or 'nothing'}.")
    if report.files_left_out:
        note(f"Left out {report.files_left_out:,} files that are neither text nor table.")
    if residue.rows_with_residue:
        note(f"Residue check: {_listed(residue.counts)}, in {residue.rows_with_residue:,} records.")
        note(f"Look at: {'; '.join(residue.row_ids[:_IDS_SHOWN])}")
    else:
        note("Residue check: nothing found. It is crude, so read a sample too.")


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {kind}" for kind, count in sorted(counts.items()))
