"""Where an identifier is, and of what kind."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Label(StrEnum):
    """In order of precedence, for two finds of the same length."""

    FORUM = "FORUM"
    OTHER = "OTHER"
    EMAIL = "EMAIL"
    URL = "URL"
    IP = "IP"
    DATE = "DATE"
    PHONE = "PHONE"
    ID = "ID"
    ADDRESS = "ADDRESS"
    HOSPITAL = "HOSPITAL"
    LOCATION = "LOCATION"
    PERSON = "PERSON"


class Span(NamedTuple):
    start: int
    end: int
    label: Label


_RANK = {label: rank for rank, label in enumerate(Label)}


def merge(spans: Iterable[Span]) -> list[Span]:
    """Overlapping finds become one, which takes the label of the longest, so that no part is left showing."""
    merged: list[Span] = []
    longest = 0
    for span in sorted(spans, key=lambda span: (span.start, -span.end, _RANK[span.label])):
        if merged and span.start < merged[-1].end:
            last = merged[-1]
            label = span.label if span.end - span.start > longest else last.label
            merged[-1] = Span(last.start, max(last.end, span.end), label)
            longest = max(longest, span.end - span.start)
        else:
            merged.append(span)
            longest = span.end - span.start
    return merged
