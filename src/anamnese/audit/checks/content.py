"""Balance, repeated answers, exam residue, language and length."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from anamnese.audit.checks.shortcuts import labelled
from anamnese.audit.reading import Sample
from anamnese.audit.showing import Quoter, some
from anamnese.audit.verdict import MOST_EXAMPLES, Check, graded
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Entry, Knowledge
from anamnese.clinical.language import KNOWN_LANGUAGES, sure_language
from anamnese.clinical.pack import Patterns, any_of

_MOST_IMBALANCE = 4
_FEWEST_ANSWERS, _SHORTEST_ANSWER = 20, 30
_DISTINCT_TO_PASS, _DISTINCT_NOT_TO_FAIL = 0.8, 0.2
_TEXTS_DETECTED = {False: 2000, True: 200}
"""By whether the audit is the quick one of a build."""
_SHORTEST_TEXT, _MAJORITY = 40, 0.8
_CHARACTERS_DETECTED = 250
_STRAYS_TO_WARN, _STRAYS_TO_FAIL = 0.005, 0.1
_TRL_TOKENS, _CHARACTERS_A_TOKEN = 1024, 3.3


class _Markers(Entry):
    exam: Patterns


def balance(samples: Sequence[Sample], quote: Quoter) -> Check:
    counts = Counter(sample.label or "" for sample in labelled(samples))
    if not counts:
        return Check("balance", "skipped", "There is no column of class labels.")
    most, least = max(counts.values()), min(counts.values())
    return Check(
        "balance",
        graded(fail=len(counts) == 1, warn=most > _MOST_IMBALANCE * least),
        f"The commonest of {len(counts)} labels has {most:,} rows, and the rarest {least:,}.",
        {"rows_by_label": {quote(label)[0]: count for label, count in counts.most_common()}},
    )


def repeated_answers(samples: Sequence[Sample], quote: Quoter) -> Check:
    """Within a config, since two configs may hold the same rows."""
    rows = [sample for sample in samples if sample.answer and sample.shape.kind != "parallel"]
    if len(rows) < _FEWEST_ANSWERS or median(len(row.answer) for row in rows) < _SHORTEST_ANSWER:
        return Check("repeated_answers", "skipped", f"It takes {_FEWEST_ANSWERS} answers that are more than a label.")
    counts = Counter((row.shape, " ".join(row.answer.lower().split())) for row in rows)
    distinct = len(counts) / len(rows)
    common = {key: count for key, count in counts.most_common(3) if count > 1 and distinct < _DISTINCT_TO_PASS}
    shown = (
        {key: row for row in rows if (key := (row.shape, " ".join(row.answer.lower().split()))) in common}
        if common
        else {}
    )
    return Check(
        "repeated_answers",
        graded(fail=distinct < _DISTINCT_NOT_TO_FAIL, warn=distinct < _DISTINCT_TO_PASS),
        f"{len(counts):,} of {len(rows):,} answers are distinct.",
        {"answers": len(rows), "distinct": len(counts)},
        [{"kind": f"{common[key]:,} times", "row": quote.row(row, row.answer)} for key, row in shown.items()],
    )


def exam_residue(samples: Sequence[Sample], knowledge: Knowledge, quote: Quoter) -> Check:
    rows = [sample for sample in samples if sample.shape.kind != "dialogue" and sample.prompt]
    if not rows:
        return Check("exam_residue", "skipped", "There are no prompts, only dialogues.")
    files = (file for lang in knowledge.languages if knowledge.where(file := f"{lang}/audit.yaml").is_file())
    marker = re.compile(rf"\b{any_of(tuple(p for file in files for p in knowledge.load(file, _Markers).exam))}")
    exams = {text for text in {row.prompt for row in rows} if marker.search(fold(text))}
    found = [row for row in rows if row.prompt in exams]
    return Check(
        "exam_residue",
        graded(warn=bool(found)),
        f"{len(found):,} of {len(rows):,} prompts are worded as an exam question.",
        {"prompts": len(rows), "found": len(found)},
        [{"row": quote.row(row)} for row in found[:MOST_EXAMPLES]],
    )


def wrong_language(samples: Sequence[Sample], lang: str | None, ours: bool, quote: Quoter, quick: bool) -> Check:
    """Against the row's `lang`, the column's name, `lang`, or else the language of nearly all rows.

    Answers in another language than their prompts only warn, since that may be meant, as in our triage corpora.
    """
    texts = [(s, s.prompt, s.lang or _named(s.shape.prompt[0] if s.shape.prompt else "") or lang) for s in samples]
    texts += [(s, s.answer, _named(s.shape.answer or "")) for s in samples if _named(s.shape.answer or "")]
    answers = [(s, s.answer, s.lang or lang) for s in samples if not ours and s.shape.kind != "parallel"]
    texts += [entry for entry in answers if entry[2]]
    drawn = some([entry for entry in texts if len(entry[1]) >= _SHORTEST_TEXT], _TEXTS_DETECTED[quick])
    detected = [
        (sample, text, wanted, found)
        for sample, text, wanted in drawn
        if (found := sure_language(text[:_CHARACTERS_DETECTED]))
    ]
    undeclared = Counter(found for *_, wanted, found in detected if not wanted)
    usual = next((found for found, count in undeclared.items() if count >= _MAJORITY * undeclared.total()), None)
    judged = [
        (s, text, found, found != (wanted or usual))
        for s, text, wanted, found in detected
        if (wanted or usual) in KNOWN_LANGUAGES
    ]
    if not judged:
        return Check("wrong_language", "skipped", "No language is declared or prevails. Name one with --lang.")
    strays = [(sample, text, found) for sample, text, found, stray in judged if stray]
    firm = [stray for s, text, _, stray in judged if text is s.prompt or s.shape.kind == "parallel"]
    return Check(
        "wrong_language",
        graded(fail=sum(firm) > _STRAYS_TO_FAIL * len(firm), warn=len(strays) > _STRAYS_TO_WARN * len(judged)),
        f"{len(strays):,} of {len(judged):,} texts checked are in another language than expected.",
        {"texts": len(judged), "found": len(strays)},
        [{"kind": found, "row": quote.row(sample, text)} for sample, text, found in strays[:MOST_EXAMPLES]],
    )


def _named(column: str) -> str | None:
    return column.lower() if column.lower() in KNOWN_LANGUAGES else None


def row_length(samples: Sequence[Sample]) -> Check:
    if not samples:
        return Check("row_length", "skipped", "There are no rows.")
    tokens = [round(sample.characters / _CHARACTERS_A_TOKEN) for sample in samples]
    over = sum(count > _TRL_TOKENS for count in tokens)
    return Check(
        "row_length",
        graded(warn=bool(over)),
        f"{over:,} of {len(tokens):,} rows seem to pass TRL's default of {_TRL_TOKENS:,} tokens, and would be cut. "
        f"The longest has about {max(tokens):,}" + (": set max_length to that." if over else "."),
        {"rows": len(tokens), "over": over, "longest": max(tokens), "characters_a_token": _CHARACTERS_A_TOKEN},
    )
