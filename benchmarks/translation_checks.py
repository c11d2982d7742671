"""Measure the translation checks: false alarms, injected faults, and Bio-MQM's annotated errors.

python benchmarks/translation_checks.py DATA_FOLDER [--forum CACHE.jsonl]

--forum adds sentences of qa/, translated by t5-small (the `models` extra) unless CACHE.jsonl already holds them.
"""

import argparse
import json
import re
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import injection
from held_out import is_held_out

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.card import markdown_table
from anamnese.runtime.seeds import random_for
from anamnese.translation.checks.check import check_translation
from anamnese.translation.checks.flags import Flag, blocks

FIGURES = {"number", "dose", "unit", "duration", "frequency"}
BOTH_NEGATE = "Negation dropped, both texts negate"
"""Elsewhere the English has a paraphrase, or the French negation was itself an error."""
FAULTS = {
    "Number changed": (injection.numbers, "fr", FIGURES),
    "Unit changed": (injection.units, "fr", FIGURES),
    "Unit of time changed": (injection.times, "fr", FIGURES),
    "Negation dropped from the French": (injection.negations, "fr", {"negation"}),
    "Negation dropped from the English": (injection.negations, "en", {"negation"}),
    BOTH_NEGATE: (injection.negations, "fr", {"negation"}),
}
SENTENCES_IN_POST = 8
MODEL = "google-t5/t5-small"


def check(row: dict) -> tuple[Flag, ...]:
    return check_translation(row["en"], row["fr"], "fr", Knowledge())


def read(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


def thirds(rows: list[dict]) -> list[list[dict]]:
    return [[row for row in rows if is_held_out(row["id"]) == held_out] for held_out in (False, True)]


def percent(count: int, total: int) -> str:
    return f"{count / total:.1%} of {total:,}" if total else "n/a"


def forum_sentences(folder: Path) -> dict[str, str]:
    """By id: up to 500 sentences with a unit, and 700 others at random."""
    lines = enumerate((folder / "meddialog-covid.txt").read_text("utf-8", "replace").split("\n"))
    texts = {f"covid-{number}": line for number, line in lines if not line.startswith(("http", "id="))}
    for number, row in enumerate(json.loads((folder / "icliniq.json").read_text("utf-8"))):
        texts |= {f"ic-{number}q": row["question_text"], f"ic-{number}a": row["answer"]}
    ids: dict[str, str] = {}
    for key, text in texts.items():
        for number, sentence in enumerate(" ".join(piece.split()) for piece in re.split(r"(?<=[.?!])\s+|\n", text)):
            if 15 < len(sentence) < 300 and "<" not in sentence:
                ids.setdefault(sentence, f"{key}-{number}")
    has_unit = re.compile(r"\d ?(?:mg|mcg|gm?|ml|kg|lbs?|pounds|degree|iu|cm|mm|f|c)\b|\d ?%", re.IGNORECASE).search
    others = random_for(0, "forum").sample([sentence for sentence in ids if not has_unit(sentence)], 700)
    return {ids[sentence]: sentence for sentence in [*filter(has_unit, ids)][:500] + others}


def translate_forum(folder: Path, cache: Path) -> None:
    import ctranslate2
    from transformers import AutoTokenizer

    sentences, tokenizer = forum_sentences(folder), AutoTokenizer.from_pretrained(MODEL)
    with tempfile.TemporaryDirectory() as converted:
        ctranslate2.converters.TransformersConverter(MODEL).convert(converted, quantization="int8", force=True)
        prompts = [tokenizer.encode(f"translate English to French: {text}") for text in sentences.values()]
        results = ctranslate2.Translator(converted, intra_threads=1).translate_batch(
            list(map(tokenizer.convert_ids_to_tokens, prompts)), beam_size=1, max_batch_size=32, max_decoding_length=160
        )
    french = (tokenizer.convert_tokens_to_ids(result.hypotheses[0]) for result in results)
    rows = (
        {"id": key, "en": text, "fr": tokenizer.decode(ids, skip_special_tokens=True)}
        for (key, text), ids in zip(sentences.items(), french, strict=True)
    )
    cache.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")


def posts(rows: list[dict]) -> list[dict]:
    groups = (rows[at : at + SENTENCES_IN_POST] for at in range(0, len(rows), SENTENCES_IN_POST))
    return [{"id": g[0]["id"], **{side: " ".join(row[side] for row in g) for side in ("en", "fr")}} for g in groups]


def injected(rows: list[dict], name: str, draws: int) -> Iterator[tuple[dict, dict, bool]]:
    """A fault is caught when it raises a flag of its own kind that the row did not have. Every fault counts."""
    fault, side, kinds = FAULTS[name]
    for row in rows:
        if name == BOTH_NEGATE and not injection.negates(row["en"], "en"):
            continue
        texts = {injection.inject(fault, row[side], side, random_for(n, name, row["id"])) for n in range(draws)}
        for text in sorted(text for text in texts if text is not None):
            before, after = (
                Counter((flag.kind, flag.detail) for flag in check(pair) if flag.kind in kinds)
                for pair in (row, row | {side: text})
            )
            yield row, row | {side: text}, bool(after - before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--forum", type=Path)
    arguments = parser.parse_args()
    human = {name: thirds(read(arguments.folder / "translation" / f"{name}.jsonl")) for name in ("medline", "tico19")}
    sets = {"human": [a + b for a, b in zip(*human.values(), strict=True)]}
    sets[f"human, {SENTENCES_IN_POST} sentences joined"] = [posts(part) for part in sets["human"]]
    if arguments.forum:
        if not arguments.forum.exists():
            translate_forum(arguments.folder / "qa", arguments.forum)
        sets["forum, t5-small"] = thirds(read(arguments.forum))

    table = []
    for name, parts in (human | {name: parts for name, parts in sets.items() if name != "human"}).items():
        flags = [[check(row) for row in part] for part in parts]
        table.append([name, *(percent(sum(map(test, part)), len(part)) for test in (bool, blocks) for part in flags)])
    print(markdown_table(["Set", "Flagged, development", "held out", "Blocked, development", "held out"], table), "\n")

    table = []
    for fault in FAULTS:
        for name, parts in sets.items():
            caught = [[found for _, _, found in injected(part, fault, draws=3)] for part in parts]
            table.append([fault, name, *(percent(sum(part), len(part)) for part in caught)])
    print(markdown_table(["Fault", "Injected into", "Caught, development", "held out"], table), "\n")

    table = []
    for name, part in zip(
        ("development", "held out"), thirds(read(arguments.folder / "translation" / "bio-mqm.jsonl")), strict=True
    ):
        grave = [any(error["severity"].lower() in ("major", "critical") for error in row["errors"]) for row in part]
        flagged = [bool(check(row)) for row in part]
        hits = sum(a and b for a, b in zip(grave, flagged, strict=True))
        table.append([name, percent(sum(grave), len(part)), percent(hits, sum(flagged)), percent(hits, sum(grave))])
    print(markdown_table(["Bio-MQM", "Rows with a major or critical error", "Precision", "Recall"], table), "\n")

    rows, start = sets["human"][0], time.process_time()
    for row in rows:
        check(row)
    print(f"{(time.process_time() - start) / len(rows) * 1000:.2f} ms of CPU a sentence")


if __name__ == "__main__":
    main()
