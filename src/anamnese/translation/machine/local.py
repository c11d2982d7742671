"""Translation on this machine, by CTranslate2. Needs the `models` extra."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from anamnese.errors import InputError, WorkError
from anamnese.runtime.pool import batches
from anamnese.translation.machine.conversion import converted
from anamnese.translation.machine.engine import Job, Output
from anamnese.translation.machine.packs import Target
from anamnese.translation.machine.vocabulary import END, UNKNOWN, load_vocabulary, text_of

BEAM = 4
_WIDER_BEAM = 8
_STEP = 16
"""Sentences are batched by length, in steps of this many tokens."""
_MOST_TOKENS = 192
_TOKENS_A_BATCH = {"cpu": 2048, "cuda": 8192}


class LocalEngine:
    follows_prefix = True

    def __init__(self, model: str, lang: str, target: Target, workers: int | None) -> None:
        folder = converted(model)
        self._target, self._known = target, dict[str, bool]()
        try:
            self._vocabulary = load_vocabulary(folder, model, lang, target)
            self._model = _load(str(folder), workers)
        except InputError:
            raise
        except Exception:  # Both tokenizer libraries raise bare exceptions.
            raise WorkError(
                f"The converted model in {folder} cannot be read. Delete that folder and run again."
            ) from None

    def knows(self, char: str) -> bool:
        """False also where the tokenizer would change it, as it does "10²" to "102"."""
        if char not in self._known:
            self._known[char] = text_of(self._vocabulary.source(char)).strip() == char
        return self._known[char]

    def translate(self, jobs: Sequence[Job], *, again: bool = False) -> list[Output]:
        vocabulary = self._vocabulary
        sources = [[*vocabulary.lead, *vocabulary.source(job.source), END] for job in jobs]
        prefixes = [vocabulary.target(job.prefix) if job.prefix else [] for job in jobs]
        # The cap follows from a sentence's own length, so that its neighbours in a batch never change its output.
        groups: dict[tuple[int, bool], list[int]] = defaultdict(list)
        for index in sorted(range(len(jobs)), key=lambda index: -len(sources[index])):
            if len(sources[index]) <= min(_MOST_TOKENS, vocabulary.positions):
                groups[-(-len(sources[index]) // _STEP) * _STEP, bool(prefixes[index])].append(index)
        beam, pending = _WIDER_BEAM if again else BEAM, dict[int, Any]()
        for (length, forced), indices in groups.items():
            for batch in batches(indices, max(1, _TOKENS_A_BATCH[self._model.device] * BEAM // (length * beam))):
                results = self._model.translate_batch(
                    [sources[index] for index in batch],
                    [prefixes[index] for index in batch] if forced else None,
                    asynchronous=True,
                    beam_size=beam,
                    num_hypotheses=beam,
                    max_input_length=0,
                    max_decoding_length=min(2 * length + _STEP, vocabulary.positions - 1),
                    return_end_token=True,
                )
                pending.update(zip(batch, results, strict=True))
        return [
            self._output(job, len(prefixes[index]), pending[index].result().hypotheses if index in pending else [])
            for index, job in enumerate(jobs)
        ]

    def _output(self, job: Job, forced: int, hypotheses: list[list[str]]) -> Output:
        endings = [text_of(tokens[forced:-1]) for tokens in hypotheses if tokens[-1:] == [END]]
        # What runs on from a forced prefix would turn its last word into another.
        texts = (self._spelt(job.prefix + ending) for ending in endings if not (forced and ending[:1].isalnum()))
        return Output(tuple(dict.fromkeys(text for text in texts if text and not re.search(r"<[a-z_/]+\d*>", text))))

    def _spelt(self, text: str) -> str:
        """T5 has no œ or ï, and writes <unk> where it means one."""
        for pattern, letter in self._target.lost_letters.items() if UNKNOWN in text else ():
            text = re.sub(pattern, letter, text)
        return " ".join(text.split())


def _load(folder: str, workers: int | None) -> Any:
    import ctranslate2
    from loky import cpu_count

    if ctranslate2.get_cuda_device_count():
        try:
            model = ctranslate2.Translator(folder, "cuda", compute_type="auto", max_queued_batches=-1)
            model.translate_batch([[END]], max_decoding_length=1)
        except (RuntimeError, ValueError):
            pass  # The driver is there and CUDA's libraries are not, or the memory is full.
        else:
            return model
    # One thread a batch: the arithmetic is then the same for any number of workers.
    return ctranslate2.Translator(
        folder, compute_type="int8", inter_threads=workers or cpu_count(), intra_threads=1, max_queued_batches=-1
    )
