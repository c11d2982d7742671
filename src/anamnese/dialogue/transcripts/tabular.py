"""Tables with a dialogue a row, as text or as a list of turns, or with an utterance a row."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.tables.reading import read_table
from anamnese.corpus.tables.table import Row, Table
from anamnese.dialogue.transcripts.labelled import parse_labelled
from anamnese.dialogue.transcripts.speakers import load_speakers
from anamnese.dialogue.transcripts.subtitles import seconds_of
from anamnese.dialogue.transcripts.timed import Timed, pooled
from anamnese.dialogue.transcripts.transcript import Segment, Transcript
from anamnese.errors import InputError

# Column names, the likeliest first. Case, spaces and underscores do not matter.
_DIALOGUE = "turns dialogue dialog conversation conversations messages transcript utterances segments dialoog gesprek"
_SPEAKER = (
    "speaker role participant speaker_id speaker_name speaker_label spk who from spreker rol locuteur intervenant"
)
_TEXT = "text utterance content value sentence transcript transcription line message tekst uiting texte énoncé"
_GROUP = (
    "dialogue_id dialog_id conversation_id conv_id encounter_id consultation_id transcript_id session_id call_id "
    "visit_id gesprek_id dialogue dialog conversation consultation encounter session gesprek dialoog consult "
    "recording file filename file_id"
)
_ID = "id dialogue_id dialog_id conversation_id encounter_id consultation_id transcript_id"
_START = "start begin start_time starttime start_ms onset xmin tmin timestamp time starttijd tijd début"
_LANG = "lang language taal langue"
_CLOCK = re.compile(r"\d{1,19}(?::\d{1,2}){0,2}(?:[.,]\d+)?(?:[eE][-+]?\d\d?)?")
_AN_ID = re.compile(r"(?i:(?:^|[ _-])(?:id|nr|no|number|nummer|numéro)\s*$)|[a-z]I[dD]$")
# A chat corpus trains the model to be the doctor.
_CHAT = {"assistant": "doctor", "gpt": "doctor", "user": "patient", "human": "patient"}
_SAMPLE = 20


class NoDialogues(InputError):
    """A file of another kind, which a folder may well hold beside its transcripts."""


def read_tabular(path: Path, knowledge: Knowledge, encoding: str) -> Iterator[Transcript]:
    table = read_table(path, expected=f"{_DIALOGUE} {_SPEAKER} {_TEXT}".split(), encoding=encoding)
    speaker, text = _find(table, _SPEAKER), _find(table, _TEXT)
    dialogue = _find(table, _DIALOGUE)
    if speaker and not text and not _holds_dialogues(table, dialogue, knowledge):
        text = dialogue
    if speaker and text:
        return _utterance_rows(table, speaker, text, knowledge)
    if dialogue := dialogue or next((c for c in table.columns if _holds_dialogues(table, c, knowledge)), None):
        return _dialogue_rows(table, dialogue, knowledge)
    raise NoDialogues(
        f"{path}: no dialogues found. Name a column 'dialogue' for a dialogue a row, or two columns 'speaker' and "
        "'text' for an utterance a row."
    )


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _find(table: Table, names: str, but: str | None = None) -> str | None:
    columns = {_key(column): column for column in reversed(table.columns) if column != but}
    return next((columns[key] for key in map(_key, names.split()) if key in columns), None)


def _holds_dialogues(table: Table, column: str | None, knowledge: Knowledge) -> bool:
    def is_dialogue(cell: object) -> bool:
        if isinstance(cell, list):
            turns = [_turn_of(item) if isinstance(item, dict) else None for item in cell]
            return all(turns) and len({turn[0] for turn in turns if turn} - {"system"}) > 1
        return isinstance(cell, str) and {"doctor", "patient"} <= {s.speaker for s in parse_labelled(cell, knowledge)}

    return column is not None and any(is_dialogue(row.get(column)) for row in islice(table.rows(), _SAMPLE))


def _dialogue_rows(table: Table, column: str, knowledge: Knowledge) -> Iterator[Transcript]:
    id_column, lang_column = _find(table, _ID), _find(table, _LANG)
    for number, row in enumerate(table.rows(), 1):
        yield Transcript(
            table.stripped(row, id_column, number) or f"{table.path.stem}-{number}",
            _segments_in(row.get(column), f"{table.path}, row {number}: {column!r}", knowledge),
            table.stripped(row, lang_column, number) or None,
        )


def _segments_in(cell: object, where: str, knowledge: Knowledge) -> tuple[Segment, ...]:
    if isinstance(cell, str) and re.match(r'\s*\[\s*[{"\]]', cell):
        try:
            cell = json.loads(cell)
        except (ValueError, RecursionError):
            raise InputError(f"{where} holds a list that is not JSON. Save the table as JSONL.") from None
    if isinstance(cell, list) and all(isinstance(item, str) for item in cell):
        cell = "\n".join(cell)
    if not isinstance(cell, list):
        text = "" if cell is None else str(cell)
        if not (segments := parse_labelled(text, knowledge)) and len(text.split()) > 2:
            raise InputError(f'{where} names no speaker. Start each turn with a label such as "Doctor:".')
        return tuple(segments)
    turns = []
    for number, item in enumerate(cell, 1):
        if not (turn := isinstance(item, dict) and _turn_of(item)):
            raise InputError(f'{where}, turn {number}: expected an object such as {{"speaker": ..., "text": ...}}.')
        turns.append(turn)
    return _segments_of([Timed(0, 0, *turn) for turn in turns], knowledge)


def _segments_of(spans: list[Timed], knowledge: Knowledge) -> tuple[Segment, ...]:
    said = [span for span in spans if span.label.lower() != "system"]
    if all(span.label.lower() in _CHAT for span in said):
        said = [replace(span, label=_CHAT[span.label.lower()]) for span in said]
    return pooled(said, load_speakers(knowledge))


def _turn_of(item: dict[Any, Any]) -> tuple[str, str] | None:
    if "speaker" not in item or "text" not in item:
        keys = {_key(str(key)): value for key, value in item.items()}
        found = [[keys[key] for key in map(_key, names.split()) if key in keys] for names in (_SPEAKER, _TEXT)]
        if not all(found):
            return None
        item = {"speaker": found[0][0], "text": found[1][0]}
    label, text = item["speaker"], item["text"]
    if isinstance(text, list):
        text = " ".join(str(part.get("text") or "") if isinstance(part, dict) else str(part) for part in text)
    return None if label is None or isinstance(text, dict) else (str(label), "" if text is None else str(text))


def _utterance_rows(table: Table, speaker: str, text: str, knowledge: Knowledge) -> Iterator[Transcript]:
    group = _find(table, _GROUP, but=text) or _running_id(table, speaker) or _find(table, "source")
    start, lang = _find(table, _START), _find(table, _LANG)
    dialogues: dict[str, list[Timed]] = {}
    langs: dict[str, str] = {}
    name = table.path.stem
    for number, row in enumerate(table.rows(), 1):
        # Spreadsheets give a dialogue's id, or a speaker, only on the row where it changes.
        name = table.stripped(row, group, number) or name
        spans = dialogues.setdefault(name, [])
        if not (said := table.stripped(row, text, number)):
            continue
        if not (label := table.stripped(row, speaker, number) or (spans[-1].label if spans else "")):
            raise InputError(f"{table.path}, row {number}: {speaker!r} is empty. Say who speaks.")
        # A row without a time stays after the one above it.
        time = _time_of(row, start)
        spans.append(Timed((spans[-1].start if spans else 0) if time is None else time, 0, label, said))
        langs[name] = langs.get(name) or table.stripped(row, lang, number)
    for name, spans in dialogues.items():
        yield Transcript(name, _segments_of(spans, knowledge), langs.get(name) or None)


def _running_id(table: Table, speaker: str) -> str | None:
    """An id that stays the same while speakers change names the dialogue, not an utterance or a person."""
    for column in filter(_AN_ID.search, table.columns):
        voices: dict[str, set[str]] = {}
        runs, last = 0, None
        for row in table.rows():
            if (value := row.get(column)) not in (None, "", last):
                runs, last = runs + 1, value
            voices.setdefault(str(last), set()).add(str(row.get(speaker)))
        if runs == len(voices) and 2 * sum(len(speakers) > 1 for speakers in voices.values()) > runs:
            return column
    return None


def _time_of(row: Row, column: str | None) -> float | None:
    value = str(row.get(column)).strip() if column else ""
    return seconds_of(value) if _CLOCK.fullmatch(value) else None
