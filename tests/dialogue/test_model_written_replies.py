"""Good replies are accepted.

The replies are model-written, from the real prompts alone. Each plan is stored with them, so that an edit to the
scenario does not outdate them.
"""

from pathlib import Path
from random import Random

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.replay import Replies
from anamnese.dialogue.planning.expressions import vocabulary
from anamnese.dialogue.planning.plan import Plan, Slot, Step
from anamnese.dialogue.records import Fact
from anamnese.dialogue.settings import Settings
from anamnese.dialogue.wording.asking import Asker, run_together
from anamnese.dialogue.wording.planned import word_plan
from anamnese.dialogue.wording.real import read_real
from anamnese.runtime.llm import Server


def test_every_reply_is_accepted_as_it_is(chat_server, jsonl):
    settings, knowledge = Settings(generator="planned", model="model"), Knowledge()
    for stored in jsonl(Path(__file__).with_name("model_written_replies.jsonl")):
        facts, steps = tuple(Fact(*fact) for fact in stored["facts"]), tuple(Step(*step) for step in stored["steps"])
        plan = Plan(
            Slot(stored["id"], "nl", "nephrology", 1), vocabulary(Random()) | stored["names"], facts, steps, None
        )
        waiting, replies = iter(stored["replies"]), Replies("model", Server(chat_server.url, "model"))
        chat_server.respond = lambda body, waiting=waiting: next(waiting)
        asker, real = Asker(stored["id"], replies, seed=0, tries=1), read_real([], [], knowledge, settings)
        (dialogue,) = run_together([word_plan(plan, asker, real, knowledge, settings)], replies)
        assert list(replies.account.rejects) == []
        assert len(dialogue.turns) == len(steps) > 50
        assert all(turn.text in "\n".join(stored["replies"]) for turn in dialogue.turns)
