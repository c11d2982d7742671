"""`anamnese review apply`, a step a line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from anamnese.clinical.facts import Level
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import StrPath
from anamnese.corpus.folder import Corpus
from anamnese.corpus.publishing import publishing, require_free
from anamnese.corpus.stored import Data, Stored
from anamnese.deid.masking import Masker
from anamnese.errors import InputError
from anamnese.review.answers import checked_name
from anamnese.review.applying.decisions import Decisions, read_decisions
from anamnese.review.applying.drafting import draft_knowledge
from anamnese.review.applying.patching import mask_everywhere, mask_text, patch
from anamnese.review.applying.revising import corrected, revise
from anamnese.review.doubts import doubts_about
from anamnese.review.items import TASKS, Item, items_of
from anamnese.review.results.ratings import mean_scores
from anamnese.review.shelf import Shelf, open_shelf
from anamnese.review.store import Review
from anamnese.review.verdicts import last_word, verdict
from anamnese.translation.pairs import SIDES
from anamnese.translation.sources.cleaning import forum_lists, mask_sides


@dataclass(frozen=True)
class Applied:
    corpus: Corpus
    undecided: int
    """The levels and labels on which reviewers have no majority. They are left as they were."""
    draft: Path | None
    """The knowledge folder to finish, if a presentation's level was corrected."""
    doubted: list[str]
    """The rows whose post-edit seems to change a figure or a negation that the machine had right."""


def apply_review(
    folder: StrPath,
    output: StrPath,
    *,
    adjudicator: str | None = None,
    store: StrPath | None = None,
    knowledge: StrPath | None = None,
    overwrite: bool = False,
) -> Applied:
    """Write a new version of a corpus, with its reviews applied."""
    target = Path(output)
    require_free(target, overwrite)
    with open_shelf(folder, knowledge, store) as shelf:
        (stored,) = shelf.corpora
        if target.resolve().is_relative_to(stored.path.resolve()):
            raise InputError(f"{target} is, or is inside, the corpus under review. Choose another folder.")
        decisions, undecided = _decide(shelf, checked_name(adjudicator) if adjudicator else None)
        missed = sorted(
            {value for _, of in shelf.reviewed("deid") for review in of for value in review.latest["missed"]}
        )

    data, patches = mask_everywhere(stored.data, missed, decisions.patches)
    decisions = _masked(decisions, missed, stored.data, data).model_copy(update={"patches": patches})
    provenance = stored.provenance()
    provenance = replace(provenance, replies={key: mask_text(text, missed) for key, text in provenance.replies.items()})
    levels = {item.id: decisions.levels[item.key] for item in corrected(data, decisions) if not item.content["mined"]}

    with publishing(target, overwrite) as draft:
        metadata = revise(draft, data, decisions, provenance, shelf.knowledge)
    knowledge_draft = _free_name(target, "knowledge") if levels else None
    if knowledge_draft:
        draft_knowledge(knowledge_draft, levels, shelf.knowledge)
    edited = (item for item in items_of("post-edit", data) if item.key in decisions.post_edits)
    doubted = [item.id for item in edited if doubts_about(item, decisions.post_edits[item.key], shelf.knowledge)]
    return Applied(Corpus(target, metadata), undecided, knowledge_draft, doubted)


def apply_again(rebuilt: Stored, decisions: Decisions, knowledge: Knowledge, output: Path, overwrite: bool) -> Corpus:
    """For `rebuild`: the decisions of a reviewed corpus, on a new build from its recipe."""
    data = patch(rebuilt.data, decisions.patches)
    with publishing(output, overwrite) as draft:
        return Corpus(output, revise(draft, data, decisions, rebuilt.provenance(), knowledge))


def _decide(shelf: Shelf, adjudicator: str | None) -> tuple[Decisions, int]:
    """Those of earlier reviews, with the new ones over them."""
    (stored,) = shelf.corpora
    done = {task: shelf.reviewed(task) for task in TASKS}
    people = {task: {r.reviewer for _, of in reviewed for r in of} for task, reviewed in done.items() if reviewed}
    if not people:
        raise InputError(f"{shelf.stores[0].path} holds no review of {stored.path}. If it is elsewhere, pass --store.")
    everyone = set().union(*people.values())
    if adjudicator and adjudicator not in everyone:
        raise InputError(f"The adjudicator {adjudicator!r} has reviewed nothing in {stored.path}.")
    labels, levels = (
        {i.key: verdict(i, of, adjudicator) for i, of in reviewed} for reviewed in (done["label"], done["triage"])
    )
    counts = {task: len(names) for task, names in (*people.items(), ("all", everyone))}
    earlier = read_decisions(stored.path) or Decisions()
    edits = {
        i.key: earlier.post_edits.get(i.key, {}) | _post_edit(i, of, adjudicator, shelf) for i, of in done["post-edit"]
    }
    decisions = Decisions(
        post_edits=earlier.post_edits | edits,
        labels=earlier.labels | {key: tuple(found) for key, found in labels.items() if found is not None},
        levels=earlier.levels | {key: Level(found) for key, found in levels.items() if found},
        ratings=earlier.ratings | {item.key: means for item, of in done["rate"] if (means := mean_scores(of))},
        read_for_masking=(*earlier.read_for_masking, *(item.key for item, _ in done["deid"])),
        patches=earlier.patches,
        # Names are not kept, so across reviews the count is a least number.
        people=earlier.people | {task: max(count, earlier.people.get(task, 0)) for task, count in counts.items()},
    )
    return decisions, [*labels.values(), *levels.values()].count(None)


def _post_edit(item: Item, reviews: Sequence[Review], adjudicator: str | None, shelf: Shelf) -> dict[str, str]:
    """Masked again: an editor may have typed a name."""
    edits = {side: last_word(reviews, side, adjudicator) or "" for side in SIDES}
    question, answer = ([item.content[f"{side}_source"], edits[side]] for side in SIDES)
    masked = mask_sides(question, answer, Masker(shelf.knowledge, forum_lists(shelf.knowledge)), None)
    return {side: text for side, (_, text) in zip(SIDES, masked, strict=True) if text}


def _masked(decisions: Decisions, missed: Sequence[str], before: Data, after: Data) -> Decisions:
    """Under the keys of the masked text, as the hash of a text with the identifier in it would give that away."""
    keys: dict[str, str] = {}
    for task in TASKS if missed else ():
        now = {item.id: item.key for item in items_of(task, after)}
        keys |= {item.key: now.get(item.id, "") for item in items_of(task, before)}
    edits = {
        key: {side: mask_text(t, missed) for side, t in edit.items()} for key, edit in decisions.post_edits.items()
    }
    tables: dict[str, dict[str, Any]] = {
        "post_edits": edits,
        "labels": decisions.labels,
        "levels": decisions.levels,
        "ratings": decisions.ratings,
    }
    moved = {name: {keys.get(key, key): value for key, value in table.items()} for name, table in tables.items()}
    read = tuple(sorted({keys.get(key, key) for key in decisions.read_for_masking}))
    return decisions.model_copy(update={**moved, "read_for_masking": read})


def _free_name(beside: Path, suffix: str) -> Path:
    """An earlier draft may hold someone's work."""
    names = (f"{beside.resolve().name}-{suffix}{f'-{number}' if number > 1 else ''}" for number in range(1, 10_000))
    return next(path for name in names if not (path := beside.resolve().with_name(name)).exists())
