"""Translate English texts, in order, saving the work as it goes."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from pathlib import Path

from anamnese.clinical.knowledge import BUNDLED, Knowledge
from anamnese.corpus.files import sha256_of
from anamnese.errors import InputError
from anamnese.runtime.cluster import map_on_ray
from anamnese.runtime.llm import Server
from anamnese.runtime.pool import OnRay, Workers, batches
from anamnese.runtime.replies import ReplyStore
from anamnese.translation.checks.check import check_translation
from anamnese.translation.checks.flags import Flag
from anamnese.translation.machine.conversion import model_key
from anamnese.translation.machine.drafting import Draft, Drafter
from anamnese.translation.machine.glossary import load_glossary
from anamnese.translation.machine.local import LocalEngine
from anamnese.translation.machine.packs import load_forum, load_target
from anamnese.translation.machine.served import ServedEngine
from anamnese.translation.machine.splitting import Piece, Splitter, joined

MOST_CHARACTERS = 200_000
_PIECES_A_CHUNK = 512
_WORDS_A_REQUEST = 120


@dataclass(frozen=True)
class Translation:
    text: str
    flags: tuple[Flag, ...]
    fault: str | None
    """Why the server gave no whole translation. The text is then empty."""


def default_model(lang: str, knowledge: Knowledge) -> str:
    return load_target(knowledge, lang).model


def translate_all(
    texts: Iterable[str], lang: str, *, model: str, server: Server | None, knowledge: Knowledge, workers: Workers
) -> Iterator[Translation]:
    """With a `server`, its own model translates. Otherwise `model` is loaded, once something is not in the cache."""
    load_glossary(knowledge, lang)
    splitter = Splitter(load_forum(knowledge))
    if isinstance(workers, OnRay):
        if server:
            raise InputError("With --llm the server does the work. Leave out --engine ray, and raise --concurrency.")
        chunks = ([text for text, _ in chunk] for chunk in _chunks((text, splitter.split(text, 0)) for text in texts))
        yield from chain.from_iterable(map_on_ray(partial(_on_a_node, lang, model, knowledge), chunks, workers.cores))
        return
    with closing(_Run(lang, model, server, knowledge, workers)) as run:
        for chunk in _chunks((text, splitter.split(text, _WORDS_A_REQUEST if server else 0)) for text in texts):
            drafts = run.drafts([piece for _, pieces in chunk for piece in pieces])
            for text, pieces in chunk:
                own = [drafts[_bare(piece)] for piece in pieces]
                if fault := next((draft.fault for draft in own if draft.fault), None):
                    yield Translation("", (), fault)
                else:
                    translation = joined(pieces, [draft.text for draft in own])
                    yield Translation(translation, check_translation(text, translation, lang, knowledge), None)


def _on_a_node(lang: str, model: str, knowledge: Knowledge, texts: list[str]) -> list[Translation]:
    """Each node converts the model once, and keeps its own cache."""
    return list(translate_all(texts, lang, model=model, server=None, knowledge=knowledge, workers=1))


def _chunks(texts: Iterable[tuple[str, list[Piece]]]) -> Iterator[list[tuple[str, list[Piece]]]]:
    chunk, size = [], 0
    for text, pieces in texts:
        chunk.append((text, pieces))
        size += max(1, len(pieces))
        if size >= _PIECES_A_CHUNK:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _bare(piece: Piece) -> Piece:
    return Piece(piece.text, continues=piece.continues)


class _Run:
    def __init__(self, lang: str, model: str, server: Server | None, knowledge: Knowledge, workers: int | None) -> None:
        self._lang, self._model, self._server, self._knowledge, self._workers = lang, model, server, knowledge, workers
        self._store = ReplyStore()

    def close(self) -> None:
        self._store.close()

    def drafts(self, pieces: list[Piece]) -> dict[Piece, Draft]:
        distinct = list(dict.fromkeys(map(_bare, pieces)))
        if self._server:  # Its replies are saved one by one, as they arrive.
            return dict(zip(distinct, self._drafter.translate(distinct), strict=True))
        drafts = {piece: Draft(saved[0]) for piece in distinct if (saved := self._store.get(self._key(piece)))}
        for batch in batches([piece for piece in distinct if piece not in drafts], 2 * _PIECES_A_CHUNK):
            for piece, draft in zip(batch, self._drafter.translate(batch), strict=True):
                self._store.put(self._key(piece), draft.text, None)
                drafts[piece] = draft
        return drafts

    @cached_property
    def _drafter(self) -> Drafter:
        target = load_target(self._knowledge, self._lang)
        if self._server:
            return Drafter(ServedEngine(self._server, target), self._lang, self._knowledge)
        return Drafter(LocalEngine(self._model, self._lang, target, self._workers), self._lang, self._knowledge)

    def _key(self, piece: Piece) -> str:
        return (
            "translation "
            + hashlib.sha256(json.dumps([self._method, piece.text, piece.continues]).encode()).hexdigest()
        )

    @cached_property
    def _method(self) -> str:
        """All that a translation depends on but its source, so that a stale one is never served."""
        here = Path(__file__).parent
        code = (here, here.parent / "checks", here.parent.parent / "clinical")
        files = [file for folder in code for file in sorted(folder.glob("*.py"))]
        files += [file for pack in (".", "en", self._lang) for file in sorted((BUNDLED / pack).glob("*.yaml"))]
        parts = [model_key(self._model), self._lang, self._knowledge.sha256, *map(sha256_of, files)]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
