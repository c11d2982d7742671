"""Tell from a table's columns what kind of data it is, and what each row asks and answers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from anamnese.corpus.tables.table import Row, Table, strings_of

Kind = Literal["supervised", "preference", "dialogue", "parallel", "text"]

_PROMPTS = ("description", "prompt", "question_text", "question", "input", "instruction", "patient", "query", "text")
_CASES = ("clinical_case", "input", "instruction")
"""What a model reads along with the question."""
_ANSWERS = ("completion", "answer", "output", "response", "doctor", "reply", "target")
_TURNS = ("turns", "messages", "conversations", "dialogue", "utterances")
_LABELS = ("level", "label", "class", "category", "cop", "correct_answers")
_LANGUAGES = ("en", "fr", "nl", "de", "es", "it", "pt")
_SIDES = (("source", "target"), ("src", "tgt"), ("text", "translation"))
EXPECTED = (*_PROMPTS, *_ANSWERS, *_TURNS, *_LANGUAGES, "chosen", "id")


@dataclass(frozen=True)
class Shape:
    kind: Kind
    prompt: tuple[str, ...]
    answer: str | None = None
    rejected: str | None = None
    label: str | None = None

    @property
    def columns(self) -> set[str]:
        return {*self.prompt, *filter(None, (self.answer, self.rejected, self.label))}


def shape_of(table: Table) -> Shape | None:
    """None where no column holds text."""
    find, label = table.find, table.find(*_LABELS)
    prompt = tuple(dict.fromkeys(filter(None, [*map(find, _CASES), find(*_PROMPTS)])))
    if find("description") and (question := find("patient", "question")):
        prompt = (question,)  # There, the description is a title.
    if (chosen := find("chosen")) and (rejected := find("rejected")):
        return Shape("preference", prompt, chosen, rejected)
    if turns := find(*_TURNS):
        return Shape("dialogue", (turns,), label=label)
    languages = [column for column in map(find, _LANGUAGES) if column]
    for source, target in (languages[:2] if languages[1:] else (None, None), *(map(find, pair) for pair in _SIDES)):
        if source and target:
            return Shape("parallel", (source,), target)
    if translation := find("translation"):
        return Shape("parallel", (translation,))
    answer, prompt = find(*_ANSWERS), prompt or _longest_text(table)
    return Shape("supervised" if answer or label else "text", prompt, answer, label=label) if prompt else None


def _longest_text(table: Table) -> tuple[str, ...]:
    lengths = dict.fromkeys(table.columns, 0)
    for row, _ in zip(table.rows(), range(200), strict=False):
        for column, value in row.items():
            lengths[column] += sum(len(text) for text in strings_of(value) if " " in text.strip())
    return (max(lengths, key=lengths.__getitem__),) if any(lengths.values()) else ()


def parts_of(row: Row, shape: Shape) -> tuple[Shape, str, str, str]:
    """A row's own shape, its prompt, its answer and its rejected answer."""
    cell = row.get(shape.prompt[0]) if shape.prompt else None
    if shape.kind == "parallel" and not shape.answer and isinstance(cell, dict) and len(cell) == 2:
        source, target = cell
        return Shape("parallel", (source,), target), spoken(cell[source]), spoken(cell[target]), ""
    if shape.kind == "dialogue" and isinstance(cell, list) and len(said := list(filter(None, map(spoken, cell)))) == 2:
        return replace(shape, kind="supervised"), said[0], said[1], ""
    prompt = "\n".join(filter(None, (spoken(row.get(column)) for column in shape.prompt)))
    answer, rejected = (spoken(row.get(column or ""), last=True) for column in (shape.answer, shape.rejected))
    if shape.kind == "preference" and not prompt and isinstance(chat := row.get(shape.answer or ""), list):
        prompt = spoken(chat[:-1])
    return shape, prompt, answer, rejected


def system_prompts(cell: object) -> Iterator[str]:
    for message in cell if isinstance(cell, list) else ():
        if isinstance(message, dict) and "system" in (message.get("role"), message.get("from")):
            yield spoken(message.get("content") or message.get("value"))


def spoken(value: object, *, last: bool = False) -> str:
    """A cell's text. Of a chat, what is said and not the system prompt; with `last`, its final message alone."""
    if isinstance(value, list):
        return "\n".join(filter(None, map(spoken, value[-1:] if last else value)))
    if isinstance(value, dict):
        said = next((value[key] for key in ("content", "text", "value", "utterance") if key in value), None)
        is_system = "system" in (value.get("role"), value.get("from"))
        return "" if is_system else spoken(list(value.values()) if said is None else said)
    return "" if value is None else str(value)


def texts_of(row: Row) -> Iterator[str]:
    """All that publishing the row would show."""
    return (text for value in row.values() for text in strings_of(value))
