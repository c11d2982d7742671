"""With `--llm`, a model retells each vignette in its voice. A retelling that changes the case is not used."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

from anamnese.cases.catalogue import load_catalogue
from anamnese.cases.fidelity import contradiction
from anamnese.cases.markup import fill
from anamnese.cases.patients import Patient
from anamnese.clinical.facts import Level, Reading, Status
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.language import detect_language
from anamnese.clinical.pack import Patterns, any_of, load_grammar
from anamnese.clinical.reader import load_reader
from anamnese.corpus.duplicates import Copies
from anamnese.corpus.ledger import Drop
from anamnese.corpus.replay import Replies
from anamnese.deid.masking import Masker
from anamnese.runtime.llm import Request
from anamnese.runtime.seeds import random_for
from anamnese.triage.case import Case
from anamnese.triage.separation import Gate

_TRIES = 2
_MOST_TOKENS = 600
_TEMPERATURE = 0.8
_NUMBER = re.compile(r"(?<![A-Za-z])\d+(?:[.,°]\d+)?")
_LEVEL_NAMES = re.compile("|".join(level.value.lower().replace("_", "[ _]") for level in Level))


class _Prompts(Entry):
    instruction: str
    voices: dict[str, str]
    names_the_level: Patterns
    preamble: Patterns


def reword(
    cases: list[tuple[str, Case]], replies: Replies, knowledge: Knowledge, seed: int, protected: Copies
) -> list[tuple[str, Case]]:
    """A case whose retellings all fail keeps its own wording."""
    told = {case.id: case for _, case in cases}
    waiting, gate, account = list(told.values()), Gate(protected), replies.account
    for attempt in range(1, _TRIES + 1):
        requests = [_request(case, knowledge, seed, attempt) for case in waiting]
        keys, failed = [request.key(replies.model) for request in requests], []
        for case, key, reply in zip(waiting, keys, replies.to(requests, keys), strict=True):
            if reply is None:
                failed.append(case)
                continue
            account.read += 1
            retold = replace(case, description=" ".join(reply.text.split()), reworded=True)
            drop = (
                Drop("server", reply.fault) if reply.fault else _fault(case, retold, knowledge) or gate.refuse(retold)
            )
            if drop:
                account.drop(f"{case.id}.rewording.{attempt}", drop)
                failed.append(case)
            else:
                account.delivered += 1
                replies.accepted[key] = retold.description
                told[case.id] = retold
        waiting = failed
    return [(split, told[case.id]) for split, case in cases]


@cache
def _load_prompts(knowledge: Knowledge, lang: str) -> _Prompts:
    return knowledge.load(f"{lang}/rewording.yaml", _Prompts)


def _request(case: Case, knowledge: Knowledge, seed: int, attempt: int) -> Request:
    prompts = _load_prompts(knowledge, case.lang)
    instruction = fill(prompts.instruction, {"voice": prompts.voices.get(case.voice or "", case.voice)}).strip()
    messages = (("system", instruction), ("user", case.description))
    return Request(messages, _MOST_TOKENS, _TEMPERATURE, random_for(seed, case.id, attempt).getrandbits(31))


def _fault(case: Case, retold: Case, knowledge: Knowledge) -> Drop | None:
    prompts, before, after = _load_prompts(knowledge, case.lang), case.description, retold.description

    def count(patterns: tuple[str, ...], text: str) -> int:
        return len(re.findall(rf"\b{any_of(patterns)}(?!\w)", fold(text)))

    if _LEVEL_NAMES.search(fold(after)) or count(prompts.names_the_level, after) > count(
        prompts.names_the_level, before
    ):
        return Drop("level", "it names the level")
    if _numbers(after) != _numbers(before):
        return Drop("number", "a number is changed, lost or added")
    negations = load_grammar(knowledge, case.lang).negations
    reader = load_reader(knowledge, case.lang)
    original, reading = reader.read(before), reader.read(after)
    if _unit_changed(original, reading):
        return Drop("number", "a duration has another unit")
    if count(negations, after) != count(negations, before) or _flipped(original, reading):
        return Drop("negation", "a negation is changed, lost or added")
    catalogue = load_catalogue(knowledge)
    if isinstance(case.facts, Patient) and (reason := contradiction(case.facts, reading, catalogue)):
        return Drop("contradiction", reason)
    known = {finding.concept for finding in original.findings}
    new = {f.concept for f in reading.findings if f.status is Status.PRESENT} - known
    if case.level is not Level.VITAL and any(catalogue.concepts[concept].role == "vital" for concept in new):
        return Drop("contradiction", "it adds a red flag")
    if count(prompts.preamble, after) or not 0.5 <= len(after) / len(before) <= 2.5:
        return Drop("form", "it is not just the case retold")
    if detect_language(after, knowledge) not in (case.lang, detect_language(before, knowledge)):
        return Drop("form", "it is in another language")
    masked_before, masked_after = (Masker(knowledge).mask([text], case.lang)[0] for text in (before, after))
    return Drop("form", "it adds an identifier") if len(masked_after.spans) > len(masked_before.spans) else None


def _numbers(text: str) -> Counter[str]:
    return Counter(re.sub("[,°]", ".", number) for number in _NUMBER.findall(text))


def _unit_changed(original: Reading, reading: Reading) -> bool:
    units = {
        duration.value: {d.unit for d in original.durations if d.value == duration.value}
        for duration in original.durations
    }
    return any(duration.unit not in units.get(duration.value, {duration.unit}) for duration in reading.durations)


def _flipped(original: Reading, reading: Reading) -> bool:
    def stated(of: Reading, status: Status) -> set[str]:
        return {finding.concept for finding in of.findings if finding.status is status}

    present, denied = stated(original, Status.PRESENT), stated(original, Status.DENIED)
    return bool(
        (present - denied) & stated(reading, Status.DENIED) or (denied - present) & stated(reading, Status.PRESENT)
    )
