"""From the rows of a dialogue corpus to its files. A build ends with this, and so does applying reviews."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from anamnese.audit.finishing import finish
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.folder import Config, Provenance, write_configs
from anamnese.dialogue import card
from anamnese.dialogue.settings import Settings


def deliver(draft: Path, configs: Mapping[str, Config], provenance: Provenance, knowledge: Knowledge) -> dict[str, Any]:
    """Returns the metadata."""
    settings = Settings.model_validate(provenance.recipe.settings)
    write_configs(draft, configs)
    return finish(
        draft,
        configs,
        provenance,
        knowledge,
        figures={"composition": card.composition(configs["dialogues"], knowledge)},
        tags=card.tags(settings),
        card=partial(card.card_text, settings),
    )
