"""TF-IDF over words and pieces of words, which needs no language pack."""

from collections.abc import Sequence
from typing import Any

DESCRIPTION = "TF-IDF of words and of 3 to 5 characters within words, sublinear, without case or accents"

_MOST_FEATURES = 300_000
_FEW_TEXTS = 200
"""Below this, a feature seen once is too much of what there is to drop."""


def tf_idf(training: Sequence[str], others: Sequence[str]) -> tuple[Any, Any]:
    """Sparse rows of unit length for both, with features from `training` alone."""
    from scipy.sparse import csr_matrix, hstack
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import normalize

    blocks = []
    for kind in ({}, {"analyzer": "char_wb", "ngram_range": (3, 5)}):
        vectorizer = TfidfVectorizer(
            sublinear_tf=True,
            strip_accents="unicode",
            min_df=1 if len(training) < _FEW_TEXTS else 2,
            max_features=_MOST_FEATURES,
            **kind,
        )
        try:
            blocks.append((vectorizer.fit_transform(training), vectorizer.transform(others)))
        except ValueError:  # The texts have no feature of this kind.
            blocks.append((csr_matrix((len(training), 1)), csr_matrix((len(others), 1))))
    learnt, rest = (normalize(hstack(parts, format="csr")) for parts in zip(*blocks, strict=True))
    return learnt, rest
