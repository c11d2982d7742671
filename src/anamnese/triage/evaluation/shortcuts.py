"""How well the level can be told from a vignette's metadata alone, without reading it."""

import math
from collections.abc import Sequence

from anamnese.corpus.statistics import Share, share
from anamnese.corpus.tables.table import Row

_FEWEST_ROWS = 100


def metadata_accuracy(rows: Sequence[Row]) -> Share:
    """Voice, length, onset, number of vitals, language and sex; chance is 1/3.

    The folds are random rather than by presentation, which lets the classifier do better: the stricter test.
    """
    from sklearn.ensemble import HistGradientBoostingClassifier
    from sklearn.model_selection import KFold, cross_val_predict

    generated = [row for row in rows if row.get("presentation_id")]
    if len(generated) < _FEWEST_ROWS:
        return share(0, 0)
    voices, languages = (sorted({row[column] for row in generated}) for column in ("voice", "lang"))
    features = [
        [
            voices.index(row["voice"]),
            len(row["description"]),
            row["onset_hours"] or math.nan,
            sum(value is not None for value in row["vitals"].values()),
            languages.index(row["lang"]),
            row["sex"] == "female",
        ]
        for row in generated
    ]
    levels = [row["level"] for row in generated]
    folds = KFold(3, shuffle=True, random_state=0)
    predicted = cross_val_predict(HistGradientBoostingClassifier(random_state=0), features, levels, cv=folds)
    return share(int((predicted == levels).sum()), len(levels))
