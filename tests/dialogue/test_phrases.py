from dataclasses import replace
from random import Random

import pytest

from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.planning.intake import draw_intake
from anamnese.dialogue.planning.plan import Slot, Step, plan_dialogue
from anamnese.dialogue.wording.fidelity import contradiction
from anamnese.dialogue.wording.phrases import word_plan

KNOWLEDGE = Knowledge.at(None)
AGO = Step("complaint", "timing", "ago", "patient", "answer", "$onset ago")


def plan_of(step, scenario, lang, **names):
    plan = plan_dialogue(Slot("0", lang, scenario, 0), KNOWLEDGE, Random(0))
    facts = tuple(fact for fact in plan.facts if fact.name != "onset")
    return replace(plan, facts=facts, steps=(step,), names={**plan.names, **names})


@pytest.mark.parametrize(
    ("lang", "onset", "said"),
    [
        ("en", "1 hour", "an hour"),
        ("en", "2 hours", "two hours"),
        ("nl", "1 uur", "een uur"),
        ("nl", "24 uur", "een dag"),
        ("fr", "1 semaine", "une semaine"),
        ("fr", "30 minutes", "une demi-heure"),
    ],
)
def test_an_onset_is_said_as_speakers_say_it(lang, onset, said):
    plan = plan_of(AGO, "emergency", lang, onset=onset)
    turns = word_plan(plan, KNOWLEDGE, Random(0))
    assert said in turns[0].text.lower()
    assert contradiction(plan, plan.steps, turns, KNOWLEDGE) is None


def test_the_words_for_another_onset_are_refused():
    plan = plan_of(AGO, "emergency", "en", onset="24 hours")
    assert "onset is not said" in contradiction(plan, plan.steps, [AGO.worded("An hour ago.")], KNOWLEDGE)


def test_a_whole_lab_value_stays_a_figure():
    step = Step("lab_results", "blood_count", "low", "doctor", "statement", "The haemoglobin is $haemoglobin")
    plan = plan_of(step, "nephrology", "nl", haemoglobin=97)
    assert "6" in word_plan(plan, KNOWLEDGE, Random(0))[0].text


def test_a_sign_is_either_told_or_left_to_ask_about():
    intakes = (draw_intake(Level.MODERATE, ("fever",), KNOWLEDGE, "en", Random(seed)) for seed in range(200))
    found = {(intake.names["tells"]("fever"), intake.names["has"]("fever")) for intake in intakes}
    assert found == {(False, False), (True, False), (False, True)}
