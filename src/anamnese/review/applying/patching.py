"""Mask missed identifiers throughout a corpus, in a way that `rebuild` can repeat without being told them."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from anamnese.corpus.stored import Data
from anamnese.errors import WorkError
from anamnese.review.applying.decisions import Patch
from anamnese.review.missed import find_missed, masked_at
from anamnese.translation.pairs import SIDES

_BUILT = frozenset({"description", "content", "text", "symptoms", "medical_history", "clinical_note"})
_ORIGINAL = frozenset(f"{side}_{version}" for side in SIDES for version in ("source", "machine"))

Patches = Mapping[str, tuple[Patch, ...]]


def mask_text(text: str, values: Sequence[str]) -> str:
    return masked_at(text, find_missed(text, values)[::-1]) if values else text


def mask_everywhere(data: Data, values: Sequence[str], earlier: Patches) -> tuple[Data, dict[str, tuple[Patch, ...]]]:
    """The rows, and the patches of this and all earlier reviews."""
    patches = dict(earlier)

    def mask(text: str, from_build: bool) -> str:
        spans = tuple(find_missed(text, values)[::-1])
        masked = masked_at(text, spans)
        if spans and from_build:
            patches.pop(_hash(text), None)
            starts = earlier.get(_hash(text)) or [Patch(length=len(text), spans=())]
            longer = (Patch(length=patch.length, spans=patch.spans + spans) for patch in starts)
            patches[_hash(masked)] = tuple(dict.fromkeys([*patches.get(_hash(masked), ()), *longer]))
        return masked

    return _rewritten(data, mask) if values else data, patches


def patch(data: Data, patches: Patches) -> Data:
    by_length: dict[int, list[tuple[str, Patch]]] = {}
    for digest, ways in patches.items():
        for way in ways:
            by_length.setdefault(way.length, []).append((digest, way))
    unmet = set(patches)

    def mend(text: str, _: bool) -> str:
        tried = ((digest, masked_at(text, way.spans)) for digest, way in by_length.get(len(text), ()))
        text = next((masked for digest, masked in tried if _hash(masked) == digest), text)
        unmet.discard(_hash(text))  # A model's text comes from replay/, where it is masked already.
        return text

    patched = _rewritten(data, mend) if patches else data
    if unmet:
        raise WorkError(
            f"{len(unmet)} texts in which reviewers masked an identifier now come out otherwise, so it could show "
            "again. Rebuild with the release, recipe and inputs of the original, or build anew and review again."
        )
    return patched


def _rewritten(data: Data, change: Callable[[str, bool], str]) -> Data:
    """`change` is also told whether the build wrote the text. A translated row's other texts may be post-edits."""

    def walk(value: Any, key: str, translated: bool) -> Any:
        if isinstance(value, dict):
            translated = translated or not _ORIGINAL.isdisjoint(value)
            return {name: walk(inner, name, translated) for name, inner in value.items()}
        if isinstance(value, list):
            return [walk(inner, key, translated) for inner in value]
        if isinstance(value, str) and (key in _BUILT or key in _ORIGINAL or key in SIDES):
            return change(value, key in _ORIGINAL or not translated)
        return value

    return {config: {split: walk(rows, "", False) for split, rows in splits.items()} for config, splits in data.items()}


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
