"""The end of every build: describe and audit the folder, add its report and Croissant file, and seal it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from anamnese.audit.audit import run_checks
from anamnese.audit.reading import read_samples
from anamnese.audit.report import write_report
from anamnese.audit.showing import Quoter
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.croissant import write_croissant
from anamnese.corpus.folder import Config, Provenance, describe, seal
from anamnese.deid.masking import Masker


def finish(
    draft: Path,
    configs: Mapping[str, Config],
    provenance: Provenance,
    knowledge: Knowledge,
    *,
    figures: Mapping[str, Any],
    tags: Mapping[str, Any],
    card: Callable[[dict[str, Any]], str],
) -> dict[str, Any]:
    """Once the data files are written. Returns the metadata, as written."""
    metadata = describe(draft, configs, provenance, figures=figures, tags=tags, card=card)
    samples = read_samples(draft, metadata, "utf-8", knowledge)
    # The builder has just generated or masked every row, so the slowest checks read only a sample.
    audit = run_checks(draft, samples, metadata, knowledge, quick=True, workers=1)
    write_report(draft / "report.html", tags["pretty_name"], audit, samples, metadata, Quoter(Masker(knowledge)))
    write_croissant(draft, {name: config.columns for name, config in configs.items()}, metadata, tags)
    checks = [{"name": check.name, "status": check.status, "summary": check.summary} for check in audit.checks]
    return seal(draft, metadata | {"audit": {"passed": audit.passed, "checks": checks}})
