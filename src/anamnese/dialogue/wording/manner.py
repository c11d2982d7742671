"""What is asked of any turns that a model wrote, whatever their facts."""

import re
from collections.abc import Sequence
from dataclasses import replace

from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.language import detect_language
from anamnese.corpus.ledger import Drop
from anamnese.deid.masking import Masker
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.records import Turn
from anamnese.dialogue.transcripts.transcript import words
from anamnese.dialogue.wording.real import Real

COPIED = Drop("copy", "it copies a run of words from a real transcript")

_NOT_SPEECH = re.compile(r"[*\[\]{}<>]|\$[a-z]|^\(|\)$")
_WORDS_TO_TELL_LANGUAGE = 25
_WORDS_OF_A_LOOP = 6


def masked(turns: Sequence[Turn], lang: str, knowledge: Knowledge) -> list[Turn]:
    """A model may make up a name, or repeat one that masking missed in an example."""
    texts = Masker(knowledge).mask([turn.text for turn in turns], lang)
    return [replace(turn, text=text.text) for turn, text in zip(turns, texts, strict=True)]


def formulas_in(text: str, lang: str, knowledge: Knowledge) -> set[str | None]:
    """`greeting`, `farewell`, or `either` for a word that serves as both."""
    return {match.lastgroup for match in load_conversation(knowledge, lang).formulas.finditer(fold(text))}


def fault_of_manner(turns: Sequence[Turn], lang: str, real: Real, knowledge: Knowledge) -> Drop | None:
    texts = [turn.text for turn in turns]
    if real.copied_by(texts):
        return COPIED
    if any(_NOT_SPEECH.search(text) or not words(text) for text in texts):
        return Drop("form", "a turn holds markup or a stage direction")
    long = [
        tuple(spoken) for turn in turns if turn.act != "repair" and len(spoken := words(turn.text)) >= _WORDS_OF_A_LOOP
    ]
    if len(set(long)) < len(long):
        return Drop("form", "a turn is said twice")
    whole = " ".join(texts)
    if len(words(whole)) >= _WORDS_TO_TELL_LANGUAGE and detect_language(whole, knowledge) != lang:
        return Drop("form", "it is in another language")
    return None
