"""The `phrases` generator: word a plan from the language's phrase pack, with no model."""

from random import Random

from anamnese.cases.markup import fill
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.ledger import Drop
from anamnese.dialogue.planning.plan import BACKCHANNEL, PARDON, Plan, Slot, Step, plan_dialogue
from anamnese.dialogue.records import Dialogue, Turn
from anamnese.dialogue.transcripts.transcript import words
from anamnese.dialogue.wording.fidelity import contradiction
from anamnese.dialogue.wording.lines import resolve, tidy
from anamnese.dialogue.wording.packs import Pack, load_pack
from anamnese.errors import InputError
from anamnese.runtime.seeds import random_for

_DRAFTS = 5
_DRAWS = 4
_ECHO = 4
"""A run of this many words, taken from the turn before, sounds like a template."""


def write_dialogue(slot: Slot, knowledge: Knowledge, seed: int) -> tuple[Dialogue | None, list[Drop]]:
    """The first draft that the reader lets through, and why it stopped those before."""
    drops: list[Drop] = []
    for draft in range(_DRAFTS):
        random = random_for(seed, "dialogue", slot.id, draft)
        plan = plan_dialogue(slot, knowledge, random)
        turns = word_plan(plan, knowledge, random)
        if not (reason := contradiction(plan, plan.steps, turns, knowledge)):
            return plan.worded(turns), drops
        drops.append(Drop("contradiction", reason))
    return None, drops


def word_plan(plan: Plan, knowledge: Knowledge, random: Random) -> list[Turn]:
    pack = load_pack(knowledge, plan.slot.lang, plan.slot.scenario)
    if not pack.own.lines:
        raise InputError(f"{pack.where} has no `lines`. Write them, or let a model word the plan with --llm.")
    turns: list[Turn] = []
    for step in plan.steps:
        for _ in range(_DRAWS):
            turn = step.worded(_say(step, plan, pack, random))
            if not turns or not _repeats(turn, turns[-1]):
                break
        turns.append(turn)
    return turns


def _say(step: Step, plan: Plan, pack: Pack, random: Random) -> str:
    speech = pack.speech
    shared = {BACKCHANNEL: speech.backchannels[step.speaker], PARDON: speech.pardon}
    lines = pack.own.lines[step.point][step.move] if step.means else shared[step.move]
    line = resolve(random.choice(lines), plan.agreement, random)
    line = fill(line, pack.spelt(pack.slots(step.means, plan.names), plan.lab_values))
    return tidy(
        speech.hesitation.voice(line, random) if step.hesitant else line, spaced=speech.space_before_question_mark
    )


def _repeats(turn: Turn, previous: Turn) -> bool:
    """A speaker who goes on does not start as they just started or ended: "Goed. Goed, dan…"."""
    if turn.speaker != previous.speaker:
        return False
    now, before = words(turn.text), words(previous.text)
    if not now or not before:
        return False
    runs = {tuple(before[at : at + _ECHO]) for at in range(len(before) - _ECHO + 1)}
    return now[0] in (before[0], before[-1]) or any(tuple(now[at : at + _ECHO]) in runs for at in range(len(now)))
