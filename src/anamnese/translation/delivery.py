"""From translated pairs to the files of a corpus. A build ends with this, and so does applying reviews."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from anamnese.audit.finishing import finish
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.folder import Provenance, write_configs
from anamnese.translation import card
from anamnese.translation.configs import NEEDS_REVIEW, make_configs
from anamnese.translation.labels import load_scheme, suggest
from anamnese.translation.meddialog_tree import write_tree
from anamnese.translation.pairs import Pair
from anamnese.translation.sampling import in_sampling_order, split_pairs
from anamnese.translation.settings import Settings

QUEUES, TREE = "queues.json", "meddialog"


def deliver(draft: Path, pairs: Sequence[Pair], provenance: Provenance, knowledge: Knowledge) -> dict[str, Any]:
    """Returns the metadata."""
    settings = Settings.model_validate(provenance.recipe.settings)
    pairs = [_labelled(pair, knowledge) for pair in in_sampling_order(pairs, settings.seed)]
    withheld = [pair for pair in pairs if pair.withheld]
    splits = split_pairs([pair for pair in pairs if not pair.withheld], settings.seed)
    configs = make_configs(splits, withheld, settings.to)

    write_configs(draft, configs)
    (draft / QUEUES).write_bytes(json.dumps(_queues(pairs), indent=1).encode() + b"\n")
    if settings.meddialog_tree:
        write_tree(draft / TREE, splits, settings.to, _codes(pairs, knowledge))
    return finish(
        draft,
        configs,
        provenance,
        knowledge,
        figures={"composition": card.composition(splits | {NEEDS_REVIEW: withheld}, settings.to, knowledge)},
        tags=card.tags(settings),
        card=partial(card.card_text, settings),
    )


def _labelled(pair: Pair, knowledge: Knowledge) -> Pair:
    if pair.concepts_confirmed:
        return pair
    return replace(pair, concepts=tuple(suggest(pair.question.source, pair.topic, knowledge)))


def _queues(pairs: Sequence[Pair]) -> dict[str, list[str]]:
    """The sample stays in its random order, so that the part of it that gets done is a random sample too."""
    flagged = (pair for pair in pairs if pair.risk and not pair.post_edited)
    return {
        "sample": [pair.id for pair in pairs if pair.sampled],
        "risk": [pair.id for pair in sorted(flagged, key=lambda pair: (not pair.withheld, -pair.risk))],
    }


def _codes(pairs: Sequence[Pair], knowledge: Knowledge) -> dict[str, dict[str, str]]:
    schemes = {topic: load_scheme(topic, knowledge) for topic in {pair.topic for pair in pairs}}
    return {
        topic: {name: label.umls or name for name, label in scheme.labels.items()}
        for topic, scheme in schemes.items()
        if scheme
    }
