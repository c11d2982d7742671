"""Text in which a label says who speaks: "Arts: ...", "[doctor] ...", "**Patiënt:** ..."."""

import re
from collections import Counter
from functools import lru_cache

from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.transcripts.speakers import ROLES, Speakers, load_speakers
from anamnese.dialogue.transcripts.transcript import Segment

_CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm]\b)?"
_MOMENT = rf"(?:{_CLOCK}|\d{{1,5}}\.\d{{1,3}}s?)"
_TIME = rf"(?:[\[(] ?{_MOMENT}(?: ?(?:-->|->|[-–]) ?{_MOMENT})? ?[\])]|{_CLOCK}(?: ?(?:-->|->|[-–]) ?{_CLOCK})?)"
_NAME = r"[^\W\d_][\w'’./ -]{0,39}?"
_LEAD = re.compile(rf"(?:(?:{_TIME}|\d{{1,4}}[.)]?(?= )|[-–—•>|]|\*(?= )) ?){{0,4}}")
_FORMS = (
    re.compile(
        rf"[*_]{{0,3}}(?P<label>{_NAME})[*_]{{0,3}}(?: ?(?:{_TIME}|\([^()]{{0,60}}\)|\[[^\[\]]{{0,60}}\])){{0,2}}"
        r"[*_]{0,3} ?[:：](?!//|(?<=\d:)\d\d)(?:[*_]{1,3}(?= |$))?"
    ),
    re.compile(rf"[*_]{{0,3}}[\[<(](?P<label>{_NAME}) ?:?[\]>)][*_]{{0,3}}(?: ?:)?"),
    re.compile(rf"[*_]{{0,3}}(?P<label>{_NAME})[*_]{{0,3}}(?: {_TIME}$| [-–—] |$)"),
    re.compile(rf"[*_]{{2}}(?P<label>{_NAME})[*_]{{2}} "),
)
_COLON, _BRACKETS = 0, 1
_INLINE = re.compile(r"\[(\w{2,20})\]|(?<!\S)\*{0,2}(\w{2,20})\*{0,2} ?:")
_NOT_SPEECH = re.compile(rf"#{{1,6}} .*|[-=*_ ]{{3,}}|```.*|\*\*[^*]+\*\*:?|\([^()]*\)|{_TIME}")
_MOST_LABEL_WORDS = 5

_Line = tuple[str, str, int, str]
"""A line, what may be its label, the form of that label, and the text after it."""


def parse_labelled(text: str, knowledge: Knowledge) -> list[Segment]:
    """A segment a label. A line without one continues the last; headings and what precedes the first are left out."""
    speakers = load_speakers(knowledge)
    lines = [_split(line) for line in _lines(text, speakers)]
    labels = _speakers_among(lines, speakers)
    said: list[tuple[str, list[str]]] = []
    for line, label, form, rest in lines:
        if (label, form) in labels:
            said.append((label, [rest]))
        elif said and not _NOT_SPEECH.fullmatch(line):
            said[-1][1].append(line)
    names = speakers.names({label for label, _ in said})
    return [Segment(names[label], joined) for label, parts in said if (joined := " ".join(parts).strip())]


def _lines(text: str, speakers: Speakers) -> list[str]:
    lines = [" ".join(line.replace("\t", ": ", _is_tabbed(line, speakers)).split()) for line in text.splitlines()]
    lines = [line.lstrip("\ufeff") for line in lines if line]
    if len(lines) != 1:
        return lines
    # A dialogue that lost its line breaks on the way into a cell.
    line = lines[0].replace("\\n", " ")
    starts = [found.start() for found in _INLINE.finditer(line) if speakers.kind_of(found[1] or found[2]) in ROLES]
    if len(starts) < 2:
        return lines
    return [line[start:end].strip() for start, end in zip([0, *starts], [*starts, len(line)], strict=True)]


def _is_tabbed(line: str, speakers: Speakers) -> bool:
    label, tab, _ = line[:40].partition("\t")
    return bool(tab) and ":" not in label and speakers.is_plain(label)


@lru_cache(maxsize=1024)
def _label_of(head: str) -> tuple[str, int, int]:
    lead = _LEAD.match(head)
    for form, pattern in enumerate(_FORMS):
        if (found := pattern.match(head, lead.end() if lead else 0)) and len(
            found["label"].split()
        ) <= _MOST_LABEL_WORDS:
            return found["label"].strip(" _"), form, found.end()
    return "", _COLON, 0


def _split(line: str) -> _Line:
    label, form, end = _label_of(line[:240])
    return line, label, form, line[end:].strip()


def _speakers_among(lines: list[_Line], speakers: Speakers) -> set[tuple[str, int]]:
    """Tell labels from the "One more thing:" or "[laughs]" that opens a line of speech."""
    seen = Counter((label, form) for _, label, form, _ in lines if label)
    speaking = Counter((label, form) for _, label, form, rest in lines if label and rest)

    def is_known(label: str, form: int) -> bool:
        if speakers.is_plain(label):
            return not label.endswith(".") or form == _COLON
        # "Dr. Jansen" and "Patient's wife", but not "the doctor said".
        parts = label.split()
        named = len(parts) <= 2 or (parts[-1][0].isupper() and speakers.kind_of(parts[0]) is not None)
        return (
            form <= _BRACKETS
            and speakers.kind_of(label) is not None
            and (seen[label, form] > 1 or (named and form == _COLON and speaking[label, form] > 0))
        )

    known = {key for key in seen if is_known(*key)}
    forms = {form for _, form in known} or {form for (_, form), _ in speaking.most_common(1)}
    if min(forms, default=_COLON) <= _BRACKETS:
        # Beside clear labels, a line that only says "doctor" is speech.
        known = {(label, form) for label, form in known if form <= _BRACKETS or seen[label, form] > 1}
    unknown = {key: n for key, n in speaking.items() if key not in known and key[1] in forms and key[1] <= _BRACKETS}
    recurring = {key for key, count in unknown.items() if count > 1}
    if len(known | recurring) < 2 and sum(speaking.values()) == len(lines):
        return known | set(unknown)
    return known | recurring
