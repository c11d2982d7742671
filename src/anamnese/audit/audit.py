"""`anamnese audit`: is this corpus safe to train on, and to publish?"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from anamnese.audit.checks.content import balance, exam_residue, repeated_answers, row_length, wrong_language
from anamnese.audit.checks.coverage import coverage
from anamnese.audit.checks.hashes import file_hashes
from anamnese.audit.checks.identifiers import identifiers
from anamnese.audit.checks.overlap import protected_overlap, split_overlap
from anamnese.audit.checks.shortcuts import length_bias, shortcuts
from anamnese.audit.reading import Sample, read_samples
from anamnese.audit.report import write_report
from anamnese.audit.showing import Quoter
from anamnese.audit.verdict import Audit
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.duplicates import Copies
from anamnese.corpus.files import StrPath
from anamnese.corpus.protected import add_protected
from anamnese.corpus.publishing import read_metadata
from anamnese.deid.masking import Masker
from anamnese.errors import InputError
from anamnese.runtime.pool import Workers


def audit(
    path: StrPath,
    *,
    protect: Sequence[StrPath] = (),
    lang: str | None = None,
    report: StrPath | None = None,
    encoding: str = "utf-8",
    knowledge: StrPath | None = None,
    workers: int | None = None,
) -> Audit:
    """Audit a built folder, a Hub-style folder or a table. `report` names an HTML page to write."""
    source, packs = Path(path), Knowledge.at(knowledge)
    if report and Path(report).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"--report {report}: name an .html file.")
    metadata = read_metadata(source)
    protected = add_protected(Copies(), map(Path, protect), encoding) if protect else None
    samples = read_samples(source, metadata, encoding, packs)
    result = run_checks(
        source, samples, metadata, packs, protected=protected, lang=lang and lang.lower()[:2], workers=workers
    )
    if report:
        write_report(Path(report), source.resolve().name, result, samples, metadata, Quoter(Masker(packs)))
    return result


def run_checks(
    path: Path,
    samples: list[Sample],
    metadata: dict[str, Any] | None,
    knowledge: Knowledge,
    *,
    protected: Copies | None = None,
    lang: str | None = None,
    quick: bool = False,
    workers: Workers = None,
) -> Audit:
    quote = Quoter(Masker(knowledge))
    parts = Counter((sample.file, sample.split, sample.shape.kind) for sample in samples)
    return Audit(
        [
            {"file": quote.name(file), "split": split, "kind": kind, "rows": rows}
            for (file, split, kind), rows in parts.items()
        ],
        [
            split_overlap(samples, quote),
            protected_overlap(samples, protected, quote),
            identifiers(samples, quote, quick, workers),
            length_bias(samples),
            shortcuts(samples, metadata is not None, quote),
            balance(samples, quote),
            repeated_answers(samples, quote),
            exam_residue(samples, knowledge, quote),
            wrong_language(samples, lang, metadata is not None, quote, quick),
            row_length(samples),
            file_hashes(path, metadata),
            coverage(path, metadata, samples, quote),
        ],
    )
