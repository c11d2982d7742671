from itertools import count, islice

import pytest

from anamnese.clinical.knowledge import Knowledge
from anamnese.errors import InputError
from anamnese.runtime.llm import Server
from anamnese.translation.machine import conversion
from anamnese.translation.machine.table import translate_file
from anamnese.translation.machine.translator import MOST_CHARACTERS, default_model, translate_all

FRENCH = {
    "Take 5 mg at night.": "Prenez 5 mg le soir.",
    "I do not smoke.": "Je ne fume pas.",
    "I have PCOS.": "J'ai PCOS.",
    "Hello": "Bonjour",
    "how are you?": "comment allez-vous ?",
}


def asked(body):
    return body["messages"][-1]["content"]


@pytest.fixture
def server(chat_server):
    chat_server.respond = lambda body: FRENCH.get(asked(body), 400)
    return Server(chat_server.url, "any")


def test_the_prompt_has_only_the_terms_in_the_text(chat_server, server, translate):
    assert translate(["I have PCOS."], server=server)[0].text == "J'ai un SOPK."
    instruction = chat_server.requests[0]["messages"][0]["content"]
    assert instruction.endswith("\n- PCOS: SOPK")
    assert instruction.count("\n- ") == 1


def test_paragraphs_stay_and_nothing_is_asked_twice(chat_server, server, translate):
    texts = ["I do not smoke.\n\nTake 5 mg at night.", "", "#URL# 42", "I do not smoke."]
    first = translate(texts, server=server)
    assert [one.text for one in first] == ["Je ne fume pas.\n\nPrenez 5 mg le soir.", "", "#URL# 42", "Je ne fume pas."]
    assert translate(texts, server=server) == first
    assert len(chat_server.requests) == 2


def test_a_flagged_reply_is_asked_for_again(chat_server, server, translate):
    chat_server.respond = lambda body: "Prenez 5 mg le soir." if body["seed"] else "Prenez 50 mg le soir."
    [translation] = translate(["Take 5 mg at night."], server=server)
    assert (translation.text, translation.flags) == ("Prenez 5 mg le soir.", ())


def test_what_stays_wrong_is_flagged(chat_server, server, translate):
    chat_server.respond = lambda body: "Je fume."
    assert [flag.kind for flag in translate(["I do not smoke."], server=server)[0].flags] == ["negation"]


def test_a_server_that_drops_placeholders_is_not_shown_them(chat_server, server, translate):
    chat_server.respond = lambda body: FRENCH.get(asked(body), "Bonjour Paul, comment allez-vous ?")
    [translation] = translate(["Hello #Person1#, how are you?"], server=server)
    assert translation.text == "Bonjour #Person1#, comment allez-vous ?"


def test_a_reply_that_was_cut_off_never_passes(chat_server, server, translate):
    chat_server.respond = lambda body: FRENCH.get(asked(body)) or chat_server.completion("Je ne", "length")
    halves, hopeless = translate(["I do not smoke. Take 5 mg at night.", "I do not smoke. Nor drink."], server=server)
    assert halves.text == "Je ne fume pas. Prenez 5 mg le soir."
    assert (hopeless.text, hopeless.fault) == ("", "the reply was cut off")


def test_texts_are_read_as_they_are_needed(server):
    endless = ("I do not smoke." for _ in count())
    translations = translate_all(endless, "fr", model="", server=server, knowledge=Knowledge(), workers=None)
    assert [one.text for one in islice(translations, 2)] == ["Je ne fume pas."] * 2


def test_a_fault_exits_1_and_keeps_every_row(server, run, jsonl, tmp_path):
    rows = [{"id": 1, "Post": "I do not smoke."}, {"id": 2, "Post": "Refused."}, {"id": 3, "Post": None}]
    table, output = jsonl(tmp_path / "in.jsonl", rows), tmp_path / "out.jsonl"
    result = run(
        "translate", table, "-o", output, "--column", "post", "--llm", server.url, "--model", "m", "--prefix", "fr_"
    )
    assert result.returncode == 1
    assert "1 of 3 rows (row 2: the server answered 400)" in result.stderr
    assert jsonl(output) == [
        rows[0] | {"fr_translation": "Je ne fume pas.", "fr_flags": []},
        rows[1] | {"fr_translation": None, "fr_flags": [{"kind": "empty", "detail": "the server answered 400"}]},
        rows[2] | {"fr_translation": "", "fr_flags": []},
    ]


@pytest.mark.parametrize(
    ("row", "options", "message"),
    [
        ({"text": "a"}, {"to": "en"}, "Choose --to from fr, nl"),
        ({"text": "a"}, {"to": "de"}, "Choose --to from fr, nl"),
        ({"post": "a"}, {}, "--column"),
        ({"text": "a", "flags": "b"}, {}, "--prefix"),
        ({"text": "a" * (MOST_CHARACTERS + 1)}, {}, "row 1: 'text' is over"),
    ],
)
def test_bad_input_is_refused_before_any_request(chat_server, server, jsonl, tmp_path, row, options, message):
    with pytest.raises(InputError, match=message):
        translate_file(jsonl(tmp_path / "in.jsonl", [row]), tmp_path / "out.csv", llm=server, **options)
    assert not chat_server.requests
    assert not (tmp_path / "out.csv").exists()


def test_a_missing_extra_names_its_install_command(translate, tmp_path, monkeypatch):
    monkeypatch.setenv("ANAMNESE_CACHE", str(tmp_path))
    monkeypatch.setattr(conversion, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"pip install '\.\[models\]'"):
        translate(["Hello"], model=default_model("nl", Knowledge()))
