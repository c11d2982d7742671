"""Drug names that a translation changed, lost or added."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, lru_cache

from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.pack import any_of
from anamnese.translation.checks.alignment import Alignment, near
from anamnese.translation.checks.flags import Flag
from anamnese.translation.checks.pack import load_check_words, load_equivalents
from anamnese.translation.checks.text import Mark, Text

_REACH = 200
_CLOSE = 50
_SHORTEST, _LONGEST = 5, 40
_ALIKE = 0.8
_ACRONYM = re.compile(r"\b[A-Z]{3,4}\b")


@dataclass(frozen=True, slots=True, eq=False)
class _Drug(Mark):
    word: str
    key: str


@dataclass(frozen=True)
class DrugComparison:
    kept: list[tuple[Mark, Mark]]
    flags: list[Flag]


def compare_drugs(alignment: Alignment) -> DrugComparison:
    source, target = alignment.source, alignment.target
    all_ours, all_theirs = _drugs(source), _drugs(target)
    kept, ours, theirs = alignment.pair_off(all_ours, all_theirs, _REACH, lambda a, b: a.key == b.key)
    changed, ours, theirs = alignment.pair_off(ours, theirs, _CLOSE, lambda a, b: a.firm and b.firm)
    flags = [alignment.flag("drug", one, other) for one, other in changed if not _respelt(one, other)]
    for drug in ours:
        if drug.firm and not _is_named(drug, target, all_theirs, alignment.forward(drug.start)):
            flags.append(alignment.flag("drug", drug, None))
    for drug in theirs:
        if drug.firm and not _is_named(drug, source, all_ours, alignment.backward(drug.start)):
            flags.append(alignment.flag("drug", None, drug))
    return DrugComparison([(one, other) for one, other in kept], flags)


def _respelt(one: _Drug, other: _Drug) -> bool:
    """The list has misspellings too. Prednisone and prednisolone are two letters apart, and two drugs."""
    short, long = sorted((one.key, other.key), key=len)
    return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))


def _is_named(drug: _Drug, text: Text, drugs: list[_Drug], position: float) -> bool:
    """Named once for twice, in a compound, by its initials, or in a spelling that is no other drug's."""
    others = near(drugs, position, _REACH)
    if any(other.key == drug.key for other in others):
        return True
    around = text.cased[max(0, int(position) - _CLOSE) : int(position) + _CLOSE]
    if any(_abbreviates(short.lower(), drug.word) for short in _ACRONYM.findall(around)):
        return True
    taken = {other.word for other in others if other.firm}
    skeleton = _skeleton(text.knowledge)
    for word in text.words_between(position - _REACH, position + _REACH):
        if _SHORTEST - 1 <= len(word) <= _LONGEST and word not in taken:
            key = skeleton(word)
            if drug.key in key or (key[:1] == drug.key[:1] and SequenceMatcher(None, key, drug.key).ratio() >= _ALIKE):
                return True
    return False


def _abbreviates(short: str, name: str) -> bool:
    letters = iter(name)
    return short[0] == name[0] and all(letter in letters for letter in short)


def _drugs(text: Text) -> list[_Drug]:
    identify = _identifier(text.knowledge, text.lang)
    return [
        _Drug(start, start + len(word), found[1], word, found[0])
        for word, start in zip(text.words, text.starts, strict=True)
        if _SHORTEST <= len(word) <= _LONGEST and (found := identify(word))
    ]


@cache
def _skeleton(knowledge: Knowledge) -> Callable[[str], str]:
    """A name without what differs between languages, so that phenytoin is fenytoïne."""
    equivalents = load_equivalents(knowledge)
    rules = [(re.compile(pattern), plain) for pattern, plain in equivalents.spellings.items()]

    def plainly(word: str) -> str:
        for pattern, plain in rules:
            word = pattern.sub(plain, word)
        return word

    usual = {plainly(fold(name)): plainly(fold(drug)) for drug, names in equivalents.drugs.items() for name in names}
    return lru_cache(50_000)(lambda word: usual.get(key := plainly(word), key))


@cache
def _identifier(knowledge: Knowledge, lang: str) -> Callable[[str], tuple[str, bool] | None]:
    """From a word to its drug's key, and whether it can be nothing but that drug."""
    skeleton, words = _skeleton(knowledge), load_check_words(knowledge, lang).drugs
    groups = load_equivalents(knowledge).drugs
    named = {fold(name) for drug, names in groups.items() for name in (drug, *names)}
    listed = knowledge.word_list("names/drugs")
    ordinary, common = (knowledge.word_list(f"{lang}/{name}") for name in ("words", "common_words"))
    ignored = re.compile(any_of(words.ignored)).fullmatch
    ending = re.compile(rf"{any_of(words.endings)}$")

    @lru_cache(50_000)
    def identify(word: str) -> tuple[str, bool] | None:
        forms = {word, word.removesuffix("e"), word + "e"}
        if forms.isdisjoint(named) and (forms.isdisjoint(listed) or word in common or ignored(word)):
            return None
        return skeleton(word), word in named or bool(ending.search(word)) or (word not in ordinary and word in listed)

    return identify
