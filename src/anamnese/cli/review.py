"""The commands under `anamnese review`, but for `report`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from anamnese.cli import options
from anamnese.cli.display import note, show_corpus, working

Task = Literal["post-edit", "label", "rate", "triage", "deid"]
Overlap = Annotated[
    float | None,
    Option(help="The share of items that every reviewer gets. By default 1 to rate, 0.2 to label or triage, else 0."),
]


def serve(
    folders: options.Corpora,
    task: Annotated[Task | None, Option(help="Offer only this task.")] = None,
    among: options.Among = None,
    overlap: Overlap = None,
    host: Annotated[str, Option(help="The address to listen on; 0.0.0.0 lets colleagues in.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    allow_host: Annotated[list[str] | None, Option(help="A name or address that colleagues use. Repeatable.")] = None,
    new_link: Annotated[bool, Option("--new-link", help="Make every earlier link stop working.")] = False,
    store: options.Store = None,
    knowledge: options.Knowledge = None,
) -> None:
    """Serve the review page, and print its link.

    Example: anamnese review serve talks other-talks --among ann,bo --overlap 0.3
    """
    from anamnese.api import serve_review

    def announce(link: str) -> None:
        print(link, flush=True)
        note("Open this link, and give it only to your reviewers. Ctrl-C stops the server; answers are saved already.")

    serve_review(
        folders,
        task=task,
        among=among.split(",") if among else (),
        overlap=overlap,
        host=host,
        port=port,
        allow_hosts=allow_host or (),
        new_link=new_link,
        store=store,
        knowledge=knowledge,
        on_ready=announce,
    )


def export(
    folders: options.Corpora,
    task: Annotated[Task, Option(help="The work to hand out.")],
    output: Annotated[Path, Option("--output", "-o", metavar="SHEET", help="An .xlsx or .csv file.")],
    order: Annotated[
        Literal["sample", "risk"], Option(help="To post-edit: the random sample, or the riskiest.")
    ] = "sample",
    limit: Annotated[int | None, Option(min=1, help="Only the first items.")] = None,
    reviewer: Annotated[str | None, Option(help="With --among, whose share to export.")] = None,
    among: options.Among = None,
    overlap: Overlap = None,
    lang: Annotated[str | None, Option(help="The language of the guide. By default the corpus's.")] = None,
    knowledge: options.Knowledge = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the sheet, and any answers in it.")] = False,
) -> None:
    """Write a task to a spreadsheet.

    Example: anamnese review export talks --task rate -o ratings.xlsx --limit 30
    """
    from anamnese.api import export_review

    with working("Exporting"):
        rows = export_review(
            folders,
            output,
            task=task,
            order=order,
            limit=limit,
            reviewer=reviewer,
            among=among.split(",") if among else (),
            overlap=overlap,
            lang=lang,
            knowledge=knowledge,
            overwrite=overwrite,
        )
    note(f"Wrote {rows:,} items to {output}.")


def import_(
    folders: options.Corpora,
    sheet: Annotated[Path, Argument(metavar="SHEET", help="An exported sheet, filled in.")],
    reviewer: Annotated[str, Option(help="Who filled it in.")],
    encoding: options.Encoding = "utf-8",
    store: options.Store = None,
    knowledge: options.Knowledge = None,
) -> None:
    """Save the answers of a spreadsheet: all of them, or none.

    Example: anamnese review import talks ratings.xlsx --reviewer ann
    """
    from anamnese.api import import_review

    with working("Importing"):
        done = import_review(folders, sheet, reviewer=reviewer, encoding=encoding, store=store, knowledge=knowledge)
    for doubt in done.doubts:
        note(f"Check {doubt}. If that is a slip, correct it and import the sheet again.")
    print(f"Answers saved: {done.saved:,}. Known already: {done.unchanged:,}. Blank rows: {done.blank:,}.")


def apply(
    folder: Annotated[Path, Argument(metavar="DIR", help="A built corpus.")],
    output: options.OutputFolder,
    adjudicator: options.Adjudicator = None,
    store: options.Store = None,
    knowledge: options.Knowledge = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Write a new version of a corpus, with its reviews applied.

    Example: anamnese review apply qa -o qa-reviewed
    """
    from anamnese.api import apply_review

    with working("Applying the reviews"):
        applied = apply_review(
            folder, output, adjudicator=adjudicator, store=store, knowledge=knowledge, overwrite=overwrite
        )
    if applied.undecided:
        note(f"On {applied.undecided} items reviewers have no majority, so nothing changed. See `review report`.")
    if applied.doubted:
        note(f"Read again, as the post-edit seems to change a figure or a negation: {', '.join(applied.doubted)}.")
    for task in applied.corpus.metadata["review"]["tasks"]:
        print(f"{task['work']}: {task['reviewed']:,} of {task['of']:,}. {task['outcome']}.")
    if applied.draft:
        note(f"Corrected presentations are withheld. Finish {applied.draft}, then build again with it as --knowledge.")
    show_corpus(applied.corpus)
