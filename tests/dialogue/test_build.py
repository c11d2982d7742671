import csv
import re
from itertools import pairwise
from statistics import fmean

import pytest

from anamnese.api import build_dialogues, measure, rebuild
from anamnese.cases.catalogue import load_catalogue
from anamnese.clinical.concepts import load_concepts
from anamnese.clinical.knowledge import Knowledge

SCENARIOS = Knowledge().names_in("scenarios")


@pytest.fixture(scope="module")
def default(tmp_path_factory):
    return build_dialogues(tmp_path_factory.mktemp("default") / "corpus")


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    folder = tmp_path_factory.mktemp("everything") / "corpus"
    return build_dialogues(folder, size=480, languages=["nl", "fr", "en"], scenarios=SCENARIOS, seed=3, workers=1)


def test_the_default_corpus_sounds_spoken(default):
    measured = measure([default.path]).dialogues
    ranges = {
        "turns": (40, 120),
        "words_per_sentence": (6, 10),
        "short_turn_share": (0.15, 0.35),
        "fillers_per_100_words": (1.5, 5),
        "msttr": (0.68, 0.80),
    }
    assert len(measured) == 200
    for name, (low, high) in ranges.items():
        assert low <= fmean(getattr(dialogue, name) for dialogue in measured) <= high, name
    assert {(dialogue.greetings, dialogue.closings) for dialogue in measured} == {(1, 1)}
    assert default.metadata["composition"][0]["shared_five_grams"] < 0.1


def test_each_nephrology_dialogue_has_all_four_topics(default, rows_in):
    topics = {"opening", "symptoms", "medication", "lifestyle", "lab_results", "closing"}
    assert all({turn["topic"] for turn in row["turns"]} == topics for row in rows_in(default.path, "dialogues"))


def test_no_bundled_phrase_contradicts_a_fact_or_leaves_markup(default, everything, rows_in, jsonl):
    for corpus in (default, everything):
        assert jsonl(corpus.path / "rejects.jsonl") == []
        for row in rows_in(corpus.path, "dialogues"):
            for turn in row["turns"]:
                assert not re.search(r"[~$|(){}<>_]|None|  | [,.]|^[a-z]|,[,.?]", turn["text"]), turn


def test_an_intake_carries_its_presentations_level_and_stays_in_one_split(everything, rows_in):
    rows = [row for row in rows_in(everything.path, "dialogues") if row["scenario"] == "emergency"]
    presentations = load_catalogue(Knowledge()).presentations
    assert all(row["level"] == presentations[row["presentation_id"]].level for row in rows)
    assert len({row["level"] for row in rows}) == 3
    assert len({(row["presentation_id"], row["split"]) for row in rows}) == len({r["presentation_id"] for r in rows})


def test_a_finding_has_its_concept_and_identifier(default, rows_in):
    facts = [fact for row in rows_in(default.path, "dialogues") for fact in row["facts"]]
    assert all(fact["concept"] for fact in facts if fact["kind"] == "symptom")
    oedema = {(fact["umls"], fact["value"]) for fact in facts if fact["concept"] == "oedema"}
    assert oedema == {("C0013604", "present"), ("C0013604", "denied")}


def test_every_umls_identifier_is_in_the_public_table(public_data):
    with (public_data / "labels/umls-concepts.tsv").open(encoding="utf-8") as file:
        known = {cui for row in csv.DictReader(file, delimiter="\t") for cui in row["cuis"].split("|")}
    ours = {concept.umls for concept in load_concepts(Knowledge()).root.values()} - {None}
    assert len(ours) > 50
    assert ours <= known


def test_messages_alternate_from_the_user_to_the_assistant(everything, rows_in):
    for row in rows_in(everything.path, "messages"):
        roles = [message["role"] for message in row["messages"]]
        assert (*roles[:2], roles[-1]) == ("system", "user", "assistant")
        assert all(one != other for one, other in pairwise(roles))


def test_two_workers_and_a_rebuild_give_the_same_bytes(everything, tmp_path):
    assert rebuild(everything.path, tmp_path / "again", workers=2).difference is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--scenario", "dentistry"], "Choose from cardiology"),
        (["--size", "0"], "size"),
        (["--lang", "de"], "No language pack"),
        (["--generator", "study"], "needs --llm"),
        (["--examples", "README.md"], "--examples is for"),
    ],
)
def test_bad_usage_is_explained(run, tmp_path, options, message):
    done = run("build", "dialogues", "-o", tmp_path / "out", *options)
    assert (done.returncode, message in done.stderr) == (2, True)
