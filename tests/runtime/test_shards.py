import subprocess
import time
from itertools import islice

import pytest

from anamnese.runtime import shards
from anamnese.runtime.progress import listening

WORKED_ON = []


def double(number):
    WORKED_ON.append(number)
    return 2 * number


@pytest.fixture(autouse=True)
def every_shard_is_saved(tmp_path, monkeypatch):
    monkeypatch.setenv("ANAMNESE_CACHE", str(tmp_path))
    monkeypatch.setattr(shards, "_SECONDS_UNSAVED", -1)


def results(items, most=None, function=double):
    WORKED_ON.clear()
    return list(islice(shards.map_resuming(function, items, 1, "job", lambda: len(items)), most))


def test_a_stopped_job_resumes_from_its_finished_shards(tmp_path):
    items, news = list(range(3500)), []
    results(items, most=2000)
    with listening(news.append):
        assert results(items) == [2 * number for number in items]
    assert (WORKED_ON[0], news[0]) == (2000, "resumed after 2,000 rows")
    shards.forget("job")
    assert not list(tmp_path.glob("shards/*"))


def test_a_shard_is_not_reused_for_other_rows_or_other_work():
    items = list(range(3000))
    results(items)
    items[1500] = -1
    assert (results(items)[1500], WORKED_ON[0]) == (-2, 1000)
    assert results(items, function=str)[:2] == ["0", "1"]


@pytest.mark.heavy
def test_a_killed_command_resumes_and_leaves_no_shard(tmp_path, command, jsonl):
    notes = [{"text": f"Mme Hélène Roux, née le 3 mai 1961, a {n % 89} ans. " * 3} for n in range(20_000)]
    jsonl(tmp_path / "notes.jsonl", notes)
    deid = [*command, "deid", tmp_path / "notes.jsonl", "-o", tmp_path / "masked.jsonl", "--workers", "1"]
    with subprocess.Popen(deid, stderr=subprocess.DEVNULL) as first:
        while first.poll() is None and len(list(tmp_path.glob("shards/*/*"))) < 2:
            time.sleep(0.05)
        first.kill()
    assert not (tmp_path / "masked.jsonl").exists()
    assert "resumed after" in subprocess.run(deid, capture_output=True, text=True, check=True).stderr
    assert jsonl(tmp_path / "masked.jsonl") == [
        {"text": note["text"].replace("Hélène Roux", "#Person1#").replace("3 mai 1961", "#DATE#")} for note in notes
    ]
    assert not list(tmp_path.glob("shards/*"))
