"""Translation by an OpenAI-compatible server."""

import re
from collections.abc import Sequence

from anamnese.runtime.llm import Reply, Request, Server, ask_all
from anamnese.translation.machine.engine import Job, Output
from anamnese.translation.machine.packs import Target

_WRAPPED = re.compile(r'```\w*\s*(.+?)\s*```|"([^"]+)"|«\s*([^«»]+?)\s*»', re.S)


class ServedEngine:
    follows_prefix = False

    def __init__(self, server: Server, target: Target) -> None:
        self._server, self._target = server, target

    def knows(self, char: str) -> bool:
        return True

    def translate(self, jobs: Sequence[Job], *, again: bool = False) -> list[Output]:
        replies = ask_all(self._server, (self._request(job, again) for job in jobs)) if jobs else ()
        return [_output(job, reply) for job, reply in zip(jobs, replies, strict=True)]

    def _request(self, job: Job, again: bool) -> Request:
        instruction = self._target.instruction.strip()
        if terms := dict.fromkeys(f"- {use.english}: {use.translation}" for use in job.uses):
            instruction = "\n".join([instruction, self._target.glossary_instruction.strip(), *terms])
        # A retry has more room, in case a model's reasoning used up the first allowance.
        room = 128 + len(job.source)
        room = max(room, self._server.context_tokens // 2) if again else room
        return Request((("system", instruction), ("user", job.source)), room, 0.5 if again else 0.0, int(again))


def _output(job: Job, reply: Reply) -> Output:
    if reply.fault:
        return Output(fault=reply.fault, passing=reply.passing)
    wrapped = None if job.source.startswith(('"', "«")) else _WRAPPED.fullmatch(reply.text)
    text = next(filter(None, wrapped.groups())) if wrapped else reply.text
    return Output((" ".join(filter(None, map(str.strip, text.splitlines()))),))
