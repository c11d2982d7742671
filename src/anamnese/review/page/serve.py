"""`anamnese review serve`."""

import socket
from collections.abc import Callable, Iterable, Sequence

from anamnese.corpus.files import StrPath
from anamnese.errors import InputError
from anamnese.review.items import TASKS, Task
from anamnese.review.page.desk import Desk
from anamnese.review.queues import Assignment
from anamnese.review.shelf import open_shelf
from anamnese.review.wording import load_wordings

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_EVERY_ADDRESS = ("0.0.0.0", "::")


def serve_review(
    folders: StrPath | Iterable[StrPath],
    *,
    task: Task | None = None,
    among: Sequence[str] = (),
    overlap: float | None = None,
    host: str = _LOOPBACK[0],
    port: int = 8765,
    allow_hosts: Sequence[str] = (),
    new_link: bool = False,
    store: StrPath | None = None,
    knowledge: StrPath | None = None,
    on_ready: Callable[[str], object] = print,
) -> None:
    """Serve the review page until interrupted. `on_ready` is given the link, once it works."""
    import uvicorn

    from anamnese.review.page.app import make_app

    assignment = Assignment.of(among, overlap)
    with open_shelf(folders, knowledge, store) as shelf:
        desk, token = Desk(shelf, assignment, [task] if task else TASKS), shelf.stores[0].token(renew=new_link)
        names = [name.lower() for name in (*allow_hosts, socket.gethostname() if host in _EVERY_ADDRESS else host)]
        app = make_app(desk, load_wordings(shelf.knowledge), assignment.reviewers, token, {*names, *_LOOPBACK})
        with _listen(host, port) as listener:
            name = f"[{names[0]}]" if ":" in names[0] else names[0]
            on_ready(f"http://{name}:{listener.getsockname()[1]}/?token={token}")
            # No access log: the link's token would be in it.
            uvicorn.Server(uvicorn.Config(app, log_level="error", access_log=False, server_header=False)).run(
                [listener]
            )


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {host}, port {port} ({error}). Choose another --port or --host.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
