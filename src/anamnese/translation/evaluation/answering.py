"""The systems that answer the scored questions: two baselines, a file and a server."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from anamnese.errors import InputError
from anamnese.runtime.llm import Request, Server, ask_all
from anamnese.runtime.seeds import random_for
from anamnese.translation.evaluation.examples import Example
from anamnese.translation.evaluation.features import tf_idf
from anamnese.translation.evaluation.tables import IDS, as_key, columns_of, open_table, text_in
from anamnese.translation.meddialog_tree import SIDE

_QUESTIONS_AT_ONCE = 256


@dataclass(frozen=True)
class Answers:
    texts: list[str]
    """One for each question; empty where there is none."""
    faults: Counter[str] = field(default_factory=Counter)
    unused: int = 0
    """Predictions for ids that are not scored."""


def at_random(training: Sequence[Example], questions: Sequence[Example], seed: int) -> Answers:
    """The floor: what any doctor's answer shares with any other."""
    return Answers([random_for(seed, "answer", question.id).choice(training).answer for question in questions])


def retrieved(training: Sequence[Example], questions: Sequence[Example]) -> Answers:
    """The answer to the nearest training question."""
    known, asked = tf_idf([example.text for example in training], [example.text for example in questions])
    by_feature = known.T.tocsr()
    blocks = (asked[start : start + _QUESTIONS_AT_ONCE] for start in range(0, len(questions), _QUESTIONS_AT_ONCE))
    return Answers([training[n].answer for block in blocks for n in (block @ by_feature).toarray().argmax(1)])


def predicted(path: Path, column: str | None, questions: Sequence[Example], encoding: str) -> Answers:
    """An id may end in MedDialog-FR's `_q` or `_a`."""
    table = open_table(path, {"prediction": column}, encoding)
    if (id_column := table.find(*IDS)) is None:
        raise InputError(f"{path}: no column 'id'. Its columns are {table.listed()}. Add the ids of the scored rows.")
    column = columns_of(table, {"prediction": column})["prediction"]
    wanted = {question.id for question in questions}
    if len(wanted) < len(questions):
        raise InputError("Two scored rows have the same id, so predictions cannot be matched. Give each its own.")
    texts: dict[str, str] = {}
    for number, row in enumerate(table.rows(), 1):
        if not (key := as_key(table.stripped(row, id_column, number))):
            raise InputError(f"{path}, row {number}: the id is empty. Fill it in, or remove the row.")
        if key not in wanted and SIDE.sub("", key) in wanted:
            key = SIDE.sub("", key)
        if key in texts:
            raise InputError(f"{path}, row {number}: a second prediction for {key[:40]!r}. Keep one for each id.")
        texts[key] = text_in(table, row, column, number)
    if wanted.isdisjoint(texts):
        raise InputError(f"{path}: none of its ids is that of a scored row, such as {questions[0].id[:40]!r}.")
    lacking = (
        "the prediction is empty" if q.id in texts else "no prediction" for q in questions if not texts.get(q.id)
    )
    return Answers([texts.get(question.id, "") for question in questions], Counter(lacking), len(texts.keys() - wanted))


def generated(server: Server, questions: Sequence[Example], system: str | None, most_tokens: int, seed: int) -> Answers:
    if most_tokens >= server.context_tokens:
        raise InputError("--most-tokens leaves no room for the question. Lower it, or raise --context-tokens.")
    opening = (("system", system),) if system else ()
    requests = (Request((*opening, ("user", q.text)), most_tokens, temperature=0, seed=seed) for q in questions)
    replies = list(ask_all(server, requests))
    return Answers([reply.text for reply in replies], Counter(reply.fault for reply in replies if reply.fault))
