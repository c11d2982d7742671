"""`anamnese evaluate labels`: train a multi-label classifier, tune it on validation and score it on test."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import StrPath
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import InputError
from anamnese.runtime.encoder import ENCODER, SentenceEncoder
from anamnese.translation.evaluation import classifier, features, intervals
from anamnese.translation.evaluation.examples import Example, Splits, require_writable
from anamnese.translation.evaluation.intervals import Estimate
from anamnese.translation.evaluation.label_scores import LabelScores, score_labels, weighted_f1_gain
from anamnese.translation.evaluation.reading import read_labelled

MOST_LABELS = 500

_ENCODER_WEIGHT = 0.25
"""Chosen on MORFITT's dev split, where an equal share did worse than `linear` alone."""


@dataclass(frozen=True)
class LabelEvaluation:
    circular: bool
    """Some labels are our own suggestions, so the scores tell how well those are relearnt."""
    scored_split: str
    rows: dict[str, int]
    unconfirmed_rows: dict[str, int]
    empty_rows: int
    copied_in_training: int
    training_support: dict[str, int]
    thresholds_tuned: bool
    systems: dict[str, LabelScores]
    encoder_gain: Estimate | None
    """The weighted F1 of `combined` less that of `linear`."""
    settings: dict[str, Any]


def evaluate_labels(
    path: StrPath,
    *,
    topic: str | None = None,
    text_column: str | None = None,
    label_column: str | None = None,
    encoder: bool = False,
    output: StrPath | None = None,
    seed: int = 0,
    encoding: str = "utf-8",
    knowledge: StrPath | None = None,
) -> LabelEvaluation:
    """Score `linear` beside the commonest label; with `encoder`, also the sentence encoder alone and combined."""
    if output is not None:
        require_writable(Path(output), Path(path))
    roles = {"text": text_column, "label": label_column}
    splits = read_labelled(Path(path), roles, topic, Knowledge.at(knowledge), encoding)
    scored_split, scored = splits.scored()
    tuning = splits.validation if splits.test else []
    names = _label_names(splits)
    learnt, tuned_on, truth = (_matrix(examples, names) for examples in (splits.train, tuning, scored))

    given = {"commonest": _matrix([_commonest(splits.train)] * len(scored), names)}
    thresholds = {}
    for system, probabilities in _probabilities(splits.train, learnt, [*tuning, *scored], encoder).items():
        tuned = classifier.tune(probabilities[: len(tuning)], tuned_on, at_least_one=bool(learnt.any(1).all()))
        given[system], thresholds[system] = tuned.decide(probabilities[len(tuning) :]), tuned.by_label
    if output is not None:
        _write(Path(output), scored, names, {"labels": truth} | given)

    unconfirmed = {name: sum(not e.confirmed for e in examples) for name, examples in splits.by_name().items()}
    return LabelEvaluation(
        circular=any(unconfirmed.values()),
        scored_split=scored_split,
        rows={name: len(examples) for name, examples in splits.by_name().items()},
        unconfirmed_rows=unconfirmed,
        empty_rows=splits.empty_rows,
        copied_in_training=splits.copied_in_training(),
        training_support=dict(zip(names, learnt.sum(0).tolist(), strict=True)),
        thresholds_tuned=bool(tuned_on.any()),
        systems={name: score_labels(names, truth, said, thresholds.get(name), seed) for name, said in given.items()},
        encoder_gain=weighted_f1_gain(truth, given["linear"], given["combined"], seed) if encoder else None,
        settings={
            "columns": splits.columns,
            "features": features.DESCRIPTION,
            "classifier": classifier.DESCRIPTION,
            "at_least_one_label": tuned.at_least_one,
            "encoder": ENCODER if encoder else None,
            "intervals": intervals.METHOD,
            "seed": seed,
        },
    )


def _label_names(splits: Splits) -> list[str]:
    examples = [example for part in splits.by_name().values() for example in part]
    if len(topics := {example.topic for example in examples if example.topic}) > 1:
        raise InputError(f"{splits.path} has labels for {', '.join(sorted(topics))}. Choose one with --topic.")
    if not any(example.labels for example in splits.train):
        raise InputError(
            f"{splits.path} has no training row with a label, so there is nothing to learn. "
            "Add a train table, or build the corpus from more sessions."
        )
    split, scored = splits.scored()
    if all(example.confirmed and not example.labels for example in scored):
        raise InputError(f"{splits.path}: no {split} row has a label, so there is nothing to score against.")
    names = sorted({label for example in examples for label in example.labels})
    if len(names) > MOST_LABELS:
        raise InputError(
            f"{splits.path} has {len(names):,} different labels, and the limit is {MOST_LABELS}. "
            "Check --label-column, or merge the rare ones."
        )
    return names


def _matrix(examples: Sequence[Example], names: list[str]) -> Any:
    import numpy as np

    return np.array([[name in e.labels for name in names] for e in examples], dtype=bool).reshape(-1, len(names))


def _commonest(training: list[Example]) -> Example:
    counts = Counter(label for example in training for label in example.labels)
    return Example("", "", labels=frozenset([max(sorted(counts), key=counts.__getitem__)]))


def _probabilities(training: list[Example], truth: Any, others: list[Example], with_encoder: bool) -> dict[str, Any]:
    encoder = SentenceEncoder(otherwise="leave --encoder out") if with_encoder else None
    seen, unseen = [example.text for example in training], [example.text for example in others]
    learnt, rest = features.tf_idf(seen, unseen)
    linear = classifier.probabilities_of(learnt, truth, rest)
    if encoder is None:
        return {"linear": linear}
    encoded = classifier.probabilities_of(encoder.of_texts(seen), truth, encoder.of_texts(unseen))
    return {
        "linear": linear,
        "encoder": encoded,
        "combined": (1 - _ENCODER_WEIGHT) * linear + _ENCODER_WEIGHT * encoded,
    }


def _write(output: Path, scored: list[Example], names: list[str], columns: dict[str, Any]) -> None:
    rows = (
        {"id": example.id} | {column: list(compress(names, matrix[n])) for column, matrix in columns.items()}
        for n, example in enumerate(scored)
    )
    write_table(output, ["id", *columns], rows)
