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
