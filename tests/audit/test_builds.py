import re
import shutil

import pytest


def test_a_build_is_audited_and_its_report_stands_alone(corpus, talks):
    for built in (corpus, talks):
        page = (built.path / "report.html").read_text("utf-8")
        assert built.metadata["audit"]["passed"]
        assert re.findall("Passes the audit|<h2>(.*?)</h2>", page) == [
            "",
            "Funnel",
            "Composition",
            "Sample rows",
            "Limits",
        ]
        assert not re.search(r"<script|src=|href=|url\(", page)


@pytest.mark.heavy
def test_mlcroissant_iterates_every_record_and_notices_a_changed_file(corpus, talks, qa_corpus, jsonl, tmp_path):
    import mlcroissant

    def records(folder, config, split):
        return list(mlcroissant.Dataset(folder / "croissant.json").records(f"{config}_{split}"))

    for built in (corpus, talks, qa_corpus):
        for config, splits in built.metadata["counts"].items():
            split = list(splits)[-1]
            found, rows = records(built.path, config, split), jsonl(built.path / config / f"{split}.jsonl")
            assert [record[f"{config}_{split}/id"].decode() for record in found] == [row["id"] for row in rows]
    first = jsonl(talks.path / "dialogues/test.jsonl")[0]["turns"][0]["text"]
    assert (
        records(talks.path, "dialogues", "test")[0]["dialogues_test/turns"][0]["dialogues_test/turns/text"].decode()
        == first
    )

    changed = shutil.copytree(talks.path, tmp_path / "changed")
    with (changed / "messages/test.jsonl").open("a") as file:
        file.write("\n")
    with pytest.raises(mlcroissant.GenerationError):
        records(changed, "messages", "test")
