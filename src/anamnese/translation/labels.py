"""Suggest the concepts of an English question, from its topic's scheme in knowledge/labels."""

from functools import cache
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from anamnese.clinical.facts import Status
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.matching import Matcher
from anamnese.clinical.reader import load_reader, vocabulary_of
from anamnese.translation.topics import Identifier, load_topic


class Label(Entry):
    names: dict[str, str] = Field(min_length=1)
    """By language."""
    umls: Annotated[str, StringConstraints(pattern=r"^C\d{7}$")] | None = None
    terms: tuple[str, ...] = ()
    """With none, only a person gives this label."""
    unless: tuple[str, ...] = ()
    """The labels beside which this one is not suggested."""


class Scheme(Entry):
    classes: dict[str, tuple[str, ...]] = {}
    ignore: tuple[str, ...] = ()
    labels: dict[Identifier, Label] = Field(min_length=1)

    @model_validator(mode="after")
    def _labels_exist(self) -> Self:
        for name, label in self.labels.items():
            if unknown := [other for other in label.unless if other == name or other not in self.labels]:
                raise ValueError(f"{name}: unless names {unknown[0]!r}, which is not another label of the scheme")
        return self


def load_scheme(topic: str, knowledge: Knowledge) -> Scheme | None:
    """None for a topic whose questions are not labelled."""
    loaded = _load(topic, knowledge)
    return loaded[0] if loaded else None


def suggest(question: str, topic: str, knowledge: Knowledge) -> list[str]:
    """In the scheme's order. A doubt, a past event and a partner's complaint count; what is denied does not."""
    loaded = _load(topic, knowledge)
    if loaded is None:
        return []
    scheme, vocabulary = loaded
    findings = load_reader(knowledge, "en").find(question, vocabulary)
    found = {finding.concept for finding in findings if finding.status is not Status.DENIED}
    return [name for name, label in scheme.labels.items() if name in found and found.isdisjoint(label.unless)]


@cache
def _load(topic: str, knowledge: Knowledge) -> tuple[Scheme, Matcher[str]] | None:
    entry = load_topic(topic, knowledge)
    if entry is None or entry.scheme is None:
        return None
    file = f"labels/{entry.scheme}.yaml"
    scheme = knowledge.load(file, Scheme)
    terms = {name: label.terms for name, label in scheme.labels.items()}
    return scheme, vocabulary_of(terms, scheme.classes, scheme.ignore, knowledge.where(file))
