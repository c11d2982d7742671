"""`hf:` sources, through the real Hub client and a local server that speaks the Hub's protocol."""

import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

CASE = {
    "question": "A 61-year-old man presents to casualty with crushing chest pain. Next step?",
    "opa": "",
    "opb": "",
}
FIRST, LATER = "a" * 40, "b" * 40
VERSIONS = {FIRST: json.dumps(CASE).encode(), LATER: b'{"text": "changed"}'}


class Hub(BaseHTTPRequestHandler):
    main = FIRST

    def do_GET(self):
        path = self.path.split("?")[0]
        commit = next((commit for commit in VERSIONS if commit in path), self.main)
        files = [{"rfilename": "README.md"}, {"rfilename": "data/train.jsonl"}]
        listing = json.dumps({"id": "team/exams", "sha": commit, "siblings": files}).encode()
        body = listing if path.startswith("/api/") else VERSIONS[commit]
        self.send_response(200 if "team/exams" in path else 404)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("X-Repo-Commit", commit)
        self.send_header("ETag", hashlib.sha1(body).hexdigest())
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        plain = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        address = f"http://127.0.0.1:{server.server_port}"
        yield plain | {"HF_ENDPOINT": address, "HF_HOME": str(tmp_path / "cache"), "NO_PROXY": "127.0.0.1"}
        server.shutdown()


def test_the_revision_is_recorded_and_rebuild_returns_to_it(hub, run, tmp_path, monkeypatch):
    built = run("build", "triage", "-o", tmp_path / "corpus", "--size", 90, "--source", "hf:team/exams", env=hub)
    assert "from medmcqa: 1 rows of 1" in built.stdout, built.stderr
    assert FIRST in (tmp_path / "corpus/recipe.toml").read_text()
    monkeypatch.setattr(Hub, "main", LATER)
    assert "identical" in run("rebuild", tmp_path / "corpus", "-o", tmp_path / "again", env=hub).stdout


def test_an_unknown_dataset(hub, run, tmp_path):
    result = run("build", "triage", "-o", tmp_path / "corpus", "--source", "hf:team/nothing", env=hub)
    assert result.returncode == 2
    assert "hf:team/nothing: cannot fetch it" in result.stderr
