from itertools import permutations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.measurement.metrics import measure_dialogue, shared_five_grams
from anamnese.dialogue.transcripts.transcript import Segment, Transcript


def measured(segments, lang="nl"):
    transcript = Transcript("a", tuple(Segment(*segment) for segment in segments))
    return measure_dialogue(transcript, load_conversation(Knowledge(), lang))


def test_the_figures_of_a_dialogue_counted_out():
    metrics = measured(
        [
            ("doctor", "Goedemorgen. Is er pijn?"),
            ("patient", "[hoest]"),
            ("doctor", "Of jeuk?"),
            ("patient", "Eh, ja."),
            ("doctor", "Uw kalium is 5.1 nu"),
        ]
    )
    assert (metrics.words, metrics.segments, metrics.turns, metrics.sentences) == (14, 4, 3, 5)
    assert metrics.turn_lengths == (6, 2, 6)
    assert (metrics.alternation, metrics.short_turn_share, metrics.words_per_sentence) == (2 / 3, 1 / 3, 14 / 5)
    assert (metrics.fillers_per_100_words, metrics.ttr, metrics.msttr) == (100 / 14, 13 / 14, None)
    assert (metrics.doctor_question_share, metrics.patient_question_share) == (0.5, 0)
    assert metrics.role_consistency == pytest.approx((1 / 12 + 0) / 2)
    assert metrics.topic_mentions == {"symptoms": 2, "medication": 0, "lifestyle": 0, "lab_results": 1}
    assert metrics.topic_coverage == 0.25
    assert metrics.turn_length_spread == pytest.approx(0.404, abs=1e-3)


def test_msttr_takes_whole_windows():
    text = " ".join([*(f"w{n}" for n in range(50)), *["ja"] * 50, "rest"])
    assert measured([("a", text)]).msttr == 51 / 100


@pytest.mark.parametrize("segments", [[], [("a", "...")]])
def test_a_dialogue_without_words_has_no_figures(segments):
    metrics = measured(segments)
    assert (metrics.turns, metrics.alternation, metrics.spokenness, metrics.topic_coverage) == (0, None, None, None)


@pytest.mark.parametrize(
    ("lang", "talk", "expected"),
    [
        ("nl", "Goedemorgen.|Dag dokter.|x|x|x|Tot ziens.|Dag!", (1, 1)),
        ("nl", "Dag mevrouw.|Hallo.|x|x|Goedemiddag, en de pillen?|x|x|x", (2, 0)),
        ("nl", "x|Twee per dag.|De hele dag, dokter.|Het was een fijne dag.|Dat duurt tot dan.|x", (0, 0)),
        ("nl", "x|x|Fijne dag nog.|x|x|x|x|Tot over drie maanden.", (0, 2)),
        ("en", "Hi.|Good to see you.|Take care of that foot.|I'll see you later on for it.|x|x|Bye.|Bye-bye.", (1, 1)),
        ("fr", "allô bonjour|bonjour|j'ai eu une bonne journée|x|x|à bientôt|au revoir", (1, 1)),
    ],
)
def test_an_exchange_of_greetings_or_farewells_counts_once(lang, talk, expected):
    metrics = measured([("ab"[at % 2], text) for at, text in enumerate(talk.split("|"))], lang)
    assert (metrics.greetings, metrics.closings) == expected


@given(st.lists(st.text("ab", max_size=14), max_size=6))
def test_shared_five_grams_is_the_mean_over_pairs(texts):
    grams = [{text[at : at + 5] for at in range(len(text) - 4)} for text in texts if len(text) >= 5]
    shares = [len(one & other) / len(one) for one, other in permutations(grams, 2)]
    found = shared_five_grams(Transcript("a", (Segment("a", " ".join(text)),)) for text in texts)
    assert found == (pytest.approx(fmean(shares)) if shares else None)
