"""How often a local model prefers the chosen answer, by how much longer that answer is."""

from dataclasses import dataclass
from pathlib import Path

from anamnese.corpus.statistics import Share, share
from anamnese.corpus.tables.reading import read_table
from anamnese.errors import InputError
from anamnese.runtime.local_model import Chat, LocalModel
from anamnese.runtime.seeds import random_for

SIMILAR = 0.1
"""Answers within this share of the longer one's characters are of similar length."""


@dataclass(frozen=True)
class PreferencePair:
    prompt: Chat
    chosen: str
    rejected: str

    @property
    def length_group(self) -> str:
        gap = (len(self.chosen) - len(self.rejected)) / max(len(self.chosen), len(self.rejected))
        return "similar_length" if abs(gap) <= SIMILAR else "chosen_longer" if gap > 0 else "chosen_shorter"


@dataclass(frozen=True)
class PreferenceScore:
    prefers_chosen: dict[str, Share]
    """Over `all` pairs, and in each length group."""
    too_long: int
    """Pairs left out since they do not fit the model's context."""


def read_pairs(path: Path, most: int) -> list[PreferencePair]:
    """A seeded sample. Answers are texts, or chats that end in one, as in UltraMedical-Preference."""
    table = read_table(path, expected=["chosen"])
    columns = [table.find(name) for name in ("prompt", "chosen", "rejected")]
    if None in columns:
        raise InputError(f"{path} needs the columns prompt, chosen and rejected. Its columns are {table.listed()}.")
    pairs = []
    for number, row in enumerate(table.rows(), 1):
        prompt, chosen, rejected = (_as_chat(row.get(column or ""), f"{path}, row {number}") for column in columns)
        pairs.append(PreferencePair(prompt, chosen[-1]["content"], rejected[-1]["content"]))
    return random_for(0, "pairs").sample(pairs, min(most, len(pairs)))


def _as_chat(value: object, where: str) -> Chat:
    chat = [{"role": "user", "content": value}] if isinstance(value, str) else value
    if (
        not isinstance(chat, list)
        or not chat
        or not all(
            isinstance(m, dict) and "role" in m and isinstance(m.get("content"), str) and m["content"] for m in chat
        )
    ):
        raise InputError(f"{where}: prompt, chosen and rejected must each be a text or a list of messages.")
    return chat


def score_pairs(model: LocalModel, pairs: list[PreferencePair]) -> PreferenceScore:
    """By mean log-probability a token, since a sum would always favour the shorter answer."""
    outcomes: dict[str, list[bool]] = {"all": [], "chosen_longer": [], "similar_length": [], "chosen_shorter": []}
    for pair in pairs:
        chosen, rejected = (model.mean_log_probability(pair.prompt, answer) for answer in (pair.chosen, pair.rejected))
        if chosen is not None and rejected is not None:
            for group in ("all", pair.length_group):
                outcomes[group].append(chosen > rejected)
    shares = {group: share(sum(results), len(results)) for group, results in outcomes.items()}
    return PreferenceScore(shares, len(pairs) - len(outcomes["all"]))
