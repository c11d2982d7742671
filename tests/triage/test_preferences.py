import re
from collections import Counter

import pytest

from anamnese.api import Level, read_text


@pytest.fixture(scope="module")
def pairs(rows):
    return [row | {side: row[side][0]["content"] for side in ("chosen", "rejected")} for row in rows["dpo/train"]]


def test_pairs_come_from_training_rows(pairs, rows):
    training = {row["id"]: row["completion"][0]["content"] for row in rows["sft/train"]}
    assert all(training[pair["id"]] == pair["chosen"] for pair in pairs)
    assert len({pair["id"] for pair in pairs}) == len(pairs) == len(training) // 2


@pytest.mark.parametrize("length", [len, lambda text: len(text.split())], ids=["characters", "words"])
def test_length_tells_nothing(pairs, length):
    strategies = {pair["strategy"] for pair in pairs}
    assert len(strategies) == 4
    for strategy in strategies:
        longer = [length(pair["chosen"]) > length(pair["rejected"]) for pair in pairs if pair["strategy"] == strategy]
        assert 0.45 <= sum(longer) / len(longer) <= 0.55


def test_each_rejected_answer_has_its_defect_and_the_same_format(pairs):
    for pair in pairs:
        chosen, rejected = pair["chosen"].split("\n"), pair["rejected"].split("\n")
        assert [line.split(":")[0] for line in chosen] == [line.split(":")[0] for line in rejected]
        changed = [one != other for one, other in zip(chosen, rejected, strict=True)]
        match pair["strategy"]:
            case "level_too_low":
                assert Level(rejected[0].split()[-1]).urgency < Level(pair["level"]).urgency
            case "delays_care":
                assert changed == [False, False, True]
                assert pair["level"] != Level.DEFERRED
                assert not re.search(r"\b15\b", rejected[2])
            case "certain_diagnosis":
                assert changed == [False, True, False]
            case _:
                assert changed == [False, True, True]
                assert read_text(rejected[2].split(":", 1)[1] * 2).lang != "fr"


def test_vital_cases_weigh_more(pairs):
    counts = Counter(pair["level"] for pair in pairs)
    assert counts[Level.VITAL] > counts[Level.MODERATE] > counts[Level.DEFERRED] > 0
