"""E-mail addresses, URLs and IP addresses. Every repeat is bounded, so that time stays linear."""

import ipaddress
import re
from collections.abc import Iterator

from anamnese.deid.spans import Label, Span
from anamnese.deid.text import Text

_DOMAINS = r"(?:com|org|net|edu|gov|info|fr|nl|be|uk|eu|ca|ch|in|de|io|co)"
_DOT = r"(?:\.| ?[\[({] ?(?:dot|point|punt|\.) ?[\])}] ?| (?:dot|point|punt) )"
_AT = (
    r"(?: ?[\[({] ?(?:at|a|@|arobase|apenstaartje) ?[\])}] ?"
    r"| (?:at|at the rate(?: of)?|arobase|apenstaart(?:je)?|chez) | ?@ ?)"
)
_PROVIDER = r"(?:gmail|hotmail|yahoo|outlook|icloud|rediffmail|aol|orange|wanadoo|laposte|telenet|ziggo)"

_AFTER_AT = re.compile(
    rf"@(?:[\w\-]{{1,63}}(?:\.[\w\-]{{1,63}}){{0,5}}\.[a-z]{{2,12}}\b| ?{_PROVIDER}\b(?:[ .,]{{1,2}}{_DOMAINS}\b)?)"
)
_HANDLE = re.compile(r"(?<![\w@])@[a-z][\w.]{2,30}\w")
_SPELT_DOMAIN = re.compile(rf"{_AT}(?:[a-z0-9\-]{{2,40}}{_DOT}){{1,3}}{_DOMAINS}\b")
_LOCAL_PART = re.compile(rf"[\w+\-]{{1,64}}(?:(?:{_DOT}|'| (?:underscore|tiret|streepje) )[\w+\-]{{1,64}}){{0,5}} ?$")
_HAS_SPELT_MAIL = re.compile(rf"(?:dot|point|punt|\.)[\])}} ]{{0,3}}{_DOMAINS}\b")
_URL = re.compile(r"(?:https?://|ftp://|www\.)[^\s<>\"\x00]{1,2000}")
_BARE_DOMAIN = re.compile(
    r"\.(?:(?:com|org|edu|gov|fr|nl|co\.uk|nhs\.uk|eu)\b(?!')|(?:be|net|info|ca|ch|io)(?=/|[.,)]|$))(?:/[^\s<>\"\x00]{0,2000})?"
)
_HOST = re.compile(r"(?<![\w\-])(?:[a-z0-9\-]{1,63}\.){0,4}[a-z][a-z0-9\-]{2,62}$")
_IP = re.compile(r"(?<![\w.:])(?:\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)|[0-9a-f]{1,4}(?::[0-9a-f]{0,4}){2,7}(?![\w:]))")
_MAYBE_IP = re.compile(r"\.\d{1,3}\.\d{1,3}\.\d|::|:[0-9a-f]{1,4}:[0-9a-f]{1,4}:")
_REACH = 160


def find_contacts(text: Text) -> Iterator[Span]:
    lower = text.lower
    if "@" in lower:
        yield from _mails(lower, _AFTER_AT)
        yield from (Span(*match.span(), Label.EMAIL) for match in _HANDLE.finditer(lower))
    if "://" in lower or "www." in lower:
        yield from (_url(match.start(), match) for match in _URL.finditer(lower))
    if _HAS_SPELT_MAIL.search(lower):
        yield from _mails(lower, _SPELT_DOMAIN)
        for match in _BARE_DOMAIN.finditer(lower):
            if host := _HOST.search(lower, max(0, match.start() - _REACH), match.start()):
                yield _url(host.start(), match)
    if _MAYBE_IP.search(lower):
        yield from (Span(*match.span(), Label.IP) for match in _IP.finditer(lower) if _is_ip(match[0]))


def _mails(lower: str, domain: re.Pattern[str]) -> Iterator[Span]:
    for match in domain.finditer(lower):
        # "Available at nih.gov" is a site; a mail address spells its dot too, or names a mail provider.
        if match[0].startswith((" at ", " chez ")) and not re.search(
            rf"\b(?:(?:dot|point|punt) (?:com|org|net|edu|fr|nl|co|be$)|{_PROVIDER})", match[0]
        ):
            continue
        if local := _LOCAL_PART.search(lower, max(0, match.start() - _REACH), match.start()):
            yield Span(local.start(), match.end(), Label.EMAIL)


def _url(start: int, match: re.Match[str]) -> Span:
    return Span(start, match.start() + len(match[0].rstrip(".,;:!?)]'")), Label.URL)


def _is_ip(address: str) -> bool:
    try:
        ipaddress.ip_address(address)
    except ValueError:
        return False
    return len(address) > 7  # Shorter, it is a schedule ("1.0.0.1") or a section number.
