"""From the rows of a triage corpus to its files. A build ends with this, and so does applying reviews."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from anamnese.audit.finishing import finish
from anamnese.cases.catalogue import load_catalogue
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.duplicates import Copies
from anamnese.corpus.folder import Config, Provenance, write_configs
from anamnese.deid.residue import find_residue
from anamnese.triage import card
from anamnese.triage.separation import check_separation
from anamnese.triage.settings import Settings


def deliver(
    draft: Path, configs: Mapping[str, Config], provenance: Provenance, knowledge: Knowledge, protected: Copies
) -> dict[str, Any]:
    """Returns the metadata."""
    settings = Settings.model_validate(provenance.recipe.settings)
    write_configs(draft, configs)
    mined = (row for row in configs["sft"].rows if not row["presentation_id"])
    sources = provenance.figures.get("sources") or card.credits_in(provenance.recipe)
    checks = provenance.figures["checks"] | {
        "separation": check_separation(draft, protected, load_catalogue(knowledge)),
        "residue": find_residue((row["id"], row["description"]) for row in mined).as_dict(),
        "length_bias": card.chosen_longer_shares(configs["dpo"]),
    }
    return finish(
        draft,
        configs,
        provenance,
        knowledge,
        figures={"composition": card.composition(configs["sft"]), "checks": checks, "sources": sources},
        tags=card.tags(settings, mined=bool(sources)),
        card=partial(card.card_text, settings),
    )
