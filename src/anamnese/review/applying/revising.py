"""Bring decisions to bear on a corpus's rows, and write the new version as its builder would."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.columns import Column
from anamnese.corpus.duplicates import Copies
from anamnese.corpus.folder import Config, Provenance
from anamnese.corpus.ledger import Drop
from anamnese.corpus.stored import Data, rows_in
from anamnese.corpus.tables.table import Row
from anamnese.dialogue import configs as dialogue_configs
from anamnese.dialogue import delivery as dialogue_delivery
from anamnese.dialogue.settings import BUILDER as DIALOGUES
from anamnese.review.applying.decisions import Decisions, write_decisions
from anamnese.review.items import Item, items_of, key_of_row
from anamnese.review.results.ratings import OVERALL
from anamnese.translation import delivery as translation_delivery
from anamnese.translation.configs import NEEDS_REVIEW, QA, pair_of
from anamnese.translation.pairs import Pair
from anamnese.translation.settings import BUILDER as TRANSLATION
from anamnese.triage import configs as triage_configs
from anamnese.triage import delivery as triage_delivery

_STEP = "review"


def revise(
    draft: Path, data: Data, decisions: Decisions, provenance: Provenance, knowledge: Knowledge
) -> dict[str, Any]:
    """`data` is masked already. Returns the metadata."""
    write_decisions(draft, decisions)
    builder = provenance.recipe.builder
    if builder == TRANSLATION:
        pairs = _revised_pairs(data, decisions, provenance, knowledge)
        done = {
            "post-edit": (
                "Post-editing",
                sum(pair.post_edited for pair in pairs),
                len(pairs),
                "They replace the machine's text",
            ),
            "label": ("Labelling", len(decisions.labels), len(pairs), "They replace the suggestions"),
        }
        return translation_delivery.deliver(draft, pairs, _noted(provenance, decisions, done, len(pairs)), knowledge)
    if builder == DIALOGUES:
        total, means = len(list(rows_in(data, "dialogues"))), [r[OVERALL] for r in decisions.ratings.values()]
        done = {"rate": ("Rating", len(means), total, f"A mean of {sum(means) / (len(means) or 1):.2f} out of 5")}
        configs = _configs(data, dialogue_configs.COLUMNS)
        return dialogue_delivery.deliver(draft, configs, _noted(provenance, decisions, done, total), knowledge)
    data = _withholding(data, corrected(data, decisions), provenance)
    standing = items_of("triage", data)
    gone = len(decisions.levels.keys() - {item.key for item in standing})
    outcome = f"{gone} got another level, and their rows are withheld"
    done = {"triage": ("Levels of presentations and mined cases", len(decisions.levels), len(standing) + gone, outcome)}
    noted = _noted(provenance, decisions, done, len(list(rows_in(data, "sft"))))
    return triage_delivery.deliver(draft, _configs(data, triage_configs.COLUMNS), noted, knowledge, Copies())


def corrected(data: Data, decisions: Decisions) -> list[Item]:
    return [
        item
        for item in items_of("triage", data)
        if decisions.levels.get(item.key, item.row["level"]) != item.row["level"]
    ]


def _withholding(data: Data, items: Sequence[Item], provenance: Provenance) -> Data:
    """Their reasons, advice and vitals were written for the old level, so a new label alone would not mend them."""
    names = {item.id for item in items}
    withheld = {row["id"]: row for row in rows_in(data, "sft") if (row["presentation_id"] or row["id"]) in names}
    for key, row in sorted(withheld.items()):
        account = provenance.ledgers["ledger"][row["source"]]
        account.delivered -= 1
        account.drop(key, Drop(_STEP, "a review corrected its level"))
    return {
        config: {split: [row for row in rows if row["id"] not in withheld] for split, rows in splits.items()}
        for config, splits in data.items()
    }


def _revised_pairs(data: Data, decisions: Decisions, provenance: Provenance, knowledge: Knowledge) -> list[Pair]:
    came_split = "model" not in provenance.recipe.settings

    def revised(row: Row, split: str | None) -> Pair:
        pair = pair_of(row, split if came_split else None)
        edits = decisions.post_edits.get(key_of_row("post-edit", QA, row), {})
        question, answer = (replace(side, edited=edits.get(name, side.edited)) for name, side in pair.sides())
        pair = replace(pair, question=question, answer=answer)
        if (labels := decisions.labels.get(key_of_row("label", QA, row))) is not None:
            pair = replace(pair, concepts=labels, concepts_confirmed=True)
        return pair.checked(row["lang"], knowledge)

    placed = [(row, split) for split, rows in data.get(QA, {}).items() for row in rows]
    return [revised(row, split) for row, split in (*placed, *((row, None) for row in rows_in(data, NEEDS_REVIEW)))]


def _configs(data: Data, columns: Mapping[str, Sequence[Column]]) -> dict[str, Config]:
    return {name: Config(declared, data.get(name, {})) for name, declared in columns.items()}


def _noted(
    provenance: Provenance, decisions: Decisions, done: dict[str, tuple[str, int, int, str]], rows: int
) -> Provenance:
    """With the card's account of the review."""
    read = len(decisions.read_for_masking)
    done = done | {"deid": ("Masking", read, max(rows, read), f"Texts masked further: {len(decisions.patches)}")}
    lines = [
        {
            "task": task,
            "work": work,
            "reviewed": count,
            "of": total,
            "people": decisions.people[task],
            "outcome": outcome,
        }
        for task, (work, count, total, outcome) in done.items()
        if task in decisions.people
    ]
    return replace(
        provenance, figures={**provenance.figures, "review": {"people": decisions.people["all"], "tasks": lines}}
    )
