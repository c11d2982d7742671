"""Run the chosen generator over every dialogue that was asked for, and account for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice, product

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.duplicates import Duplicates
from anamnese.corpus.ledger import Drop, Ledger
from anamnese.corpus.replay import Replies
from anamnese.dialogue.planning.plan import Slot, plan_dialogue
from anamnese.dialogue.records import Dialogue
from anamnese.dialogue.settings import Settings
from anamnese.dialogue.wording import phrases, planned
from anamnese.dialogue.wording.asking import Asker, run_together
from anamnese.dialogue.wording.manner import COPIED
from anamnese.dialogue.wording.real import Real
from anamnese.dialogue.wording.study import Study, summarise
from anamnese.runtime.pool import Workers, map_in_order
from anamnese.runtime.progress import tell, tracked
from anamnese.runtime.seeds import random_for


def plan_slots(settings: Settings) -> list[Slot]:
    """In equal shares. A larger build begins with the dialogues of a smaller one, so it reuses their replies."""
    ranks: Counter[tuple[str, str]] = Counter()
    slots = []
    for scenario, lang in islice(cycle(product(settings.scenarios, settings.languages)), settings.size):
        ranks[scenario, lang] += 1
        slots.append(Slot(f"{scenario}-{lang}-{ranks[scenario, lang]:05}", lang, scenario, ranks[scenario, lang]))
    return slots


def write_from_phrases(
    slots: Sequence[Slot], knowledge: Knowledge, settings: Settings, ledger: Ledger, workers: Workers
) -> Iterator[Dialogue]:
    write = partial(phrases.write_dialogue, knowledge=knowledge, seed=settings.seed)
    for slot, (dialogue, drops) in zip(
        slots, tracked(map_in_order(write, slots, workers), "dialogues", len(slots)), strict=True
    ):
        account = ledger[slot.scenario]
        account.read += len(drops) + bool(dialogue)
        for number, drop in enumerate(drops, 1):
            account.drop(f"{slot.id}.draft-{number}", drop)
        if dialogue:
            account.delivered += 1
            yield dialogue


def write_with_model(
    slots: Sequence[Slot],
    replies: Replies,
    real: Real,
    system_prompt: str | None,
    knowledge: Knowledge,
    settings: Settings,
    ledger: Ledger,
) -> Iterator[Dialogue]:
    askers = [Asker(slot.id, replies, settings.seed, settings.tries) for slot in slots]
    if settings.generator == "study":
        study = Study(real, _summaries(real, replies, knowledge, settings), system_prompt, knowledge, settings)
        works = map(study.write_dialogue, slots, askers)
    else:
        plans = (plan_dialogue(slot, knowledge, random_for(settings.seed, "dialogue", slot.id, 0)) for slot in slots)
        works = map(partial(planned.word_plan, real=real, knowledge=knowledge, settings=settings), plans, askers)
    duplicates = Duplicates()
    for slot, asker, result in zip(slots, askers, run_together(works, replies), strict=True):
        account = ledger[slot.scenario]
        account.read += 1
        outcome = result if isinstance(result, Drop) else _as_a_whole(result, real, duplicates)
        if isinstance(outcome, Drop):
            account.drop(slot.id, outcome)
        else:
            account.delivered += 1
            replies.accepted |= asker.kept
            yield outcome


def _summaries(real: Real, replies: Replies, knowledge: Knowledge, settings: Settings) -> dict[str, list[str]]:
    """A transcript whose summary fails is in the ledger of replies, and gives no context."""
    summaries = {}
    for lang in settings.languages:
        works = (
            summarise(
                transcript,
                lang,
                Asker(f"context-{lang}-{number}", replies, settings.seed, settings.tries),
                knowledge,
                settings,
            )
            for number, transcript in enumerate(real.context, 1)
        )
        summaries[lang] = [summary for summary in run_together(works, replies) if isinstance(summary, str)]
        if replies.server and (lost := len(real.context) - len(summaries[lang])):
            tell(f"{lost} of {len(real.context)} context transcripts got no summary; rejects.jsonl says why")
    return summaries


def _as_a_whole(dialogue: Dialogue, real: Real, duplicates: Duplicates) -> Dialogue | Drop:
    texts = [turn.text for turn in dialogue.turns]
    if real.copied_by(texts):
        return COPIED
    if repeat := duplicates.admit(dialogue.id, " ".join(texts)):
        return Drop("duplicate", f"{repeat[0]} duplicate of {repeat[1]}")
    return dialogue
