"""Write many dialogues at once, when each request of a dialogue depends on its reply before."""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import TypeAlias, TypeVar

from anamnese.corpus.ledger import Drop
from anamnese.corpus.replay import Replies
from anamnese.runtime.llm import Reply, Request
from anamnese.runtime.pool import batches
from anamnese.runtime.progress import tracked
from anamnese.runtime.seeds import random_for

Result = TypeVar("Result")
Work: TypeAlias = Generator[tuple[Request, str], Reply | None, Result]
"""It yields a request with its key in `replay/`, and is sent the reply."""

_AT_ONCE = 1000


def run_together(works: Iterable[Work[Result]], replies: Replies) -> Iterator[Result]:
    """The results, in order. Each round asks for the next reply of every unfinished work."""
    for batch in batches(works, _AT_ONCE):
        results: dict[int, Result] = {}
        answers: dict[int, Reply | None] = dict.fromkeys(range(len(batch)))
        while answers:
            asks = {}
            for index, answer in answers.items():
                try:
                    asks[index] = batch[index].send(answer)
                except StopIteration as end:
                    results[index] = end.value
            requests, keys = [request for request, _ in asks.values()], [key for _, key in asks.values()]
            answers = dict(
                zip(asks, tracked(replies.to(requests, keys), "replies of this round", len(keys)), strict=True)
            )
        yield from (results[index] for index in range(len(batch)))


@dataclass
class Asker:
    """Asks on behalf of one dialogue, and accounts for each reply."""

    id: str
    replies: Replies
    seed: int
    tries: int
    kept: dict[str, str] = field(default_factory=dict)
    """For `replay/`, should the whole dialogue be delivered."""

    def until_accepted(
        self, part: str, request: Request, filed_as: Request, judge: Callable[[str], tuple[Result, str] | Drop]
    ) -> Work[Result | Drop]:
        """`judge` gives what a reply holds, and its masked text.

        `filed_as` gives the reply's key. It is the request without what a model wrote before, since summaries are
        never published, and turns may be masked by a later review.
        """
        account, drop = self.replies.account, Drop("server", "no reply is recorded, and no server is named")
        for attempt in range(1, self.tries + 1):
            seed = random_for(self.seed, self.id, part, attempt).getrandbits(31)
            key = replace(filed_as, seed=seed).key(self.replies.model)
            reply = yield replace(request, seed=seed), key
            if reply is None:
                continue
            account.read += 1
            verdict = Drop("server", reply.fault) if reply.fault else judge(reply.text)
            if not isinstance(verdict, Drop):
                account.delivered += 1
                result, self.kept[key] = verdict
                return result
            account.drop(f"{self.id}.{part}.{attempt}", drop := verdict)
            if reply.status == 400:
                break
        return Drop(drop.step, f"{part}: {drop.reason}")
