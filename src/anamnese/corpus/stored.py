"""Open a built corpus again: its rows, and how it was made."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from anamnese.corpus.files import sha256_of
from anamnese.corpus.folder import Provenance
from anamnese.corpus.ledger import Account, Drop, Ledger
from anamnese.corpus.publishing import METADATA, read_metadata
from anamnese.corpus.recipe import Recipe, read_recipe
from anamnese.corpus.replay import read_replies
from anamnese.corpus.splits import SHARES
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import Row
from anamnese.errors import InputError

Data = dict[str, dict[str, list[Row]]]
"""By config and split."""

_LEDGERS = ("ledger", "rewordings", "replies")
_WRITTEN_ANEW = ("format_version", "tool", "builder", "seed", "inputs", "fields", "counts", "audit", "files")


@dataclass(frozen=True, eq=False)
class Stored:
    path: Path
    recipe: Recipe
    metadata: dict[str, Any]

    @cached_property
    def data(self) -> Data:
        return {
            config: {split: self._read(f"{config}/{split}.jsonl") for split in SHARES if split in splits}
            for config, splits in self.metadata["counts"].items()
        }

    def provenance(self) -> Provenance:
        ledgers = {
            name: Ledger(
                (source, Account(counts["read"], counts["delivered"], Counter(counts["dropped"])))
                for source, counts in self.metadata[name].items()
            )
            for name in _LEDGERS
            if name in self.metadata
        }
        accounts = {source: account for ledger in ledgers.values() for source, account in ledger.items()}
        for row in self._read("rejects.jsonl"):
            accounts[row["source"]].rejects.append((row["id"], Drop(row["step"], row["reason"])))
        figures = {key: value for key, value in self.metadata.items() if key not in (*_LEDGERS, *_WRITTEN_ANEW)}
        return Provenance(self.recipe, ledgers, figures, read_replies(self.path))

    def _read(self, name: str) -> list[Row]:
        path = self.path / name
        if not path.is_file() or sha256_of(path) != self.metadata["files"].get(name):
            raise InputError(f"{path} is missing, or has changed since the build. Restore it, or run anamnese rebuild.")
        return list(read_table(path).rows()) if path.stat().st_size else []


def open_corpus(folder: Path) -> Stored:
    recipe, metadata = read_recipe(folder), read_metadata(folder)
    if metadata is None:
        raise InputError(f"{folder} has no readable {METADATA}. Restore it, or run anamnese rebuild.")
    return Stored(folder, recipe, metadata)


def rows_in(data: Data, *configs: str) -> Iterator[Row]:
    return (row for config in configs for rows in data.get(config, {}).values() for row in rows)
