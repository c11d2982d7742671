"""Measure `evaluate labels` on MORFITT, and count the topics and suggestions of the iCliniq questions.

python benchmarks/labels.py DATA_FOLDER [--encoder]
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.card import markdown_table
from anamnese.translation.evaluation.labelling import evaluate_labels
from anamnese.translation.labels import suggest
from anamnese.translation.topics import topic_of


def morfitt(data: Path, encoder: bool) -> None:
    result = evaluate_labels(data / "labels/morfitt", encoder=encoder)
    print(f"MORFITT: {result.rows}; {result.copied_in_training} test abstracts are also in train\n")
    lines = [[name, *map(str, (s.micro_f1, s.macro_f1, s.weighted_f1))] for name, s in result.systems.items()]
    print(markdown_table(["System", "Micro F1", "Macro F1", "Weighted F1"], lines))
    if result.encoder_gain:
        print(f"\nWeighted F1 of combined less linear: {result.encoder_gain:+.3f}")


def icliniq(data: Path) -> None:
    knowledge = Knowledge()
    questions = [row["question_text"] for row in json.loads((data / "qa/icliniq.json").read_text("utf-8"))]
    suggested = [suggest(q, "women", knowledge) for q in questions if topic_of(q, knowledge) == "women"]
    counts = Counter(label for labels in suggested for label in labels)
    print(
        f"\niCliniq: {len(suggested)} of {len(questions)} questions are on women's health, with "
        f"{counts.total() / len(suggested):.2f} suggestions each; {suggested.count([])} have none\n"
    )
    print(markdown_table(["Label", "Questions"], [list(line) for line in counts.most_common()]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--encoder", action="store_true", help="also score the encoder of the models extra")
    arguments = parser.parse_args()
    morfitt(arguments.data, arguments.encoder)
    icliniq(arguments.data)
