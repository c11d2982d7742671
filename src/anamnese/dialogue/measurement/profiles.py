"""The ranges of real conversations: shipped in `LANG/profiles.yaml`, or measured on the user's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import RootModel, field_validator

from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.dialogue.measurement.summary import LABELS, UNPUNCTUATED, Figure, Summary

_FEW = 10
_SET_BY_THE_OCCASION = ("turns", "words", "ttr", "topic_coverage", "greetings", "closings")
"""Figures on which a chat between friends is no guide to a consultation."""


@dataclass(frozen=True)
class Reference(Summary):
    about: str
    """What it is and who made it."""
    medical: bool | None
    """Unknown for the user's own."""
    borrowed: bool = False
    """Of another language, and holding only the figures that this one lacks."""

    @property
    def caveats(self) -> list[str]:
        caveats = {
            "not medical": self.medical is False,
            UNPUNCTUATED: not self.punctuated,
            "another language, shown only where this one has no medical range": self.borrowed,
            "too few dialogues for a steady range": self.dialogues < _FEW,
        }
        return [caveat for caveat, applies in caveats.items() if applies]


class _Profile(Entry):
    about: str
    medical: bool
    punctuated: bool
    dialogues: int
    figures: dict[str, Figure]

    @field_validator("figures")
    @classmethod
    def _known(cls, figures: dict[str, Figure]) -> dict[str, Figure]:
        if unknown := sorted(figures.keys() - LABELS.keys()):
            raise ValueError(f"no metric is called {unknown[0]!r}")
        return figures


class _Profiles(RootModel[dict[str, _Profile]]):
    pass


def as_reference(summary: Summary, about: str, medical: bool | None = None) -> Reference:
    figures = {m: figure for m, figure in summary.figures.items() if summary.shown(m)}
    return Reference(summary.name, summary.lang, summary.dialogues, summary.punctuated, figures, about, medical)


def shipped_references(knowledge: Knowledge, lang: str) -> list[Reference]:
    """Those of the language; and for figures that none of them has, the fullest medical one of another."""
    own = _profiles(knowledge, lang)
    others = [r for other in knowledge.languages if other != lang for r in _profiles(knowledge, other) if r.medical]
    if fullest := max(others, key=lambda reference: len(reference.figures), default=None):
        lacking = {m: figure for m, figure in fullest.figures.items() if not any(_guides(r, m) for r in own)}
        if lacking:
            own.append(replace(fullest, name=f"{fullest.name} ({fullest.lang})", figures=lacking, borrowed=True))
    return own


def position(metric: str, value: float, references: Sequence[Reference]) -> str | None:
    """Whether a value is "below", "within" or "above" the references' ranges, taken together."""
    figures = [reference.figures[metric] for reference in references if metric in reference.figures]
    # A mean can lie outside its own deciles, as when nearly every dialogue has one closing.
    bounds = [bound for figure in figures if figure.range for bound in (figure.value, *figure.range)]
    if not bounds:
        return None
    # Shipped ranges are rounded.
    return "below" if value < min(bounds) - 1e-4 else "above" if value > max(bounds) + 1e-4 else "within"


def _guides(reference: Reference, metric: str) -> bool:
    return metric in reference.figures and bool(reference.medical or metric not in _SET_BY_THE_OCCASION)


def _profiles(knowledge: Knowledge, lang: str) -> list[Reference]:
    file = f"{lang}/profiles.yaml"
    profiles = knowledge.load(file, _Profiles).root if knowledge.where(file).is_file() else {}
    return [
        Reference(name, lang, p.dialogues, p.punctuated, p.figures, p.about, p.medical) for name, p in profiles.items()
    ]
