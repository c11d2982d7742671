"""Rows that give away a held-out or a protected text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from anamnese.audit.reading import Sample
from anamnese.audit.showing import Quoter
from anamnese.audit.verdict import MOST_EXAMPLES, Check, graded
from anamnese.corpus.duplicates import NEAR_DUPLICATE, Copies, words_of
from anamnese.corpus.splits import TRAIN
from anamnese.runtime.progress import tracked

_BANDS, _BAND = 16, 4
"""Two texts at the threshold share a band 99.9 times in 100."""
_MOST_A_BUCKET = 4
"""Beyond this a bucket is a template's, and more of its texts would only make the search quadratic."""
_FEWEST_WORDS = 3
_TEMPLATES_TOLERATED = 0.01
_KINDS = ("exact", "near", "template")

_Words = tuple[str, ...]


def split_overlap(samples: Sequence[Sample], quote: Quoter) -> Check:
    splits = Counter(sample.split for sample in samples if sample.split)
    if len(splits) < 2:
        return Check("split_overlap", "skipped", "There is only one split.")
    matches = sorted(_matches(samples), key=lambda match: _KINDS.index(match[0]))
    counts, held_out = Counter(kind for kind, _, _ in matches), splits.total() - splits[TRAIN]
    figures = {"held_out_rows": held_out, **{kind: counts[kind] for kind in _KINDS}}
    status = graded(
        fail=bool(counts["exact"] + counts["near"]) or counts["template"] > _TEMPLATES_TOLERATED * held_out,
        warn=bool(matches),
    )
    summary = (
        "Of {held_out_rows:,} held-out rows, {exact:,} are in another split exactly, {near:,} nearly, "
        "and {template:,} with other numbers."
    )
    examples = [
        {"kind": kind, "row": quote.row(one), "match": quote.row(other)} for kind, one, other in matches[:MOST_EXAMPLES]
    ]
    return Check("split_overlap", status, summary.format(**figures), figures, examples)


def _matches(samples: Sequence[Sample]) -> Iterator[tuple[str, Sample, Sample]]:
    """The closest match of each held-out row, among the splits before its own."""
    order = sorted({sample.split for sample in samples if sample.split}, key=lambda split: (split != TRAIN, split))
    exact: dict[int, Sample] = {}
    buckets: dict[int, list[Sample]] = {}
    seen: set[tuple[str, str]] = set()
    ranked = [sample for split in order for sample in samples if sample.split == split]
    for sample in tracked(ranked, "rows compared", len(ranked)):
        if (sample.split or "", sample.prompt) in seen or len(words := words_of(sample.prompt)) < _FEWEST_WORDS:
            continue
        seen.add((sample.split or "", sample.prompt))
        keys, twin = _band_keys(_template(words)), exact.setdefault(hash(words), sample)
        if twin.split != sample.split:
            yield "exact", sample, twin
        elif sample.split != order[0]:
            candidates = Counter(id(other) for key in keys for other in buckets.get(key, ()))
            others = {id(o): o for key in keys for o in buckets.get(key, ()) if o.split != sample.split}
            likeliest = sorted(others.values(), key=lambda other: -candidates[id(other)])[:_MOST_A_BUCKET]
            alike = [(kind, other) for other in likeliest if (kind := _likeness(words, words_of(other.prompt)))]
            if alike:
                kind, other = min(alike, key=lambda found: _KINDS.index(found[0]))
                yield kind, sample, other
        for key in keys:
            if len(bucket := buckets.setdefault(key, [])) < _MOST_A_BUCKET:
                bucket.append(sample)


def _template(words: _Words) -> set[str]:
    return set(map(" ".join, pairwise("0" if word[0].isdigit() else word for word in words)))


def _band_keys(pairs: set[str]) -> list[int]:
    from rensa import RMinHash

    sketch: Any = RMinHash(_BANDS * _BAND, 0)
    sketch.update(list(pairs))
    digest = iter(sketch.digest())
    return list(map(hash, zip(range(_BANDS), *[digest] * _BAND, strict=True)))


def _likeness(one: _Words, other: _Words) -> str | None:
    mine, theirs = _template(one), _template(other)
    if len(mine & theirs) < NEAR_DUPLICATE * len(mine | theirs):
        return None
    numbers = [[word for word in words if word[0].isdigit()] for words in (one, other)]
    return "near" if numbers[0] == numbers[1] else "template"


def protected_overlap(samples: Sequence[Sample], protected: Copies | None, quote: Quoter) -> Check:
    if protected is None:
        return Check("protected_overlap", "skipped", "No protected set was given: name one with --protect.")
    copies = [(sample, found[0]) for sample in samples if (found := protected.copied_by(sample.prompt))]
    return Check(
        "protected_overlap",
        graded(fail=bool(copies)),
        f"{len(copies):,} of {len(samples):,} rows copy a protected text, whole, in large part or with other numbers.",
        {"rows": len(samples), "copies": len(copies)},
        [{"row": quote.row(sample), "match": {"place": key}} for sample, key in copies[:MOST_EXAMPLES]],
    )
