"""Score the default triage corpus on other people's cases, and measure what each of its ingredients adds.

python benchmarks/transfer.py DATA_FOLDER [--encoder] [--ablation]
"""

import argparse
import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean

from held_out import is_held_out

from anamnese.api import Level, build_triage
from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.card import markdown_table
from anamnese.triage.evaluation.cases import Labelled, findings_of, read_cases
from anamnese.triage.evaluation.classifiers import train_systems
from anamnese.triage.evaluation.scores import score
from anamnese.triage.evaluation.shortcuts import metadata_accuracy

KNOWLEDGE = Knowledge()
SOURCES = ("mediqal.jsonl", "medmcqa.jsonl", "medquad.parquet", "frenchmedmcqa")
ABLATION_POOL, ABLATION_ROWS, ABLATION_SEEDS = 36_000, 3_000, 3


def rows_of(corpus: Path, *splits: str) -> list[dict]:
    return [json.loads(line) for split in splits for line in (corpus / f"sft/{split}.jsonl").read_bytes().splitlines()]


def labelled(rows: list[dict]) -> list[Labelled]:
    return [
        Labelled(row["id"], row["description"], Level(row["level"]), row["lang"], findings=findings_of(row))
        for row in rows
    ]


def outside_sets(data: Path, corpus: Path) -> dict[str, list[Labelled]]:
    esi, ktas, *self_triage = (
        read_cases(data / f"triage/{name}.jsonl", KNOWLEDGE) for name in ("esi", "ktas", "semigran", "levine")
    )
    return {
        "ESI, held out": [case for case in esi if is_held_out(case.id)],
        "ESI, all": esi,
        "KTAS": ktas,
        "Semigran and Levine": [case for cases in self_triage for case in cases],
        "Bundled": read_cases(corpus / "clinical_eval/test.jsonl", KNOWLEDGE),
    }


def report(data: Path, corpus: Path, with_encoder: bool) -> None:
    rows = rows_of(corpus, "train", "validation", "test")
    print(f"Metadata alone: {metadata_accuracy(rows)}")
    print(f"Distinct completions: {len({row['completion'][0]['content'] for row in rows})} of {len(rows)}")
    start = time.perf_counter()
    systems = train_systems(labelled(rows_of(corpus, "train", "validation")), KNOWLEDGE, with_encoder, None)
    print(f"Training: {time.perf_counter() - start:.0f} s")
    lines = []
    for name, cases in (outside_sets(data, corpus) | {"Internal": labelled(rows_of(corpus, "test"))}).items():
        for system, given in list(systems(cases).items())[2:]:
            s = score(cases, given)
            figures = [s.accuracy, s.under_triage, f"{s.macro_recall:.3f}", s.recall[Level.VITAL].value]
            languages = " ".join(f"{lang} {share.value:.3f}" for lang, share in s.by_language.items())
            lines.append([name, len(cases), system, *figures, s.confusion[Level.VITAL][Level.DEFERRED], languages])
    header = [
        "Cases",
        "n",
        "System",
        "Accuracy",
        "Under-triage",
        "Macro recall",
        "Vital found",
        "Vital deferred",
        "By language",
    ]
    print(markdown_table(header, lines))


def training_sets(pool: list[dict], random: Random) -> Iterator[tuple[str, list[dict]]]:
    """Each has the same number of rows, so that only the ingredient differs."""
    generated = [row for row in pool if row["presentation_id"]]
    mined = [row for row in pool if not row["presentation_id"]]
    by_level = [sorted({row["presentation_id"] for row in generated if row["level"] == level}) for level in Level]
    for size in (90, 300):
        chosen = {key for keys in by_level for key in random.sample(keys, size // len(Level))}
        yield (
            f"{size} presentations",
            random.sample([r for r in generated if r["presentation_id"] in chosen], ABLATION_ROWS),
        )
    whole = random.sample(generated, ABLATION_ROWS)
    yield f"All {sum(map(len, by_level))} presentations", whole
    yield "All, clinical prose only", random.sample([r for r in generated if r["voice"] == "clinician"], ABLATION_ROWS)
    yield f"All, with {len(mined)} mined cases", whole[len(mined) :] + mined


def ablation(data: Path, corpus: Path) -> None:
    pool, sets = rows_of(corpus, "train", "validation", "test"), outside_sets(data, corpus)
    measures = {
        "ESI, all": lambda s: s.accuracy.value,
        "KTAS": lambda s: s.macro_recall,
        "Bundled": lambda s: s.accuracy.value,
    }
    results: dict[str, list[list[float]]] = {}
    for seed in range(ABLATION_SEEDS):
        for name, rows in training_sets(pool, Random(seed)):
            systems = train_systems(labelled(rows), KNOWLEDGE, False, 1)
            given = {key: systems(sets[key]) for key in measures}
            figures = [
                of(score(sets[key], given[key][system]))
                for system in ("linear", "best")
                for key, of in measures.items()
            ]
            results.setdefault(name, []).append(figures)
    header = ["Training rows", *(f"{system}: {key}" for system in ("linear", "best") for key in measures)]
    print(
        markdown_table(
            header, ([name, *(f"{mean(c):.3f}" for c in zip(*runs, strict=True))] for name, runs in results.items())
        )
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--encoder", action="store_true", help="let best use the models extra")
    parser.add_argument("--ablation", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if arguments.ablation:
            sources = [arguments.data / "corpora" / name for name in SOURCES]
            ablation(arguments.data, build_triage(folder, size=ABLATION_POOL, sources=sources).path)
        else:
            report(arguments.data, build_triage(folder).path, arguments.encoder)


if __name__ == "__main__":
    main()
