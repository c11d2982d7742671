"""The parts of a dataset card that every corpus has."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, StrictUndefined

from anamnese.corpus.columns import Column, feature


def front_matter(tags: Mapping[str, Any], configs: Mapping[str, tuple[Sequence[Column], Iterable[str]]]) -> str:
    """What `datasets.load_dataset` reads: each config's files and features."""
    header = {
        **tags,
        "configs": [
            {
                "config_name": name,
                "data_files": [{"split": split, "path": f"{name}/{split}.jsonl"} for split in splits],
                **({"default": True} if index == 0 else {}),
            }
            for index, (name, (_, splits)) in enumerate(configs.items())
        ],
        "dataset_info": [
            {"config_name": name, "features": [feature(column.name, column.kind) for column in columns]}
            for name, (columns, _) in configs.items()
        ],
    }
    return f"---\n{yaml.safe_dump(header, sort_keys=False, allow_unicode=True)}---\n"


def render(template: Path, metadata: Mapping[str, Any], **values: object) -> str:
    """A builder's card. Its template also gets `table`, and the rows of a table of splits."""
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    split_rows = [(name, split, n) for name, splits in metadata["counts"].items() for split, n in splits.items()]
    page = environment.from_string(template.read_text("utf-8"))
    return page.render(
        metadata, table=markdown_table, split_rows=split_rows, review_section=_review_section(metadata), **values
    )


def _review_section(metadata: Mapping[str, Any]) -> str:
    if "review" not in metadata:
        return ""
    review = metadata["review"]
    lines = [(line["work"], line["reviewed"], line["of"], line["people"], line["outcome"]) for line in review["tasks"]]
    table = markdown_table(["Work", "Reviewed", "Of", "People", "Outcome"], lines)
    people = "One person" if review["people"] == 1 else f"{review['people']} people"
    return f"## Review\n\n{people} reviewed part of this corpus. Nobody reviewed the rest.\n\n{table}\n\n"


def plain(text: str) -> str:
    """A user's file name or licence, as text rather than as Markdown or HTML."""
    return re.sub(r"([\\`*\[\]<>|&]|\b_|_\b)", r"\\\1", " ".join(text.split()))


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(
        "| " + " | ".join(f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in line) + " |" for line in lines
    )


def yield_table(ledger: Mapping[str, Mapping[str, Any]], steps: Mapping[str, str]) -> str:
    """A line a source, a column a step. `steps` gives the order and headings; no step can be left out."""
    headings = dict(steps) | {s: s for a in ledger.values() for s in a["dropped"] if s not in steps}
    lines = [
        [
            plain(source),
            account["read"],
            *(account["dropped"].get(s, 0) for s in headings),
            account["delivered"],
        ]
        for source, account in ledger.items()
    ]
    total = ["Total", *(sum(column) for column in list(zip(*lines, strict=True))[1:])]
    return markdown_table(["Source", "Read", *headings.values(), "Delivered"], [*lines, total])
