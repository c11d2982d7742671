"""Negations that a translation dropped, added or moved."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from anamnese.clinical.facts import Finding, Status
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import any_of, load_grammar
from anamnese.clinical.reader import load_reader
from anamnese.translation.checks.alignment import Alignment, in_order, near
from anamnese.translation.checks.flags import Flag
from anamnese.translation.checks.pack import SOURCE_LANGUAGE, load_check_words, load_words
from anamnese.translation.checks.text import Mark, Text

_REACH = 130
_CLOSE = 45
_SCOPE = 120
"""How far a negation reaches along a list, in characters."""
_COGNATE = 5
_QUOTED_WORDS = re.compile(r"(?:[ '\-]\w+){0,3}")


@dataclass(frozen=True, slots=True, eq=False)
class _Negation(Mark):
    kind: str
    """Its key in checks.yaml."""


@dataclass(frozen=True, slots=True, eq=False)
class _Mention(Mark):
    finding: Finding


def negation_flags(alignment: Alignment) -> Iterator[Flag]:
    source, target = alignment.source, alignment.target
    all_ours, all_theirs = _negations(source, target, alignment.forward), _negations(target, source, alignment.backward)
    ours, theirs = all_ours, all_theirs
    if not any(mark.firm for mark in (*ours, *theirs)):
        return

    def in_one_sentence(one: Mark, other: Mark) -> bool:
        return target.sentence_at(int(alignment.forward(one.start))) == target.sentence_at(other.start)

    _, ours, theirs = alignment.pair_in_turn(
        ours,
        theirs,
        (_CLOSE, lambda a, b: a.kind == b.kind and not a.firm),
        (_CLOSE / 4, lambda a, b: (a.firm or b.firm) and "hints" not in (a.kind, b.kind)),
        (_CLOSE, lambda a, b: a.firm and b.firm),
        (_REACH, lambda a, b: a.firm and b.firm),
        (_CLOSE / 2, lambda a, b: (a.firm or b.firm) and _strong(a) and _strong(b)),
        (_CLOSE, lambda a, b: not (a.firm or b.firm or "continuing" in (a.kind, b.kind))),
        (_CLOSE, lambda a, b: (a.firm or b.firm) and _strong(a) and _strong(b)),
        (_CLOSE / 3, lambda a, b: a.firm or b.firm),
        (2 * _REACH, lambda a, b: a.firm and b.firm and in_one_sentence(a, b)),
        (2 * _CLOSE, lambda a, b: {a.kind, b.kind} == {"firm", "loose"} and in_one_sentence(a, b)),
    )
    lost, added = [mark for mark in ours if mark.firm], [mark for mark in theirs if mark.firm]
    for mark in lost:
        yield Flag("negation", f"the negation in {_in_context(source, mark)} is lost", source.span_of(mark))
    for mark in added:
        yield Flag("negation", f"a negation is added in {_in_context(target, mark)}", None, target.span_of(mark))
    yield from _moved(alignment, all_ours, all_theirs, lost, added)


def _strong(negation: _Negation) -> bool:
    return negation.kind not in ("hints", "continuing")


def _in_context(text: Text, mark: Mark) -> str:
    following = _QUOTED_WORDS.match(text.folded, mark.end)
    return text.quote(mark.start, following.end() if following else mark.end)


@cache
def _patterns(knowledge: Knowledge, lang: str) -> tuple[re.Pattern[str], dict[str, re.Pattern[str]]]:
    words = load_check_words(knowledge, lang).negation
    kinds = {
        "ignored": words.ignored,
        "continuing": words.continuing,
        "idioms": words.idioms,
        "firm": (*words.firm, *load_grammar(knowledge, lang).negations),
        "loose": words.loose,
        "hints": words.hints,
        "prefixed": (rf"{any_of(words.prefixed)}(?P<rest>\w{{4,}})",),
    }
    each = {kind: re.compile(rf"{any_of(patterns)}(?!\w)") for kind, patterns in kinds.items()}
    return re.compile(rf"(?<!\w)(?=\S){any_of(tuple(pattern.pattern for pattern in each.values()))}"), each


def _negations(text: Text, other: Text, project: Callable[[int], float]) -> list[_Negation]:
    """The longest reading wins, so that "sans doute" is not "sans"."""
    start_of_any, each = _patterns(text.knowledge, text.lang)
    found: list[_Negation] = []
    position, last_firm = 0, -_SCOPE
    while first := start_of_any.search(text.folded, position):
        start = first.start()
        options = ((kind, match) for kind, pattern in each.items() if (match := pattern.match(text.folded, start)))
        kind, match = max(options, key=lambda option: option[1].end())
        position = max(match.end(), start + 1)
        if kind == "firm" and _is_rendered(text, start, other, project(start)):
            continue
        if kind == "firm":
            last_firm = start
        elif kind == "continuing":
            if start - last_firm >= _SCOPE or text.sentence_at(last_firm) != text.sentence_at(start):
                continue
        elif kind == "prefixed":
            there = project(start)
            cognates = (
                w for w in other.words_between(there - _REACH, there + _REACH) if w.startswith(match[0][:_COGNATE])
            )
            if match["rest"] not in load_words(text.knowledge, f"{text.lang}/words") or any(cognates):
                continue
        if kind != "ignored":
            found.append(_Negation(start, position, kind == "firm", kind))
    return found


@cache
def _renderings(knowledge: Knowledge, lang: str) -> list[tuple[re.Pattern[str], ...]]:
    pairs = load_check_words(knowledge, lang).negation.renderings.items()
    return [tuple(re.compile(rf"\b(?:{pattern})") for pattern in pair) for pair in pairs]


def _is_rendered(text: Text, start: int, other: Text, there: float) -> bool:
    own = text.lang != SOURCE_LANGUAGE
    first, last = max(0, int(there) - _CLOSE), int(there) + 2 * _CLOSE
    return any(
        pair[own].match(text.folded, start) and pair[not own].search(other.folded, first, last)
        for pair in _renderings(text.knowledge, text.lang if own else other.lang)
    )


def _moved(
    alignment: Alignment, ours: list[_Negation], theirs: list[_Negation], lost: list[_Negation], added: list[_Negation]
) -> Iterator[Flag]:
    """A finding that one text denies and the other affirms, though they have as many negations."""
    source, target = alignment.source, alignment.target
    if not (mentions := _mentions(source)):
        return
    pairs, _, _ = alignment.pair_off(
        mentions, _mentions(target), _REACH, lambda a, b: a.finding.concept == b.finding.concept
    )
    flipped = [(a, b) for a, b in pairs if {a.finding.status, b.finding.status} == {Status.PRESENT, Status.DENIED}]
    denied = [a for a, _ in flipped if a.finding.status is Status.DENIED]
    affirmed = [a for a, _ in flipped if a.finding.status is Status.PRESENT]
    for one, other in flipped:
        if near(lost, one.start, _SCOPE) or near(added, other.start, _SCOPE):
            continue
        was_denied = one.finding.status is Status.DENIED
        traded = near(affirmed if was_denied else denied, one.start, _CLOSE)
        # The packs read scopes a little differently, so a finding that a negation may govern is given the doubt.
        if traded or not (_may_be_denied(target, other, theirs) if was_denied else _may_be_denied(source, one, ours)):
            verb = "is denied, but not" if was_denied else "is not denied, unlike"
            yield alignment.flag("negation", one, other, verb)


def _mentions(text: Text) -> list[_Mention]:
    findings = load_reader(text.knowledge, text.lang).read(text.cased).findings
    return in_order(_Mention(finding.start, finding.end, True, finding) for finding in findings)


def _may_be_denied(text: Text, mention: Mark, negations: Sequence[Mark]) -> bool:
    for mark in near(negations, mention.start, _SCOPE):
        between = text.folded[mention.end : mark.start]
        follows_closely = len(between.split()) <= 3 and "," not in between
        if text.sentence_at(mark.start) == text.sentence_at(mention.start) and follows_closely:
            return True
    return False
