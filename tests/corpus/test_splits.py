from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from anamnese.corpus.splits import Group, split_groups


def test_each_stratum_gets_its_shares():
    groups = {f"{stratum}{n}": Group(stratum) for stratum, size in (("a", 100), ("b", 20)) for n in range(size)}
    counts = Counter((key[0], split) for key, split in split_groups(groups, seed=1).items())
    assert [counts[stratum, split] for stratum in "ab" for split in ("train", "validation", "test")] == [
        80,
        10,
        10,
        16,
        2,
        2,
    ]


@given(st.lists(st.frozensets(st.sampled_from("abcdefghijklmnop"), max_size=3), max_size=40), st.integers())
def test_training_keeps_every_lesson(lessons, seed):
    groups = {str(n): Group("only", teaches=teaches) for n, teaches in enumerate(lessons)}
    splits = split_groups(groups, seed)
    assert {t for key, group in groups.items() if splits[key] == "train" for t in group.teaches} == set().union(
        *lessons
    )


def test_the_seed_decides_and_the_order_does_not():
    groups = {str(n): Group("only") for n in range(50)}
    assert split_groups(groups, 1) == split_groups(dict(reversed(groups.items())), 1) != split_groups(groups, 2)
