"""Who may talk to the review server: the holder of the link, by one of this machine's names, from no other site."""

import secrets
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.requests import Request

_LARGEST_BODY = 1_000_000


def refusal(request: Request, token: str, hosts: Collection[str]) -> tuple[int, str] | None:
    headers, host = request.headers, request.headers.get("host", "")
    if _host_name(host) not in hosts:
        return 403, "This server does not go by that name. Start it with --allow-host NAME."
    opens_the_link = (
        request.method == "GET" and request.scope["path"] == "/" and headers.get("sec-fetch-dest") == "document"
    )
    from_elsewhere = headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not opens_the_link
    if from_elsewhere or headers.get("origin", f"://{host}").partition("://")[2].lower() != host.lower():
        return 403, "Requests from other sites are refused."
    given = headers.get("authorization", "").removeprefix("Bearer ") or request.query_params.get("token", "")
    if not secrets.compare_digest(given.encode(errors="replace"), token.encode()):
        return 401, "Open the whole link that `anamnese review serve` printed, with its token."
    if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > _LARGEST_BODY:
        return 413, f"A request needs a Content-Length of at most {_LARGEST_BODY:,} bytes."
    return None


def _host_name(header: str) -> str | None:
    try:
        return None if set(header) & set("@/\\?#") else urlsplit(f"//{header}").hostname
    except ValueError:
        return None
