import threading

import pytest

from anamnese.errors import InputError, WorkError
from anamnese.runtime.llm import Reply, Request, Server, ask_all


def requests(count):
    return [Request((("user", f"question {n}"),), max_tokens=50, temperature=0.5, seed=n) for n in range(count)]


def ask(chat_server, count=1, **options):
    return list(ask_all(Server(chat_server.url, "model", **options), requests(count)))


def test_requests_run_at_once_and_come_back_in_order(chat_server):
    everyone = threading.Barrier(8, timeout=20)
    chat_server.respond = lambda body: (everyone.wait(), body["messages"][0]["content"])[1]
    assert [reply.text for reply in ask(chat_server, 16)] == [f"question {n}" for n in range(16)]
    assert {"max_tokens", "temperature", "top_p", "seed"} <= chat_server.requests[0].keys()


def test_a_stopped_run_resumes_and_a_finished_one_replays(chat_server):
    chat_server.respond = lambda body: "fine" if body["seed"] < 5 else 401
    with pytest.raises(WorkError, match="refused the key"):
        ask(chat_server, 10, concurrency=1)
    chat_server.respond, chat_server.requests = lambda body: "later", []
    assert [reply.text for reply in ask(chat_server, 10)] == ["fine"] * 5 + ["later"] * 5
    assert len(chat_server.requests) == 5
    chat_server.respond = lambda body: 500
    assert all(reply.text for reply in ask(chat_server, 10))


@pytest.mark.parametrize(
    ("outcome", "fault"),
    [
        ({"text": "half an", "finish_reason": "length"}, "cut off"),
        ({"text": "an answer", "prompt_tokens": 4096}, "cut the prompt"),
        ({"text": "an answer", "prompt_tokens": 2048}, "cut the prompt"),
        ({"text": "<think>on and on"}, "empty"),
        ({"text": None}, "empty"),
        ((200, {"choices": []}, {}), "not a chat completion"),
        (400, "answered 400"),
        (503, "answered 503"),
    ],
)
def test_a_bad_reply_never_passes(chat_server, outcome, fault):
    chat_server.respond = lambda body: chat_server.completion(**outcome) if isinstance(outcome, dict) else outcome
    (reply,) = ask(chat_server)
    assert reply.text == ""
    assert fault in reply.fault


def test_reasoning_is_not_part_of_the_reply(chat_server):
    chat_server.respond = lambda body: "<think>hmm</think>\nthe answer"
    assert ask(chat_server) == [Reply("the answer")]


def test_a_busy_server_is_tried_again(chat_server):
    outcomes = iter([429, 503, 408, "at last"])
    chat_server.respond = lambda body: next(outcomes)
    assert ask(chat_server) == [Reply("at last")]


def test_a_server_that_keeps_failing_stops_the_run(chat_server):
    chat_server.respond = lambda body: 400
    with pytest.raises(WorkError, match="in a row"):
        ask(chat_server, 500)


def test_a_request_past_the_context_is_not_sent(chat_server):
    assert "may not fit" in ask(chat_server, context_tokens=50)[0].fault
    assert chat_server.requests == []


def test_a_redirect_is_not_followed(chat_server):
    chat_server.respond = lambda body: (307, {}, {"Location": f"{chat_server.url}/elsewhere"})
    with pytest.raises(WorkError, match="307"):
        ask(chat_server)
    assert [request["path"] for request in chat_server.requests] == ["/v1/chat/completions"]


def test_the_key_is_sent_and_never_stored(chat_server, monkeypatch, tmp_path):
    monkeypatch.setenv("ANAMNESE_API_KEY", "secret-key")
    ask(chat_server)
    assert chat_server.requests[0]["authorization"] == "Bearer secret-key"
    stored = b"".join(path.read_bytes() for path in (tmp_path / "cache").iterdir())
    assert b"a reply" in stored
    assert b"secret-key" not in stored


@pytest.mark.parametrize("url", ["localhost:11434", "ftp://127.0.0.1", "http://me:secret@127.0.0.1/v1"])
def test_a_bad_address_is_refused_and_not_shown(url):
    with pytest.raises(InputError, match="--llm needs an address") as error:
        Server(url, "model")
    assert url not in str(error.value)
