"""What the checks see in a post-edit that they did not see in the machine's text, such as 500 mg typed as 5000."""

from anamnese.clinical.knowledge import Knowledge
from anamnese.review.answers import Answer
from anamnese.review.items import Item
from anamnese.translation.checks.check import check_translation
from anamnese.translation.checks.flags import blocks
from anamnese.translation.pairs import SIDES


def doubts_about(item: Item, answer: Answer, knowledge: Knowledge) -> list[str]:
    def grave(side: str, text: str) -> list[str]:
        flags = check_translation(item.content[f"{side}_source"], text, item.row["lang"], knowledge)
        return [flag.detail for flag in flags if blocks([flag])]

    doubts = []
    for side in (side for side in SIDES if side in answer):
        machine = item.content[f"{side}_machine"]
        if answer[side] != machine and (found := grave(side, answer[side])):
            known = grave(side, machine)
            doubts += [detail for detail in found if detail not in known]
    return doubts
