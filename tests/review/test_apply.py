import json
import re

import pytest

from anamnese.api import InputError, WorkError, apply_review, build_dialogues, build_triage, rebuild, report_review
from anamnese.review.answers import CRITERIA
from anamnese.review.applying.patching import mask_text


def everything_in(folder):
    return "".join(path.read_text("utf-8") for path in folder.rglob("*") if path.is_file()).lower()


def test_a_translated_corpus_through_two_reviews(own, qa_corpus, review, rows_in, forum, tmp_path):
    folder = own(qa_corpus)
    edit = {"answer_edited": "Prenez 7 mg par jour, dit le Dr Lindqvist.", "approved": "x", "comment": "grumble"}
    review(folder, "post-edit", "Annelies", lambda row: row["id"] == "forum_7" and edit, order="risk")
    review(folder, "label", "Bodhild", lambda row: {"concepts": "Contraception"})
    review(folder, "deid", "Annelies", lambda row: row["id"] == "forum_2" and {"missed": "Zorblat"})
    first = apply_review(folder, tmp_path / "first").corpus.path

    rows = {row["id"]: row for row in rows_in(first, "qa")}
    assert len(rows) == 54
    assert rows["forum_7"]["answer"] == "Prenez 7 mg par jour, dit le Dr #Person2#."
    assert (rows["forum_7"]["post_edited"], rows["forum_7"]["answer_machine"]) == (True, "Prenez 70 mg par jour.")
    assert rows["forum_3"]["completion"][0]["content"].endswith("Demandez au #OTHER#.")
    assert [row["concepts"] for row in rows.values() if row["concepts_confirmed"]] == [["contraception"]] * 18
    assert not any(word in everything_in(first) for word in ("zorblat", "annelies", "bodhild", "lindqvist", "grumble"))
    assert "2 people reviewed" in (first / "README.md").read_text("utf-8")
    assert rebuild(first, tmp_path / "first-again", inputs=[forum]).difference is None

    review(first, "deid", "Cees", lambda row: row["id"] == "forum_2" and {"missed": "ask the; Demandez au; par jour"})
    second = apply_review(first, tmp_path / "second").corpus.path
    assert not any(words in everything_in(second) for words in ("ask the", "par jour", "zorblat"))
    assert sum(row["post_edited"] for row in rows_in(second, "qa")) == 1
    assert rebuild(second, tmp_path / "second-again", inputs=[forum]).difference is None


def test_a_slip_in_a_post_edit_is_named_and_shown_to_the_next_reviewer(own, qa_corpus, review, rows_in, tmp_path):
    folder, slip = own(qa_corpus), {"answer_edited": "Prenez 700 mg par jour."}
    imported = review(folder, "post-edit", "ann", lambda row: row["id"] == "forum_7" and slip, order="risk")
    assert ["700 mg" in doubt for doubt in imported.doubts] == [True]
    applied = apply_review(folder, tmp_path / "v2")
    assert applied.doubted == [row["id"] for row in rows_in(applied.corpus.path, "needs_review")] == ["forum_7"]
    shown = []
    review(applied.corpus.path, "post-edit", "bo", lambda row: shown.append(row) or {"approved": "x"}, order="risk")
    assert shown[0]["answer_machine"] == slip["answer_edited"]


@pytest.mark.parametrize(
    ("value", "text", "masked"),
    [
        ("Will", "Hi Will, it will heal.", "Hi #OTHER#, it will heal."),
        ("will", "my son will, or WILL", "my son #OTHER#, or #OTHER#"),
        ("Quuxmill", "près de quuxmille", "près de #OTHER#"),
        ("Ann", "Anne et ann", "Anne et #OTHER#"),
    ],
)
def test_where_a_missed_value_is_masked(value, text, masked):
    assert mask_text(text, [value]) == masked


def test_reviews_follow_their_text_and_no_other(own, talks, review, tmp_path):
    review(own(talks), "rate", "ann", lambda row: dict.fromkeys(CRITERIA, 4))
    larger, other = build_dialogues(tmp_path / "larger", size=14), build_dialogues(tmp_path / "other", size=12, seed=1)
    assert report_review(larger.path).progress["rate"] == {"reviewed": 12, "items": 14, "reviewers": 1}
    assert "| Rating | 12 | 14 | 1 | A mean of 4.00" in (
        apply_review(larger.path, tmp_path / "v2").corpus.path / "README.md"
    ).read_text("utf-8")
    with pytest.raises(InputError, match="holds no review"):
        apply_review(other.path, tmp_path / "other-v2")


def test_a_rebuild_that_could_unmask_is_refused(own, talks, review, tmp_path):
    folder = own(talks)
    review(folder, "deid", "ann", lambda row: "dokter" in row["text"].split("\n")[1] and {"missed": "dokter"})
    reviewed = apply_review(folder, tmp_path / "v2").corpus.path
    assert not re.search(r"\bdokter\b", everything_in(reviewed))
    assert rebuild(reviewed, tmp_path / "again").difference is None
    (reviewed / "recipe.toml").write_text((reviewed / "recipe.toml").read_text().replace("seed = 0", "seed = 1"))
    with pytest.raises(WorkError, match="could show again"):
        rebuild(reviewed, tmp_path / "other")
    assert not (tmp_path / "other").exists()


def test_a_corrected_presentation_is_withheld_until_its_draft_is_finished(review, rows_in, tmp_path):
    folder = build_triage(tmp_path / "corpus", size=60, languages=["fr"]).path
    target = next(
        row for row in rows_in(folder, "sft") if row["level"] == "CONSULTATION_DIFFEREE" and row["split"] == "train"
    )
    name = target["presentation_id"]
    for reviewer, level in (("ann", "Urgence modérée"), ("bo", "consultation_differee")):
        review(
            folder,
            "triage",
            reviewer,
            lambda row, level=level: target["description"] in row["cases"] and {"level": level},
        )
    assert [line["id"] for line in report_review(folder).disagreements] == [name]
    tied = apply_review(folder, tmp_path / "tied")
    assert (tied.undecided, tied.draft, len(rows_in(tied.corpus.path, "sft"))) == (1, None, 60)

    applied = apply_review(folder, tmp_path / "v2", adjudicator="Ann")
    assert name not in {row["presentation_id"] for row in rows_in(applied.corpus.path, "sft")}
    assert target["id"] not in {row["id"] for row in rows_in(applied.corpus.path, "dpo")}
    assert applied.corpus.metadata["ledger"]["catalogue"]["dropped"]["review"] >= 1
    assert rebuild(applied.corpus.path, tmp_path / "again").difference is None

    with pytest.raises(InputError, match="this entry is a draft"):
        build_triage(tmp_path / "v3", size=60, knowledge=applied.draft)
    for path in applied.draft.rglob("*.yaml"):
        path.write_text(re.sub(r".*TODO:.*\n", "", path.read_text("utf-8")), "utf-8")
    rows = rows_in(build_triage(tmp_path / "v3", size=1200, languages=["fr"], knowledge=applied.draft).path, "sft")
    assert {row["level"] for row in rows if row["presentation_id"] == name} == {"URGENCE_MODEREE"}


def test_a_triage_corpus_stored_without_its_credits_takes_them_from_the_recipe(review, tmp_path, jsonl):
    case = {"text": "A 67-year-old man presents with crushing chest pain for one hour."}
    corpus = build_triage(tmp_path / "corpus", size=30, sources=[jsonl(tmp_path / "ward.jsonl", [case])])
    earlier = {key: value for key, value in corpus.metadata.items() if key not in ("sources", "audit")}
    (corpus.path / "metadata.json").write_text(json.dumps(earlier))
    review(corpus.path, "deid", "ann", lambda row: {"approved": "x"})
    reviewed = apply_review(corpus.path, tmp_path / "v2").corpus
    assert [source["origin"] for source in reviewed.metadata["sources"]] == ["ward.jsonl"]
    assert "license: other" in (reviewed.path / "README.md").read_text("utf-8")


def test_a_corpus_that_was_edited_by_hand_is_refused(own, talks):
    folder = own(talks)
    (folder / "dialogues/train.jsonl").write_text("{}\n")
    with pytest.raises(InputError, match="has changed since the build"):
        report_review(folder)
