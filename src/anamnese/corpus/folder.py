"""Write the files of a built corpus."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from anamnese.corpus.card import front_matter
from anamnese.corpus.columns import Column
from anamnese.corpus.files import files_under, sha256_of
from anamnese.corpus.ledger import Ledger
from anamnese.corpus.publishing import METADATA
from anamnese.corpus.recipe import FORMAT_VERSION, RECIPE, Recipe
from anamnese.corpus.replay import write_replies
from anamnese.corpus.tables.table import Row
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import WorkError


@dataclass(frozen=True)
class Config:
    columns: Sequence[Column]
    splits: Mapping[str, Sequence[Row]]

    @property
    def rows(self) -> list[Row]:
        return [row for rows in self.splits.values() for row in rows]


@dataclass(frozen=True)
class Provenance:
    """What a corpus keeps of how it was made, beside its rows."""

    recipe: Recipe
    ledgers: Mapping[str, Ledger]
    figures: Mapping[str, Any]
    replies: Mapping[str, str]


@dataclass(frozen=True)
class Corpus:
    """A published corpus."""

    path: Path
    metadata: dict[str, Any]


@cache
def tool_revision() -> str:
    """A hash of this package's code and knowledge, which a wheel has as well as a checkout."""
    package = Path(__file__).parent.parent
    sources = (path for path in files_under(package) if "__pycache__" not in path.parts)
    return hashlib.sha256("".join(map(sha256_of, sources)).encode()).hexdigest()[:16]


def write_configs(folder: Path, configs: Mapping[str, Config]) -> None:
    for name, config in configs.items():
        columns = [column.name for column in config.columns]
        for split, rows in config.splits.items():
            if any(list(row) != columns for row in rows):
                raise WorkError(f"The rows of {name}/{split} do not have the declared columns.")
            if rows:  # `datasets` refuses an empty split.
                write_table(folder / name / f"{split}.jsonl", columns, rows)


def describe(
    folder: Path,
    configs: Mapping[str, Config],
    provenance: Provenance,
    *,
    figures: Mapping[str, Any],
    tags: Mapping[str, Any],
    card: Callable[[dict[str, Any]], str],
) -> dict[str, Any]:
    """Add the recipe, replies, rejects and card to the data files, and return the metadata, for `seal`."""
    recipe, ledgers = provenance.recipe, provenance.ledgers
    counts = {name: {s: len(rows) for s, rows in config.splits.items() if rows} for name, config in configs.items()}
    written = {name: (config.columns, counts[name]) for name, config in configs.items() if counts[name]}
    metadata = {
        "format_version": FORMAT_VERSION,
        "tool": {"name": "anamnese", "version": version("anamnese"), "revision": tool_revision()},
        "builder": recipe.builder,
        "seed": recipe.settings["seed"],
        "inputs": [entry.model_dump(exclude_none=True) for entry in recipe.inputs],
        "fields": {name: {c.name: c.meaning for c in columns} for name, (columns, _) in written.items()},
        "counts": {name: counts[name] for name in written},
        **{name: ledger.close() for name, ledger in ledgers.items()},
        **provenance.figures,
        **figures,
    }
    write_replies(folder, provenance.replies)
    rejects = (reject for ledger in ledgers.values() for reject in ledger.rejects())
    write_table(folder / "rejects.jsonl", ["id", "source", "step", "reason"], rejects)
    (folder / RECIPE).write_bytes(recipe.to_toml().encode())
    (folder / "README.md").write_bytes((front_matter(tags, written) + card(metadata)).encode())
    return metadata


def seal(folder: Path, metadata: dict[str, Any]) -> dict[str, Any]:
    """Write the metadata, with the hash of every other file."""
    metadata["files"] = {path.relative_to(folder).as_posix(): sha256_of(path) for path in files_under(folder)}
    (folder / METADATA).write_bytes((json.dumps(metadata, indent=2, ensure_ascii=False) + "\n").encode())
    return metadata
