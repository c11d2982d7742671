import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anamnese.clinical.knowledge import Knowledge
from anamnese.translation.machine.packs import load_forum
from anamnese.translation.machine.splitting import MOST_WORDS, Splitter, joined
from anamnese.translation.machine.tidying import Tidier

SPLITTER, TIDIER = Splitter(load_forum(Knowledge())), Tidier(load_forum(Knowledge()))


@pytest.mark.parametrize(
    "marked",
    [
        "my knee is in pain.|i have no fever",
        "Take 2.5 mg at night. |Then stop.",
        "take.5 mg or .25 mg",
        "I saw Dr. Okoro and Mrs. #Person1# there.",
        "It was H. pylori, e.g. in the stomach.",
        "She takes vitamin D. |It is not enough.",
        "take 20 mg. twice daily",
        "one tablet b.i.d. for a week",
        "it began in 2019.|I was abroad",
        "see www.example.org/a.b?c=d or scan.pdf",
        "is it bad?|what now!! |tell me",
        "it hurts... a lot... |I cannot sleep",
        "Two causes (both mild).|2. |Asthma.",
    ],
)
def test_sentences_end_where_they_should(marked):
    assert [piece.text for piece in SPLITTER.split(marked.replace("|", ""))] == re.split(r" ?\|", marked)


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Stay indoors    Rest is enough", ["Stay indoors.", "Rest is enough"]),
        ("the rash is spreadingYou should come in", ["the rash is spreading.", "You should come in"]),
        ("I went to    Leeds on my iPhone", ["I went to    Leeds on my iPhone"]),
        (
            "my left foot has been swollen and red for about three weeks after a long walk in the hills "
            "i took two tablets and nothing changed",
            [
                "my left foot has been swollen and red for about three weeks after a long walk in the hills.",
                "i took two tablets and nothing changed",
            ],
        ),
    ],
)
def test_missing_full_stops_are_supplied(text, pieces):
    assert [piece.text for piece in SPLITTER.split(text)] == pieces


def test_paragraphs_and_list_marks_stay():
    text = "Hello,\r\n\r\n1. Rest\n  - drink water\n\nBye"
    pieces = SPLITTER.split(f"\n\t{text} \n")
    assert [piece.text for piece in pieces] == ["Hello,", "Rest", "drink water", "Bye"]
    assert joined(pieces, [piece.text for piece in pieces]) == text


def test_an_endless_line_is_never_cut_in_a_dose_or_after_a_negation():
    pieces = SPLITTER.split("then not vomiting took 20 mg daily " * 400)
    assert max(len(piece.text.split()) for piece in pieces) <= MOST_WORDS
    assert not any(piece.text.endswith(("20", "not")) for piece in pieces)


WORDS = [
    "i",
    "have",
    "Pain",
    "2.5",
    "mg",
    "Dr.",
    ".",
    ",",
    "?",
    "...",
    "\n",
    "\r",
    " ",
    "   ",
    "#URL#",
    "1.",
    "-",
    "é",
    ":",
]


@given(st.lists(st.sampled_from([*WORDS, *(f"{word} " for word in WORDS)]), max_size=300), st.sampled_from([0, 120]))
def test_nothing_is_lost(words, together):
    text = "".join(words)
    pieces = SPLITTER.split(text, together)
    whole = joined(pieces, [piece.text for piece in pieces])
    assert re.sub(r"[\s.,]", "", whole) == re.sub(r"[\s.,]", "", text)
    assert whole.count("#URL#") == text.count("#URL#")
    assert all(piece.text.strip() for piece in pieces)


@pytest.mark.parametrize(
    ("text", "tidy"),
    [
        ("im 6 wks preg,pls help", "I am 6 weeks pregnant, please help me."),
        ("can u tell my bf’s doc", "Can you tell my boyfriend's doctor?"),
        ("10 u of insulin and 50mg IM", "10 u of insulin and 50 mg IM."),
        ("DO NOT STOP THE TABLETS", "Do not stop the tablets."),
        ("a cafe\u0301", "A café."),
        ("CBC, CRP, ESR, TSH", "CBC, CRP, ESR, TSH."),
        ("pH of 1,000 at 10:30, see https://example.org/u/im", "pH of 1,000 at 10:30, see https://example.org/u/im."),
    ],
)
def test_forum_english_is_tidied(text, tidy):
    assert TIDIER.as_sentence(TIDIER.tidied(text)) == tidy
