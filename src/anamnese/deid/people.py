"""What holds for names whatever the tagger thinks: one follows a title, and one that is found recurs."""

from collections.abc import Container, Iterator

from anamnese.deid.cues import Cue
from anamnese.deid.lexicon import COMMON, DIGIT, FUNCTION, LETTER, NAMELIKE, TITLE, USUAL_LAST, WORD
from anamnese.deid.spans import Label, Span
from anamnese.deid.text import Text

_MOST_BEFORE_SURNAME = 4


def find_titled(text: Text) -> Iterator[Span]:
    """In "Dr Parkinson" and "MRS LONG", the title outweighs the word."""
    for title in text.having(TITLE):
        first = name = title + 1
        # Beside a number or in running capitals, MS and PR are a unit, a disease or an interval.
        acronym = text.bits[title - 1] & DIGIT or (text.marked(title) and text.cased[title].isupper())
        if text.gaps[first] not in (" ", ". ", ".") or acronym or text.bits[first] & TITLE:
            continue
        while name - first < _MOST_BEFORE_SURNAME and _leads_to_surname(text, name):
            name += 1
        bits = text.bits[name]
        plausible = bits & (NAMELIKE | USUAL_LAST) or (text.marked(name) and not bits & COMMON)
        if plausible and not bits & (FUNCTION | DIGIT | LETTER) and (text.marked(name) or not text.has_case):
            yield text.span(first, name, Label.PERSON)


def find_again(text: Text, names: Container[str]) -> Iterator[Span]:
    """Words of names already found. "Mrs Hope" does not make a name of "I hope", unless capitals are absent."""
    last = -1
    for at, word in enumerate(text.words):
        if at > last and word in names and not text.is_eponym(at, at):
            bits = text.bits[at]
            if text.marked(at) or not text.has_case or not bits & WORD or bits & NAMELIKE:
                last = at
                for near in range(at + 1, at + 2 + _MOST_BEFORE_SURNAME):
                    if not text.joined(near) or not (text.words[near] in names or _is_particle(text, near)):
                        break
                    last = near if text.words[near] in names else last
                yield text.span(at, last, Label.PERSON)


def name_words(text: Text, span: Span) -> list[str]:
    """The words that tell this name from another: no initials, no particles."""
    positions = range(text.word_at(span.start), text.word_at(span.end))
    plain = (at for at in positions if not text.bits[at] & (LETTER | DIGIT | FUNCTION | TITLE))
    return [text.words[at] for at in plain if not _is_particle(text, at)]


def _is_particle(text: Text, at: int) -> bool:
    return Cue.PARTICLE in text.cues_at(at)


def _leads_to_surname(text: Text, at: int) -> bool:
    initial = text.bits[at] & LETTER and (
        text.gaps[at + 1] in (".", "-") or not text.bits[at + 1] & (WORD | FUNCTION)
    )
    return text.joined(at + 1) and bool(initial or _is_particle(text, at))
