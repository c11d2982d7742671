"""The multilingual MiniLM sentence encoder. Needs the `models` extra."""

from collections.abc import Sequence
from typing import Any

from anamnese.errors import InputError, WorkError
from anamnese.runtime.local_model import has_models_extra

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_BATCH = 64
_WINDOW = 128
"""The longest input, in tokens, that the model's own configuration reads."""


class SentenceEncoder:
    def __init__(self, otherwise: str) -> None:
        """`otherwise` tells the user how to do without it."""
        if not has_models_extra():
            raise InputError(f"The encoder needs the models extra. Run pip install '.[models]', or {otherwise}.")
        from transformers import AutoModel, AutoTokenizer

        try:
            self._tokenizer, self._model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)
        except OSError:
            raise WorkError(f"Cannot load {ENCODER} from the Hub or its cache. Connect once, or {otherwise}.") from None

    def of_sentences(self, sentences: Sequence[str], most_tokens: int = _WINDOW) -> Any:
        """A tensor with a row a sentence. Batches are taken in order, so sort by length first."""
        import torch

        vectors = []
        for start in range(0, len(sentences), _BATCH):
            batch = list(sentences[start : start + _BATCH])
            tokens = self._tokenizer(batch, padding=True, truncation=True, max_length=most_tokens, return_tensors="pt")
            with torch.no_grad():
                mask = tokens["attention_mask"][..., None]
                vectors.append((self._model(**tokens).last_hidden_state * mask).sum(1) / mask.sum(1))
        return torch.cat(vectors)

    def of_texts(self, texts: Sequence[str]) -> Any:
        """An array with a unit vector a text: the mean over all its windows. An empty text has zeros."""
        import numpy as np
        from sklearn.preprocessing import normalize

        windows = sorted((size, window, n) for n, text in enumerate(texts) for size, window in self._windows(text))
        sums = np.zeros((len(texts), self._model.config.hidden_size))
        vectors = self.of_sentences([window for _, window, _ in windows]).numpy() if windows else []
        for (size, _, n), vector in zip(windows, vectors, strict=True):
            sums[n] += size * vector
        return normalize(sums)

    def _windows(self, text: str) -> list[tuple[int, str]]:
        """Each with its number of tokens. A few are kept free, for the special ones and for a word cut in two."""
        tokens = self._tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        spans, size = tokens["offset_mapping"], _WINDOW - 4
        parts = (spans[start : start + size] for start in range(0, len(spans), size))
        return [(len(part), text[part[0][0] : part[-1][1]]) for part in parts]
