"""Decide whether a mention is present, denied, uncertain, past or someone else's.

Every doubt falls on "present": a missed denial over-triages, and a false one hides an emergency.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import takewhile

from anamnese.clinical.facts import Status
from anamnese.clinical.matching import CLAUSE_ENDS, MINUS, SENTENCE_ENDS, Match, is_year


class Cue(StrEnum):
    """What a word of a language's reader.yaml does. That file explains each."""

    NO = "no"
    NOT = "not"
    DENIES = "denies"
    DENIED_AFTER = "denied_after"
    AFFIRMED_AFTER = "affirmed_after"
    MAYBE = "maybe"
    MAYBE_AFTER = "maybe_after"
    IN_CASE = "in_case"
    HISTORY = "history"
    LONG_AGO = "long_ago"
    ONGOING = "ongoing"
    FAMILY = "family"
    FAMILY_AFTER = "family_after"
    RELATIVE = "relative"
    OWN_RELATIVE = "own_relative"
    DIED = "died"
    WITNESS = "witness"
    SELF = "self"
    SUBJECT = "subject"
    TURN = "turn"
    LINK = "link"
    AND = "and"
    OR = "or"
    FILLER = "filler"
    NOTHING = "nothing"


_NEGATIONS = {Cue.NO, Cue.NOT, Cue.DENIES}
_BREAKS = {Cue.TURN, Cue.SUBJECT, Cue.SELF}
_WORDS_TO_MENTION = {Cue.NO: 3, Cue.DENIES: 4, Cue.MAYBE: 3, Cue.IN_CASE: 3, Cue.NOT: 0}
_WORDS_IN_ITEM = 4
_REACH = 60
"""No cue governs further than this many tokens, which keeps the work linear in an endless sentence."""
_FELT_FOR_OTHERS = {"anxiety", "panic"}


class Context:
    def __init__(
        self,
        words: list[str],
        cues: Sequence[Match[Cue]],
        mentions: Sequence[Match[str]],
        recalled: Container[str],
    ) -> None:
        """`recalled` are the concepts that a list of history goes on to after a comma."""
        self._words = words
        self._reach: dict[int, int] = {}
        for mention in mentions:
            self._reach[mention.first] = max(mention.last, self._reach.get(mention.first, 0))
        self._recalled = {mention.first for mention in mentions if mention.label in recalled}
        self._in_mention = {position for mention in mentions for position in mention.positions}
        self._at: dict[int, set[Cue]] = {}
        # "ne respire plus" is a finding, so its own words deny nothing.
        own = {c for c in cues if c.first in self._in_mention and c.label in {*_NEGATIONS, Cue.DENIED_AFTER}}
        self._negative = {cue.first for cue in own}
        self._cues = [cue for cue in cues if cue not in own]
        for cue in self._cues:
            for position in cue.positions:
                self._at.setdefault(position, set()).add(cue.label)
        self.patient_relative = self._relative_who_is_the_patient(mentions)
        self._scopes: dict[int, set[Status | None]] = {}
        for cue in self._cues:
            for status, positions in self._governed_by(cue):
                for position in positions:
                    self._scopes.setdefault(position, set()).add(status)

    def status(self, mention: Match[str]) -> Status | None:
        """None for what is only imagined, as in "come back in case of fever"."""
        scopes = self._scopes.get(mention.first, set())
        following = self._next_cues(mention.last)
        in_denial = Status.DENIED in scopes and self._negative.isdisjoint(mention.positions)
        denied = in_denial or self.denied_in_gap(mention) or self._denied_after(mention)
        if denied and Cue.AFFIRMED_AFTER not in following:
            return Status.DENIED
        if Status.OTHER in scopes:
            return Status.OTHER
        if None in scopes:
            return None
        after = self._words[mention.last + 1 : mention.last + 4]
        dated = after[::2] == ["(", ")"] and is_year(after[1])
        if (dated or Status.PAST in scopes) and not any(self._has(p, Cue.ONGOING) for p in self._clause(mention.first)):
            return Status.PAST
        if Status.UNCERTAIN in scopes or Cue.MAYBE_AFTER in following or self._queried(mention):
            return Status.UNCERTAIN
        return Status.PRESENT

    def denied_in_gap(self, mention: Match[str]) -> bool:
        gap = set(range(mention.first, mention.last)) - set(mention.positions)
        return any(self._has(position, *_NEGATIONS) for position in gap)

    def is_anothers(self, position: int) -> bool:
        return Status.OTHER in self._scopes.get(position, ())

    def _has(self, position: int, *cues: Cue) -> bool:
        return not self._at.get(position, set()).isdisjoint(cues)

    def _onward(self, position: int) -> Iterator[int]:
        """The rest of the sentence after `position`."""
        rest = range(position + 1, min(position + _REACH, len(self._words)))
        return takewhile(lambda p: self._words[p] not in SENTENCE_ENDS, rest)

    def _clause(self, position: int) -> list[int]:
        def inside(p: int) -> bool:
            return self._words[p] not in CLAUSE_ENDS and not self._has(p, Cue.AND, *_BREAKS)

        before = takewhile(inside, range(position - 1, max(-1, position - _REACH), -1))
        return [*before, position, *takewhile(inside, self._onward(position))]

    def _next_word(self, position: int) -> int:
        """The first position after `position` that is more than a filler."""
        for p in range(position + 1, min(position + _REACH, len(self._words))):
            if self._words[p] != ":" and (not self._has(p, Cue.FILLER) or self._at[p] - {Cue.FILLER, Cue.SUBJECT}):
                return p
        return len(self._words)

    def _next_cues(self, position: int) -> set[Cue]:
        return self._at.get(self._next_word(position), set())

    def _queried(self, mention: Match[str]) -> bool:
        """As in "?stroke", where the mark ends no question."""
        before = self._words[max(0, mention.first - 2) : mention.first]
        return before[-1:] == ["?"] and (len(before) == 1 or before[0] in ".:")

    def _denied_after(self, mention: Match[str]) -> bool:
        """As in "fever: no." or "hoest niet", where the denial ends the clause."""
        position = self._next_word(mention.last)
        if position < len(self._words) and self._words[position] in MINUS:
            return True
        if not self._has(position, Cue.DENIED_AFTER):
            return False
        while self._has(position, Cue.DENIED_AFTER):
            position += 1
        at_end = position >= len(self._words) or self._words[position] in CLAUSE_ENDS
        return at_end or self._has(position, Cue.AND, Cue.OR, Cue.TURN)

    def _governed_by(self, cue: Match[Cue]) -> Iterator[tuple[Status | None, Iterable[int]]]:
        match cue.label:
            case Cue.NO | Cue.NOT | Cue.DENIES:
                yield Status.DENIED, self._listed_after(cue)
            case Cue.MAYBE:
                yield Status.UNCERTAIN, self._listed_after(cue)
            case Cue.IN_CASE:
                yield None, self._listed_after(cue)
            case Cue.HISTORY:
                yield Status.PAST, self._history_in(list(self._section_after(cue)))
            case Cue.LONG_AGO:
                yield Status.PAST, self._dated_by(cue)
            case Cue.FAMILY:
                yield Status.OTHER, self._section_after(cue)
            case Cue.FAMILY_AFTER:
                yield Status.OTHER, (p for p in self._clause(cue.first) if p < cue.first)
            case Cue.RELATIVE | Cue.OWN_RELATIVE if not self._names_the_patient(cue):
                yield Status.OTHER, self._said_of(cue)

    def _listed_after(self, cue: Match[Cue]) -> Iterator[int]:
        """The mention that follows the cue closely, and those listed with it."""
        budget, expecting, reach = _WORDS_TO_MENTION[cue.label], True, -1
        for p in self._onward(cue.last):
            word = self._words[p]
            if p in self._in_mention:
                if not expecting and p > reach:
                    return
                expecting, reach = False, max(reach, self._reach.get(p, p))
                yield p
            elif self._has(p, Cue.OR) or word == "/":
                budget, expecting = _WORDS_TO_MENTION[Cue.NO], True
            elif word == "," or self._has(p, Cue.AND):
                if not self._list_goes_on(p, open_ended=cue.label is Cue.DENIES):
                    return
                budget, expecting = _WORDS_IN_ITEM, True
            elif word in CLAUSE_ENDS or word == ":" or self._has(p, Cue.LINK, Cue.NOTHING, *_BREAKS):
                return
            elif expecting and not self._has(p, Cue.FILLER):
                budget -= 1
                if budget < 0:
                    return

    def _list_goes_on(self, position: int, *, open_ended: bool) -> bool:
        """ "No fever, cough or rash" denies all three; "no fever, chest pain since noon" only the first."""
        if not open_ended and self._words[position] != ",":
            return False
        words = 0
        for p in self._onward(position):
            if p in self._in_mention:
                continue
            if self._has(p, Cue.OR) or (open_ended and (self._words[p] == "," or self._has(p, Cue.AND))):
                return True
            words = 0 if self._words[p] == "," else words + 1
            if words > _WORDS_IN_ITEM or self._has(p, Cue.AND, Cue.LINK, Cue.ONGOING, *_NEGATIONS, *_BREAKS):
                return False
        return open_ended

    def _section_after(self, cue: Match[Cue]) -> Iterator[int]:
        """A heading ("PMH:") governs its sentence; a phrase ("history of") stops at "with" too."""
        heading = self._words[cue.last + 1 : cue.last + 2] == [":"]
        stops = _BREAKS if heading else _BREAKS | {Cue.LINK}
        seen = False
        for p in self._onward(cue.last):
            closes = self._words[p] == ")" and self._words[cue.first - 1] == "("
            emptied = not seen and self._words[p] == ","  # "no medical history, chest pain"
            if closes or (emptied and self._denied_before(cue)) or (self._has(p, *stops) and p not in self._in_mention):
                return
            if self._words[p] == ":" and p > cue.last + 1:
                return
            seen |= p in self._in_mention
            yield p

    def _history_in(self, section: list[int]) -> list[int]:
        """In "history of asthma, chest pain" the comma ends the history; in "asthma, stroke" it does not."""
        comma = next((p for p in section if self._words[p] == ","), len(self._words))
        closed = max((p for p in section if p > comma and self._has(p, Cue.AND)), default=-1)
        return [p for p in section if p < comma or p in self._recalled or closed > 0]

    def _denied_before(self, cue: Match[Cue]) -> bool:
        return any(self._has(p, *_NEGATIONS) for p in range(max(0, cue.first - 4), cue.first))

    def _dated_by(self, cue: Match[Cue]) -> list[int]:
        """In "chest pain after a bypass in 2015" the date is the bypass's alone."""
        clause = sorted(self._clause(cue.first))
        links = [p for p in clause if self._has(p, Cue.LINK) and p not in self._in_mention and p not in cue.positions]
        start = max((p for p in links if p < cue.first), default=-1)
        end = min((p for p in links if p > cue.last), default=len(self._words))
        return [p for p in clause if start < p < end]

    def _said_of(self, relative: Match[Cue]) -> Iterator[int]:
        """What follows a relative as its subject. A witness ("her mother says…") reports on the patient."""
        words = 0
        for p in self._onward(relative.last):
            if p not in self._in_mention:
                words += not self._has(p, Cue.FILLER, Cue.DIED)
                if words > _WORDS_IN_ITEM or self._words[p] in CLAUSE_ENDS or self._has(p, Cue.WITNESS, *_BREAKS):
                    return
            yield p

    def _names_the_patient(self, relative: Match[Cue]) -> bool:
        patient = self.patient_relative
        return patient is not None and self._words[relative.last] == self._words[patient.last]

    def _relative_who_is_the_patient(self, mentions: Sequence[Match[str]]) -> Match[Cue] | None:
        """ "My father has chest pain" is about the father, unless the text has another patient."""
        first = min((c for c in self._cues if c.label is Cue.OWN_RELATIVE), key=lambda c: c.first, default=None)
        if first is None or any(self._has(p, Cue.DIED) for p in self._clause(first.last)):
            return None
        complaints = {mention.first for mention in mentions if mention.label not in _FELT_FOR_OTHERS}
        sentence_start = max((p for p in range(first.first) if self._words[p] in SENTENCE_ENDS), default=-1)
        own = any(
            cue.label is Cue.SELF and not complaints.isdisjoint(range(cue.first, cue.last + 4)) for cue in self._cues
        )
        return None if own or any(position < sentence_start for position in complaints) else first
