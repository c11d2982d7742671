import signal
import sqlite3
import subprocess
import threading
import time
from collections import Counter

import pytest

from anamnese.api import WorkError, rebuild


def test_a_good_dialogue_keeps_its_plan_and_rebuilds_with_no_server(
    chat_server, good_reply, build_ankles, clinic, tmp_path, jsonl
):
    chat_server.respond = good_reply
    corpus = build_ankles(size=3)
    row = jsonl(corpus.path / "dialogues/train.jsonl")[0]
    assert row["generator"] == "planned"
    assert row["turns"][3] == {"speaker": "patient", "text": "Ja, al drie weken.", "topic": "symptoms", "act": "answer"}
    assert any("Patiënt: Goedemorgen, dokter." in request["messages"][1]["content"] for request in chat_server.requests)
    asked = len(chat_server.requests)
    assert rebuild(corpus.path, tmp_path / "again", inputs=[clinic]).difference is None
    assert build_ankles("cached", size=3).metadata["files"] == corpus.metadata["files"]
    assert len(chat_server.requests) == asked == 12


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("drie weken", "vier weken", "the planned weeks is not said"),
        ("drie weken", "drie maanden", "not in months"),
        ("40 mg", "80 mg", "the planned furosemide is not said"),
        ("40 mg", "40 gram", "not in g"),
        ("40 mg furosemide", "40 mg furosemide of 20 mg", "a dose of 20 mg"),
        ("furosemide", "ibuprofen", "furosemide became ibuprofen"),
        ("Goed.", "Goed, mijn kalium was 3,1.", "3.1 is not in the plan"),
        ("Patiënt: Goed.", "Patiënt: Goed. Ik heb veel jeuk.", "itching is absent"),
        ("U krijgt", "Uw bloeddruk is 190 over 110. U krijgt", "systolic 190"),
        ("Ja, al drie weken", "Ik heb al drie weken geen dikke enkels", "oedema is present"),
        ("Ja, al drie weken", "Nee, al drie weken", "wrong way round"),
        ("Patiënt: Nee,", "Patiënt: Ja,", "wrong way round"),
        ("Patiënt: Nee,", "Patiënt: Ik heb veel jeuk,", "itching is absent"),
        ("Heeft u dikke", "Goedemiddag. Heeft u dikke", "greets again"),
        ("Goed.", "Goed, tot ziens.", "goodbye too early"),
        ("Goed.", "*knikt* Goed.", "stage direction"),
        ("2. Patiënt: Goed.", "", "not the plan's"),
        ("2. Patiënt: Goed.", "2. Arts: Goed.", "not the plan's"),
    ],
)
def test_a_stretch_at_fault_is_retried_then_rejected(
    chat_server, good_reply, build_ankles, tmp_path, jsonl, right, wrong, reason
):
    chat_server.respond = lambda body: good_reply(body).replace(right, wrong)
    with pytest.raises(WorkError, match="Only 0 of 1"):
        build_ankles(tries=2)
    rejects = jsonl(tmp_path / "corpus/rejects.jsonl")
    assert [reject["source"] for reject in rejects] == ["ankles", "replies", "replies"]
    assert all(reason in reject["reason"] for reject in rejects)
    assert not (tmp_path / "corpus/replay").exists()


def test_a_name_that_the_model_makes_up_is_masked_in_replay_too(chat_server, good_reply, build_ankles):
    chat_server.respond = lambda body: good_reply(body).replace("Goedemorgen.", "Goedemorgen, mevrouw Terpstra.")
    published = "".join(path.read_text("utf-8") for path in build_ankles().path.rglob("*.jsonl"))
    assert "mevrouw #Person1#" in published
    assert "Terpstra" not in published


def test_a_short_run_exits_with_1_and_keeps_its_work(chat_server, good_reply, run, clinic, tmp_path, jsonl):
    chat_server.respond = lambda body: 400 if len(chat_server.requests) == 1 else good_reply(body)
    done = run(
        *("build", "dialogues", "-o", tmp_path / "out", "--size", 3, "--scenario", "ankles", "--knowledge", clinic),
        *("--llm", chat_server.url, "--model", "model", "--concurrency", 1),
    )
    assert (done.returncode, "Only 2 of 3" in done.stderr) == (1, True)
    assert len(jsonl(tmp_path / "out/dialogues/train.jsonl")) == 2
    assert "answered 400" in jsonl(tmp_path / "out/rejects.jsonl")[0]["reason"]
    assert rebuild(tmp_path / "out", tmp_path / "again", inputs=[clinic]).difference is None


def test_a_failing_server_costs_no_dialogue(chat_server, good_reply, build_ankles):
    faults, lock = iter([429, 500, "cut", "hang", 503, "cut"]), threading.Lock()

    def respond(body):
        with lock:
            fault = next(faults, None)
        if fault == "hang":
            time.sleep(1.5)
        if fault == "cut":
            return chat_server.completion(good_reply(body), finish_reason="length")
        return fault if isinstance(fault, int) else good_reply(body)

    chat_server.respond = respond
    metadata = build_ankles(size=8, timeout=1).metadata
    assert metadata["ledger"]["ankles"]["delivered"] == 8
    assert metadata["replies"]["replies"] == {"read": 34, "dropped": {"server": 2}, "delivered": 32}


def test_after_kill_9_no_saved_reply_is_asked_for_again(chat_server, good_reply, command, clinic, tmp_path):
    arguments = [*command, "build", "dialogues", "-o", tmp_path / "out", "--size", "10", "--scenario", "ankles"]
    arguments += ["--knowledge", clinic, "--llm", chat_server.url, "--model", "model", "--concurrency", "1"]

    def respond(body):
        if len(chat_server.requests) == 16:
            build.kill()
            build.wait()
        return good_reply(body)

    chat_server.respond = respond
    with subprocess.Popen(arguments) as build:
        assert build.wait() == -signal.SIGKILL
    assert not (tmp_path / "out").exists()
    assert sqlite3.connect(tmp_path / "cache/replies.sqlite").execute("SELECT count(*) FROM replies").fetchone() == (
        15,
    )
    subprocess.run(arguments, check=True)
    asked = Counter(request["seed"] for request in chat_server.requests)
    assert sorted(asked.values()) == [1] * 39 + [2]
