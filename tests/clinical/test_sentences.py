"""The reader against sentences whose answers are marked inline. sentences/README.md has the format."""

import re
from pathlib import Path

import pytest

from anamnese.api import Level, read_text, triage_rule

MARK = re.compile(r"\[([^\]|]+)\|(\w+)(?: (\w+))?\]")
LEVELS = {"vital": Level.VITAL, "moderate": Level.MODERATE, "deferred": Level.DEFERRED, "none": None}
LINES = [
    pytest.param(path.stem, line, id=f"{path.stem}:{number}")
    for path in sorted((Path(__file__).parent / "sentences").glob("*.txt"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    if line.strip() and not line.startswith("#")
]


@pytest.mark.parametrize(("lang", "line"), LINES)
def test_sentence(lang, line):
    marked, _, facts = line.partition(" => ")
    text = MARK.sub(r"\1", marked)
    assert text != marked or facts, "the line claims nothing"
    reading = read_text(text, lang)

    for mark in MARK.finditer(marked):
        start = len(MARK.sub(r"\1", marked[: mark.start()]))
        here = [f for f in reading.findings if f.start < start + len(mark[1]) and f.end > start]
        statuses = [f.status.value for f in here if f.concept == mark[2]]
        assert statuses[:1] == ([] if mark[3] == "absent" else [mark[3] or "present"]), (mark[0], here)

    found = {
        "age": reading.age_years and round(reading.age_years, 2),
        "durations": "+".join(f"{d.value:g}{d.unit}" for d in reading.durations) or None,
        "doses": "+".join(f"{d.value:g}{d.unit}" for d in reading.doses) or None,
        **reading.vitals.stated(),
    }
    for name, wanted in (fact.split("=") for fact in facts.split()):
        if name == "level":
            assert triage_rule(reading).level is LEVELS[wanted], triage_rule(reading)
        else:
            value = found.get(name)
            assert ("none" if value is None else value if isinstance(value, str) else f"{value:g}") == wanted, name
