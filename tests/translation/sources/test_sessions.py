import json

import pytest

from anamnese.api import InputError
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.ledger import Ledger
from anamnese.translation.settings import Settings
from anamnese.translation.sources.cleaning import forum_lists
from anamnese.translation.sources.selection import select

Q, A = "I have a cough.", "Rest and drink."
RAW = f"id=96\nhttps://example.org/x\n\nDescription\nA cough\n\nDialogue\nPatient:\n{Q}\nDoctor:\n{A}\n\n"


@pytest.fixture
def read(tmp_path):
    def read(name, content, **settings):
        path, ledger = tmp_path / name, Ledger()
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        selection = select(path, Knowledge(), Settings(**settings), forum_lists(Knowledge()), ledger, 1)
        return selection, ledger[name]

    return read


def texts(selection):
    return [(pair.question.source, pair.answer.source) for pair in selection.pairs]


@pytest.mark.parametrize(
    ("name", "content", "key"),
    [
        ("healthcaremagic_dialogue_3.txt", RAW, "hm3_96"),
        ("windows.txt", "\ufeff" + RAW.replace("\n", "\r\n"), "windows_96"),
        ("m.json", [{"description": "A cough", "utterances": [f"patient: {Q}", f"doctor: {A}"]}], "m_1"),
        ("m.json", [[f"Patient: {Q}", f"Doctor: {A}"]], "m_1"),
        ("m.json", [{"dialogue_id": 4, "dialogue_turns": {"speaker": [0, 1], "utterance": [Q, A]}}], "m_4"),
        ("c.json", [{"instruction": "If you are a doctor, answer.", "input": Q, "output": A}], "c_1"),
        ("c.json", [{"messages": [{"role": "user", "content": Q}, {"role": "assistant", "content": A}]}], "c_1"),
        ("i.json", [{"question": "A cough", "question_text": f"\r\n\t{Q}\t", "answer": A}], "i_1"),
        ("t.csv", f"Export of May\n\nID;Question;ANSWER\nx 7;{Q};{A}\n", "t_x-7"),
        ("t.csv", f"Description,Patient,Doctor\n{Q},,{A}\n", "t_1"),
    ],
)
def test_every_format_gives_the_same_session(read, name, content, key):
    selection, _ = read(name, content)
    assert (texts(selection), selection.pairs[0].id) == ([(Q, A)], key)


def test_nothing_is_lost_in_silence(read):
    more = "Patient:\nAnd a fever.\nDoctor:\nSee someone.\n"
    content = RAW + RAW.replace(Q, "My knee hurts.") + more + RAW.replace("96", "97") + f"id=98\nPatient:\n{Q}\n"
    selection, account = read("f.txt", content)
    assert [pair.id for pair in selection.pairs] == ["f_96", "f_96-2"]
    assert selection.handled == {"repeated_ids": 1, "multi_turn": 1}
    assert [(key, drop.step) for key, drop in account.rejects] == [("f_97", "duplicate"), ("f_98", "incomplete")]
    assert read("f.txt", content, multi_turn="drop")[1].dropped["multi_turn"] == 1


@pytest.mark.parametrize(
    ("question", "answer", "masked"),
    [
        (
            "My name is Irene Okafor and I cough.",
            "Hello Irene, rest. Regards, Dr Peter Lindqvist",
            ("My name is #Person1# and I cough.", "Hello #Person1#, rest. Regards, Dr #Person2#"),
        ),
        (Q, "Rest. Regards, Dr Peter Lindqvist", (Q, "Rest. Regards, Dr #Person2#")),
        (Q, "Welcome to HealthcareMagic. Call 415-555-0142.", (Q, "Welcome to #FORUM_A#. Call #TEL#.")),
        (Q, "HelloWelcome to HCMKeep the NovoRapid.", (Q, "Hello\nWelcome to #FORUM_F#\nKeep the NovoRapid.")),
        (Q, "Rest. for more information consult a physician online --> <link>", (Q, "Rest.")),
        (
            "Is 5 &lt; 7 <b>bad</b>?<br>See <link>",
            "No, if <5 or >9.",
            ("Is 5 < 7 bad ?\nSee #URL#", "No, if <5 or >9."),
        ),
    ],
)
def test_sessions_are_cleaned_and_masked_as_one(read, question, answer, masked):
    assert texts(read("t.json", [{"question": question, "answer": answer}])[0]) == [masked]


@pytest.mark.parametrize(
    ("name", "content", "settings", "message"),
    [
        ("t.txt", "Some prose.", {}, "id=1"),
        ("t.csv", "a,b\nx,y\n", {}, "--question-column"),
        ("t.json", [{"utterances": [3]}], {}, "row 1: expected turns"),
        ("t.txt", RAW, {"topic": "women"}, "for 1, its topic is general"),
    ],
)
def test_bad_input_is_explained(read, name, content, settings, message):
    with pytest.raises(InputError, match=message):
        read(name, content, **settings)
