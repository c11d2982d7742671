"""A conversation as it was typed, and what counts as a word in it."""

import re
import unicodedata
from dataclasses import dataclass

# <UNSURE>, [laugh], and the *a that Dutch speech corpora put on a cut-off word. "<5 mg" is no tag.
_TAG = re.compile(r"</?[^\W\d][^<>\n]{0,80}>|\[[^\[\]\n]{0,80}\]|\{\\[^{}\n]{0,80}\}|\*(?<=\w\*)[a-z]\b")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")


@dataclass(frozen=True)
class Segment:
    """A native unit of a transcript: a line, a row, an interval or a subtitle."""

    speaker: str
    text: str


@dataclass(frozen=True)
class Transcript:
    id: str
    segments: tuple[Segment, ...]
    lang: str | None = None
    source: str = ""
    """The table, corpus or folder that holds it."""


def spoken_text(text: str) -> str:
    """In lower case, without tags, and with one kind of apostrophe and hyphen."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
        text = text.replace("’", "'").replace("ʼ", "'").replace("‐", "-").replace("‑", "-")
    if "<" in text or "[" in text or "*" in text or "{" in text:
        text = _TAG.sub(" ", text)
    return text.lower()


def words_of_spoken(text: str) -> list[str]:
    """The words of a text that `spoken_text` has already cleaned."""
    return _WORD.findall(text)


def words(text: str) -> list[str]:
    """Lower-cased runs of letters and digits, which keep their inner apostrophes and hyphens. Tags are no words."""
    return words_of_spoken(spoken_text(text))
