"""The two configs of a translated corpus: their columns, and their rows."""

from collections.abc import Mapping, Sequence

from anamnese.corpus.columns import MESSAGES, Column
from anamnese.corpus.folder import Config
from anamnese.corpus.splits import TRAIN
from anamnese.corpus.tables.table import Row
from anamnese.translation.pairs import SIDES, Pair, Side

QA, NEEDS_REVIEW = "qa", "needs_review"

_WITHHELD = (
    Column("id", "string", "The source file and the session in it"),
    Column("lang", "string", "The language translated into"),
    Column("source", "string", "The file that it was read from"),
    Column("topic", "string", "By keywords in the question"),
    Column("question_source", "string", "The English question, masked"),
    Column("answer_source", "string", "The English answer, masked"),
    Column("question_machine", "string", "The question as the model translated it"),
    Column("answer_machine", "string", "The answer as the model translated it"),
    Column("question", "string", "The post-edited question, or else the machine's"),
    Column("answer", "string", "The post-edited answer, or else the machine's"),
    Column("post_edited", "bool", "A person corrected or approved both"),
    Column("flags", [dict.fromkeys(("kind", "detail", "side"), "string")], "What differs from the source"),
    Column("risk", "float64", "The weighted sum of the flags; an order, not a probability"),
    Column("concepts", ["string"], "The labels of the question, if its topic has a scheme"),
    Column("concepts_confirmed", "bool", "A person confirmed them; else they are automatic"),
    Column("sampled", "bool", "It is in the random post-editing sample"),
)
_TRAINABLE = (
    *_WITHHELD,
    Column("prompt", MESSAGES, "`question`, as TRL takes it"),
    Column("completion", MESSAGES, "`answer`, as TRL takes it"),
)


def make_configs(splits: Mapping[str, Sequence[Pair]], withheld: Sequence[Pair], lang: str) -> dict[str, Config]:
    def trainable(pair: Pair) -> Row:
        return _row(pair, lang) | {
            "prompt": [{"role": "user", "content": pair.question.text}],
            "completion": [{"role": "assistant", "content": pair.answer.text}],
        }

    return {
        QA: Config(_TRAINABLE, {name: list(map(trainable, pairs)) for name, pairs in splits.items()}),
        NEEDS_REVIEW: Config(_WITHHELD, {TRAIN: [_row(pair, lang) for pair in withheld]}),
    }


def _row(pair: Pair, lang: str) -> Row:
    return {
        "id": pair.id,
        "lang": lang,
        "source": pair.source,
        "topic": pair.topic,
        **{f"{name}_source": side.source for name, side in pair.sides()},
        **{f"{name}_machine": side.machine for name, side in pair.sides()},
        **{name: side.text for name, side in pair.sides()},
        "post_edited": pair.post_edited,
        "flags": [flag.as_row() | {"side": name} for name, side in pair.sides() for flag in side.flags],
        "risk": pair.risk,
        "concepts": list(pair.concepts),
        "concepts_confirmed": pair.concepts_confirmed,
        "sampled": pair.sampled,
    }


def pair_of(row: Row, split: str | None = None) -> Pair:
    """Without its flags, which `Pair.checked` finds again."""

    def side(name: str) -> Side:
        machine = row[f"{name}_machine"]
        return Side(row[f"{name}_source"], machine, row[name] if row["post_edited"] or row[name] != machine else None)

    question, answer = map(side, SIDES)
    labels = tuple(row["concepts"]), row["concepts_confirmed"]
    return Pair(row["id"], row["source"], row["topic"], question, answer, *labels, row["sampled"], split)
