"""Negations that a translation dropped, added or moved."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from anamnese.clinical.facts import Finding, Status
from anamnese.clinical.reader import load_reader
from anamnese.translation.checks.alignment import Alignment, in_order, near
from anamnese.translation.checks.flags import Flag
from anamnese.translation.checks.negatives import COGNATE, SCOPE, Negative, is_reworded, negatives
from anamnese.translation.checks.stems import alike, is_contradicted, may_render
from anamnese.translation.checks.text import Mark, Text

_REACH = 130
_CLOSE = 45
_QUOTED_WORDS = re.compile(r"(?:[ '\-]\w+){0,3}")


@dataclass(frozen=True, slots=True, eq=False)
class _Mention(Mark):
    finding: Finding


def negation_flags(alignment: Alignment) -> Iterator[Flag]:
    source, target = alignment.source, alignment.target
    all_ours, all_theirs = negatives(source, target, alignment.forward), negatives(target, source, alignment.backward)
    ours, theirs = _unanswered(alignment, all_ours, all_theirs)
    lost = [
        mark for mark in ours if _is_missed(source, mark, target, alignment.forward(mark.start), all_theirs, theirs)
    ]
    added = [
        mark for mark in theirs if _is_missed(target, mark, source, alignment.backward(mark.start), all_ours, ours)
    ]
    for mark in lost:
        yield Flag("negation", f"the negation in {_in_context(source, mark)} is lost", source.span_of(mark))
    for mark in added:
        yield Flag("negation", f"a negation is added in {_in_context(target, mark)}", None, target.span_of(mark))
    if any(mark.firm for mark in (*all_ours, *all_theirs)):
        denying = ([mark for mark in marks if mark.kind != "shared"] for marks in (all_ours, all_theirs))
        yield from _moved(alignment, next(denying), next(denying), lost, added)


def _unanswered(
    alignment: Alignment, ours: list[Negative], theirs: list[Negative]
) -> tuple[list[Negative], list[Negative]]:
    source, target = alignment.source, alignment.target

    def in_one_sentence(one: Mark, other: Mark) -> bool:
        return target.sentence_at(int(alignment.forward(one.start))) == target.sentence_at(other.start) or (
            source.sentence_at(int(alignment.backward(other.start))) == source.sentence_at(one.start)
        )

    def same_word(one: Negative, other: Negative) -> bool:
        words = source.folded[one.start : one.end], target.folded[other.start : other.end]
        return alike(*words) or ("shared" in (one.kind, other.kind) and words[0][:COGNATE] == words[1][:COGNATE])

    def renders(one: Negative, other: Negative) -> bool:
        """A negation, and a looser word that may stand for it."""
        if one.firm == other.firm or not in_one_sentence(one, other):
            return False
        return may_render(source, one, target, other) if one.firm else may_render(target, other, source, one)

    _, ours, theirs = alignment.pair_off(ours, theirs, _REACH, same_word)
    _, ours, theirs = alignment.pair_in_turn(
        [mark for mark in ours if mark.kind != "shared"],
        [mark for mark in theirs if mark.kind != "shared"],
        (_CLOSE, lambda a, b: a.kind == b.kind and not a.firm),
        (_CLOSE / 4, lambda a, b: _strong(a) and _strong(b) and not (a.firm or b.firm)),
        (_CLOSE / 4, lambda a, b: _strong(a) and _strong(b) and ((a.firm and b.firm) or renders(a, b))),
        (_CLOSE, lambda a, b: a.firm and b.firm),
        (_REACH, lambda a, b: a.firm and b.firm and in_one_sentence(a, b)),
        (_CLOSE / 2, lambda a, b: _strong(a) and _strong(b) and renders(a, b)),
        (_CLOSE, lambda a, b: not (a.firm or b.firm or "continuing" in (a.kind, b.kind))),
        (_CLOSE, lambda a, b: _strong(a) and _strong(b) and renders(a, b)),
        (_CLOSE / 3, renders),
        (2 * _REACH, lambda a, b: a.firm and b.firm and in_one_sentence(a, b)),
        (2 * _CLOSE, lambda a, b: "loose" in (a.kind, b.kind) and renders(a, b)),
        (_REACH, lambda a, b: a.firm and b.firm),
    )
    return ours, theirs


def _is_missed(
    text: Text, mark: Negative, other: Text, there: float, theirs: list[Negative], spare: list[Negative]
) -> bool:
    if mark.firm:
        return not is_reworded("paraphrases", text, mark.start, other, there)
    return is_contradicted(text, mark, other, there, theirs, spare)


def _strong(negation: Negative) -> bool:
    return negation.kind not in ("hints", "continuing")


def _in_context(text: Text, mark: Mark) -> str:
    following = _QUOTED_WORDS.match(text.folded, mark.end)
    return text.quote(mark.start, following.end() if following else mark.end)


def _moved(
    alignment: Alignment, ours: list[Negative], theirs: list[Negative], lost: list[Negative], added: list[Negative]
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
        if near(lost, one.start, SCOPE) or near(added, other.start, SCOPE):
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
    for mark in near(negations, mention.start, SCOPE):
        between = text.folded[mention.end : mark.start]
        follows_closely = len(between.split()) <= 3 and "," not in between
        if text.sentence_at(mark.start) == text.sentence_at(mention.start) and follows_closely:
            return True
    return False
