"""`anamnese rebuild`: run the builder that a recipe names, and compare the result with the original."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import StrPath, sha256_of
from anamnese.corpus.folder import Corpus
from anamnese.corpus.original import Original
from anamnese.corpus.publishing import read_metadata, require_free
from anamnese.corpus.recipe import RECIPE, read_recipe
from anamnese.corpus.stored import open_corpus
from anamnese.dialogue.build import rebuild_dialogues
from anamnese.dialogue.settings import BUILDER as DIALOGUES
from anamnese.errors import InputError, WorkError
from anamnese.review.applying.apply import apply_again
from anamnese.review.applying.decisions import read_decisions
from anamnese.runtime.pool import Engine, workers_on
from anamnese.translation.build import rebuild_translation
from anamnese.translation.settings import BUILDER as TRANSLATION
from anamnese.triage.build import rebuild_triage
from anamnese.triage.settings import BUILDER as TRIAGE

_BUILDERS = {TRIAGE: rebuild_triage, DIALOGUES: rebuild_dialogues, TRANSLATION: rebuild_translation}


@dataclass(frozen=True)
class Rebuilt:
    corpus: Corpus
    difference: str | None
    """Why the data files are not those of the original; None when they are."""


def rebuild(
    folder: StrPath,
    output: StrPath,
    *,
    inputs: Sequence[StrPath] = (),
    llm: str | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    engine: Engine = "local",
) -> Rebuilt:
    """Build a corpus again from its recipe. `inputs` are the files it was built from, or folders that hold them."""
    pool = workers_on(engine, workers)
    original, places = Path(folder), list(map(Path, inputs))
    recipe = read_recipe(original)
    if recipe.builder not in _BUILDERS:
        raise InputError(f"{original / RECIPE}: unknown builder {recipe.builder!r}. Upgrade anamnese.")
    if missing := [place for place in places if not place.exists()]:
        raise InputError(f"{missing[0]}: no such file or folder.")
    before, recipe_hash = read_metadata(original), sha256_of(original / RECIPE)
    source = Original(original, recipe, places, llm)
    knowledge = Knowledge.at(next(iter(source.files("knowledge")), None))
    build = partial(_BUILDERS[recipe.builder], source, knowledge)
    if decisions := read_decisions(original):
        require_free(Path(output), overwrite)
        with TemporaryDirectory() as scratch:  # Private, as the build still shows what reviewers masked.
            unreviewed = build(Path(scratch) / "corpus", False, pool)
            corpus = apply_again(open_corpus(unreviewed.path), decisions, knowledge, Path(output), overwrite)
    else:
        corpus = build(Path(output), overwrite, pool)

    if before is None:
        return Rebuilt(corpus, "the original has no metadata.json to compare with")
    if _data_hashes(before["files"]) == _data_hashes(corpus.metadata["files"]):
        return Rebuilt(corpus, None)
    if llm:
        return Rebuilt(corpus, "the model gave new replies")
    if before["files"].get(RECIPE) != recipe_hash:
        return Rebuilt(corpus, "the recipe was edited")
    if before["tool"] != corpus.metadata["tool"]:
        return Rebuilt(
            corpus,
            "the original was built by anamnese {version}, revision {revision}".format(**before["tool"]),
        )
    raise WorkError(
        f"The data files in {output} differ from the original's, though recipe, inputs and tool are the same."
    )


def _data_hashes(files: dict[str, str]) -> dict[str, str]:
    return {name: digest for name, digest in files.items() if "/" in name}
