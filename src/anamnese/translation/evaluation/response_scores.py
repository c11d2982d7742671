"""How close answers are to their references: ROUGE, BLEU, chrF and embedding similarity."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from anamnese.translation.evaluation.intervals import Estimate, estimates

ROUGE = "mean F1 over lower-case words with their accents, no stemming; L over the whole answer"

_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class ResponseScores:
    """BLEU and chrF run to 100, the others to 1."""

    rouge1: Estimate
    rouge2: Estimate
    rouge_l: Estimate
    bleu: Estimate
    chrf: Estimate
    embedding_similarity: Estimate | None
    length_ratio: float
    """Words written over words in the references."""
    empty: int
    faults: dict[str, int]
    """Why answers are empty."""
    signatures: dict[str, str]


def rouge(answer: str, reference: str) -> tuple[float, float, float]:
    """ROUGE-1, -2 and -L. The usual package keeps only a to z, and so reads "règles" as "r" and "gles"."""
    from rapidfuzz.distance import LCSseq

    said, meant = _words(answer), _words(reference)

    def f1(shared: int, size: int) -> float:
        return 2 * shared / size if shared else 0.0

    def of_runs(length: int) -> float:
        ours, theirs = (Counter(zip(*(w[n:] for n in range(length)), strict=False)) for w in (said, meant))
        return f1((ours & theirs).total(), ours.total() + theirs.total())

    return of_runs(1), of_runs(2), f1(LCSseq.similarity(said, meant), len(said) + len(meant))


def score_responses(
    answers: Sequence[str], references: Sequence[str], faults: Counter[str], similarities: Any | None, seed: int
) -> ResponseScores:
    from sacrebleu.metrics.bleu import BLEU
    from sacrebleu.metrics.chrf import CHRF

    def means(rows: Any) -> list[Estimate]:
        return estimates(rows, lambda sums: sums / len(references), seed)

    def of_corpus(metric: Any) -> Estimate:
        # The two steps of corpus_score, as sacrebleu's own bootstrap takes them.
        statistics = metric._extract_corpus_statistics(answers, [references])
        return estimates(statistics, lambda sums: [metric._compute_score_from_stats(sums.tolist()).score], seed)[0]

    answers, references = ([unicodedata.normalize("NFC", text) for text in side] for side in (answers, references))
    rouge1, rouge2, rouge_l = means(list(map(rouge, answers, references)))
    bleu, chrf = BLEU(force=True), CHRF()
    written, wanted = (sum(len(_words(text)) for text in side) for side in (answers, references))
    return ResponseScores(
        rouge1,
        rouge2,
        rouge_l,
        of_corpus(bleu),
        of_corpus(chrf),
        embedding_similarity=None if similarities is None else means(similarities[:, None])[0],
        length_ratio=round(written / max(wanted, 1), 4),
        empty=sum(not answer for answer in answers),
        faults=dict(faults),
        signatures={"bleu": str(bleu.get_signature()), "chrf": str(chrf.get_signature()), "rouge": ROUGE},
    )


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text).lower())
