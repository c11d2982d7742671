"""Cut forum text into pieces that a model translates whole."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from anamnese.clinical.pack import any_of
from anamnese.translation.machine.packs import Forum
from anamnese.translation.machine.placeholders import blanked

MOST_WORDS = 45
_RUN_ON_WORDS = 22
"""A stretch this long without punctuation is cut where a sentence seems to begin."""
_LINE = re.compile(r"(?P<bullet>(?:[-*•–]+|\(?\d{1,2}[.)])[^\S\n]+)?(?P<text>\S[^\n\r]*)")
_STOP = re.compile(
    r"(?P<marks>[.?!…]+)[\"'”’)\]]*\s*|(?<!\s)\s{2,}+(?=[A-Z])|(?<=[a-z\d]{2})(?=[A-Z])|(?<=[a-z]:)\s?(?=1[.)] )"
)
_WORD = re.compile(r"\S+")
_LAST_WORD = re.compile(r"(?:[a-z]\.)*[\w']*\Z", re.I)
_LIST_NUMBER = re.compile(r"\d[.)] \w")
_FILE_OR_SITE = re.compile(r"(?:com|org|net|gov|edu|co|pdf|jpe?g|png|docx?)\b")


@dataclass(frozen=True)
class Piece:
    text: str
    before: str = ""
    """The white space and list mark that lead up to it, kept as they are."""
    continues: bool = False
    """It begins in the middle of a sentence."""


class Splitter:
    def __init__(self, forum: Forum) -> None:
        def words(patterns: tuple[str, ...]) -> re.Pattern[str]:
            return re.compile(rf"{any_of(patterns)}(?!\w)", re.I)

        self._titles, self._abbreviations = words(forum.titles), words(forum.abbreviations)
        self._conditions = words(forum.conditions)
        self._openers, self._joiners, self._clinging = words(forum.openers), words(forum.joiners), words(forum.clinging)

    def split(self, text: str, together: int = 0) -> list[Piece]:
        """Sentences, or with `together`, runs of a line's sentences of up to that many words."""
        pieces: list[Piece] = []
        position = 0
        for line in _LINE.finditer(text):
            before = text[position if pieces or position else line.start() : line.start("text")]
            body = line["text"].rstrip()
            position = line.start("text") + len(body)
            for index, sentence in enumerate(self._sentences(body)):
                for piece in self._fitted(Piece(sentence, " " if index else before), together or MOST_WORDS, together):
                    if index and together and len(pieces[-1].text.split()) + len(piece.text.split()) <= together:
                        pieces[-1] = replace(pieces[-1], text=f"{pieces[-1].text} {piece.text}")
                    else:
                        pieces.append(piece)
        return pieces

    def smaller(self, piece: Piece, *, anywhere: bool) -> list[Piece]:
        """Its sentences, or else its halves; the piece alone if it has no clause to cut at and `anywhere` is false."""
        first, *others = self._sentences(piece.text)
        if others:
            return [Piece(first, "", piece.continues), *(Piece(sentence, " ") for sentence in others)]
        return self._halves(replace(piece, before=""), 0 if anywhere else 2)

    def _sentences(self, line: str) -> Iterator[str]:
        plain, start = blanked(line), 0
        for stop in _STOP.finditer(plain):
            if stop.end() < len(plain) and stop.start() > start and self._ends_sentence(plain, stop):
                sentence = line[start : stop.end()].rstrip()
                yield sentence + "." * (not stop["marks"] and sentence[-1].isalnum())
                start = stop.end()
        yield line[start:]

    def _ends_sentence(self, line: str, stop: re.Match[str]) -> bool:
        following = line[stop.end() : stop.end() + 40]
        last = _LAST_WORD.search(line[max(0, stop.start() - 20) : stop.start()])
        word, marks, glued = last[0] if last else "", stop["marks"], not stop[0][-1:].isspace()
        opens = bool(self._openers.match(following))
        if not marks:
            # What is left of a line break: a wide gap, two words run together, or a list after its colon.
            plain = len(stop[0]) > 2 or following[0].isdigit() or (opens and (glued or following[1:2].islower()))
            return plain and not self._clinging.fullmatch(word)
        if following[0] in ",;:)" or (glued and not following[0].isalnum()):
            return False
        if marks.startswith(("..", "…")):
            return opens or following[0].isupper()
        if not marks.startswith("."):
            return True
        if self._titles.fullmatch(word) or (glued and _FILE_OR_SITE.match(following)):
            return False
        if _LIST_NUMBER.match(following) and not word[-1:].isdigit():
            return True
        if following[0].isdigit() and (word.lower() == "no" or (glued and not word.isalpha())):
            return False
        if self._abbreviations.fullmatch(word) or "." in word or (len(word) == 1 and word.isalpha()):
            if glued and following[1:2] == ".":
                return False
            return opens or (len(word) > 1 and following[0].isupper())
        # "take.5 mg" may be half a milligram.
        return not (glued and following[0].isdigit())

    def _fitted(self, piece: Piece, most: int, together: int) -> Iterator[Piece]:
        words = list(_WORD.finditer(piece.text))
        start = 0
        # Only a window is weighed at a time, so that a line of any length takes linear time.
        while len(words) - start > 2 * most:
            window = replace(piece, text=piece.text[words[start].start() : words[start + 2 * most - 1].end()])
            head, tail = self._halves(window, 0)
            yield from self._fitted(head, most, together)
            start += len(head.text.split())
            piece = replace(tail, text=piece.text)
        piece = replace(piece, text=piece.text[words[start].start() :])
        run_on = max(len(part.split()) for part in re.split(r"[,;:]", piece.text)) > _RUN_ON_WORDS and not together
        too_long = len(words) - start > most
        halves = self._halves(piece, 0 if too_long else 4) if too_long or run_on else [piece]
        if len(halves) == 1:
            yield piece
        else:
            for half in halves:
                yield from self._fitted(half, most, together)

    def _halves(self, piece: Piece, least_strength: int) -> list[Piece]:
        text = piece.text
        words = list(_WORD.finditer(text))
        margin = 3 if least_strength else max(1, len(words) // 6)
        cuts = [
            (strength - 4 * abs(index / len(words) - 0.5), strength, left.end(), right.start())
            for index, (left, right) in enumerate(pairwise(words), 1)
            if margin <= index <= len(words) - margin
            and max(0, strength := self._strength(left[0], text[right.start() : right.start() + 40])) >= least_strength
        ]
        if not cuts:
            return [piece]
        _, strength, end, start = max(cuts)
        # After "if you think so", what looks like a new sentence is the main clause.
        mark = "" if strength != 4 or not text[end - 1].isalnum() else "," if self._conditions.match(text) else "."
        return [replace(piece, text=text[:end] + mark), Piece(text[start:], " ", continues=mark != ".")]

    def _strength(self, word: str, following: str) -> int:
        """How good a place to cut lies between a word and what follows it."""
        opens, joins = self._openers.match(following), self._joiners.match(following)
        if word[-1] in ";:" or (word[-1] == "," and (opens or joins)):
            return 5
        if word[-1] == ",":
            return 2
        if self._clinging.fullmatch(word) or self._joiners.fullmatch(word):
            return -4
        if opens:
            return 4
        if word[-1].isdigit() or following[0].isdigit():
            return -4
        return 3 if joins else 0


def joined(pieces: list[Piece], translations: list[str]) -> str:
    return "".join(piece.before + text for piece, text in zip(pieces, translations, strict=True))
