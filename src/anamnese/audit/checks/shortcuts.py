"""Ways to get a label or a preference right without understanding the text."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from anamnese.audit.reading import Sample
from anamnese.audit.showing import Quoter, some
from anamnese.audit.verdict import Check, graded
from anamnese.corpus.statistics import share

_FAIR = (0.4, 0.6)
_FEWEST_PAIRS = 30
_FEWEST_ROWS, _MOST_ROWS, _FOLDS, _MOST_CLASSES, _MOST_VALUES = 60, 4000, 3, 50, 30
_TOKENS = 5
_WARN, _FAIL = 0.45, 0.7
"""The share of the way from chance to a perfect score."""
_OUR_ANNOTATIONS = frozenset({"sort", "complaint", "presentation_id", "case_type", "clinical_note", "provenance"})
"""Columns of a built corpus that spell the label out, and that no model is shown."""


def length_bias(samples: Sequence[Sample]) -> Check:
    pairs = [s for s in samples if s.shape.kind == "preference" and len(s.answer) != len(s.rejected)]
    if len(pairs) < _FEWEST_PAIRS:
        return Check(
            "length_bias",
            "skipped",
            f"It takes {_FEWEST_PAIRS} preference pairs of unequal length; there are {len(pairs)}.",
        )
    longer = share(sum(len(pair.answer) > len(pair.rejected) for pair in pairs), len(pairs))
    low, high = longer.interval or (0, 1)
    biased = not _FAIR[0] <= longer.count / longer.total <= _FAIR[1]
    return Check(
        "length_bias",
        graded(fail=biased and not low <= 0.5 <= high, warn=biased),
        f"The chosen answer is the longer in {longer.count / longer.total:.1%} of {longer.total:,} pairs "
        f"({low:.0%} to {high:.0%}); 40% to 60% is fair.",
        {"pairs": longer.total, "chosen_longer": longer.value, "interval": longer.interval},
    )


def labelled(samples: Sequence[Sample]) -> list[Sample]:
    """Those of the config with most labels, if the labels are classes."""
    configs = Counter(sample.shape for sample in samples if sample.label)
    rows = (
        [sample for sample in samples if sample.label and sample.shape == configs.most_common(1)[0][0]]
        if configs
        else []
    )
    return rows if len({sample.label for sample in rows}) <= _MOST_CLASSES else []


def shortcuts(samples: Sequence[Sample], ours: bool, quote: Quoter) -> Check:
    rows = some(labelled(samples), _MOST_ROWS)
    classes = {label for label, count in Counter(row.label for row in rows).items() if count >= 2 * _FOLDS}
    rows = [row for row in rows if row.label in classes]
    if len(rows) < _FEWEST_ROWS or len(classes) < 2:
        return Check("shortcuts", "skipped", f"It takes {_FEWEST_ROWS} rows with a label, in two classes or more.")
    labels, chance = [row.label for row in rows], 1 / len(classes)
    views = {
        "metadata": (*_metadata(rows, _OUR_ANNOTATIONS if ours else frozenset()), 30),
        "length": ([[len(row.prompt)] for row in rows], ["characters"], 2 * len(classes)),
        "tokens": (*_tokens(rows), max(_TOKENS, len(classes)) + 1),
    }
    scores = {name: _score(table, names, labels, leaves) for name, (table, names, leaves) in views.items() if names}
    name, (best, used) = max(scores.items(), key=lambda entry: entry[1][0])
    gain = (best - chance) / (1 - chance)
    return Check(
        "shortcuts",
        graded(fail=gain >= _FAIL, warn=gain >= _WARN),
        f"From {name} alone ({quote(', '.join(used))[0]}), a small tree gets {best:.0%} of the labels; "
        f"chance is {chance:.0%}.",
        {
            "rows": len(rows),
            "chance": round(chance, 3),
            **{name: round(score, 3) for name, (score, _) in scores.items()},
        },
    )


def _metadata(rows: Sequence[Sample], left_out: frozenset[str]) -> tuple[Any, list[str]]:
    """Numbers as they are; a column of few values one-hot; any other only as filled or empty."""
    columns: list[tuple[str, list[float]]] = []
    for name in (name for name in rows[0].metadata if name not in left_out):
        values = [row.metadata.get(name) for row in rows]
        distinct = dict.fromkeys(values)
        with suppress(ValueError):
            columns.append(
                (name, [-1e9 if value in (None, "") else max(-1e9, min(1e9, float(value))) for value in values])
            )
            continue
        if len(distinct) <= _MOST_VALUES:
            columns += [(name, [value == one for value in values]) for one in distinct]
        else:
            columns.append((name, [value in (None, "") for value in values]))
    return list(zip(*(column for _, column in columns), strict=True)), [name for name, _ in columns]


def _tokens(rows: Sequence[Sample]) -> tuple[Any, list[str]]:
    from sklearn.feature_extraction.text import CountVectorizer

    counter = CountVectorizer(binary=True, min_df=max(3, len(rows) // 100))
    try:
        return counter.fit_transform(row.prompt[:2000] for row in rows), list(counter.get_feature_names_out())
    except ValueError:  # No word is common enough.
        return None, []


def _score(table: Any, names: list[str], labels: list[str | None], leaves: int) -> tuple[float, list[str]]:
    """Balanced accuracy over the folds, and what the tree leans on most."""
    from sklearn.model_selection import StratifiedKFold, cross_validate
    from sklearn.tree import DecisionTreeClassifier

    tree = DecisionTreeClassifier(max_leaf_nodes=leaves, class_weight="balanced", min_samples_leaf=3, random_state=0)
    folds = StratifiedKFold(_FOLDS, shuffle=True, random_state=0)
    result = cross_validate(tree, table, labels, cv=folds, scoring="balanced_accuracy", return_estimator=True)
    weights = result["estimator"][0].feature_importances_
    used = dict.fromkeys(names[index] for index in (-weights).argsort(kind="stable") if weights[index] > 0.05)
    return float(result["test_score"].mean()), list(used)[:_TOKENS]
