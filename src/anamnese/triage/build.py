"""`anamnese build triage`, a step a line."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from anamnese.cases.catalogue import load_catalogue
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import StrPath
from anamnese.corpus.folder import Corpus, describe, write_configs
from anamnese.corpus.ledger import Ledger
from anamnese.corpus.publishing import publishing, require_free
from anamnese.corpus.recipe import Input, Recipe
from anamnese.corpus.splits import SHARES, TRAIN
from anamnese.deid.residue import find_residue
from anamnese.errors import invalid
from anamnese.runtime.seeds import random_for
from anamnese.triage import card
from anamnese.triage.answers import Answer, load_answerer
from anamnese.triage.case import Case
from anamnese.triage.configs import make_configs
from anamnese.triage.evaluation_set import load_evaluation_set
from anamnese.triage.planning import cell_quotas, plan_vignettes
from anamnese.triage.preferences import chosen_longer_shares, make_pairs
from anamnese.triage.selection import cap_cells, mine_sources, split_mined
from anamnese.triage.separation import Gate, check_separation, protect
from anamnese.triage.settings import Settings
from anamnese.triage.sources import open_sources, spec_for
from anamnese.triage.vignettes import write_vignettes

BUILDER = "triage"
_DEFAULT = Settings()


def build_triage(
    output: StrPath,
    *,
    size: int = _DEFAULT.size,
    languages: Sequence[str] = _DEFAULT.languages,
    sources: Sequence[StrPath] = (),
    protect: Sequence[StrPath] = (),
    seed: int = _DEFAULT.seed,
    answer_language: Literal["fr", "patient"] = _DEFAULT.answer_language,
    mined_share: float = _DEFAULT.mined_share,
    source_column: str | None = None,
    encoding: str = _DEFAULT.encoding,
    knowledge: StrPath | None = None,
    overwrite: bool = False,
    workers: int | None = None,
) -> Corpus:
    """Build an emergency-triage corpus in the folder `output`. A source is `[KIND=]PATH` or `hf:ID`."""
    settings = _settings(
        "Invalid option",
        {
            "size": size,
            "languages": languages,
            "seed": seed,
            "answer_language": answer_language,
            "mined_share": mined_share,
            "source_column": source_column,
            "encoding": encoding,
        },
    )
    specs, files = list(map(os.fspath, sources)), list(map(Path, protect))
    return _build(Path(output), settings, specs, files, Knowledge.at(knowledge), overwrite, workers)


def rebuild_triage(
    recipe: Recipe, places: list[Path], output: Path, overwrite: bool, workers: int | None
) -> Corpus:
    settings = _settings("recipe.toml", recipe.settings)
    specs = [spec_for(entry, places) for entry in recipe.inputs if entry.role == "source"]
    files = [entry.locate(places) for entry in recipe.inputs if entry.role == "protect"]
    overlay = next((entry.locate(places) for entry in recipe.inputs if entry.role == "knowledge"), None)
    return _build(output, settings, specs, files, Knowledge.at(overlay), overwrite, workers, recipe.inputs)


def _settings(where: str, values: dict[str, Any]) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise invalid(where, error) from None


def _build(
    output: Path,
    settings: Settings,
    specs: list[str],
    protected_files: list[Path],
    knowledge: Knowledge,
    overwrite: bool,
    workers: int | None,
    recorded: Sequence[Input] = (),
) -> Corpus:
    require_free(output, overwrite)
    settings = _settings(
        "--lang", vars(settings) | {"languages": list(map(knowledge.require_language, settings.languages))}
    )
    catalogue = load_catalogue(knowledge, None)
    sources = open_sources(specs, settings, [entry.name for entry in recorded if entry.role == "source"])
    inputs = [source.input for source in sources] + [Input.of("protect", path) for path in protected_files]
    inputs += [Input.of("knowledge", knowledge.overlay)] if knowledge.overlay else []
    evaluation = load_evaluation_set(knowledge, settings.languages)
    gate, ledger = Gate(protect(evaluation, protected_files, settings.encoding)), Ledger()

    quotas = cell_quotas(settings)
    mined = cap_cells(
        mine_sources(sources, knowledge, settings, gate, ledger, workers), quotas, settings, ledger
    )
    slots = plan_vignettes(catalogue, quotas, mined, settings.seed)
    vignettes, concepts = write_vignettes(slots, knowledge, settings.seed, gate, ledger, workers)
    answered = _answer(split_mined(mined, settings.seed) + vignettes, knowledge, settings)
    pairs = make_pairs(answered[TRAIN], knowledge, settings)
    configs = make_configs(answered, pairs, evaluation, knowledge, settings)

    with publishing(output, overwrite) as draft:
        write_configs(draft, configs)
        checks = {
            "separation": check_separation(draft, gate.protected, catalogue),
            "residue": find_residue((case.id, case.description) for case in mined).as_dict(),
            "length_bias": chosen_longer_shares(pairs),
            "concepts_in_vignettes": concepts,
        }
        metadata = describe(
            draft,
            configs,
            recipe=Recipe(
                builder=BUILDER, settings=settings.model_dump(exclude_none=True), inputs=tuple(inputs)
            ),
            ledger=ledger,
            figures={"composition": card.composition(configs["sft"]), "checks": checks},
            tags=card.tags(settings, sources),
            card=partial(card.card_text, settings, sources),
        )
    return Corpus(output, metadata)


def _answer(
    cases: Iterable[tuple[str, Case]], knowledge: Knowledge, settings: Settings
) -> dict[str, list[tuple[Case, Answer]]]:
    """Each split is shuffled, so that its first rows are a fair sample."""
    answered: dict[str, list[tuple[Case, Answer]]] = {split: [] for split in SHARES}
    for split, case in sorted(
        cases, key=lambda entry: random_for(settings.seed, "order", entry[1].id).random()
    ):
        answerer = load_answerer(knowledge, settings.answers_in(case.lang))
        answered[split].append((case, answerer.answer(case, random_for(settings.seed, "answer", case.id))))
    return answered
