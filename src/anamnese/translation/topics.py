"""Sort an English question into a topic, by the signs that knowledge/topics gives each one."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import Field, StringConstraints

from anamnese.clinical.facts import Status
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.matching import Matcher
from anamnese.clinical.reader import load_reader, vocabulary_of
from anamnese.errors import InputError

GENERAL = "general"
"""The topic of a question that has no other."""

Identifier = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]


class Sign(Entry):
    points: int
    terms: tuple[str, ...]


class Topic(Entry):
    scheme: Identifier | None = None
    """A file of knowledge/labels."""
    threshold: int = Field(default=1, ge=1)
    classes: dict[str, tuple[str, ...]] = {}
    ignore: tuple[str, ...] = ()
    signs: dict[Identifier, Sign] = Field(min_length=1)


@dataclass(frozen=True)
class _Selector:
    topic: Topic
    vocabulary: Matcher[str]


def topic_names(knowledge: Knowledge) -> list[str]:
    return [*_selectors(knowledge), GENERAL]


def load_topic(name: str, knowledge: Knowledge) -> Topic | None:
    """None for the general topic, which has no file."""
    if name not in topic_names(knowledge):
        raise InputError(
            f"No topic {name[:40]!r}. Choose from {', '.join(topic_names(knowledge))}, or add it with --knowledge."
        )
    return None if name == GENERAL else _selectors(knowledge)[name].topic


def topic_of(question: str, knowledge: Knowledge) -> str:
    """The topic that is furthest past its threshold; of equals, the first by name."""
    margins = {
        name: _points(question, selector, knowledge) - selector.topic.threshold
        for name, selector in _selectors(knowledge).items()
    }
    return max((name for name in margins if margins[name] >= 0), key=margins.__getitem__, default=GENERAL)


def _points(question: str, selector: _Selector, knowledge: Knowledge) -> int:
    """A sign counts once. One that is only history is worth a point at most: it is seldom what is asked about."""
    findings = load_reader(knowledge, "en").find(question, selector.vocabulary)
    stated = {finding.concept for finding in findings if finding.status is not Status.DENIED}
    current = {finding.concept for finding in findings if finding.status not in (Status.DENIED, Status.PAST)}
    signs = selector.topic.signs
    return sum(signs[name].points if name in current else min(signs[name].points, 1) for name in stated)


@cache
def _selectors(knowledge: Knowledge) -> dict[str, _Selector]:
    selectors = {}
    for name in knowledge.names_in("topics"):
        file = f"topics/{name}.yaml"
        where = knowledge.where(file)
        if name == GENERAL:
            raise InputError(f"{where}: {GENERAL} is whatever no other topic takes. Give this file another name.")
        topic = knowledge.load(file, Topic)
        if topic.scheme and topic.scheme not in knowledge.names_in("labels"):
            raise InputError(f"{where}: there is no scheme {topic.scheme!r}. Add labels/{topic.scheme}.yaml.")
        terms = {sign: entry.terms for sign, entry in topic.signs.items()}
        selectors[name] = _Selector(topic, vocabulary_of(terms, topic.classes, topic.ignore, where))
    return selectors
