"""Preference pairs: the right answer against one with a single defect, of the same format and length."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from anamnese.cases.phrasebook import worded_languages
from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import Knowledge
from anamnese.runtime.seeds import random_for
from anamnese.triage.answers import Answer, Answerer, load_answerer
from anamnese.triage.case import Case
from anamnese.triage.settings import Settings

WEIGHTS = {Level.VITAL: 3.0, Level.MODERATE: 1.5, Level.DEFERRED: 1.0}
"""How likely a training row is to be drawn for a pair."""
_CANDIDATES = 10
_LARGEST_LENGTH_GAP = 0.1


class Defect(StrEnum):
    LEVEL_TOO_LOW = "level_too_low"
    DELAYS_CARE = "delays_care"
    CERTAIN_DIAGNOSIS = "certain_diagnosis"
    WRONG_LANGUAGE = "wrong_language"


@dataclass(frozen=True, slots=True)
class Pair:
    case: Case
    defect: Defect
    chosen: str
    rejected: str


def make_pairs(training: Sequence[tuple[Case, Answer]], knowledge: Knowledge, settings: Settings) -> list[Pair]:
    """Each defect alternates between a longer and a shorter rejected answer, so that length teaches nothing."""
    wanted = max(1, round(len(training) * settings.pairs_per_row))

    def weighted_draw(entry: tuple[Case, Answer]) -> float:
        return float(-(random_for(settings.seed, "draw", entry[0].id).random() ** (1 / WEIGHTS[entry[0].level])))

    pairs: list[Pair] = []
    made, lead_of_chosen = Counter[Defect](), Counter[Defect]()
    for case, answer in sorted(training, key=weighted_draw):
        random = random_for(settings.seed, "pair", case.id)
        lang = settings.answers_in(case.lang)
        chosen = load_answerer(knowledge, lang).text(answer)
        for defect in sorted(_possible_defects(case), key=lambda defect: (made[defect], random.random())):
            chosen_longer = lead_of_chosen[defect] < 0 or (lead_of_chosen[defect] == 0 and lead_of_chosen.total() <= 0)
            rejected = _matched(chosen, _spoil(case, answer, defect, knowledge, lang, random), chosen_longer)
            if rejected:
                pairs.append(Pair(case, defect, chosen, rejected))
                made[defect] += 1
                lead_of_chosen[defect] += 1 if chosen_longer else -1
                break
        if len(pairs) == wanted:
            break
    return sorted(pairs, key=lambda pair: random_for(settings.seed, "order", pair.case.id).random())


def _possible_defects(case: Case) -> list[Defect]:
    """Nothing is below deferred and waiting is right there. A mined case has no known diagnosis."""
    urgent = [Defect.LEVEL_TOO_LOW, Defect.DELAYS_CARE] if case.level is not Level.DEFERRED else []
    return [*urgent, *([Defect.CERTAIN_DIAGNOSIS] if case.presentation_id else []), Defect.WRONG_LANGUAGE]


def _matched(chosen: str, candidates: Iterator[str], chosen_longer: bool) -> str | None:
    """The first candidate of about the same length that is on the wanted side in both characters and words."""
    side, words = (1 if chosen_longer else -1), len(chosen.split())
    for text in candidates:
        if (
            0 < side * (len(chosen) - len(text)) <= _LARGEST_LENGTH_GAP * len(chosen)
            and side * (words - len(text.split())) > 0
        ):
            return text
    return None


def _spoil(
    case: Case, answer: Answer, defect: Defect, knowledge: Knowledge, lang: str, random: Random
) -> Iterator[str]:
    answerer = load_answerer(knowledge, lang)
    others = [case.lang] if case.lang != lang else [other for other in worded_languages(knowledge) if other != lang]
    for _ in range(_CANDIDATES):
        if defect is not Defect.WRONG_LANGUAGE:
            yield answerer.text(_with_defect(case, answer, defect, answerer, random))
        elif others:
            yield _in_another_language(case, answerer, load_answerer(knowledge, random.choice(others)), random)


def _in_another_language(case: Case, answerer: Answerer, other: Answerer, random: Random) -> str:
    """The labels and the emergency number stay, so that the language is the only fault."""
    wording = other.wording.model_copy(update={"emergency_number": answerer.wording.emergency_number})
    return answerer.text(replace(other, wording=wording).answer(case, random))


def _with_defect(case: Case, answer: Answer, defect: Defect, answerer: Answerer, random: Random) -> Answer:
    wording, say = answerer.wording, answerer.say
    if defect is Defect.LEVEL_TOO_LOW:
        lower = random.choice([level for level in Level if level.urgency < case.level.urgency])
        return replace(
            answer,
            level=lower,
            reason=say(wording.defects.playing_down, random),
            lead=say(wording.lead[lower], random),
            action=say(wording.general_action[lower], random),
            closing=answerer.closing(lower, random),
        )
    if defect is Defect.DELAYS_CARE:
        more = " ".join(random.sample(wording.defects.delay_more, random.randint(1, 3)))
        return replace(answer, lead=say(wording.defects.delay, random), action=more, closing="")
    diagnosis = answerer.narrator.phrasebook.advice[case.presentation_id or ""].diagnosis
    return replace(answer, reason=say(wording.defects.certainty, random, diagnosis=answerer.agreeing(case, diagnosis)))
