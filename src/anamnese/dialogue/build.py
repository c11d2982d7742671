"""`anamnese build dialogues`, a step a line."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import StrPath
from anamnese.corpus.folder import Corpus, Provenance
from anamnese.corpus.ledger import Ledger
from anamnese.corpus.original import Original
from anamnese.corpus.publishing import publishing, require_free
from anamnese.corpus.recipe import Input, Recipe
from anamnese.corpus.replay import Replies
from anamnese.corpus.tables.reading import read_document
from anamnese.dialogue.configs import make_configs
from anamnese.dialogue.delivery import deliver
from anamnese.dialogue.planning.scenario import load_scenario
from anamnese.dialogue.settings import BUILDER, Generator, Settings
from anamnese.dialogue.wording.packs import load_pack
from anamnese.dialogue.wording.real import read_real
from anamnese.dialogue.writing import plan_slots, write_from_phrases, write_with_model
from anamnese.errors import InputError, WorkError
from anamnese.runtime.llm import Server
from anamnese.runtime.pool import Engine, Workers, workers_on

_DEFAULT = Settings()
_USERS_OF = {"examples": ("planned", "study"), "context": ("study",), "prompt": ("study",)}
"""The generators that use each kind of file."""


@dataclass(frozen=True)
class _Materials:
    """What a build is given beside its settings: all that is particular to this machine."""

    files: dict[str, list[Path]]
    knowledge: Knowledge
    replies: Replies | None

    def recorded(self) -> tuple[Input, ...]:
        files = self.files | {"knowledge": list(self.knowledge.roots[1:])}
        return tuple(Input.of(role, path) for role, paths in files.items() for path in paths)


def build_dialogues(
    output: StrPath,
    *,
    size: int = _DEFAULT.size,
    languages: Sequence[str] = _DEFAULT.languages,
    scenarios: Sequence[str] = _DEFAULT.scenarios,
    generator: Generator | None = None,
    llm: Server | None = None,
    examples: Sequence[StrPath] = (),
    context: Sequence[StrPath] = (),
    prompt: StrPath | None = None,
    tries: int = _DEFAULT.tries,
    summary_tokens: int = _DEFAULT.summary_tokens,
    copied_words: int = _DEFAULT.copied_words,
    seed: int = _DEFAULT.seed,
    encoding: str = _DEFAULT.encoding,
    knowledge: StrPath | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    engine: Engine = "local",
) -> Corpus:
    """Build consultations in the folder `output`. If some are rejected, it holds the rest, and this raises."""
    packs = Knowledge.at(knowledge)
    options = {
        "size": size,
        "languages": list(map(packs.require_language, languages)),
        "scenarios": [name.strip() for name in scenarios],
        "generator": generator or ("planned" if llm else "phrases"),
        "seed": seed,
        "model": llm and llm.model,
        "tries": tries,
        "context_tokens": llm.context_tokens if llm else _DEFAULT.context_tokens,
        "summary_tokens": summary_tokens,
        "copied_words": copied_words,
        "encoding": encoding,
    }
    settings = Settings.checked("Invalid option", options)
    given = {"examples": examples, "context": context, "prompt": [prompt] if prompt else []}
    files = {role: list(map(Path, paths)) for role, paths in given.items()}
    materials = _Materials(files, packs, Replies(llm.model, llm) if llm else None)
    corpus = _build(Path(output), settings, materials, overwrite, workers_on(engine, workers))
    _require_all(corpus, settings)
    return corpus


def rebuild_dialogues(
    original: Original, knowledge: Knowledge, output: Path, overwrite: bool, workers: Workers
) -> Corpus:
    settings = original.settings(Settings)
    files = {role: original.files(role) for role in _USERS_OF}
    materials = _Materials(files, knowledge, original.replies(settings.model, settings.context_tokens))
    return _build(output, settings, materials, overwrite, workers)


def _build(output: Path, settings: Settings, materials: _Materials, overwrite: bool, workers: Workers) -> Corpus:
    knowledge, files, replies = materials.knowledge, materials.files, materials.replies
    require_free(output, overwrite)
    _require_possible(settings, materials)
    recipe = Recipe(builder=BUILDER, settings=settings.model_dump(exclude_none=True), inputs=materials.recorded())
    slots, ledger = plan_slots(settings), Ledger()

    if replies:
        real = read_real(files["examples"], files["context"], knowledge, settings)
        prompt = (
            "\n".join(read_document(files["prompt"][0], settings.encoding).splitlines()) if files["prompt"] else None
        )
        dialogues = list(write_with_model(slots, replies, real, prompt, knowledge, settings, ledger))
    else:
        dialogues = list(write_from_phrases(slots, knowledge, settings, ledger, workers))
    configs = make_configs(dialogues, knowledge, settings)

    ledgers = {"ledger": ledger} | ({"replies": Ledger(replies=replies.account)} if replies else {})
    provenance = Provenance(recipe, ledgers, {}, replies.accepted if replies else {})
    with publishing(output, overwrite) as draft:
        metadata = deliver(draft, configs, provenance, knowledge)
    return Corpus(output, metadata)


def _require_possible(settings: Settings, materials: _Materials) -> None:
    """Before any costly call."""
    for role, users in _USERS_OF.items():
        if materials.files[role] and settings.generator not in users:
            raise InputError(f"--{role} is for --generator {' or '.join(users)}, with --llm.")
    for name, lang in product(settings.scenarios, settings.languages):
        load_pack(materials.knowledge, materials.knowledge.require_language(lang), name)
        if settings.generator == "study" and load_scenario(materials.knowledge, name).catalogue:
            raise InputError(f"The study generator plans no facts, so {name} would have no level. Use planned.")


def _require_all(corpus: Corpus, settings: Settings) -> None:
    delivered = sum(account["delivered"] for account in corpus.metadata["ledger"].values())
    if delivered < settings.size:
        again = " To ask again, add --overwrite, and raise --tries or --context-tokens." * bool(settings.model)
        raise WorkError(
            f"Only {delivered:,} of {settings.size:,} dialogues passed the checks. They are in {corpus.path}, "
            f"where rejects.jsonl says why the others did not.{again}"
        )
