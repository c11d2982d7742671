"""`anamnese build triage`, a step a line."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from anamnese.cases.catalogue import load_catalogue
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import StrPath
from anamnese.corpus.folder import Corpus, Provenance
from anamnese.corpus.ledger import Ledger
from anamnese.corpus.original import Original
from anamnese.corpus.publishing import publishing, require_free
from anamnese.corpus.recipe import Input, Recipe
from anamnese.corpus.replay import Replies
from anamnese.corpus.rows import job_for
from anamnese.corpus.splits import SHARES, TRAIN
from anamnese.runtime.llm import Server
from anamnese.runtime.pool import Engine, Workers, workers_on
from anamnese.runtime.seeds import random_for
from anamnese.runtime.shards import forget
from anamnese.triage import card
from anamnese.triage.answers import Answer, load_answerer
from anamnese.triage.case import Case
from anamnese.triage.configs import make_configs
from anamnese.triage.delivery import deliver
from anamnese.triage.evaluation_set import load_evaluation_set
from anamnese.triage.planning import cell_quotas, plan_vignettes
from anamnese.triage.preferences import make_pairs
from anamnese.triage.rewording import reword
from anamnese.triage.selection import cap_cells, mine_sources, split_mined
from anamnese.triage.separation import Gate, protect
from anamnese.triage.settings import BUILDER, Settings
from anamnese.triage.sources import Source, open_sources, spec_for
from anamnese.triage.vignettes import write_vignettes

_DEFAULT = Settings()


@dataclass(frozen=True)
class _Materials:
    """What a build is given beside its settings: all that is particular to this machine."""

    sources: list[Source]
    protected_files: list[Path]
    knowledge: Knowledge
    rewording: Replies | None

    def recorded(self) -> tuple[Input, ...]:
        overlay = [Input.of("knowledge", self.knowledge.overlay)] if self.knowledge.overlay else []
        return (*(s.input for s in self.sources), *(Input.of("protect", p) for p in self.protected_files), *overlay)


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
    llm: Server | None = None,
    encoding: str = _DEFAULT.encoding,
    knowledge: StrPath | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    engine: Engine = "local",
) -> Corpus:
    """Build an emergency-triage corpus in the folder `output`. A source is `[KIND=]PATH` or `hf:ID`."""
    packs = Knowledge.at(knowledge)
    options = {
        "size": size,
        "languages": list(map(packs.require_language, languages)),
        "seed": seed,
        "answer_language": answer_language,
        "mined_share": mined_share,
        "model": llm and llm.model,
        "source_column": source_column,
        "encoding": encoding,
    }
    settings = Settings.checked("Invalid option", options)
    require_free(Path(output), overwrite)
    opened = open_sources([os.fspath(source) for source in sources], settings, [])
    materials = _Materials(opened, list(map(Path, protect)), packs, Replies(llm.model, llm) if llm else None)
    return _build(Path(output), settings, materials, overwrite, workers_on(engine, workers))


def rebuild_triage(original: Original, knowledge: Knowledge, output: Path, overwrite: bool, workers: Workers) -> Corpus:
    settings = original.settings(Settings)
    require_free(output, overwrite)
    for lang in settings.languages:
        knowledge.require_language(lang)
    entries = [entry for entry in original.recipe.inputs if entry.role == "source"]
    sources = open_sources([spec_for(e, original.places) for e in entries], settings, [e.name for e in entries])
    materials = _Materials(sources, original.files("protect"), knowledge, original.replies(settings.model))
    return _build(output, settings, materials, overwrite, workers)


def _build(output: Path, settings: Settings, materials: _Materials, overwrite: bool, workers: Workers) -> Corpus:
    knowledge, sources, rewording = materials.knowledge, materials.sources, materials.rewording
    recipe = Recipe(builder=BUILDER, settings=settings.model_dump(exclude_none=True), inputs=materials.recorded())
    catalogue = load_catalogue(knowledge)
    evaluation = load_evaluation_set(knowledge, settings.languages)
    gate, ledger = Gate(protect(evaluation, materials.protected_files, settings.encoding)), Ledger()

    quotas = cell_quotas(settings)
    mined = mine_sources(sources, knowledge, settings, gate, ledger, workers, job_for(output))
    mined = cap_cells(mined, quotas, settings, ledger)
    slots = plan_vignettes(catalogue, quotas, mined, settings.seed)
    vignettes, concepts = write_vignettes(slots, knowledge, settings.seed, gate, ledger, workers)
    if rewording:
        vignettes = reword(vignettes, rewording, knowledge, settings.seed, gate.protected)
    answered = _answer(split_mined(mined, settings.seed) + vignettes, knowledge, settings)
    pairs = make_pairs(answered[TRAIN], knowledge, settings)
    configs = make_configs(answered, pairs, evaluation, knowledge, settings)

    ledgers = {"ledger": ledger} | ({"rewordings": Ledger(rewordings=rewording.account)} if rewording else {})
    figures = {"sources": list(map(card.credit, sources)), "checks": {"concepts_in_vignettes": concepts}}
    provenance = Provenance(recipe, ledgers, figures, rewording.accepted if rewording else {})
    with publishing(output, overwrite) as draft:
        metadata = deliver(draft, configs, provenance, knowledge, gate.protected)
    forget(job_for(output))
    return Corpus(output, metadata)


def _answer(
    cases: Iterable[tuple[str, Case]], knowledge: Knowledge, settings: Settings
) -> dict[str, list[tuple[Case, Answer]]]:
    """Each split is shuffled, so that its first rows are a fair sample."""
    answered: dict[str, list[tuple[Case, Answer]]] = {split: [] for split in SHARES}
    for split, case in sorted(cases, key=lambda entry: random_for(settings.seed, "order", entry[1].id).random()):
        answerer = load_answerer(knowledge, settings.answers_in(case.lang))
        answered[split].append((case, answerer.answer(case, random_for(settings.seed, "answer", case.id))))
    return answered
