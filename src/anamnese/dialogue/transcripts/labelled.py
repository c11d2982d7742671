"""Text in which a label says who speaks: "Arts: ...", "[doctor] ...", "**Patiënt:** ..."."""

import re
import unicodedata
from collections import Counter

from anamnese.clinical.knowledge import Knowledge
from anamnese.dialogue.records import ROLES
from anamnese.dialogue.transcripts.speakers import Speakers, load_speakers
from anamnese.dialogue.transcripts.transcript import Segment

_CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm]\b)?"
_MOMENT = rf"(?:{_CLOCK}|\d{{1,5}}\.\d{{1,3}}s?)"
_TIME = rf"(?:[\[(] ?{_MOMENT}(?: ?(?:-->|->|[-–]) ?{_MOMENT})? ?[\])]|{_CLOCK}(?: ?(?:-->|->|[-–]) ?{_CLOCK})?)"
_NAME = r"[^\W\d_](?:(?! - )[\w'’./ -]){0,39}?"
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
_TABBED = re.compile(rf"(?:{_TIME}\t){{0,2}}({_NAME})\t")
_INLINE = re.compile(r"\[(\w{2,20})\]|(?<!\S)\*{0,2}(\w{2,20})\*{0,2} ?:")
_NOT_SPEECH = re.compile(rf"#{{1,6}} .*|[-=*_ ]{{3,}}|```.*|\*\*[^*]+\*\*:?|\([^()]*\)|{_TIME}")
_MOST_LABEL_WORDS = 5

_Line = tuple[str, str, int, str]
"""A line, what may be its label, the form of that label, and the text after it."""


def parse_labelled(text: str, knowledge: Knowledge) -> list[Segment]:
    """A segment a label. A line without one continues the last; headings and what precedes the first are left out."""
    speakers = load_speakers(knowledge)
    lines = [_split(line) for line in _lines(unicodedata.normalize("NFC", text), speakers)]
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
    lines = [" ".join(_untabbed(line, speakers).split()) for line in text.lstrip("\ufeff").splitlines()]
    lines = [line for line in lines if line]
    if len(lines) != 1:
        return lines
    # A dialogue that lost its line breaks on the way into a cell.
    line = lines[0].replace("\\n", " ")
    starts = [found.start() for found in _INLINE.finditer(line) if speakers.kind_of(found[1] or found[2]) in ROLES]
    if len(starts) < 2:
        return lines
    return [line[start:end].strip() for start, end in zip([0, *starts], [*starts, len(line)], strict=True)]


def _untabbed(line: str, speakers: Speakers) -> str:
    """A tab after a label stands for a colon."""
    found = _TABBED.match(line)
    return f"{found[1]}: {line[found.end() :]}" if found and speakers.kind_of(found[1]) else line


def _split(line: str) -> _Line:
    lead = _LEAD.match(line)
    for form, pattern in enumerate(_FORMS):
        found = pattern.match(line, lead.end() if lead else 0)
        if found and len(found["label"].split()) <= _MOST_LABEL_WORDS:
            return line, found["label"].strip(" _"), form, line[found.end() :].strip()
    return line, "", _COLON, line


def _speakers_among(lines: list[_Line], speakers: Speakers) -> set[tuple[str, int]]:
    """Tell labels from the "One more thing:" or "[laughs]" that opens a line of speech."""
    seen = Counter((label, form) for _, label, form, _ in lines if label)
    speaking = Counter((label, form) for _, label, form, rest in lines if label and rest)

    def is_known(label: str, form: int) -> bool:
        if speakers.is_plain(label):
            return not label.endswith(".") or form == _COLON
        if speakers.kind_of(label) is None:
            return False
        # "Dr. Jansen" and "Patient's wife", but not "the doctor said".
        titled = _is_name(label) and speakers.kind_of(label.split()[0]) is not None
        if seen[label, form] > 1:
            return titled or form <= _BRACKETS
        return form == _COLON and speaking[label, form] > 0 and (titled or len(label.split()) <= 2)

    known = {key for key in seen if is_known(*key)}
    forms = {form for _, form in known} or {form for (_, form), _ in speaking.most_common(1)}
    if min(forms, default=_COLON) <= _BRACKETS:
        # Beside clear labels, a line that only says "doctor" is speech.
        known = {(label, form) for label, form in known if form <= _BRACKETS or seen[label, form] > 1}
    unknown = {key: n for key, n in speaking.items() if key not in known and key[1] in forms and key[1] <= _BRACKETS}
    recurring = {key for key, count in unknown.items() if count > 1 and _is_name(key[0])}
    if len(known | recurring) < 2 and sum(speaking.values()) == len(lines):
        return known | set(unknown)
    return known | recurring


def _is_name(label: str) -> bool:
    parts = label.split()
    return not label.endswith(".") and (len(parts) == 1 or not parts[-1][0].islower())
