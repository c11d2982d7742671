"""A panel a metric, with the measured sets above the real conversations of their language."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

from anamnese.corpus.files import written_whole
from anamnese.dialogue.measurement.profiles import Reference
from anamnese.dialogue.measurement.result import Measurement
from anamnese.dialogue.measurement.summary import LABELS, UNPUNCTUATED, Summary
from anamnese.errors import InputError

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FORMATS = ("png", "svg", "pdf")
_COLUMNS = 4
_LONGEST_NAME = 28
_MEASURED, _REAL = "#0b62a4", "#6b6b6b"


def plot_format(path: Path) -> str:
    if (suffix := path.suffix.lower()[1:]) not in _FORMATS:
        raise InputError(f"{path}: unknown picture format. Use .png, .svg or .pdf.")
    return suffix


def draw(measurement: Measurement, path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    groups = [(language.lang, [*language.shown, *language.references]) for language in measurement.languages]
    names = [f"{lang}: {_name_of(summary)}" for lang, group in groups for summary in group]
    caption = _caption(measurement)
    rows = -(-len(LABELS) // _COLUMNS)
    # A file's name may hold dollar signs, or letters that the font lacks.
    with rc_context({"text.parse_math": False, "font.size": 9, "svg.fonttype": "none"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        height = rows * (0.7 + 0.2 * len(names)) + 0.17 * caption.count("\n") + 0.6
        figure = Figure(figsize=(13, height), layout="constrained")
        panels = figure.subplots(rows, _COLUMNS, sharey=True, squeeze=False).flatten()
        for panel, metric in zip(panels, LABELS, strict=False):
            _draw_panel(panel, metric, [group for _, group in groups])
        panels[0].set_yticks(range(len(names)), names)
        panels[0].set_ylim(len(names) - 0.5, -0.5)
        figure.suptitle(
            "Measured dialogues (blue) beside real conversations (grey). "
            "A dot is a set's figure; a bar spans the middle 80% of its dialogues.",
            fontsize=11,
        )
        figure.supxlabel(caption, x=0.01, ha="left", fontsize=8.5)
        with written_whole(path) as draft:
            figure.savefig(draft, format=plot_format(path), dpi=130)


def _draw_panel(panel: "Axes", metric: str, groups: Sequence[Sequence[Summary]]) -> None:
    row = 0
    for group in groups:
        if row:
            panel.axhline(row - 0.5, color="#cccccc", linewidth=0.6)
        top, bottom = row - 0.5, row + len(group) - 0.5
        for summary in group:
            real = isinstance(summary, Reference)
            colour = _REAL if real else _MEASURED
            if figure := summary.shown(metric):
                if figure.range:
                    panel.plot(figure.range, [row, row], color=colour, linewidth=5, alpha=0.45, solid_capstyle="butt")
                    if real:
                        panel.fill_betweenx([top, bottom], *figure.range, color="#ececec", linewidth=0, zorder=0)
                panel.plot(figure.value, row, "o", color=colour, ms=5, clip_on=False)
            else:
                panel.text(
                    0.01, row, "n/a", transform=panel.get_yaxis_transform(), va="center", color="#999999", size=7
                )
            row += 1
    panel.set_title(LABELS[metric], loc="left", fontweight="bold", fontsize=10)
    left, right = panel.get_xlim()
    panel.set_xlim(max(0, left - 0.08 * (right - left)), right)
    panel.locator_params(axis="x", nbins=5)
    panel.tick_params(axis="y", length=0)
    panel.spines[["top", "right", "left"]].set_visible(False)


def _name_of(summary: Summary) -> str:
    name = summary.name if len(summary.name) <= _LONGEST_NAME else f"…{summary.name[1 - _LONGEST_NAME :]}"
    return f"{name}, n={summary.dialogues}"


def _caption(measurement: Measurement) -> str:
    references = (reference for language in measurement.languages for reference in language.references)
    lines = list(dict.fromkeys(f"{r.name}: {'; '.join(r.caveats)}." for r in references if r.caveats))
    shown = (summary for language in measurement.languages for summary in language.shown)
    lines += [f"{s.name}: {UNPUNCTUATED}." for s in shown if not s.punctuated]
    return "\n".join(fill(line, 190) for line in [*lines, "No figure replaces reading the dialogues."])
