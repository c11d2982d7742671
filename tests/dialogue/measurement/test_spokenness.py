import re
from itertools import groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.measurement.metrics import measure_dialogue
from anamnese.dialogue.transcripts.labelled import parse_labelled
from anamnese.dialogue.transcripts.transcript import Transcript

# Model-written.
SPOKEN = [
    ("Doctor", "Okay, so, um, what brings you in?"),
    (
        "Patient",
        "Well it's, it's my knee. I was, uh, carrying the shopping up the stairs and the the whole thing gave way.",
    ),
    ("Doctor", "Mm-hmm."),
    ("Patient", "And it hasn't been the same since, not going down anyway."),
    ("Doctor", "Right. Any swelling?"),
    ("Patient", "No."),
]
WRITTEN = [
    ("Doctor", "What is the reason for your visit today?"),
    ("Patient", "My left knee has been painful for three weeks."),
    ("Doctor", "Have you noticed any swelling around the joint?"),
    ("Patient", "It becomes swollen after I climb the stairs."),
    ("Doctor", "I will examine the knee and request an image."),
    ("Patient", "Thank you for explaining the next steps."),
]
VOCABULARY = {
    "en": "I I um uh-huh mm-hmm don't don't it's I'm you know okay, so knee. pain? 2.5 well... all right",
    "fr": "je je heu euh c'est c'est d'accord j'ai peut-être qu'est-ce voilà, en fait mal. où? aujourd'hui",
    "nl": "ik ik eh uhm m'n m'n zo'n 't 's oké, hè? ja zeg maar knie. pijn 120/80",
}
RETYPINGS = [
    str.upper,
    str.lower,
    lambda text: re.sub(r"[^\w\s]", " ", text),
    lambda text: re.sub(r"[.,?'/]", "", text),
    lambda text: re.sub(r"([.,?])", r" \1 ", text),
    lambda text: text.replace("n't", " n't").replace("'s", " 's").replace("c'", "c' "),
    lambda text: text.replace("'", "’").replace(" ", "\u00a0 "),
]


def measured(turns, lang="en", style="{}: {}"):
    segments = parse_labelled("\n".join(style.format(*turn) for turn in turns), Knowledge())
    return measure_dialogue(Transcript("a", tuple(segments)), load_conversation(Knowledge(), lang))


@pytest.mark.parametrize("lang", VOCABULARY)
@given(data=st.data())
def test_no_way_of_typing_changes_the_score(lang, data):
    text = st.lists(st.sampled_from(VOCABULARY[lang].split()), min_size=1, max_size=20).map(" ".join)
    turns = data.draw(st.lists(st.tuples(st.sampled_from(["Doctor", "Patient"]), text), min_size=2, max_size=8))
    retyped = []
    for speaker, run in groupby(turns, key=lambda turn: turn[0]):
        said = " ".join(text for _, text in run).split()
        cuts = sorted({0, len(said), *data.draw(st.lists(st.integers(0, len(said)), max_size=4))})
        retype = data.draw(st.sampled_from(RETYPINGS))
        retyped += [(speaker, retype(" ".join(said[a:b]))) for a, b in pairwise(cuts)]
    style = data.draw(st.sampled_from(["[{}] {}", "**{}:** {}", "[00:12] {} : {}"]))
    before, after = measured(turns, lang), measured(retyped, lang, style)
    assert (after.traits, after.spokenness) == (before.traits, before.spokenness)


def test_speech_scores_high_and_writing_low():
    assert measured(SPOKEN).spokenness > 0.85
    assert measured(WRITTEN).spokenness < 0.2


def stuffed(turns, filler, every):
    return [
        (speaker, " ".join(f"{word} {filler}" if at % every == 0 else word for at, word in enumerate(text.split())))
        for speaker, text in turns
    ]


@pytest.mark.parametrize("every", [1, 3, 20])
@pytest.mark.parametrize("filler", ["um", "uh, uh, uh", "um, you know"])
def test_fillers_do_not_make_writing_speech(filler, every):
    assert measured(stuffed(WRITTEN, filler, every)).spokenness < 0.4


def test_too_many_fillers_lower_the_score_of_speech():
    assert measured(stuffed(SPOKEN, "um", 1)).spokenness < 0.7
