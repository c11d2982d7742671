"""The routes of the review server."""

import base64
import hashlib
from collections.abc import Awaitable, Callable, Collection, Sequence
from pathlib import Path
from typing import Annotated, Any

from fastapi import Body, Depends, FastAPI, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from anamnese.errors import InputError, WorkError
from anamnese.review.answers import checked_name
from anamnese.review.page.desk import Desk
from anamnese.review.page.guard import refusal
from anamnese.review.wording import Wording

_SCRIPTS = ("elements.js", "tasks.js", "app.js")


def _reviewer(reviewer: str) -> str:
    return checked_name(reviewer)


Reviewer = Annotated[str, Depends(_reviewer)]


def make_app(
    desk: Desk, wordings: dict[str, Wording], reviewers: Sequence[str], token: str, hosts: Collection[str]
) -> FastAPI:
    app = FastAPI(openapi_url=None)
    page, headers = _page()

    @app.middleware("http")
    async def guard(request: Request, call: Callable[[Request], Awaitable[Response]]) -> Response:
        refused = refusal(request, token, hosts)
        response = PlainTextResponse(refused[1], refused[0]) if refused else await call(request)
        response.headers.update(headers)
        return response

    @app.exception_handler(InputError)
    @app.exception_handler(WorkError)
    def explain(_: Request, error: Exception) -> Response:
        return PlainTextResponse(str(error), 400 if isinstance(error, InputError) else 500)

    @app.get("/")
    def index() -> Response:
        return HTMLResponse(page)

    @app.get("/api/setup")
    def setup() -> dict[str, Any]:
        return {"wordings": wordings, "reviewers": reviewers}

    @app.get("/api/queues")
    def queues(reviewer: Reviewer) -> list[dict[str, Any]]:
        return desk.overview(reviewer)

    @app.get("/api/queues/{name}/next")
    def next_item(name: str, reviewer: Reviewer, skip: str | None = None) -> dict[str, Any]:
        return desk.next(name, reviewer, skip)

    @app.get("/api/items/{key}")
    def item(key: str, reviewer: Reviewer) -> dict[str, Any]:
        return desk.again(key, reviewer)

    @app.post("/api/items/{key}")
    def save(key: str, reviewer: Reviewer, answer: Annotated[dict[str, Any], Body()]) -> dict[str, Any]:
        return desk.save(key, reviewer, answer)

    return app


def _page() -> tuple[str, dict[str, str]]:
    """One document, and the headers that let its own script and style run, and nothing else."""

    def read(name: str) -> str:
        return (Path(__file__).with_name("static") / name).read_text("utf-8")

    def digest(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    style, script = read("style.css"), "\n".join(map(read, _SCRIPTS))
    policy = f"script-src {digest(script)}; style-src {digest(style)}; connect-src 'self'; img-src data:"
    return read("index.html").replace("/* style */", style).replace("/* script */", script), {
        "Content-Security-Policy": f"default-src 'none'; {policy}; frame-ancestors 'none'; base-uri 'none'",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
