"""Give each person of a record one number."""

import re
from dataclasses import dataclass, field

from anamnese.deid.cues import words_of

_NUMBERED = re.compile(r"#Person(\d{1,6})#")
_TITLE = re.compile(
    r"\b(?:(mr|m|monsieur|dhr|meneer|mijnheer|heer)|(mrs|ms|miss|mme|mlle|madame|mw|mevr|mevrouw))\.? ?$",
    re.I,
)


@dataclass
class _Person:
    number: int
    words: set[str]
    initials: set[str]
    sex: int | None

    def fits(self, words: set[str], initials: set[str], sex: int | None) -> bool:
        """ "Ann Lee" is also "Lee" and "A. Lee", but not "Tom Lee", "T. Lee" or, after "Mrs Lee", "Mr Lee"."""
        if not (words <= self.words or self.words <= words) or {sex, self.sex} == {1, 2}:
            return False
        mine = self.initials | {word[0] for word in self.words - words}
        theirs = initials | {word[0] for word in words - self.words}
        return not mine or not theirs or bool(mine & theirs)


@dataclass
class People:
    particles: frozenset[str]
    last_number: int = 0
    _by_word: dict[str, list[_Person]] = field(default_factory=dict)

    def skip_numbers_in(self, text: str) -> None:
        """A text that was masked before keeps its numbers, and new people follow on."""
        self.last_number = max([self.last_number, *map(int, _NUMBERED.findall(text))])

    def number(self, name: str, before: str) -> int:
        parts = words_of(name)
        initials = {part for part in parts if len(part) == 1}
        words = {part for part in parts if len(part) > 1 and part not in self.particles}
        if not words:
            words, initials = {" ".join(parts)}, set()
        sex = title.lastindex if (title := _TITLE.search(before)) else None
        # The latest few namesakes are enough, and keep a long document linear.
        known = (person for word in words for person in self._by_word.get(word, ())[-20:])
        person = min((p for p in known if p.fits(words, initials, sex)), key=lambda p: p.number, default=None)
        if person is None:
            self.last_number += 1
            person = _Person(self.last_number, set(), set(), sex)
        for word in words - person.words:
            self._by_word.setdefault(word, []).append(person)
        person.words |= words
        person.initials |= initials
        person.sex = person.sex or sex
        return person.number
