"""Train the de-identifier's tagger on generated text, and write its weights into the package.

Needs torch. Run it again after a change to texts/, to the features or to the word lists:
python scripts/tagger/train.py
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from forms import Piece
from samples import Samples
from torch import Tensor, nn

from anamnese.clinical.folding import Folded
from anamnese.deid.cues import words_of
from anamnese.deid.features import gap_feature, word_features
from anamnese.deid.tagger import ACTIVATION_SCALE, CEILING, DILATIONS, LABELS, WEIGHT_SCALE, WEIGHTS
from anamnese.deid.text import Text

WIDTH = 48
WORDS_A_STEP = 2500
SAMPLES_FOR_VOCABULARY = 10_000
IGNORED = -100

Word = tuple[str, str, bool]
"""A word as written, its text's language, and whether that text has case."""
Sample = tuple[list[Word], list[str], list[int]]


def encode(samples: Samples, lang: str, pieces: list[Piece]) -> Sample:
    folded = [(Folded(text).cased, label) for text, label in pieces]
    text = Text("".join(text for text, _ in folded), samples.lexicons, lang)
    tags, start = [0] * text.size, 0
    for piece, label in folded:
        for at in range(first := text.word_at(start), text.word_at(start + len(piece))) if label else ():
            tags[at] = 1 + 2 * LABELS.index(label) + (at > first)
        start += len(piece)
    words = [(word, text.lexicon.lang, text.has_case) for word in text.cased[: text.size]]
    return words, text.gaps[: text.size + 1], tags


class Vocabulary:
    def __init__(self, samples: Samples, seen: list[Sample]) -> None:
        self.lexicons = samples.lexicons
        plain = (text for texts in samples.texts.values() for pieces in texts for text, label in pieces if not label)
        written = Counter(f"word={word}" for text in plain for word in set(words_of(text)))
        sharing = Counter(f for word in {w for words, _, _ in seen for w in words} for f in self._features(word))

        def is_general(feature: str) -> bool:
            """A rare word or ending would let the network recognise the training texts themselves."""
            if feature.startswith("word=") and "9" not in feature:
                return written[feature] >= 6
            return sharing[feature] >= (60 if feature.startswith(("start=", "end=")) else 4)

        self.features = sorted(filter(is_general, sharing))
        gaps = Counter(gap_feature(gap) for _, gaps, _ in seen for gap in gaps)
        self.gaps = ["unknown", *sorted(gap for gap, count in gaps.items() if count >= 8)]
        self._ids = {feature: index for index, feature in enumerate(self.features)}
        self._gap_ids = {gap: index for index, gap in enumerate(self.gaps)}
        self._words: dict[Word, list[int]] = {}
        self._seen_gaps: dict[str, int] = {}
        self.droppable = torch.tensor([bool(re.match("word=|start=|end=", f)) for f in self.features])

    def _features(self, word: Word) -> list[str]:
        return word_features(word[0], self.lexicons[word[1]], word[2])

    def of_word(self, word: Word) -> list[int]:
        if word not in self._words:
            self._words[word] = [self._ids[f] for f in self._features(word) if f in self._ids]
        return self._words[word]

    def of_gap(self, gap: str) -> int:
        if gap not in self._seen_gaps:
            self._seen_gaps[gap] = self._gap_ids.get(gap_feature(gap), 0)
        return self._seen_gaps[gap]


class Network(nn.Module):
    """The arithmetic of `Tagger._stretch`, before rounding."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.words = nn.EmbeddingBag(len(vocabulary.features), WIDTH, mode="sum")
        self.before, self.after = (nn.Embedding(len(vocabulary.gaps), WIDTH) for _ in range(2))
        for table in (self.words, self.before, self.after):
            nn.init.normal_(table.weight, std=0.03)
        self.layers = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in DILATIONS)
        self.output = nn.Linear(WIDTH, 1 + 2 * len(LABELS))

    def forward(self, features: Tensor, offsets: Tensor, kept: Tensor, gaps: Tensor, real: Tensor) -> Tensor:
        state = (self.words(features, offsets, kept) + self.before(gaps[0]) + self.after(gaps[1])) * real
        for dilation, layer in zip(DILATIONS, self.layers, strict=True):
            seen = state * (torch.rand(1, WIDTH) > 0.1) / 0.9
            change = layer(torch.cat([seen.roll(dilation, 0), seen, seen.roll(-dilation, 0)], dim=1))
            state = (state + change.clamp(0, CEILING)) * real
        return self.output(state)


def batches(encoded: Iterator[Sample], vocabulary: Vocabulary) -> Iterator[tuple[list[Tensor], Tensor]]:
    """Samples stand end to end, with enough blanks between them that none sees the next."""
    blank = max(DILATIONS)
    while True:
        features, offsets, before, after, tags = [], [], [], [], []
        while len(tags) < WORDS_A_STEP:
            words, gaps, sample_tags = next(encoded)
            for word in words:
                offsets.append(len(features))
                features += vocabulary.of_word(word)
            offsets += [len(features)] * blank
            ids = list(map(vocabulary.of_gap, gaps))
            before += ids[:-1] + [0] * blank
            after += ids[1:] + [0] * blank
            tags += sample_tags + [IGNORED] * blank
        flat, targets = torch.from_numpy(np.array(features)), torch.tensor(tags)
        forgotten = (torch.rand(len(offsets)) < 0.25).repeat_interleave(torch.tensor([*offsets, len(flat)]).diff())
        kept = ~(vocabulary.droppable[flat] & forgotten)
        yield (
            [
                flat,
                torch.tensor(offsets),
                kept.float(),
                torch.tensor([before, after]),
                (targets != IGNORED)[:, None],
            ],
            targets,
        )


def save(network: Network, vocabulary: Vocabulary, path: Path) -> None:
    def whole(values: Tensor, scale: int) -> np.ndarray:
        return (values.detach() * scale).round().numpy().astype(np.int16)

    arrays = {
        "embeddings": whole(network.words.weight, ACTIVATION_SCALE),
        "gap_before": whole(network.before.weight, ACTIVATION_SCALE),
        "gap_after": whole(network.after.weight, ACTIVATION_SCALE),
    }
    for index, layer in enumerate([*network.layers, network.output]):
        weights = layer.weight.T if layer is network.output else layer.weight.T.reshape(3, WIDTH, WIDTH)
        arrays |= {
            f"weights{index}": whole(weights, WEIGHT_SCALE),
            f"bias{index}": whole(layer.bias, ACTIVATION_SCALE),
        }
    names = "\x1e".join("\x1f".join(names) for names in (vocabulary.features, vocabulary.gaps))
    np.savez_compressed(path, names=np.frombuffer(names.encode(), np.uint8), **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=9000)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    steps = arguments.steps
    torch.manual_seed(0)
    torch.set_num_threads(1)
    samples = Samples(seed=0)
    encoded = (encode(samples, lang, pieces) for lang, pieces in samples)
    vocabulary = Vocabulary(samples, list(islice(encoded, SAMPLES_FOR_VOCABULARY)))
    network = Network(vocabulary)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.1)
    for step, (inputs, targets) in enumerate(islice(batches(encoded, vocabulary), steps)):
        loss = nn.functional.cross_entropy(network(*inputs), targets, label_smoothing=0.01)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        schedule.step()
        if step % 250 == 0:
            print(f"step {step}: loss {loss.item():.3f}, {len(vocabulary.features)} features", flush=True)
    save(network, vocabulary, arguments.output)


if __name__ == "__main__":
    main()
