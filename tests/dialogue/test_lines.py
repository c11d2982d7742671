from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

from anamnese.cases.markup import Agreement
from anamnese.dialogue.wording.lines import Hesitation, Lines, resolve, tidy

HESITATION = Hesitation(fillers=("um",), resumed=frozenset({"the"}), capitals=frozenset({"I"}))


def outcomes(say):
    return {tidy(say(Random(seed))) for seed in range(40)}


def test_choices_nest_and_agree():
    agreement = Agreement(female=True, third_person=True)
    said = outcomes(lambda random: resolve("(well, |)<I am|{he|she} is (very |)> ill( now|).", agreement, random))
    assert {"She is ill.", "Well, she is very ill now."} <= said
    assert len(said) == 8


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("~ Yes, it does.", {"Um, yes, it does."}),
        ("No. ~ I forgot.", {"No. Um, I forgot."}),
        ("Well, ~ twice.", {"Well, um, twice."}),
        ("About ~ ten.", {"About, um, ten."}),
        ("The ~ water pill.", {"The, um, water pill.", "The, um, the water pill."}),
        ("~ HbA1c is fine.", {"Um, HbA1c is fine."}),
    ],
)
def test_a_hesitation_is_punctuated_as_transcribers_do(line, said):
    assert outcomes(lambda random: HESITATION.voice(line, random)) == said


def test_a_fluent_turn_loses_its_marks():
    assert tidy("~ oui, c'est l' ~ urée ?", spaced=True) == "Oui, c'est l'urée ?"
    assert tidy("well, is it ?") == "Well, is it?"


@pytest.mark.parametrize("line", ["(a|b", "a|b", "{a|b|c}", "(a|b}", "(aside)", "(about $n|a few) days", "5 $"])
def test_bad_markup_is_refused(line):
    with pytest.raises(ValidationError):
        TypeAdapter(Lines).validate_python([line])
