"""The end of every build: audit the folder, add its report and Croissant file, and seal it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from anamnese.audit.audit import run_checks
from anamnese.audit.reading import read_samples
from anamnese.audit.report import write_report
from anamnese.audit.showing import Quoter
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.croissant import write_croissant
from anamnese.corpus.folder import Config, seal
from anamnese.deid.masking import Masker


def finish(
    draft: Path, configs: Mapping[str, Config], metadata: dict[str, Any], tags: Mapping[str, Any], knowledge: Knowledge
) -> dict[str, Any]:
    """Returns the metadata, as written."""
    samples = read_samples(draft, metadata, "utf-8", knowledge)
    # The builder has just generated or masked every row, so the slowest checks read only a sample.
    audit = run_checks(draft, samples, metadata, knowledge, quick=True, workers=1)
    write_report(draft / "report.html", tags["pretty_name"], audit, samples, metadata, Quoter(Masker(knowledge)))
    write_croissant(draft, {name: config.columns for name, config in configs.items()}, metadata, tags)
    checks = [{"name": check.name, "status": check.status, "summary": check.summary} for check in audit.checks]
    return seal(draft, metadata | {"audit": {"passed": audit.passed, "checks": checks}})
