"""The two configs of a dialogue corpus: their columns, and their rows."""

from collections.abc import Sequence
from itertools import groupby

from anamnese.clinical.concepts import Concepts, load_concepts
from anamnese.clinical.facts import Status
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.columns import MESSAGES, Column, Kind
from anamnese.corpus.folder import Config
from anamnese.corpus.splits import SHARES, Group, split_groups
from anamnese.corpus.tables.table import Row
from anamnese.dialogue.records import Dialogue, Fact
from anamnese.dialogue.settings import Settings
from anamnese.dialogue.transcripts.transcript import Segment, Transcript
from anamnese.dialogue.wording.packs import load_pack
from anamnese.dialogue.wording.prompts import filled

_FACT: Kind = {
    **dict.fromkeys(("name", "kind", "value"), "string"),
    "number": "float64",
    **dict.fromkeys(("unit", "concept", "umls"), "string"),
    "said": "bool",
}
_EVERY_CONFIG = (
    Column("id", "string", "The same in both configs"),
    Column("lang", "string", "The language spoken"),
    Column("scenario", "string", "The kind of consultation"),
)
DIALOGUES = (
    *_EVERY_CONFIG,
    Column("generator", "string", "`phrases`, `planned` or `study`"),
    Column("model", "string", "The model that worded it; null for `phrases`"),
    Column("level", "string", "The triage level of an emergency intake; else null"),
    Column("presentation_id", "string", "The catalogue entry of an emergency intake; else null"),
    Column("facts", [_FACT], "What is true of the patient, and whether a turn was planned to say it"),
    Column(
        "turns",
        [dict.fromkeys(("speaker", "text", "topic", "act"), "string")],
        "One act each, so a speaker may have several in a row",
    ),
)
CHAT = (*_EVERY_CONFIG, Column("messages", MESSAGES, "The doctor as `assistant`; roles alternate"))
COLUMNS = {"dialogues": DIALOGUES, "messages": CHAT}


def make_configs(dialogues: Sequence[Dialogue], knowledge: Knowledge, settings: Settings) -> dict[str, Config]:
    splits, concepts = _split(dialogues, settings.seed), load_concepts(knowledge)

    def opening(dialogue: Dialogue) -> Row:
        return {"id": dialogue.id, "lang": dialogue.lang, "scenario": dialogue.scenario}

    def whole(dialogue: Dialogue) -> Row:
        return opening(dialogue) | {
            "generator": settings.generator,
            "model": settings.model,
            "level": dialogue.level and dialogue.level.value,
            "presentation_id": dialogue.presentation_id,
            "facts": [_fact(fact, concepts) for fact in dialogue.facts],
            "turns": [{"speaker": t.speaker, "text": t.text, "topic": t.topic, "act": t.act} for t in dialogue.turns],
        }

    def chat(dialogue: Dialogue) -> Row:
        return opening(dialogue) | {"messages": _messages(dialogue, knowledge)}

    return {
        name: Config(columns, {split: list(map(row, members)) for split, members in splits.items()})
        for name, columns, row in (("dialogues", DIALOGUES, whole), ("messages", CHAT, chat))
    }


def transcript_of(row: Row) -> Transcript:
    return Transcript(row["id"], tuple(Segment(turn["speaker"], turn["text"]) for turn in row["turns"]), row["lang"])


def _split(dialogues: Sequence[Dialogue], seed: int) -> dict[str, list[Dialogue]]:
    """The intakes of one presentation stay together, so that a level cannot be learnt by heart."""
    groups: dict[str, Group] = {}
    for dialogue in dialogues:
        key = dialogue.presentation_id or dialogue.id
        stratum = dialogue.level or (dialogue.scenario, dialogue.lang)
        groups[key] = Group(stratum, groups[key].size + 1 if key in groups else 1)
    split_of = split_groups(groups, seed)
    return {split: [d for d in dialogues if split_of[d.presentation_id or d.id] == split] for split in SHARES}


def _fact(fact: Fact, concepts: Concepts) -> Row:
    value, number = fact.value, None
    if fact.concept:
        value = (Status.PRESENT if value else Status.DENIED).value
    elif isinstance(value, bool):
        value = str(value).lower()
    elif not isinstance(value, str):
        value, number = f"{value:g}", float(value)
    return {
        "name": fact.name,
        "kind": fact.kind,
        "value": value,
        "number": number,
        "unit": fact.unit,
        "concept": fact.concept,
        "umls": fact.concept and concepts[fact.concept].umls,
        "said": fact.said,
    }


def _messages(dialogue: Dialogue, knowledge: Knowledge) -> list[dict[str, str]]:
    """Chat templates want the user first and roles in alternation; a trainer wants the assistant last."""
    pack = load_pack(knowledge, dialogue.lang, dialogue.scenario)
    named = any(turn.speaker == "companion" for turn in dialogue.turns)
    messages = []
    for is_doctor, turns in groupby(dialogue.turns, key=lambda turn: turn.speaker == "doctor"):
        said = [
            (f"{pack.speech.labels[speaker]}: " if named and not is_doctor else "") + " ".join(t.text for t in run)
            for speaker, run in groupby(turns, key=lambda turn: turn.speaker)
        ]
        messages.append({"role": "assistant" if is_doctor else "user", "content": "\n".join(said)})
    if messages[0]["role"] == "assistant":
        messages.insert(0, {"role": "user", "content": pack.speech.enters})
    if messages[-1]["role"] == "user":
        messages.pop()
    return [{"role": "system", "content": filled(pack.speech.system_prompt, {"setting": pack.own.setting})}, *messages]
