"""Randomness that depends on what is being made, never on where or when it is made."""

from random import Random


def random_for(seed: int, *key: object) -> Random:
    return Random("\x1f".join(map(str, (seed, *key))))
