"""The markup of spoken phrases: that of `cases.markup`, with `(choices|)` and `~` for a place to hesitate."""

import re
from random import Random
from typing import Annotated

from pydantic import AfterValidator, Field

from anamnese.cases.markup import Agreement, capitalise
from anamnese.clinical.knowledge import Entry

_INNERMOST = re.compile(r"[({<][^(){}<>]*[)}>]")
_CLOSES = {"(": ")", "{": "}", "<": ">"}
_LEFT_OVER = re.compile(r"[(){}<>\[\]|]|\$(?![a-z])")
_SENTENCE_START = re.compile(r"(^|[.?!] )(\w\w?)")
_LOOSE_SPACE = re.compile(r" (?=[,.…])|(?<=\w['’]) (?<=\b[cdjlmnst]['’] )")
_STRAY_MARK = re.compile(r",(?= ?[,.?!])|(?:^|(?<=[.?!] ))[,.] ?")
_FURTHER_HESITATION = 0.5
_RESUMING = 0.5


def resolve(line: str, agreement: Agreement, random: Random) -> str:
    """Make every choice, from the inside out."""

    def choose(match: re.Match[str]) -> str:
        mark, options = match[0][0], match[0][1:-1].split("|")
        if match[0][-1] != _CLOSES[mark] or len(options) < 2 or (mark != "(" and len(options) > 2):
            raise ValueError(f"{match[0]!r} is not (a|b), {{m|f}} or <self|other>")
        if mark == "(":
            return random.choice(options)
        return options[agreement.female if mark == "{" else agreement.third_person]

    changed = 1
    while changed:
        line, changed = _INNERMOST.subn(choose, line)
    return line


class Hesitation(Entry):
    fillers: Annotated[tuple[str, ...], Field(min_length=1)]
    resumed: frozenset[str] = frozenset()
    """Small words that a speaker says again on going on: "the, um, the water pill"."""
    capitals: frozenset[str] = frozenset()
    """Words that keep their capital inside a sentence."""

    def voice(self, text: str, random: Random) -> str:
        """One `~` becomes a hesitation, and each other may."""
        first, *parts = (part.strip() for part in text.split("~"))
        certain = random.randrange(len(parts)) if parts else None
        for index, part in enumerate(parts):
            voiced = index == certain or random.random() < _FURTHER_HESITATION
            first = self._join(first, part.lstrip(", "), random) if voiced else f"{first} {part}"
        return first

    def _join(self, before: str, after: str, random: Random) -> str:
        filler = random.choice(self.fillers)
        if before[-1:] in ".?!":
            return f"{before} {filler}, {self._inside(after)}"
        last = before.split()[-1]
        if last.lower() in self.resumed and random.random() < _RESUMING:
            return f"{before}, {filler}, {self._inside(last)} {after}"
        return f"{before}{'' if before[-1] in ',…:;' else ','} {filler}, {after}"

    def _inside(self, text: str) -> str:
        word = re.split(r"\W", text)[0]
        return text if word in self.capitals or any(map(str.isupper, word[1:])) else text[:1].lower() + text[1:]


def tidy(text: str, *, spaced: bool = False) -> str:
    """Close the gaps that empty choices and unused `~` leave, and start each sentence with a capital.

    In a `spaced` language a space stands before "?".
    """
    text = _LOOSE_SPACE.sub("", " ".join(text.replace("~", " ").split()))
    text = _STRAY_MARK.sub("", text if spaced else re.sub(" (?=[?!:;])", "", text))
    return _SENTENCE_START.sub(lambda start: start[1] + capitalise(start[2]), text.strip())


def _well_formed(line: str) -> str:
    """No choice may hold a `$fact`, unless each of its options does."""
    random = Random(0)
    outcomes = [resolve(line, Agreement(), random) for _ in range(12 if "$" in line else 1)]
    if _LEFT_OVER.search(outcomes[0]):
        raise ValueError(f"unbalanced bracket, or stray | or $, in {line!r}")
    if len({frozenset(re.findall(r"\$\w+", outcome)) for outcome in outcomes}) > 1:
        raise ValueError(f"some choices of {line!r} leave a $fact out")
    return line


Lines = Annotated[tuple[Annotated[str, Field(min_length=1), AfterValidator(_well_formed)], ...], Field(min_length=1)]
