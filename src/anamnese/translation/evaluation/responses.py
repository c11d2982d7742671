"""`anamnese evaluate responses`: score answers to the test questions against the doctors' own."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anamnese.corpus.files import StrPath, refuse_to_overwrite
from anamnese.corpus.tables.writing import write_table
from anamnese.errors import InputError
from anamnese.runtime.encoder import ENCODER, SentenceEncoder
from anamnese.runtime.llm import Server
from anamnese.runtime.local_model import has_models_extra
from anamnese.translation.evaluation import features, intervals
from anamnese.translation.evaluation.answering import Answers, at_random, generated, predicted, retrieved
from anamnese.translation.evaluation.examples import Example, require_writable
from anamnese.translation.evaluation.reading import read_answered
from anamnese.translation.evaluation.response_scores import ResponseScores, score_responses


@dataclass(frozen=True)
class ResponseEvaluation:
    scored_split: str
    rows: dict[str, int]
    machine_references: int | None
    """The reference answers that nobody post-edited; None when the input does not say."""
    empty_rows: int
    copied_in_training: int
    unused_predictions: int
    systems: dict[str, ResponseScores]
    settings: dict[str, Any]


def evaluate_responses(
    path: StrPath,
    *,
    predictions: StrPath | None = None,
    llm: Server | None = None,
    system: str | None = None,
    most_tokens: int = 1024,
    topic: str | None = None,
    question_column: str | None = None,
    answer_column: str | None = None,
    prediction_column: str | None = None,
    core_only: bool = False,
    output: StrPath | None = None,
    seed: int = 0,
    encoding: str = "utf-8",
) -> ResponseEvaluation:
    """Score `random` and `retrieval`, and any predictions file or server beside them."""
    if system and not llm:
        raise InputError("--system is the system prompt of a server, so it needs --llm and --model.")
    if output is not None:
        require_writable(Path(output), Path(path))
        if predictions is not None:
            refuse_to_overwrite(Path(predictions), Path(output))
    splits = read_answered(Path(path), {"question": question_column, "answer": answer_column}, topic, encoding)
    scored_split, scored = splits.scored()
    if not splits.train and predictions is None and not llm:
        raise InputError(f"{path} has no training row to retrieve an answer from. Pass --predictions or --llm.")

    # What can be refused goes first, so that a bad file or a missing encoder costs no request.
    given: dict[str, Answers] = {}
    if predictions is not None:
        given["predictions"] = predicted(Path(predictions), prediction_column, scored, encoding)
    encoder = SentenceEncoder(otherwise="pass --core-only") if has_models_extra() and not core_only else None
    if llm:
        given["llm"] = generated(llm, scored, system, most_tokens, seed)
    if splits.train:
        given = {"random": at_random(splits.train, scored, seed), "retrieval": retrieved(splits.train, scored)} | given
    if output is not None:
        _write(Path(output), scored, given)

    edited = [example.post_edited for example in scored]
    return ResponseEvaluation(
        scored_split=scored_split,
        rows={name: len(examples) for name, examples in splits.by_name().items()},
        machine_references=None if None in edited else edited.count(False),
        empty_rows=splits.empty_rows,
        copied_in_training=splits.copied_in_training(),
        unused_predictions=sum(answers.unused for answers in given.values()),
        systems=_scores(given, [example.answer for example in scored], encoder, seed),
        settings={
            "columns": splits.columns,
            "retrieval": f"cosine over {features.DESCRIPTION}",
            "llm": llm and {"model": llm.model, "system": system, "most_tokens": most_tokens, "temperature": 0},
            "encoder": ENCODER if encoder else None,
            "intervals": intervals.METHOD,
            "seed": seed,
        },
    )


def _scores(
    given: dict[str, Answers], references: list[str], encoder: SentenceEncoder | None, seed: int
) -> dict[str, ResponseScores]:
    meant = encoder.of_texts(references) if encoder else None
    scores = {}
    for name, answers in given.items():
        similarities = (encoder.of_texts(answers.texts) * meant).sum(1) if encoder else None
        scores[name] = score_responses(answers.texts, references, answers.faults, similarities, seed)
    return scores


def _write(output: Path, scored: list[Example], given: dict[str, Answers]) -> None:
    rows = (
        {"id": example.id, "question": example.text, "reference": example.answer}
        | {name: answers.texts[n] for name, answers in given.items()}
        for n, example in enumerate(scored)
    )
    write_table(output, ["id", "question", "reference", *given], rows)
