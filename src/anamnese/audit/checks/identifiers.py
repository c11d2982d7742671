"""Identifiers that are still in the text."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from anamnese.audit.reading import Sample
from anamnese.audit.showing import Quoter, some
from anamnese.audit.verdict import MOST_EXAMPLES, Check, graded
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.deid.masking import Masker
from anamnese.deid.residue import residue_in
from anamnese.deid.spans import Label, Span
from anamnese.runtime.pool import Workers, map_in_order
from anamnese.runtime.progress import tracked

_BY_FORM = (Label.EMAIL, Label.URL, Label.IP)
_DIGITS_OF_A_PHONE = 7
_FALSE_ALARMS = 0.05
"""The detector alters up to 3% of clean documents, so a share above this is no accident."""
_A_DOCUMENT = 1000
"""Characters. A longer row has more room for a false alarm, and counts as several."""
_FEWEST_GUESSES = 5
_EXAMPLES_A_LABEL = 3
_QUICKLY_READ = 300_000
"""Characters."""
_TITLE = len("Monsieur. ")
_CONTEXT, _PLACEHOLDER = 60, 8
"""Characters: those shown before a find, and about those of a placeholder."""


class _Find(NamedTuple):
    label: str
    certain: bool
    value: str
    text: int
    """Which of the row's texts holds it."""
    start: int


def identifiers(samples: Sequence[Sample], quote: Quoter, quick: bool, workers: Workers) -> Check:
    """If `quick`, the detector reads a sample, and any row in which plain patterns see something."""
    if not samples:
        return Check("identifiers", "skipped", "There are no rows.")
    read, size = list(samples), sum(len(text) for sample in samples for text in sample.texts)
    if quick and size > _QUICKLY_READ:
        suspect = {text for text in {text for sample in samples for text in sample.texts} if residue_in(text)}
        drawn = some(samples, max(1, len(samples) * _QUICKLY_READ // size))
        read = list({id(s): s for s in (*drawn, *(s for s in samples if not suspect.isdisjoint(s.texts)))}.values())
    results = map_in_order(partial(_find, quote.masker), (sample.texts for sample in read), workers)
    found = [(s, finds) for s, finds in zip(read, tracked(results, "rows read", len(read)), strict=True) if finds]
    certain = sum(any(find.certain for find in finds) for _, finds in found)
    labels = Counter(label for _, finds in found for label in dict.fromkeys(find.label for find in finds))
    guesses = len({finds[0].value for _, finds in found})  # One false alarm in a stock phrase is not many.
    summary = (
        f"An identifier is certain in {certain:,} and possible in {len(found) - certain:,} of {len(read):,} rows read"
    )
    summary += f" ({', '.join(f'{label} in {count:,}' for label, count in labels.most_common())})" * bool(found)
    summary += f"; plain patterns went over all {len(samples):,}." if len(read) < len(samples) else "."
    documents = max(len(read), sum(len(text) for sample in read for text in sample.texts) / _A_DOCUMENT)
    return Check(
        "identifiers",
        graded(fail=bool(certain) or guesses >= max(_FEWEST_GUESSES, _FALSE_ALARMS * documents), warn=bool(found)),
        summary,
        {"rows_read": len(read), "certain": certain, "possible": len(found) - certain, "rows_by_label": dict(labels)},
        [_example(sample, find, quote) for sample, find in _varied(found)],
    )


def _find(masker: Masker, texts: list[str]) -> list[_Find]:
    return [
        _Find(
            span.label.value, _is_certain(span, text, masker.knowledge), text[span.start : span.end], index, span.start
        )
        for index, (text, masked) in enumerate(zip(texts, masker.mask(texts), strict=True))
        for span in masked.spans
    ]


def _is_certain(span: Span, text: str, knowledge: Knowledge) -> bool:
    """By its form; or as a usual first name with a surname; or as the residue check's own patterns agree."""
    value = text[span.start : span.end]
    if span.label in _BY_FORM or (span.label is Label.PHONE and sum(map(str.isdigit, value)) >= _DIGITS_OF_A_PHONE):
        return True
    first, *rest = value.split() or [""]
    capitalised = span.label is Label.PERSON and first[:1].isupper() and bool(rest) and rest[-1][:2].istitle()
    full_name = capitalised and len(rest[-1]) > 1 and fold(first) in knowledge.word_list("names/usual_first")
    return full_name or bool(residue_in(text[max(0, span.start - _TITLE) : span.end]))


def _varied(found: list[tuple[Sample, list[_Find]]]) -> list[tuple[Sample, _Find]]:
    """The certain first, and a few of each label."""
    by_label: dict[str, list[tuple[Sample, _Find]]] = {}
    for sample, find in sorted(((s, f) for s, finds in found for f in finds), key=lambda entry: not entry[1].certain):
        examples = by_label.setdefault(find.label, [])
        if len(examples) < _EXAMPLES_A_LABEL and all(sample is not other for other, _ in examples):
            examples.append((sample, find))
    return [example for examples in by_label.values() for example in examples][:MOST_EXAMPLES]


def _example(sample: Sample, find: _Find, quote: Quoter) -> dict[str, object]:
    """The masked text around a find."""
    label, sure, _, index, start = find
    masked = quote.masker.mask(sample.texts)[index]
    at = max(0, start - sum(span.end - span.start - _PLACEHOLDER for span in masked.spans if span.end <= start))
    shown = "…" * (at > _CONTEXT) + masked.text[max(0, at - _CONTEXT) : at + 3 * _CONTEXT]
    return {"kind": f"{label}, {'certain' if sure else 'possible'}", "row": quote.row(sample) | {"text": shown}}
