"""The `study` generator: the pipeline of Kuan, Parikh and van den Heuvel, a topic at a time and with no plan."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal, cast

from anamnese.clinical.facts import Status
from anamnese.clinical.knowledge import Knowledge
from anamnese.clinical.reader import load_reader
from anamnese.corpus.ledger import Drop
from anamnese.deid.masking import Masker
from anamnese.dialogue.planning.plan import Slot
from anamnese.dialogue.planning.scenario import load_scenario
from anamnese.dialogue.records import ROLES, Act, Dialogue, Fact, Speaker, Turn
from anamnese.dialogue.settings import Settings
from anamnese.dialogue.transcripts.labelled import parse_labelled
from anamnese.dialogue.transcripts.transcript import Segment
from anamnese.dialogue.wording.asking import Asker, Work
from anamnese.dialogue.wording.manner import fault_of_manner, formulas_in, masked
from anamnese.dialogue.wording.packs import load_pack, load_speech
from anamnese.dialogue.wording.prompts import as_script, filled, load_prompts, scene
from anamnese.dialogue.wording.real import Masked, Real, excerpt, pieces
from anamnese.runtime.llm import Request, estimate_tokens
from anamnese.runtime.seeds import random_for

_SHOTS = 2
_EXAMPLES_SHARE, _REPLY_SHARE, _SUMMARISED_SHARE = 0.3, 0.25, 0.6
"""Of the server's context."""
_TOKENS_A_SUMMARY = 250
_TOKENS_A_WORD = 4
_WORDS_CARRIED = 60
_FEWEST_TURNS = 4
_TEMPERATURE = 0.8


def summarise(
    transcript: Masked, lang: str, asker: Asker, knowledge: Knowledge, settings: Settings
) -> Work[str | Drop]:
    """A transcript that is too long for one request is summarised in parts, and then their summaries are."""
    room = int(_SUMMARISED_SHARE * settings.context_tokens)
    tokens = min(_TOKENS_A_SUMMARY, settings.summary_tokens, room // 4)
    prompt, speech = load_prompts(knowledge, lang).study.summary, load_speech(knowledge, lang)

    def judge(reply: str) -> tuple[str, str] | Drop:
        summary = Masker(knowledge).mask([" ".join(reply.split())], lang)[0].text
        too_long = estimate_tokens(summary) > min(settings.summary_tokens, room // 3)
        return Drop("form", "the summary is over its budget") if too_long else (summary, summary)

    segments: Sequence[Segment] = transcript
    while True:
        summaries = []
        for number, piece in enumerate(pieces(segments, room), 1):
            text = filled(prompt, {"words": tokens // _TOKENS_A_WORD, "transcript": as_script(piece, speech)})
            request = Request((("user", text),), tokens, temperature=0.3, seed=0)
            summary = yield from asker.until_accepted(f"summary-{len(segments)}-{number}", request, request, judge)
            if isinstance(summary, Drop):
                return summary
            summaries.append(summary)
        if len(summaries) == 1:
            return summaries[0]
        segments = [Segment(str(number), summary) for number, summary in enumerate(summaries, 1)]


@dataclass(frozen=True)
class Study:
    real: Real
    summaries: dict[str, list[str]]
    """By the language that they are written in."""
    system_prompt: str | None
    knowledge: Knowledge
    settings: Settings

    def write_dialogue(self, slot: Slot, asker: Asker) -> Work[Dialogue | Drop]:
        context = self._context(slot)
        turns: list[Turn] = []
        for topic in load_scenario(self.knowledge, slot.scenario).subjects:
            requests = self._request(slot, topic, turns, context), self._request(slot, topic, [], "")
            worded = yield from asker.until_accepted(topic, *requests, partial(self._judge, slot, topic))
            if isinstance(worded, Drop):
                return worded
            turns += worded
        return Dialogue(slot.id, slot.lang, slot.scenario, tuple(self._findings(turns, slot.lang)), tuple(turns))

    def _context(self, slot: Slot) -> str:
        """As many summaries as the budget holds."""
        summaries, chosen = self.summaries.get(slot.lang, []), ""
        for summary in random_for(self.settings.seed, "context", slot.id).sample(summaries, len(summaries)):
            if estimate_tokens(chosen + summary) <= self.settings.summary_tokens:
                chosen += f"- {summary}\n"
        return chosen

    def _request(self, slot: Slot, topic: str, before: list[Turn], context: str) -> Request:
        last = topic == load_scenario(self.knowledge, slot.scenario).subjects[-1]
        pack = load_pack(self.knowledge, slot.lang, slot.scenario)
        prompts, slots = load_prompts(self.knowledge, slot.lang).study, scene(pack, topic)
        parts = [filled(prompts.context, slots | {"summaries": context})] if context else []
        place: Literal["start", "middle", "end"] = "end" if last else "middle" if before else "start"
        for sample in self._shots(place, random_for(self.settings.seed, "examples", slot.id, topic)):
            parts.append(filled(prompts.example, slots | {"transcript": as_script(sample, pack.speech)}))
        if before:
            parts.append(filled(prompts.next, slots | {"turns": as_script(_last_words(before), pack.speech)}))
        else:
            parts.append(filled(prompts.first, slots))
        parts += [filled(prompts.last, slots)] * last
        messages = (("system", filled(self.system_prompt or prompts.system, slots)), ("user", "\n\n".join(parts)))
        return Request(messages, int(_REPLY_SHARE * self.settings.context_tokens), _TEMPERATURE, seed=0)

    def _shots(self, place: Literal["start", "middle", "end"], random: Random) -> list[list[Segment]]:
        chosen = random.sample(self.real.examples, min(_SHOTS, len(self.real.examples)))
        tokens = int(_EXAMPLES_SHARE * self.settings.context_tokens / _SHOTS)
        return [excerpt(example, place, tokens, random) for example in chosen]

    def _judge(self, slot: Slot, topic: str, reply: str) -> tuple[list[Turn], str] | Drop:
        paragraphs = re.split(r"\n\s*\n", reply)
        while paragraphs[1:] and not any(s.speaker in ROLES for s in self._segments(paragraphs[-1:])):
            paragraphs.pop()  # "I hope this helps!" is no part of the last turn.
        segments = self._segments(paragraphs)
        speakers = {segment.speaker for segment in segments}
        if len(segments) < _FEWEST_TURNS or not {"doctor", "patient"} <= speakers <= set(ROLES):
            return Drop("form", "it is not a talk between doctor and patient, a labelled turn a line")
        turns: list[Turn] = []
        for segment in segments:
            text = " ".join(segment.text.split())
            turns.append(Turn(cast(Speaker, segment.speaker), text, topic, self._act(text, turns, slot.lang)))
        if drop := fault_of_manner(turns, slot.lang, self.real, self.knowledge):
            return drop
        turns = masked(turns, slot.lang, self.knowledge)
        return turns, as_script(turns, load_speech(self.knowledge, slot.lang))

    def _segments(self, paragraphs: list[str]) -> list[Segment]:
        return parse_labelled("\n".join(paragraphs), self.knowledge)

    def _act(self, text: str, before: list[Turn], lang: str) -> Act:
        """With no plan, only the wording tells."""
        formulas = formulas_in(text, lang, self.knowledge)
        if "greeting" in formulas or ("either" in formulas and len(before) < 2):
            return "greeting"
        if formulas:
            return "farewell"
        if text.endswith("?"):
            return "question"
        return "answer" if before and before[-1].text.endswith("?") else "statement"

    def _findings(self, turns: list[Turn], lang: str) -> Iterator[Fact]:
        reader = load_reader(self.knowledge, lang)
        told = (turn.text for turn in turns if turn.speaker != "doctor" and turn.act != "question")
        findings = (finding for text in told for finding in reader.read(text).findings)
        for concept, status in dict.fromkeys((finding.concept, finding.status) for finding in findings):
            if status in (Status.PRESENT, Status.DENIED):
                yield Fact(concept, "symptom", status is Status.PRESENT, concept=concept, said=True)


def _last_words(turns: list[Turn]) -> list[Turn]:
    """Whole turns, so that the model sees who spoke."""
    count = 1
    while count < len(turns) and sum(len(turn.text.split()) for turn in turns[-count - 1 :]) <= _WORDS_CARRIED:
        count += 1
    return turns[-count:]
