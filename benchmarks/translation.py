"""Speed and quality of machine translation, against batched transformers.generate, and what the glossary changes.

python benchmarks/translation.py ../shared/data --model google-t5/t5-small --limit 300
"""

import argparse
import json
import os
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from sacrebleu.metrics import CHRF

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.card import markdown_table
from anamnese.runtime.pool import batches
from anamnese.runtime.replies import CACHE_VARIABLE
from anamnese.runtime.seeds import random_for
from anamnese.translation.checks.check import check_translation
from anamnese.translation.checks.flags import blocks
from anamnese.translation.machine.drafting import Drafter
from anamnese.translation.machine.engine import Job
from anamnese.translation.machine.glossary import Glossary, load_glossary
from anamnese.translation.machine.local import BEAM, LocalEngine
from anamnese.translation.machine.packs import load_forum, load_target
from anamnese.translation.machine.splitting import Splitter
from anamnese.translation.machine.terminology import Terminology
from anamnese.translation.machine.tidying import Tidier
from anamnese.translation.machine.translator import translate_all

KNOWLEDGE, LANG = Knowledge(), "fr"
TARGET, GLOSSARY = load_target(KNOWLEDGE, LANG), load_glossary(KNOWLEDGE, LANG)
SPLITTER = Splitter(load_forum(KNOWLEDGE))
System = Callable[[list[str]], list[str]]


def generate(name: str, cores: int, batch_size: int) -> System:
    """Batched by length, as ours is."""
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    torch.set_num_threads(cores)
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForSeq2SeqLM.from_pretrained(name)
    prefix = "" if model.config.model_type == "marian" else f"translate English to {TARGET.name}: "

    def translate(texts: list[str]) -> list[str]:
        done = {}
        for batch in batches(sorted(texts, key=lambda text: len(tokenizer.tokenize(text))), batch_size):
            inputs = tokenizer([prefix + text for text in batch], return_tensors="pt", padding=True)
            most = 2 * inputs["input_ids"].shape[1] + 16
            written = model.generate(**inputs, num_beams=BEAM, max_new_tokens=most, do_sample=False)
            done.update(zip(batch, tokenizer.batch_decode(written, skip_special_tokens=True), strict=True))
        return [done[text] for text in texts]

    return translate


def engine_alone(engine: LocalEngine) -> System:
    return lambda texts: [next(iter(output.candidates), "") for output in engine.translate(list(map(Job, texts)))]


def drafted(engine: LocalEngine, glossary: Glossary) -> System:
    drafter = Drafter(engine, LANG, KNOWLEDGE, glossary)

    def translate(texts: list[str]) -> list[str]:
        split = [SPLITTER.split(text) for text in texts]
        drafts = iter(drafter.translate([piece for pieces in split for piece in pieces]))
        return ["".join(piece.before + next(drafts).text for piece in pieces) for pieces in split]

    return translate


def command(model: str, cores: int) -> System:
    """All that `anamnese translate` does, with nothing in its cache but the converted model."""
    options = {"model": model, "server": None, "knowledge": KNOWLEDGE, "workers": cores}
    return lambda texts: [translation.text for translation in translate_all(texts, LANG, **options)]


def blocked(sources: list[str], outputs: list[str]) -> int:
    return sum(blocks(check_translation(*pair, LANG, KNOWLEDGE)) for pair in zip(sources, outputs, strict=True))


def on_medline(pairs: list[dict[str, str]], systems: dict[str, System]) -> str:
    sources, references, rows = [pair["en"] for pair in pairs], [pair["fr"] for pair in pairs], []
    for name, system in systems.items():
        system(["A warm-up."])
        wall, cpu = time.perf_counter(), time.process_time()
        outputs = system(sources)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        chrf = CHRF().corpus_score(outputs, [references]).score
        rows.append(
            [name, f"{len(pairs) / wall:.1f}", f"{len(pairs) / cpu:.2f}", f"{chrf:.2f}", blocked(sources, outputs)]
        )
    return markdown_table([f"{len(pairs)} sentences", "A second", "A CPU second", "chrF", "Blocked"], rows)


def forum_sentences(data: Path) -> list[str]:
    posts = json.loads((data / "qa/icliniq.json").read_text("utf-8"))
    texts = [post[key] for post in posts for key in ("question_text", "answer")]
    raw = (data / "qa/meddialog-covid.txt").read_text("utf-8")
    texts += re.findall(r"^(?:Patient|Doctor):\n(.*?)(?=^Patient:|^Doctor:|^id=|\Z)", raw, re.S | re.M)
    return sorted({piece.text for text in texts for piece in SPLITTER.split(text)})


def on_forums(sentences: list[str], limit: int, systems: dict[str, System]) -> str:
    """The glossary is its own judge here: this shows that it is followed, not that it is right."""
    tidier, terminology = Tidier(load_forum(KNOWLEDGE)), Terminology(GLOSSARY, TARGET)
    uses = {text: [use for use in GLOSSARY.uses(tidier.tidied(text)) if use.term.insist] for text in sentences}
    with_terms = [text for text in sentences if uses[text]]
    sample = random_for(0, "forum").sample(with_terms, min(limit, len(with_terms)))
    total, rows = sum(len(uses[text]) for text in sample), []
    for name, system in systems.items():
        outputs = system(sample)
        missed = sum(len(terminology.missed(uses[text], output)) for text, output in zip(sample, outputs, strict=True))
        rows.append([name, f"{1 - missed / total:.1%}", blocked(sample, outputs)])
    return markdown_table([f"{len(sample)} forum sentences, {total} terms", "Term accuracy", "Blocked"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default=TARGET.model)
    parser.add_argument("--limit", type=int, default=1000, help="sentences of each set, drawn at random")
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    parser.add_argument("--batch-size", type=int, default=16, help="of transformers.generate")
    options = parser.parse_args()
    pairs = list(map(json.loads, (options.data / "translation/medline.jsonl").read_bytes().splitlines()))
    pairs = random_for(0, "medline").sample(pairs, min(options.limit, len(pairs)))
    with tempfile.TemporaryDirectory() as cache:
        os.environ[CACHE_VARIABLE] = cache
        engine = LocalEngine(options.model, LANG, TARGET, options.cores)
        alone, no_glossary = engine_alone(engine), drafted(engine, Glossary({}, TARGET, load_forum(KNOWLEDGE)))
        whole = command(options.model, options.cores)
        baseline = generate(options.model, options.cores, options.batch_size)
        ours = {"CTranslate2 alone": alone, "anamnese, no glossary": no_glossary, "anamnese": whole}
        print(on_medline(pairs, {"transformers.generate": baseline, **ours}), end="\n\n", flush=True)
        print(on_forums(forum_sentences(options.data), options.limit, ours))


if __name__ == "__main__":
    main()
