"""The `planned` generator: a model words the plan a stretch at a time, and the reader checks each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from math import ceil

from anamnese.cases.markup import agree, fill
from anamnese.clinical.folding import fold
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.ledger import Drop
from anamnese.dialogue.planning.plan import Plan, Step
from anamnese.dialogue.records import CLOSING, OPENING, Dialogue, Turn
from anamnese.dialogue.settings import Settings
from anamnese.dialogue.transcripts.transcript import words
from anamnese.dialogue.wording.asking import Asker, Work
from anamnese.dialogue.wording.fidelity import contradiction
from anamnese.dialogue.wording.manner import fault_of_manner, formulas_in, masked
from anamnese.dialogue.wording.packs import Pack, load_pack
from anamnese.dialogue.wording.prompts import as_script, filled, load_prompts, scene
from anamnese.dialogue.wording.real import Real, excerpt
from anamnese.runtime.llm import Request
from anamnese.runtime.seeds import random_for

_STEPS_A_STRETCH = 14
_TOKENS_A_STEP = 60
_TURNS_RECALLED = 4
_TEMPERATURE = 0.8
_EXAMPLES_SHARE = 0.1
_LINE = re.compile(r"(\d{1,3})[.)] *\**([^:*]+?)\**(?: \([^)]*\))? ?:\** *(.+)")


def word_plan(plan: Plan, asker: Asker, real: Real, knowledge: Knowledge, settings: Settings) -> Work[Dialogue | Drop]:
    writer = _Writer(plan, load_pack(knowledge, plan.slot.lang, plan.slot.scenario), real, knowledge, settings)
    turns: list[Turn] = []
    for number, steps in enumerate(_stretches(plan.steps), 1):
        requests = writer.request(steps, turns, number), writer.request(steps, [], number)
        worded = yield from asker.until_accepted(f"stretch-{number}", *requests, partial(writer.judge, steps))
        if isinstance(worded, Drop):
            return worded
        turns += worded
    return plan.worded(turns)


def _stretches(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """Whole points of one topic, in stretches of about the same length."""
    for _, of_topic in groupby(steps, key=lambda step: step.topic):
        topic = list(of_topic)
        length = len(topic) / ceil(len(topic) / _STEPS_A_STRETCH)
        stretch: list[Step] = []
        for _, point in groupby(topic, key=lambda step: step.point):
            if stretch and len(stretch) >= 0.85 * length:
                yield stretch
                stretch = []
            stretch += point
        yield stretch


@dataclass(frozen=True)
class _Writer:
    plan: Plan
    pack: Pack
    real: Real
    knowledge: Knowledge
    settings: Settings

    def request(self, steps: list[Step], before: list[Turn], number: int) -> Request:
        plan, topic, speech = self.plan, steps[0].topic, self.pack.speech
        prompts = load_prompts(self.knowledge, plan.slot.lang)
        slots = scene(self.pack, topic)
        parts = [filled(agree(prompts.planned.patient, plan.agreement), slots | {"facts": self._portrait(steps)})]
        if plan.agreement.third_person:
            parts.append(filled(prompts.planned.spoken_for, slots))
        if self.real.examples:
            random = random_for(self.settings.seed, "example", plan.slot.id, number)
            tokens = int(_EXAMPLES_SHARE * self.settings.context_tokens)
            sample = excerpt(random.choice(self.real.examples), "middle", tokens, random)
            parts.append(filled(prompts.study.example, slots | {"transcript": as_script(sample, speech)}))
        if before:
            parts.append(
                filled(prompts.planned.so_far, slots | {"turns": as_script(before[-_TURNS_RECALLED:], speech)})
            )
        lines = "\n".join(
            f"{number}. {self._describe(step, steps[: number - 1])}" for number, step in enumerate(steps, 1)
        )
        parts.append(filled(prompts.planned.plan, slots | {"count": len(steps), "plan": lines}))
        messages = (("system", filled(prompts.planned.system, slots)), ("user", "\n\n".join(parts)))
        return Request(messages, _TOKENS_A_STEP * len(steps), _TEMPERATURE, seed=0)

    def _portrait(self, steps: list[Step]) -> str:
        """Who the patient is, and the findings that are not for this stretch to reveal or contradict."""
        told = {name for step in steps for name in step.states}
        facts = [
            f"{fact.concept or fact.name}: {'yes' if fact.value else 'no'}"
            if isinstance(fact.value, bool)
            else f"{fact.name}: {fact.value} {fact.unit or ''}".strip()
            for fact in self.plan.facts
            if fact.kind in ("person", "disease") or (fact.concept and (fact.value or fact.name in told))
        ]
        return "; ".join(dict.fromkeys(facts)).replace("_", " ").replace("persona:", "manner of talking:")

    def _describe(self, step: Step, earlier: list[Step]) -> str:
        prompts = load_prompts(self.knowledge, self.plan.slot.lang).planned
        repeated = any((step.point, step.move) == (other.point, other.move) for other in earlier)
        means = fill(step.means, self.pack.slots(step.means, self.plan.names))
        notes = [
            prompts.acts[step.act] if step.act in prompts.acts and (repeated or not means) else "",
            prompts.acts["broken_off"] if step.act == "broken_off" else "",
            prompts.hesitant if step.hesitant and step.act in ("answer", "statement", "explanation") else "",
        ]
        return f"{self.pack.speech.labels[step.speaker]}: [{'; '.join(filter(None, [means, *notes]))}]"

    def judge(self, steps: list[Step], reply: str) -> tuple[list[Turn], str] | Drop:
        lang, labels = self.plan.slot.lang, self.pack.speech.labels
        texts = _texts(reply, [labels[step.speaker] for step in steps])
        if isinstance(texts, Drop):
            return texts
        turns = [step.worded(text) for step, text in zip(steps, texts, strict=True)]
        if drop := fault_of_manner(turns, lang, self.real, self.knowledge) or self._out_of_place(steps, turns):
            return drop
        turns = masked(turns, lang, self.knowledge)
        if reason := contradiction(self.plan, steps, turns, self.knowledge):
            return Drop("contradiction", reason)
        lines = as_script(turns, self.pack.speech).split("\n")
        return turns, "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))

    def _out_of_place(self, steps: list[Step], turns: list[Turn]) -> Drop | None:
        for step, turn in zip(steps, turns, strict=True):
            formulas = formulas_in(turn.text, self.plan.slot.lang, self.knowledge)
            if step.topic != OPENING and "greeting" in formulas:
                return Drop("form", "it greets again")
            if step.topic != CLOSING and "farewell" in formulas:
                return Drop("form", "it says goodbye too early")
            if len(note := words(step.means)) > 3 and words(turn.text) == note and step.speaker == "doctor":
                return Drop("form", "it repeats the plan instead of wording it")
        return None


def _texts(reply: str, speakers: list[str]) -> list[str] | Drop:
    """A numbered line for each step. One line of preamble is allowed; nothing else is mended."""
    lines = [_LINE.fullmatch(" ".join(line.split())) for line in reply.splitlines() if line.strip()]
    lines = lines[1:] if lines and not lines[0] else lines
    if [line and (int(line[1]), fold(line[2])) for line in lines] != list(enumerate(map(fold, speakers), 1)):
        return Drop("form", "its lines are not the plan's, by number and speaker")
    return [line[3].strip('"“”«» ') for line in lines if line]
