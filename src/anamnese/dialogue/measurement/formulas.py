"""How many times the speakers greet each other and take leave."""

from collections.abc import Sequence
from itertools import pairwise

from anamnese.clinical.folding import fold
from anamnese.dialogue.measurement.conversation import Conversation

_REACH = 2
"""A formula within this many turns of the last one answers it."""


def count_exchanges(turns: Sequence[str], conversation: Conversation) -> tuple[int, int]:
    """The separate exchanges of greetings, and of farewells, in the turns' texts."""
    found: dict[str | None, set[int]] = {"greeting": set(), "farewell": set(), "either": set()}
    for index, text in enumerate(turns):
        for match in conversation.formulas.finditer(fold(text)):
            found[match.lastgroup].add(index)
    greetings, farewells = found["greeting"], found["farewell"]
    for index in sorted(found["either"]):
        near = range(index - _REACH, index + _REACH + 1)
        leaving = index > 0 and (len(turns) - 1 in near or any(other in farewells for other in near))
        (farewells if leaving else greetings).add(index)
    return _exchanges(greetings), _exchanges(farewells)


def _exchanges(turns: set[int]) -> int:
    return bool(turns) + sum(later - earlier > _REACH for earlier, later in pairwise(sorted(turns)))
