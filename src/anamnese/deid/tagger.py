"""A small convolutional tagger over words. scripts/tagger/ trains it.

Weights and activations are whole numbers, whose sums float32 holds exactly, so every machine tags alike.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from anamnese.deid.features import gap_feature, word_features
from anamnese.deid.lexicon import Lexicon
from anamnese.deid.spans import Label
from anamnese.deid.text import Text

WEIGHTS = Path(__file__).parent / "tagger.npz"
LABELS = (
    Label.PERSON,
    Label.ADDRESS,
    Label.LOCATION,
    Label.HOSPITAL,
    Label.DATE,
    Label.PHONE,
    Label.ID,
    Label.EMAIL,
    Label.URL,
)
"""Class 0 is no identifier; then each label has a class for its first word and one for the others."""
DILATIONS = (1, 1, 2, 4)
ACTIVATION_SCALE, WEIGHT_SCALE, CEILING = 32, 128, 8

_WORDS_AT_ONCE = 4096
_MOST_REMEMBERED = 50_000
_WORDS_FOR_ONE_THREAD = 40

Floats = NDArray[np.float32]


class _Rows(dict[str, int]):
    """Each word's input vector, summed from its features on first sight."""

    def __init__(self, tagger: "Tagger", lexicon: Lexicon, has_case: bool) -> None:
        self._tagger, self._lexicon, self._has_case = tagger, lexicon, has_case
        self.vectors = np.zeros((_MOST_REMEMBERED + 2 * _WORDS_AT_ONCE, tagger.embeddings.shape[1]), np.float32)

    def __missing__(self, word: str) -> int:
        known = self._tagger.feature_ids
        ids = [known[feature] for feature in word_features(word, self._lexicon, self._has_case) if feature in known]
        self[word] = row = len(self)
        np.add.reduce(self._tagger.embeddings.take(ids, axis=0), axis=0, out=self.vectors[row])
        return row


class _GapIds(dict[str, int]):
    def __init__(self, names: list[str]) -> None:
        self._known = {name: index for index, name in enumerate(names)}

    def __missing__(self, gap: str) -> int:
        index = self._known.get(gap_feature(gap), 0)
        if len(gap) < 8 and len(self) < _MOST_REMEMBERED:
            self[gap] = index
        return index


class Tagger:
    def __init__(self) -> None:
        with np.load(WEIGHTS) as file:
            arrays = {name: file[name].astype(np.float32) for name in file.files if name != "names"}
            features, gaps = (part.split("\x1f") for part in file["names"].tobytes().decode().split("\x1e"))
        self.feature_ids = {feature: index for index, feature in enumerate(features)}
        self.embeddings = arrays["embeddings"]
        self._gap_ids, self._before, self._after = _GapIds(gaps), arrays["gap_before"], arrays["gap_after"]
        # Dividing by a power of two is exact.
        self._layers = [(arrays[f"weights{n}"] / WEIGHT_SCALE, arrays[f"bias{n}"]) for n in range(len(DILATIONS) + 1)]
        self._rows: dict[tuple[str, bool], _Rows] = {}
        self._threads = ThreadpoolController()

    def scores(self, text: Text) -> Floats:
        """Each word's logit for each class, times ACTIVATION_SCALE."""
        if text.size <= _WORDS_FOR_ONE_THREAD:
            return self._stretch(text, 0, text.size)
        reach, parts = sum(DILATIONS), []
        # The matrices are too small to share: a second thread would only spin.
        with self._threads.limit(limits=1):
            for start in range(0, text.size, _WORDS_AT_ONCE):
                low, end = max(0, start - reach), min(start + _WORDS_AT_ONCE, text.size)
                parts.append(self._stretch(text, low, min(end + reach, text.size))[start - low : end - low])
        return np.concatenate(parts)

    def _stretch(self, text: Text, start: int, end: int) -> Floats:
        key = (text.lexicon.lang, text.has_case)
        if key not in self._rows or len(self._rows[key]) > _MOST_REMEMBERED:
            self._rows[key] = _Rows(self, text.lexicon, text.has_case)
        rows = self._rows[key]
        gaps = list(map(self._gap_ids.__getitem__, text.gaps[start : end + 1]))
        state = rows.vectors.take(list(map(rows.__getitem__, text.cased[start:end])), axis=0)
        state += self._before.take(gaps[:-1], axis=0)
        state += self._after.take(gaps[1:], axis=0)
        for dilation, (weights, bias) in zip(DILATIONS, self._layers, strict=False):
            before, change, after = state @ weights
            change[dilation:] += before[:-dilation]
            change[:-dilation] += after[dilation:]
            change += bias
            np.rint(change, out=change)
            np.maximum(change, 0, out=change)
            state += np.minimum(change, CEILING * ACTIVATION_SCALE, out=change)
        weights, bias = self._layers[-1]
        scores: Floats = state @ weights + bias
        return scores
