"""The client for OpenAI-compatible servers: Ollama, llama.cpp, vLLM."""

import hashlib
import json
import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import urlsplit

from anamnese.errors import InputError, WorkError
from anamnese.runtime.replies import ReplyStore

KEY_VARIABLES = ("ANAMNESE_API_KEY", "OPENAI_API_KEY")
_RETRIES = 4
_BYTES_A_TOKEN = 3
"""Low for most tokenizers, so that a prompt that passes the estimate fits."""
_MOST_FAILURES_IN_A_ROW = 20
_THINKING = re.compile(r"\A.*?</think>|\A\s*<think>.*", re.S)


@dataclass(frozen=True)
class Server:
    url: str
    model: str
    concurrency: int = 8
    context_tokens: int = 4096
    """What the server gives one request. Ollama cuts a longer prompt and says nothing."""
    timeout: float = 600
    """The seconds after which a request counts as hung, and is sent again."""

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid or "@" in self.url or "?" in self.url:
            raise InputError(
                f"--llm needs an address such as http://127.0.0.1:11434/v1. "
                f"A key goes in {KEY_VARIABLES[0]}, not in it."
            )
        if self.concurrency < 1:
            raise InputError("--concurrency must be at least 1.")


@dataclass(frozen=True)
class Request:
    messages: tuple[tuple[str, str], ...]
    """Roles and contents."""
    max_tokens: int
    temperature: float
    seed: int
    top_p: float = 0.95

    def key(self, model: str) -> str:
        return hashlib.sha256(json.dumps([model, asdict(self)], sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Reply:
    """With a `fault`, the text is empty: half an answer never passes for one."""

    text: str = ""
    fault: str | None = None
    passing: bool = False
    """The fault was the server's, so the reply is not saved and a later run asks again."""
    status: int | None = None
    """The HTTP status of a request that the server refused."""


def estimate_tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // _BYTES_A_TOKEN


def ask_all(server: Server, requests: Iterable[Request]) -> Iterator[Reply]:
    """The replies, in order. Each is saved on arrival, and a saved one is not asked for again."""
    session = _Session(server)
    executor = ThreadPoolExecutor(server.concurrency)
    pending: deque[Future[Reply]] = deque()
    try:
        for request in requests:
            pending.append(executor.submit(session.ask, request))
            if len(pending) > 20 * server.concurrency:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        executor.shutdown(wait=False, cancel_futures=True)
        session.close()


class _Session:
    def __init__(self, server: Server) -> None:
        import openai

        self._server, self._store = server, ReplyStore()
        self._failures_in_a_row = 0
        parts = urlsplit(server.url)
        on_this_machine = parts.hostname in ("localhost", "::1") or str(parts.hostname).startswith("127.")
        self._client = openai.OpenAI(
            base_url=server.url if parts.path.strip("/") else server.url.rstrip("/") + "/v1",
            api_key=next(filter(None, map(os.environ.get, KEY_VARIABLES)), "none").strip(),
            max_retries=_RETRIES,
            timeout=server.timeout,
            # Text goes to the named server alone: not where it redirects, nor through a proxy to this machine.
            http_client=openai.DefaultHttpxClient(follow_redirects=False, trust_env=not on_this_machine),
        )

    def close(self) -> None:
        self._client.close()
        self._store.close()

    def ask(self, request: Request) -> Reply:
        server = self._server
        estimate = estimate_tokens("".join(content for _, content in request.messages))
        if estimate + request.max_tokens > server.context_tokens:
            return Reply(fault=f"the prompt and reply may not fit a context of {server.context_tokens} tokens")
        key = f"{server.url} {server.context_tokens} {request.key(server.model)}"
        if saved := self._store.get(key):
            return Reply(*saved)
        reply = self._send(request)
        self._failures_in_a_row = self._failures_in_a_row + 1 if reply.passing else 0
        if self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            raise self._stopped(f"failed {_MOST_FAILURES_IN_A_ROW} requests in a row; the last: {reply.fault}")
        if not reply.passing:
            self._store.put(key, reply.text, reply.fault)
        return reply

    def _send(self, request: Request) -> Reply:
        import openai

        body = asdict(request) | {"model": self._server.model}
        body["messages"] = [{"role": role, "content": content} for role, content in request.messages]
        try:
            return self._judge(json.loads(self._client.post("/chat/completions", body=body, cast_to=bytes)))
        except openai.APIConnectionError:
            raise self._stopped("does not answer") from None
        except openai.APIStatusError as error:
            # The server's own words are never shown: they may quote the key or the text.
            status = error.status_code
            if status in (401, 403):
                raise self._stopped(f"refused the key ({status}). Set {KEY_VARIABLES[0]}") from None
            if status == 404 or status < 400:
                raise self._stopped(f"has no model {self._server.model!r} at this address ({status})") from None
            return Reply(fault=f"the server answered {status}", passing=True, status=status)
        except (ValueError, LookupError, TypeError, AttributeError):
            return Reply(fault="the server's answer is not a chat completion", passing=True)

    def _judge(self, completion: Any) -> Reply:
        choice = completion["choices"][0]
        if choice.get("finish_reason") != "stop":
            return Reply(fault="the reply was cut off")
        read = (completion.get("usage") or {}).get("prompt_tokens") or 0
        # A cut prompt is reported at the size of the server's real context, which is a power of two.
        if read >= self._server.context_tokens or (read >= 512 and read.bit_count() == 1):
            return Reply(fault="the server cut the prompt short")
        text = _THINKING.sub("", choice["message"].get("content") or "").strip()
        return Reply(text.encode(errors="replace").decode()) if text else Reply(fault="the reply is empty")

    def _stopped(self, why: str) -> WorkError:
        return WorkError(f"The server at {self._server.url} {why}. Replies so far are saved: run the command again.")
