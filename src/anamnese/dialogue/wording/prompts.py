"""One language's prompts, and how turns are shown to a model."""

from collections.abc import Iterable, Mapping
from functools import cache

from anamnese.cases.markup import fill, slots_in
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.dialogue.records import Act, Turn
from anamnese.dialogue.transcripts.transcript import Segment
from anamnese.dialogue.wording.packs import Pack, Speech
from anamnese.errors import InputError


class Planned(Entry):
    system: str
    patient: str
    spoken_for: str
    so_far: str
    plan: str
    hesitant: str
    acts: dict[Act, str]
    """What to make of the steps that no scenario describes."""


class Study(Entry):
    system: str
    summary: str
    context: str
    example: str
    first: str
    next: str
    last: str


class Prompts(Entry):
    planned: Planned
    study: Study


@cache
def load_prompts(knowledge: Knowledge, lang: str) -> Prompts:
    return knowledge.load(f"{lang}/dialogue_prompts.yaml", Prompts)


def scene(pack: Pack, topic: str) -> dict[str, str]:
    """In the opening and the closing, the terms are those of the whole talk."""
    topics = [pack.own.topics[topic]] if topic in pack.own.topics else list(pack.own.topics.values())
    return {
        "setting": pack.own.setting,
        **pack.speech.labels,
        "topic": ", ".join(entry.name for entry in topics),
        "terms": ", ".join([term for entry in topics for term in entry.terms[: 30 // len(topics)]]),
    }


def filled(prompt: str, slots: Mapping[str, object]) -> str:
    if unknown := slots_in(prompt) - slots.keys():
        known = ", ".join(f"${slot}" for slot in slots)
        raise InputError(f"A prompt holds ${min(unknown)}, which is not one of its slots: {known}.")
    return fill(prompt, slots).strip()


def as_script(turns: Iterable[Turn | Segment], speech: Speech) -> str:
    return "\n".join(f"{speech.labels.get(turn.speaker, turn.speaker)}: {turn.text}" for turn in turns)
