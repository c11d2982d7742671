"""Draw the post-editing sample, and split it, and it alone, by iterative stratification."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from anamnese.corpus.splits import TEST, TRAIN, VALIDATION
from anamnese.runtime.seeds import random_for
from anamnese.translation.pairs import Pair
from anamnese.translation.settings import Settings

_PARTS = {TRAIN: 500, VALIDATION: 100, TEST: 300}


def in_sampling_order(pairs: Sequence[Pair], seed: int) -> list[Pair]:
    return sorted(pairs, key=lambda pair: random_for(seed, "sample", pair.id).random())


def draw_sample(pairs: Sequence[Pair], settings: Settings) -> list[Pair]:
    """Of each topic, and whatever its flags, so that post-editing the sample shows the real rate of faults."""
    sampled: set[str] = set()
    for members in _by_topic(pairs):
        size = min(sum(_PARTS.values()), round(len(members) / 3)) if settings.sample is None else settings.sample
        sampled.update(pair.id for pair in in_sampling_order(members, settings.seed)[:size])
    return [replace(pair, sampled=pair.id in sampled) for pair in pairs]


def split_pairs(pairs: Sequence[Pair], seed: int) -> dict[str, list[Pair]]:
    """A pair is a whole session, so a question and its answer never part. What is not sampled is for training."""
    split_of: dict[str, str] = {}
    for members in _by_topic([pair for pair in pairs if pair.sampled and not pair.split]):
        split_of |= _stratify(in_sampling_order(members, seed), seed)
    return {name: [pair for pair in pairs if (pair.split or split_of.get(pair.id, TRAIN)) == name] for name in _PARTS}


def _by_topic(pairs: Sequence[Pair]) -> list[list[Pair]]:
    return [[pair for pair in pairs if pair.topic == topic] for topic in sorted({pair.topic for pair in pairs})]


def _stratify(pairs: Sequence[Pair], seed: int) -> dict[str, str]:
    from iterstrat.ml_stratifiers import IterativeStratification

    concepts = sorted({concept for pair in pairs for concept in pair.concepts})
    labels = np.array([[concept in pair.concepts for concept in concepts] for pair in pairs], dtype=bool)
    shares = np.array(list(_PARTS.values())) / sum(_PARTS.values())
    folds = IterativeStratification(labels, shares, np.random.RandomState(random_for(seed, "split").getrandbits(32)))
    return {pair.id: list(_PARTS)[fold] for pair, fold in zip(pairs, folds, strict=True)}
