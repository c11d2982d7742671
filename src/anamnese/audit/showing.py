"""Quote a corpus without its identifiers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from anamnese.audit.reading import Sample
from anamnese.deid.masking import Masker
from anamnese.runtime.seeds import random_for

Item = TypeVar("Item")

_SHOWN, _MASKED = 400, 5000
"""Characters. Far more is masked than shown, so that no identifier is cut in two before it is found."""


@dataclass(frozen=True)
class Quoter:
    masker: Masker

    def __call__(self, *texts: str, most: int = _SHOWN) -> list[str]:
        masked = (result.text for result in self.masker.mask([text[:_MASKED].strip() for text in texts]))
        return [text if len(text) <= most else text[:most] + "…" for text in masked]

    def name(self, path: str) -> str:
        """A file's name, unless its words hold an identifier."""
        (words,) = self.masker.mask([re.sub(r"[_/]|\.\w+$", " ", path)])
        return words.text.strip() if words.spans else path

    def place(self, sample: Sample) -> str:
        return f"{self.name(sample.file)}, row {sample.number}"

    def row(self, sample: Sample, text: str | None = None) -> dict[str, str]:
        """With the row's other texts, as a name is often recognised in only one of them."""
        key, shown, *_ = self(sample.id, sample.prompt if text is None else text, *sample.texts)
        return {"place": self.place(sample), "id": key, "text": shown}


def some(items: Sequence[Item], most: int) -> list[Item]:
    """All of them, or a seeded sample in their order."""
    if len(items) <= most:
        return list(items)
    return [items[index] for index in sorted(random_for(0, "audit").sample(range(len(items)), most))]
