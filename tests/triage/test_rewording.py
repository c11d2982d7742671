import re

import pytest

from anamnese.api import Level, Server, Vitals, build_triage, rebuild
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.duplicates import Copies
from anamnese.corpus.replay import Replies
from anamnese.triage.case import Case, Grounds
from anamnese.triage.rewording import reword

TEXT = "A 54-year-old man has had a cough for 3 days, with no fever. Pulse 88."
CASE = Case("1", "en", TEXT, Level.DEFERRED, "catalogue", Grounds(None, (), (), Vitals()), "clinician")


@pytest.mark.parametrize(
    ("reply", "step"),
    [
        ("This man of 54 has been coughing for 3 days and is afebrile; his pulse is 88.", None),
        (TEXT.replace("88", "98"), "number"),
        (TEXT.replace(" Pulse 88.", ""), "number"),
        (TEXT.replace("days", "weeks"), "number"),
        (TEXT.replace("no fever", "a fever"), "negation"),
        (TEXT.replace("a cough", "no cough").replace("no fever", "a fever"), "negation"),
        (TEXT + " This is not urgent.", "level"),
        (TEXT + " CONSULTATION_DIFFEREE", "level"),
        (TEXT + " His lips are blue.", "contradiction"),
        ("Sure! " + TEXT, "form"),
        (TEXT.replace("man", "man, Mr Peter Okafor,"), "form"),
    ],
)
def test_a_retelling_that_changes_the_case_is_not_used(chat_server, reply, step):
    chat_server.respond = lambda body: reply
    rewording = Replies("model", Server(chat_server.url, "model"))
    ((_, case),) = reword([("train", CASE)], rewording, Knowledge(), 0, Copies())
    assert (case.description, case.reworded) == ((TEXT, False) if step else (reply, True))
    assert dict(rewording.account.dropped) == ({step: 2} if step else {})
    assert len({request["seed"] for request in chat_server.requests}) == len(chat_server.requests)


def test_a_reworded_corpus_rebuilds_with_no_server(chat_server, tmp_path, jsonl, case_table):
    def retell(body):
        text = body["messages"][1]["content"]
        return text + " Voilà." if len(text) % 2 else re.sub(r"\d+", "777", text)

    chat_server.respond = retell
    server = Server(chat_server.url, "model")
    corpus = build_triage(tmp_path / "corpus", size=60, languages=["fr"], sources=[case_table], llm=server)
    rows = jsonl(corpus.path / "sft/train.jsonl")
    assert {(row["reworded"], row["description"].endswith(" Voilà.")) for row in rows} == {(True, True), (False, False)}
    assert any(reject["step"] == "number" for reject in jsonl(corpus.path / "rejects.jsonl"))
    assert not any("hématémèse. TA 8/5" in str(request) for request in chat_server.requests), "mined text stays here"
    assert not any(chat_server.url in path.read_text("utf-8") for path in corpus.path.rglob("*.*"))

    chat_server.requests.clear()
    assert rebuild(corpus.path, tmp_path / "again", inputs=[case_table]).difference is None
    assert chat_server.requests == []
