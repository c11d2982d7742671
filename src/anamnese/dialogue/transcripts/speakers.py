"""Which role a speaker's label names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from pydantic import BaseModel

from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.dialogue.records import ROLES, Speaker


class Labels(Entry):
    doctor: list[str]
    patient: list[str]
    companion: list[str]
    other: list[str]
    titles: list[str]
    initials: dict[str, Speaker]


class _File(BaseModel):
    speakers: Labels


@dataclass(frozen=True)
class Speakers:
    """The labels of every language at once: a Dutch transcript may well say "Doctor"."""

    kinds: dict[str, str]
    initials: dict[str, Speaker]

    def kind_of(self, label: str) -> str | None:
        """A role, "other" or "titles"; None when no word of the label is known."""
        parts = _parts(label)
        if whole := self.kinds.get(" ".join(parts)):
            return whole
        found = {self.kinds.get(part) for part in parts}
        # "Patient's wife" is a companion, and "doctor's assistant" no doctor.
        return next((kind for kind in ("other", "companion", "doctor", "patient", "titles") if kind in found), None)

    def is_plain(self, label: str) -> bool:
        """Whether the label is a known one and nothing more, but for a number."""
        return " ".join(_parts(label)) in self.kinds

    def names(self, labels: Iterable[str]) -> dict[str, str]:
        """For each label of one dialogue, its role, or else itself in lower case."""
        plain = {label: " ".join(label.casefold().split()) for label in labels}
        # A and P are the doctor and the patient; A and B are anybody.
        by_initial = any(self.initials.get(name) == "patient" for name in plain.values())

        def name_of(name: str) -> str:
            kind = self.initials[name] if by_initial and name in self.initials else self.kind_of(name)
            return kind if kind is not None and kind in ROLES else name

        return {label: name_of(name) for label, name in plain.items()}


def _parts(label: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(label))


@cache
def load_speakers(knowledge: Knowledge) -> Speakers:
    kinds: dict[str, str] = {}
    initials: dict[str, Speaker] = {}
    for lang in knowledge.languages:
        if knowledge.where(f"{lang}/conversation.yaml").is_file():
            labels = knowledge.load(f"{lang}/conversation.yaml", _File).speakers
            for kind in (*ROLES, "other", "titles"):
                kinds |= {" ".join(_parts(label)): kind for label in getattr(labels, kind)}
            initials |= labels.initials
    return Speakers(kinds, initials)
