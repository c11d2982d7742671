"""`anamnese build translation`, a step a line."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import StrPath
from anamnese.corpus.folder import Corpus, Provenance
from anamnese.corpus.ledger import Ledger
from anamnese.corpus.original import Original
from anamnese.corpus.publishing import publishing, require_free
from anamnese.corpus.recipe import RECIPE, Input, Recipe
from anamnese.corpus.replay import Replies
from anamnese.corpus.tables.reading import read_document
from anamnese.deid.detection import UserLists
from anamnese.errors import InputError, WorkError
from anamnese.runtime.llm import Server
from anamnese.runtime.pool import Engine, Workers, workers_on
from anamnese.translation.delivery import deliver
from anamnese.translation.machine.translator import default_model
from anamnese.translation.meddialog_tree import is_tree
from anamnese.translation.sampling import draw_sample
from anamnese.translation.settings import BUILDER, Settings
from anamnese.translation.sources.cleaning import forum_lists
from anamnese.translation.sources.selection import select
from anamnese.translation.sources.tree import take_over
from anamnese.translation.topics import load_topic
from anamnese.translation.translating import translate_pairs

_DEFAULT = Settings()


@dataclass(frozen=True)
class _Materials:
    """What a build is given beside its settings: all that is particular to this machine."""

    input: Path
    deny: list[Path]
    knowledge: Knowledge
    replies: Replies | None

    def recorded(self) -> tuple[Input, ...]:
        files = {"source": [self.input], "deny": self.deny, "knowledge": self.knowledge.roots[1:]}
        return tuple(Input.of(role, path) for role, paths in files.items() for path in paths)

    def lists(self, encoding: str) -> UserLists:
        denied = (line.strip() for path in self.deny for line in read_document(path, encoding).splitlines())
        return forum_lists(self.knowledge, filter(None, denied))


def build_translation(
    input: StrPath,
    output: StrPath,
    *,
    to: str = _DEFAULT.to,
    model: StrPath | None = None,
    llm: Server | None = None,
    topic: str | None = None,
    multi_turn: Literal["first", "drop"] = _DEFAULT.multi_turn,
    sample: int | None = None,
    limit: int | None = None,
    meddialog_tree: bool = False,
    deny: StrPath | None = None,
    question_column: str | None = None,
    answer_column: str | None = None,
    seed: int = _DEFAULT.seed,
    encoding: str = _DEFAULT.encoding,
    knowledge: StrPath | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    engine: Engine = "local",
) -> Corpus:
    """Build a translated corpus in `output`. If a server fails on some rows, it holds the rest, and this raises."""
    packs, source = Knowledge.at(knowledge), Path(input)
    to = packs.require_language(to)
    usual = default_model(to, packs)
    replies = None if is_tree(source) else Replies(llm.model if llm else str(model or usual), llm)
    options = {
        "to": to,
        "model": replies and _public_name(replies.model),
        "served": bool(llm),
        "topic": topic,
        "multi_turn": multi_turn,
        "sample": sample,
        "limit": limit,
        "seed": seed,
        "meddialog_tree": meddialog_tree,
        "question_column": question_column,
        "answer_column": answer_column,
        "encoding": encoding,
    }
    settings = Settings.checked("Invalid option", options)
    materials = _Materials(source, [Path(deny)] if deny else [], packs, replies)
    corpus = _build(Path(output), settings, materials, overwrite, workers_on(engine, workers))
    if failed := sum(account["dropped"].get("server", 0) for account in corpus.metadata["ledger"].values()):
        raise WorkError(
            f"The server gave no whole translation of {failed:,} sessions, which rejects.jsonl lists. Any others are "
            f"in {corpus.path}. To try again, add --overwrite: saved replies are reused."
        )
    return corpus


def rebuild_translation(
    original: Original, knowledge: Knowledge, output: Path, overwrite: bool, workers: Workers
) -> Corpus:
    settings = original.settings(Settings)
    if not (sources := original.files("source")):
        raise InputError(f"{original.folder / RECIPE} names no source.")
    if original.llm and not settings.served:
        raise InputError("No server translated this corpus. Leave out --llm.")
    materials = _Materials(sources[0], original.files("deny"), knowledge, original.replies(settings.model))
    return _build(output, settings, materials, overwrite, workers)


def _build(output: Path, settings: Settings, materials: _Materials, overwrite: bool, workers: Workers) -> Corpus:
    knowledge, replies, ledger = materials.knowledge, materials.replies, Ledger()
    require_free(output, overwrite)
    if settings.topic:
        load_topic(settings.topic, knowledge)
    recipe = Recipe(builder=BUILDER, settings=settings.model_dump(exclude_none=True), inputs=materials.recorded())

    read = select if replies else take_over
    selection = read(materials.input, knowledge, settings, materials.lists(settings.encoding), ledger, workers)
    pairs = selection.pairs
    if replies:
        pairs = translate_pairs(pairs, replies, recipe, knowledge, settings, ledger, workers)
        pairs = draw_sample(pairs, settings)
    for pair in pairs:
        ledger[pair.source].delivered += 1

    figures = {"handled": dict(selection.handled)}
    provenance = Provenance(recipe, {"ledger": ledger}, figures, replies.accepted if replies else {})
    with publishing(output, overwrite) as draft:
        metadata = deliver(draft, pairs, provenance, knowledge)
    return Corpus(output, metadata)


def _public_name(model: str) -> str:
    """A folder's path is not for the recipe, which is published."""
    return Path(model).resolve().name if Path(model).exists() else model
