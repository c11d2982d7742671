"""A classifier over the multilingual MiniLM encoder. Needs the `models` extra."""

import re
from collections.abc import Sequence
from typing import Any

from anamnese.runtime.encoder import SentenceEncoder
from anamnese.triage.evaluation.cases import Labelled

_CLAUSE_END = re.compile(r"[.;,:!?\n]+(?:\s|$)")
_MOST_CLAUSES, _MOST_TOKENS = 40, 64
_HIDDEN, _EPOCHS, _BATCH = 256, 8, 64


def _clauses(text: str) -> list[str]:
    """Without figures, which the reader weighs better and which would make every clause a new one to encode."""
    clauses = (re.sub(r"\d+", "", clause).strip(' -"“”()/%°').lower() for clause in _CLAUSE_END.split(text))
    return [clause for clause in clauses if len(clause) > 3][:_MOST_CLAUSES] or [""]


class EncoderClassifier:
    """Each clause is encoded alone and the strongest response counts, as one sign is enough to decide a level.

    Encoded whole, a case is mostly its small talk.
    """

    def __init__(self, training: Sequence[Labelled]) -> None:
        import torch

        self._encoder = SentenceEncoder(otherwise="pass --core-only")
        vectors, rows = self._encode(training)
        self._mean, self._deviation = vectors.mean(0), vectors.std(0)
        levels = torch.tensor([case.level.urgency for case in training])
        with torch.random.fork_rng():
            torch.manual_seed(0)
            self._fit((vectors - self._mean) / self._deviation, rows, levels)

    def log_probabilities(self, cases: Sequence[Labelled]) -> Any:
        import torch

        vectors, rows = self._encode(cases)
        standard = (vectors - self._mean) / self._deviation
        with torch.inference_mode():
            return torch.cat([self._logits(standard, part) for part in rows.split(_BATCH)]).log_softmax(1).numpy()

    def _encode(self, cases: Sequence[Labelled]) -> tuple[Any, Any]:
        """A vector for each distinct clause, and for each case the indexes of its clauses, padded with -1."""
        import torch

        told = [_clauses(case.text) for case in cases]
        distinct = sorted({clause for clauses in told for clause in clauses}, key=lambda clause: (len(clause), clause))
        index = {clause: position for position, clause in enumerate(distinct)}
        rows = [[index[clause] for clause in clauses] + [-1] * (_MOST_CLAUSES - len(clauses)) for clauses in told]
        return self._encoder.of_sentences(distinct, _MOST_TOKENS), torch.tensor(rows)

    def _fit(self, vectors: Any, rows: Any, levels: Any) -> None:
        import torch
        from torch import nn

        self._clause = nn.Sequential(nn.Dropout(0.5), nn.Linear(vectors.shape[1], _HIDDEN), nn.ReLU())
        self._case = nn.Sequential(nn.Dropout(0.3), nn.Linear(_HIDDEN, 3))
        network = nn.ModuleList([self._clause, self._case])
        batches = [batch for _ in range(_EPOCHS) for batch in torch.randperm(len(rows)).split(_BATCH)]
        optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=len(batches))
        for batch in batches:
            optimiser.zero_grad()
            nn.functional.cross_entropy(self._logits(vectors, rows[batch]), levels[batch]).backward()
            optimiser.step()
            schedule.step()
        network.eval()

    def _logits(self, vectors: Any, rows: Any) -> Any:
        real = rows >= 0
        responses = vectors.new_zeros(*rows.shape, _HIDDEN)
        responses[real] = self._clause(vectors[rows[real]])
        return self._case(responses.max(1).values)
