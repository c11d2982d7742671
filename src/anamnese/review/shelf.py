"""The corpora under review, their items, and the answers to them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.files import StrPath, as_paths
from anamnese.corpus.stored import Stored, open_corpus
from anamnese.errors import InputError
from anamnese.review.items import TASKS, Item, Task, items_of
from anamnese.review.store import STORE, Review, Store
from anamnese.translation.labels import Label, load_scheme


@dataclass(frozen=True, eq=False)
class Shelf:
    corpora: list[Stored]
    stores: list[Store]
    """That of each corpus; corpora in one folder share theirs."""
    knowledge: Knowledge

    @cached_property
    def _shelved(self) -> dict[str, tuple[Item, Store]]:
        return {
            item.key: (item, store)
            for corpus, store in zip(self.corpora, self.stores, strict=True)
            for task in TASKS
            for item in items_of(task, corpus.data)
            if task != "label" or self.labels(item)
        }

    def item(self, key: str) -> Item | None:
        return self._shelved[key][0] if key in self._shelved else None

    def store_of(self, item: Item) -> Store:
        return self._shelved[item.key][1]

    def items(self, task: Task) -> list[Item]:
        return [item for item, _ in self._shelved.values() if item.task == task]

    def labels(self, item: Item) -> dict[str, Label]:
        scheme = load_scheme(item.content["topic"], self.knowledge) if item.task == "label" else None
        return scheme.labels if scheme else {}

    def reviews(self) -> dict[str, dict[str, Review]]:
        """By item and reviewer. Some may be of text that is on no shelf now."""
        first, *others = (store.reviews() for store in dict.fromkeys(self.stores))
        if not others:
            return first
        merged: dict[str, dict[str, Review]] = {}
        for key, reviews in (entry for stored in (first, *others) for entry in stored.items()):
            merged.setdefault(key, {}).update(reviews)
        return merged

    def reviewed(self, task: Task) -> list[tuple[Item, list[Review]]]:
        reviews = self.reviews()
        return [(item, list(reviews[item.key].values())) for item in self.items(task) if item.key in reviews]


@contextmanager
def open_shelf(
    folders: StrPath | Iterable[StrPath], knowledge: StrPath | None, store: StrPath | None
) -> Iterator[Shelf]:
    paths = as_paths(folders)
    corpora, packs = list(map(open_corpus, paths)), Knowledge.at(knowledge)
    if not corpora:
        raise InputError("Name at least one corpus folder.")
    for corpus in corpora:
        used = [entry for entry in corpus.recipe.inputs if entry.role == "knowledge"]
        if used and knowledge is None and corpus.recipe.builder != "dialogues":
            raise InputError(
                f"{corpus.path} was built with the knowledge folder {used[0].name!r}. Give it with --knowledge."
            )
        if store and Path(store).resolve().is_relative_to(corpus.path.resolve()):
            raise InputError(f"{store} holds names and missed identifiers, so it cannot be inside the corpus folder.")
    files = [Path(store).resolve() if store else corpus.path.resolve().parent / STORE for corpus in corpora]
    stores = {file: Store(file) for file in files}
    try:
        yield Shelf(corpora, [stores[file] for file in files], packs)
    finally:
        for opened in stores.values():
            opened.close()
