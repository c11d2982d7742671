import json
import re
from collections import Counter, defaultdict

import pytest

from anamnese.api import InputError, Level, WorkError, build_triage, rebuild
from anamnese.corpus.files import sha256_of
from anamnese.triage.planning import cell_quotas
from anamnese.triage.separation import Gate
from anamnese.triage.settings import Settings

CONTRACT = re.compile(r"Niveau de priorité : (\w+)\nJustification : ([^\n]+)\nRecommandation : ([^\n]+)")


def data_hashes(corpus):
    return {path.relative_to(corpus.path): sha256_of(path) for path in corpus.path.glob("*/*.jsonl")}


def test_cells_are_balanced_and_ids_unique(rows):
    assert set(Counter((row["level"], row["lang"]) for row in rows["sft"]).values()) == {200}
    assert len({row["id"] for row in rows["sft"]}) == len({row["description"] for row in rows["sft"]}) == 1800


@pytest.mark.parametrize("languages", [("fr",), ("fr", "en"), ("fr", "en", "nl")])
@pytest.mark.parametrize("size", range(9, 19))
def test_any_size_is_balanced_within_one_row(size, languages):
    quotas = cell_quotas(Settings(size=size, languages=languages))
    assert sum(quotas.values()) == size
    for axis in (0, 1):
        totals = Counter()
        for cell, quota in quotas.items():
            totals[cell[axis]] += quota
        assert max(totals.values()) - min(totals.values()) <= 1


def test_the_smallest_corpus_has_every_split(tmp_path):
    counts = build_triage(tmp_path / "corpus", size=9).metadata["counts"]
    assert counts["sft"] == {"train": 3, "validation": 3, "test": 3}


def test_answers_follow_the_contract_and_cite_the_patient(rows):
    for row in rows["sft"]:
        level, justification, recommendation = CONTRACT.fullmatch(row["completion"][0]["content"]).groups()
        assert level == row["level"]
        assert level != Level.VITAL or re.search(r"\b15\b", recommendation)
        assert not re.search(r"forcément|sans (aucun|le moindre) doute|diagnostic est certain", justification)
        assert [message["role"] for message in row["prompt"]] == ["system", "user"]
        assert row["prompt"][1]["content"] == row["description"]
        if row["vitals"]["heart_rate"]:
            assert f"FC {row['vitals']['heart_rate']}/min" in justification
        if row["lang"] == "fr" and row["symptoms"]:
            assert row["symptoms"][0] in justification


def test_answers_in_the_patients_language_have_its_number(tmp_path, jsonl):
    corpus = build_triage(tmp_path / "corpus", size=90, answer_language="patient")
    expected = {"fr": ("Niveau", "15"), "en": ("Priority", "999"), "nl": ("Prioriteit", "112")}
    vital = [row for row in jsonl(corpus.path / "sft/train.jsonl") if row["level"] == Level.VITAL]
    assert {row["lang"] for row in vital} == expected.keys()
    for row in vital:
        label, number = expected[row["lang"]]
        assert row["completion"][0]["content"].startswith(label)
        assert number in row["completion"][0]["content"].splitlines()[2]


def test_no_presentation_spans_splits_yet_training_covers_all(corpus, rows):
    splits = defaultdict(set)
    for split in ("train", "validation", "test"):
        assert {row["level"] for row in rows[f"sft/{split}"]} == set(Level)
        for row in rows[f"sft/{split}"]:
            splits[row["presentation_id"] or row["id"]].add(split)
    assert {len(found) for found in splits.values()} == {1}
    assert {row["complaint"] for row in rows["sft/train"]} == {row["complaint"] for row in rows["sft"]}
    assert corpus.metadata["checks"]["separation"]["missing_from_training"] == []


def test_the_evaluation_set(rows):
    cases = rows["clinical_eval/test"]
    assert min(Counter(case["lang"] for case in cases).values()) >= 50
    assert 0.4 <= sum(case["case_type"] != "typical" for case in cases) / len(cases) <= 0.6
    assert all(case["clinical_note"] and case["provenance"] == "model-written" for case in cases)


def test_documented_columns_are_the_written_ones(root, corpus, rows):
    manual = (root / "docs/corpus-format.md").read_text("utf-8")
    card = (corpus.path / "README.md").read_text("utf-8")
    for config, split in (("sft", "train"), ("dpo", "train"), ("clinical_eval", "test")):
        for page in (manual, card):
            section = page.split(f"### `{config}`")[1].split("\n#")[0]
            assert re.findall(r"^\| `?([a-z_]+)`? \|", section, re.M) == list(rows[f"{config}/{split}"][0])


def test_metadata_ledger_and_card(corpus, jsonl, case_table):
    metadata = json.loads((corpus.path / "metadata.json").read_text("utf-8"))
    rejects = Counter(reject["source"] for reject in jsonl(corpus.path / "rejects.jsonl"))
    assert all(account["read"] == account["delivered"] + rejects[name] for name, account in metadata["ledger"].items())
    assert sum(account["delivered"] for account in metadata["ledger"].values()) == 1800
    assert metadata["inputs"][0]["sha256"] == sha256_of(case_table)
    assert all(sha256_of(corpus.path / name) == digest for name, digest in metadata["files"].items())
    card = (corpus.path / "README.md").read_text("utf-8")
    assert "No clinician has validated" in card
    assert "not for clinical use" in card


def test_the_folder_holds_no_path_and_no_identifier(corpus, case_table):
    everything = "".join(path.read_text("utf-8") for path in corpus.path.rglob("*.*"))
    assert "#Person1# on #TEL#" in everything
    assert not re.search(rf"Okafor|555-0142|{re.escape(str(case_table.parent))}", everything)


def test_two_workers_and_rebuild_give_the_same_bytes(corpus, case_table, tmp_path, run):
    moved = tmp_path / "renamed.jsonl"
    moved.write_bytes(case_table.read_bytes())
    result = run("rebuild", corpus.path, "-o", tmp_path / "again", "--input", moved, "--workers", 2)
    assert "identical" in result.stdout, result.stderr
    assert data_hashes(corpus) == {name: sha256_of(tmp_path / "again" / name) for name in data_hashes(corpus)}


def test_another_seed_gives_other_rows(tmp_path):
    one, other = (build_triage(tmp_path / str(seed), size=30, seed=seed) for seed in (1, 2))
    assert one.metadata["files"]["sft/train.jsonl"] != other.metadata["files"]["sft/train.jsonl"]


def test_rebuild_needs_the_very_inputs(corpus, tmp_path):
    with pytest.raises(InputError, match=r"needs the source 'cases\.jsonl'.*--input"):
        rebuild(corpus.path, tmp_path / "again")
    (tmp_path / "cases.jsonl").write_text('{"text": "other"}\n')
    with pytest.raises(InputError, match="has changed"):
        rebuild(corpus.path, tmp_path / "again", inputs=[tmp_path])


def test_rebuild_says_when_the_recipe_was_edited(tmp_path):
    recipe = build_triage(tmp_path / "corpus", size=30).path / "recipe.toml"
    recipe.write_text(recipe.read_text().replace("size = 30", "size = 36"))
    assert rebuild(recipe.parent, tmp_path / "again").difference == "the recipe was edited"


def test_protected_rows_are_replaced(tmp_path, jsonl, monkeypatch):
    def descriptions(corpus):
        return [row["description"] for row in jsonl(corpus.path / "sft/train.jsonl")]

    before = descriptions(build_triage(tmp_path / "plain", size=90))
    longest = sorted(before, key=len)[-5:]
    protected = jsonl(
        tmp_path / "exam.jsonl", [{"text": re.sub(r"\d+", "7", text).upper() + " Why?"} for text in longest]
    )
    corpus = build_triage(tmp_path / "protected", size=90, protect=[protected])
    assert len(descriptions(corpus)) == len(before)
    assert not set(descriptions(corpus)) & set(longest)

    monkeypatch.setattr(Gate, "refuse", lambda *_: None)
    with pytest.raises(WorkError, match=r"copies exam\.jsonl"):
        build_triage(tmp_path / "leaky", size=90, protect=[protected])
    assert not (tmp_path / "leaky").exists()


def test_a_mined_copy_of_an_evaluation_case_is_removed(rows, tmp_path, jsonl):
    source = jsonl(tmp_path / "leak.jsonl", [{"text": case["description"]} for case in rows["clinical_eval/test"]])
    account = build_triage(tmp_path / "corpus", size=90, sources=[source]).metadata["ledger"]["leak"]
    assert account["delivered"] == 0
    assert account["dropped"]["protected"] > 30
