"""Translate the pairs of a build, or take their translations from an earlier one."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.ledger import Drop, Ledger
from anamnese.corpus.recipe import Recipe
from anamnese.corpus.replay import Replies
from anamnese.runtime.pool import Workers
from anamnese.runtime.progress import tracked
from anamnese.translation.machine.translator import Translation, translate_all
from anamnese.translation.pairs import Pair, Side
from anamnese.translation.settings import Settings

_NOT_RECORDED = Translation("", (), "no translation is recorded, and no server is named")
_SHAPING = ("to", "model", "question_column", "answer_column", "encoding")


def translate_pairs(
    pairs: Sequence[Pair],
    replies: Replies,
    recipe: Recipe,
    knowledge: Knowledge,
    settings: Settings,
    ledger: Ledger,
    workers: Workers,
) -> list[Pair]:
    # A key made from the text would let a reader confirm a guess at a name that a review masks later.
    origin = repr([*(entry.sha256 for entry in recipe.inputs), *(getattr(settings, name) for name in _SHAPING)])
    keys = {
        (p.id, name): hashlib.sha256(f"{origin} {p.id} {name}".encode()).hexdigest()
        for p in pairs
        for name, _ in p.sides()
    }
    missing = (
        side.source for pair in pairs for name, side in pair.sides() if keys[pair.id, name] not in replies.earlier
    )
    fresh = translate_all(
        missing, settings.to, model=replies.model, server=replies.server, knowledge=knowledge, workers=workers
    )

    def translated(key: str, side: Side) -> Side | Drop:
        if key in replies.earlier:
            return replace(side, machine=replies.earlier[key]).checked(settings.to, knowledge)
        result = _NOT_RECORDED if settings.served and not replies.server else next(fresh)
        return Drop("server", result.fault) if result.fault else replace(side, machine=result.text, flags=result.flags)

    done = []
    for pair in tracked(pairs, "sessions", len(pairs)):
        question, answer = (translated(keys[pair.id, name], side) for name, side in pair.sides())
        if isinstance(question, Drop):
            ledger[pair.source].drop(pair.id, question)
        elif isinstance(answer, Drop):
            ledger[pair.source].drop(pair.id, answer)
        else:
            done.append(replace(pair, question=question, answer=answer))
            replies.accepted |= {keys[pair.id, name]: side.machine for name, side in done[-1].sides()}
    return done
