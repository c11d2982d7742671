from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from anamnese.cli import options
from anamnese.cli.display import note, show_json, show_table, working

if TYPE_CHECKING:
    from anamnese.dialogue.measurement.result import Comparison
    from anamnese.dialogue.measurement.summary import Figure

_MOST_NOTES = 10


def command(
    paths: Annotated[
        list[Path],
        Argument(metavar="PATH...", help="Built corpora, labelled texts, tables, TextGrids, subtitles, or folders."),
    ],
    lang: Annotated[str | None, Option(help="By default each dialogue's lang column, or else detected.")] = None,
    reference: Annotated[
        list[Path] | None, Option(help="Real conversations to use instead of the shipped profiles. Repeatable.")
    ] = None,
    plot: Annotated[Path | None, Option(help="Draw the figures in this PNG, SVG or PDF file.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print every dialogue's figures, and the summary.")] = False,
    knowledge: options.Knowledge = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Measure dialogues, and set each figure beside the range of real conversations.

    Example: anamnese measure corpus --reference transcripts --plot figures.png
    """
    from anamnese.api import measure

    with working("Measuring"):
        result = measure(paths, lang=lang, reference=reference or (), plot=plot, encoding=encoding, knowledge=knowledge)
    for line in result.notes[:_MOST_NOTES]:
        note(line)
    if len(result.notes) > _MOST_NOTES:
        note(f"And {len(result.notes) - _MOST_NOTES:,} more, which --json lists.")
    if as_json:
        show_json(result.as_json())
    else:
        for language in result.languages:
            _show(language)
        print("In brackets, the middle 80% of real dialogues. No figure replaces reading the dialogues.")
    if plot:
        note(f"The plot is in {plot}.")


def _show(language: "Comparison") -> None:
    from anamnese.dialogue.measurement.profiles import position
    from anamnese.dialogue.measurement.summary import LABELS, UNPUNCTUATED

    sets, references = language.shown, language.references
    rows = [["dialogues", *(f"{summary.dialogues:,}" for summary in (*sets, *references))]]
    for metric, label in LABELS.items():
        cells = []
        for summary in sets:
            if (figure := summary.shown(metric)) is None:
                cells.append("n/a")
            else:
                place = position(metric, figure.value, references)
                cells.append(_number(figure.value) + ("" if place in (None, "within") else f" {place}"))
        rows.append([label, *cells, *(_with_range(real.figures.get(metric)) for real in references)])
    header = ["", *(summary.name for summary in sets), *(f"real: {real.name}" for real in references)]
    show_table(f"Dialogues in {language.lang}", header, rows)
    for summary in sets:
        if not summary.punctuated:
            print(f"{summary.name}: {UNPUNCTUATED}.")
    for real in references:
        print(f"{real.name}: {real.about}." + (f" Note: {'; '.join(real.caveats)}." if real.caveats else ""))
    print()


def _with_range(figure: "Figure | None") -> str:
    if figure is None:
        return "n/a"
    return _number(figure.value) + (f" [{', '.join(map(_number, figure.range))}]" if figure.range else "")


def _number(value: float) -> str:
    return f"{value:.{0 if value >= 100 or not value else 1 if value >= 10 else 2 if value >= 1 else 3}f}"
