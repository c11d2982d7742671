import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count

from anamnese.api import report_review


def test_only_the_link_on_this_host_and_site_is_let_in(serve, own, talks):
    server = serve(own(talks))
    assert server.origin.startswith("http://127.0.0.1:")
    item = server.call("/api/queues/rate/next?reviewer=a")[1]["item"]
    assert set(item) == {"key", "task", "lang", "turns", "answer", "ours"}
    save = f"/api/items/{item['key']}?reviewer=a"
    for path, answer in (("/", None), ("/api/setup", None), (save, {"fluency": 3})):
        assert server.call(path, answer, Authorization="")[0] == 401
        assert server.call(path, answer, Authorization="Bearer é")[0] == 401
        assert server.call(path, answer, Host="evil.example")[0] == 403
        assert server.call(path, answer, Origin="http://evil.example")[0] == 403
        assert server.call(path, answer, Origin="null")[0] == 403
        assert server.call(path, answer, Sec_Fetch_Site="cross-site")[0] == 403
    assert server.call("/api/queues?reviewer=a")[1] == [
        {"queue": "rate", "done": 0, "total": 12},
        {"queue": "deid", "done": 0, "total": 12},
    ]
    assert server.call(save, {"fluency": 6}) == (400, "fluency: give a whole number from 1 to 5")
    assert server.call(save, {"fluency": 3}, Origin=server.origin)[0] == 200


def test_our_level_is_sent_only_after_the_reviewers_and_history_is_kept(serve, own, corpus, tmp_path):
    folder = own(corpus)
    server = serve(folder)
    item = server.call("/api/queues/triage/next?reviewer=Ann")[1]["item"]
    assert "URGENCE" not in json.dumps(item)
    assert "DIFFEREE" not in json.dumps(item)
    save = f"/api/items/{item['key']}?reviewer=ann"
    ours = server.call(save, {"level": "URGENCE_VITALE"})[1]["ours"]["level"]
    server.call(save, {"level": "URGENCE_MODEREE"})
    assert sqlite3.connect(tmp_path / "anamnese-reviews.sqlite").execute("SELECT count(*) FROM answers").fetchone() == (
        2,
    )
    assert report_review(folder).levels.with_corpus.count == (ours == "URGENCE_VITALE")


def test_items_are_shared_out_with_an_overlap(serve, own, qa_corpus):
    def work_through(server, reviewers):
        done = {name: set() for name in reviewers}
        while items := {
            n: i for n in reviewers if (i := server.call(f"/api/queues/deid/next?reviewer={n}")[1]["item"])
        }:
            for name, item in items.items():
                assert server.call(f"/api/items/{item['key']}?reviewer={name}", {"missed": []})[0] == 200
                done[name].add(item["key"])
        return done.values()

    folder = own(qa_corpus)
    for options in (["--among", "ann,bo", "--store", folder.with_name("named.sqlite")], []):
        server = serve(folder, "--overlap", 0.3, *options)
        ann, bo = work_through(server, ["ann", "bo"])
        assert len(ann | bo) == 54
        assert 8 <= len(ann & bo) <= 24
        assert min(len(ann - bo), len(bo - ann)) > 8
        assert server.call("/api/queues?reviewer=eve")[0] == (400 if options else 200)


def test_no_acknowledged_answer_is_lost_to_kill_9(serve, own, talks):
    folder = own(talks)
    server, acknowledged, enough = serve(folder), {}, threading.Event()
    key = server.call("/api/queues/rate/next?reviewer=a")[1]["item"]["key"]

    def keep_saving(reviewer):
        try:
            for number in count():
                assert server.call(f"/api/items/{key}?reviewer={reviewer}", {"comment": str(number)})[0] == 200
                acknowledged[reviewer] = number
                if len(acknowledged) == 10 and number >= 15:
                    enough.set()
        except (OSError, HTTPException):
            return

    with ThreadPoolExecutor(10) as pool:
        saving = pool.map(keep_saving, "abcdefghij")
        enough.wait(60)
        server.process.kill()
        list(saving)
    again = serve(folder)
    assert again.token == server.token
    assert len(acknowledged) == 10
    for reviewer, number in acknowledged.items():
        assert int(again.call(f"/api/items/{key}?reviewer={reviewer}")[1]["answer"]["comment"]) >= number
    assert serve(folder, "--new-link").token != server.token
