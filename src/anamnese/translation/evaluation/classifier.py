"""A logistic regression for each label, and the thresholds that turn its probabilities into labels."""

from dataclasses import dataclass
from typing import Any

from anamnese.translation.evaluation.label_scores import f1_of

C = 5
DESCRIPTION = f"a logistic regression a label, C={C}, balanced classes"

_UNTUNED = 0.5
_GRID = sorted((step / 40 for step in range(2, 39)), key=lambda threshold: abs(threshold - _UNTUNED))
"""Of thresholds that score alike, the first is taken: the one that strays least."""
_FEWEST_POSITIVES = 10


@dataclass(frozen=True)
class Thresholds:
    by_label: list[float]
    at_least_one: bool
    """A text that reaches no threshold gets its likeliest label."""

    def decide(self, probabilities: Any) -> Any:
        given = probabilities >= self.by_label
        if self.at_least_one:
            bare = ~given.any(1)
            given[bare, probabilities[bare].argmax(1)] = True
        return given


def probabilities_of(training: Any, truth: Any, others: Any) -> Any:
    """A row for each of `others`, a column a label."""
    import numpy as np
    from sklearn.linear_model import LogisticRegression

    def of_label(has_it: Any) -> Any:
        if has_it.all() or not has_it.any():
            return np.full(others.shape[0], float(has_it[0]))
        model = LogisticRegression(
            C=C, class_weight="balanced", solver="liblinear", dual=True, max_iter=5000, random_state=0
        )
        return model.fit(training, has_it).predict_proba(others)[:, 1]

    return np.column_stack([of_label(column) for column in truth.T])


def tune(probabilities: Any, truth: Any, at_least_one: bool) -> Thresholds:
    """Halfway between a label's own best threshold, which overfits, and the one that is best for all."""
    import numpy as np

    support = truth.sum(0)
    tried = (probabilities >= threshold for threshold in _GRID)
    scores = np.nan_to_num([f1_of((given & truth).sum(0), given.sum(0), support) for given in tried])
    shared, own = _GRID[(scores @ support).argmax()], np.take(_GRID, scores.argmax(0))
    halfway = np.where(support >= _FEWEST_POSITIVES, (own + shared) / 2, shared)
    return Thresholds(halfway.round(4).tolist(), at_least_one)
