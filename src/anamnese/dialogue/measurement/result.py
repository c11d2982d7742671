"""What `measure` returns."""

from dataclasses import dataclass
from typing import Any

from anamnese.dialogue.measurement.metrics import Metrics
from anamnese.dialogue.measurement.profiles import Reference
from anamnese.dialogue.measurement.summary import LABELS, Summary

_MOST_SHOWN = 5


@dataclass(frozen=True)
class Comparison:
    """The dialogues of one language, and the real conversations that they stand beside."""

    lang: str
    together: Summary
    sources: tuple[Summary, ...]
    references: tuple[Reference, ...]

    @property
    def shown(self) -> tuple[Summary, ...]:
        """The sources one by one, if a table has room for them."""
        return self.sources if len(self.sources) <= _MOST_SHOWN else (self.together,)


@dataclass(frozen=True)
class Measurement:
    dialogues: tuple[Metrics, ...]
    summary: Summary
    languages: tuple[Comparison, ...]
    notes: tuple[str, ...]
    """What was left out, and why."""

    def as_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "dialogues": [{k: v for k, v in vars(d).items() if k != "turn_lengths"} for d in self.dialogues],
            "summary": _flat(self.summary)
            | {
                "languages": [_flat(language.together) for language in self.languages],
                "sources": [_flat(source) for language in self.languages for source in language.sources],
                "references": {
                    language.lang: [
                        _flat(reference) | {"caveats": reference.caveats} for reference in language.references
                    ]
                    for language in self.languages
                },
                "notes": list(self.notes),
            },
        }


def _flat(summary: Summary) -> dict[str, Any]:
    figures = summary.figures
    return (
        {key: value for key, value in vars(summary).items() if key != "figures"}
        | {metric: figures[metric].value if metric in figures else None for metric in LABELS}
        | {"ranges": {metric: list(figure.range) for metric, figure in figures.items() if figure.range}}
    )
