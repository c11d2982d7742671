import json

import pytest

COMPLAINTS = {
    "late_period": ("mes règles sont en retard", "Faites un test de grossesse."),
    "pelvic_pain": ("j'ai mal au bas-ventre", "Une échographie est utile."),
    "contraception": ("quelle pilule choisir", "Voyez une sage-femme."),
}


@pytest.fixture
def session():
    def session(number, **changes):
        label = list(COMPLAINTS)[number % 3]
        question, answer = COMPLAINTS[label]
        return {
            "id": f"hm3_{number}",
            "topic": "women",
            "question": f"Bonjour, {question} ? Dossier {number}",
            "answer": answer,
            "post_edited": False,
            "concepts": [label],
            "concepts_confirmed": True,
            "sampled": True,
        } | changes

    return session


@pytest.fixture
def built(tmp_path, jsonl, session):
    """A corpus of 12, 3 and 6 rows; a split can be given other rows, or none."""

    def built(**given):
        folder = tmp_path / "corpus"
        (folder / "qa").mkdir(parents=True)
        (folder / "metadata.json").write_text(json.dumps({"builder": "translation"}))
        numbers = {"train": range(12), "validation": range(12, 15), "test": range(15, 21)}
        for split, rows in ({split: list(map(session, n)) for split, n in numbers.items()} | given).items():
            if rows:
                jsonl(folder / f"qa/{split}.jsonl", rows)
        return folder

    return built
