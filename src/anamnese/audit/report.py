"""The audit as one page that needs nothing else: verdict, funnel, composition, sample rows and limits."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from anamnese.audit.reading import Sample
from anamnese.audit.showing import Quoter, some
from anamnese.audit.verdict import Audit
from anamnese.corpus.files import written_whole

_PLOTTED = ("scenario", "topic", "source", "voice", "strategy", "generator", "post_edited")
_MOST_BARS, _BINS, _ROWS_A_CONFIG, _MOST_CONFIGS = 12, 8, 3, 4
_LONGEST_CELL = 1000
"""Characters: enough to show where a rejected answer departs from the chosen one."""
_ORDER = ("fail", "warn", "pass", "skipped")

_Bars = list[tuple[str, int]]


def write_report(
    path: Path, title: str, audit: Audit, samples: Sequence[Sample], metadata: dict[str, Any] | None, quote: Quoter
) -> None:
    configs: dict[str, list[Sample]] = {}
    for sample in samples:
        configs.setdefault(sample.config, []).append(sample)
    shown = {quote.name(name): members for name, members in list(configs.items())[:_MOST_CONFIGS]}
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    page = environment.from_string(Path(__file__).with_name("report.html.jinja").read_text("utf-8")).render(
        title=quote.name(title),
        audit=audit,
        checks=sorted(audit.checks, key=lambda check: _ORDER.index(check.status)),
        funnel=_funnel(metadata["ledger"]) if metadata else [],
        plots={name: dict(_plots(members, quote)) for name, members in shown.items()},
        rows={
            name: [_row(sample, quote) for sample in some(members, _ROWS_A_CONFIG)] for name, members in shown.items()
        },
        tool=metadata and metadata["tool"],
    )
    with written_whole(path) as draft:
        draft.write_bytes(page.encode(errors="replace"))


def _funnel(ledger: dict[str, dict[str, Any]]) -> list[tuple[str, int, int]]:
    """Each step, the records that it drops, and those left after it."""
    dropped = sum((Counter(account["dropped"]) for account in ledger.values()), Counter[str]())
    steps = [("read", 0, sum(account["read"] for account in ledger.values()))]
    for step, count in dropped.most_common():
        steps.append((step.replace("_", " "), count, steps[-1][2] - count))
    return [*steps, ("delivered", 0, steps[-1][2])]


def _plots(samples: list[Sample], quote: Quoter) -> Iterator[tuple[str, _Bars]]:
    def column(name: str) -> Callable[[Sample], object]:
        return lambda sample: sample.metadata.get(name)

    views = {"split": lambda s: s.split, "label": lambda s: s.label, "language": lambda s: s.lang}
    for name, value_of in (views | {name.replace("_", " "): column(name) for name in _PLOTTED}).items():
        counts = Counter(str(value) for sample in samples if (value := value_of(sample)) is not None)
        if 1 < len(counts) <= _MOST_BARS:
            yield name, [(quote(value)[0], count) for value, count in counts.most_common()]
    lengths = sorted(sample.characters for sample in samples)
    low, high = lengths[0], lengths[len(lengths) * 99 // 100]
    width = next(step * 10**power for power in range(9) for step in (1, 2, 5) if step * 10**power * _BINS > high - low)
    bins = Counter(min(length, high) // width for length in lengths)
    last = max(bins)
    yield (
        "characters",
        [
            (f"{n * width:,}" + ("+" if n == last else f" to {(n + 1) * width:,}"), bins[n])
            for n in range(min(bins), last + 1)
        ],
    )


def _row(sample: Sample, quote: Quoter) -> dict[str, str]:
    cells = sample.label or "", sample.prompt, sample.answer, sample.rejected, *sample.others
    label, *texts = quote(*cells, most=_LONGEST_CELL)
    return {
        "place": quote.place(sample),
        "label": label,
        **dict(zip(("prompt", "answer", "rejected"), texts, strict=False)),
    }
