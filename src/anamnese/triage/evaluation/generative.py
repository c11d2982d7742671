"""Score what a language model writes: on a server, or in a local folder."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from anamnese.clinical.facts import Level
from anamnese.clinical.folding import fold
from anamnese.errors import WorkError
from anamnese.runtime.llm import Request, Server, ask_all
from anamnese.runtime.local_model import Chat
from anamnese.triage.answers import Answerer

MOST_TOKENS = 600

_LEVELS = {level.value.lower(): level for level in Level}
_LEVEL = re.compile("|".join(_LEVELS))


@dataclass(frozen=True, slots=True)
class Parsed:
    level: Level | None
    """None unless exactly one level follows the first label."""
    compliant: bool
    """Exactly the three labelled lines."""


def parse_answer(text: str, answerer: Answerer) -> Parsed:
    lines = [re.sub(r"\s*:", ":", line.strip()) for line in fold(text).splitlines() if line.strip()]
    labels = [re.sub(r"\s*:", ":", fold(label)) for label in answerer.wording.labels]
    stated = [line for line in lines if line.replace("*", "").lstrip("#- ").startswith(labels[0])]
    named = set(_LEVEL.findall(" ".join(stated)))
    level = _LEVELS[named.pop()] if len(named) == 1 else None
    in_form = len(lines) == len(labels) and all(
        line.startswith(label) and line[len(label) :].strip() for line, label in zip(lines, labels, strict=True)
    )
    return Parsed(level, level is not None and in_form)


def ask_server(server: Server, prompts: Sequence[Chat]) -> list[str]:
    """A cut-off reply is an empty answer. A failed request is no answer at all, and so stops the scoring."""
    requests = (
        Request(tuple((m["role"], m["content"]) for m in p), MOST_TOKENS, temperature=0, seed=0) for p in prompts
    )
    replies = list(ask_all(server, requests))
    if failed := [reply for reply in replies if reply.passing and reply.status != 400]:
        raise WorkError(
            f"{len(failed)} requests failed: {failed[0].fault}. The others are saved: run the command again."
        )
    return [reply.text for reply in replies]
