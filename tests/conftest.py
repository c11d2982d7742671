import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from hypothesis import settings

from anamnese.api import Server, build_dialogues, build_translation, build_triage

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent

CASES = [
    "A 67-year-old man presents with crushing chest pain and sweating for one hour. "
    "Call Mrs Irene Okafor on 415-555-0142.",
    "A 24-year-old woman is brought in with abdominal pain and vomiting since this morning. BP 118/76.",
    "Un homme de 71 ans est amené aux urgences pour une hématémèse. TA 8/5, pouls 124/min.",
    "Une femme de 33 ans consulte pour une douleur abdominale depuis hier. Quel est votre diagnostic ?",
    "Een 58-jarige vrouw komt op de SEH met een scheve mond sinds een uur. RR 170/95.",
    "A 30-year-old man comes to renew his prescription. He has no chest pain.",
    "Asthma is a chronic disease that causes shortness of breath.",
]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def jsonl():
    """Read a JSONL file, or write one when given rows."""

    def read_or_write(path, rows=None):
        if rows is None:
            return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        return path

    return read_or_write


@pytest.fixture(scope="session")
def command():
    return [str(Path(sys.executable).with_name("anamnese"))]


@pytest.fixture(scope="session")
def run(command):
    def run(*arguments, **options):
        return subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True, check=False, **options)

    return run


@pytest.fixture(scope="session")
def public_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public development data is not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def case_table(tmp_path_factory, jsonl):
    return jsonl(tmp_path_factory.mktemp("inputs") / "cases.jsonl", [{"text": text} for text in CASES])


@pytest.fixture(scope="session")
def corpus(tmp_path_factory, case_table):
    return build_triage(tmp_path_factory.mktemp("built") / "corpus", size=1800, sources=[case_table], seed=7, workers=1)


@pytest.fixture(scope="session")
def rows(corpus, jsonl):
    """Each data file of the corpus, keyed as `sft/train`; `sft` has all its splits."""
    files = {f"{path.parent.name}/{path.stem}": jsonl(path) for path in corpus.path.glob("*/*.jsonl")}
    return files | {"sft": [row for split in ("train", "validation", "test") for row in files[f"sft/{split}"]]}


class ChatServer(ThreadingHTTPServer):
    """Speaks the chat protocol. `respond(body)` returns a reply's text, a status, or a status, body and headers."""

    request_queue_size = 128
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), ChatHandler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.respond = lambda body: "a reply"

    @staticmethod
    def completion(text, finish_reason="stop", prompt_tokens=10):
        choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
        return 200, {"choices": [choice], "usage": {"prompt_tokens": prompt_tokens}}, {}


class ChatHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body | {"path": self.path, "authorization": self.headers["Authorization"]})
        outcome = self.server.respond(body)
        if isinstance(outcome, int):
            outcome = outcome, {"error": {"message": "refused"}}, {"Retry-After-Ms": "1"}
        status, content, headers = self.server.completion(outcome) if isinstance(outcome, str) else outcome
        payload = json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(payload), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        with suppress(ConnectionError):  # Some tests kill the client.
            self.wfile.write(payload)

    def log_message(self, *_):
        pass


@contextmanager
def serving_chat():
    with ChatServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def chat_server(tmp_path, monkeypatch):
    monkeypatch.setenv("ANAMNESE_CACHE", str(tmp_path / "cache"))
    with serving_chat() as server:
        yield server


# Model-written. A dose of 7 mg is mistranslated on purpose, and "zorblat" stands for a name that masking misses.
FRENCH = {
    r"I have had vaginal discharge for (\d+) days\.": r"J'ai des pertes vaginales depuis \1 jours.",
    r"My period is (\d+) days late\.": r"Mes règles ont \1 jours de retard.",
    r"I have had a cough for (\d+) days\.": r"Je tousse depuis \1 jours.",
    r"Take 7 mg a day\.": "Prenez 70 mg par jour.",
    r"Take (\d+) mg a day\.": r"Prenez \1 mg par jour.",
    r"My name is": "Je m'appelle",
    r"Ask the zorblat\.": "Demandez au zorblat.",
    r"Hello": "Bonjour",
    r"Regards": "Cordialement",
}


@pytest.fixture(scope="session")
def in_french():
    def translate(body):
        text = body["messages"][-1]["content"]
        for english, french in FRENCH.items():
            text = re.sub(english, french, text)
        return text

    return translate


@pytest.fixture(scope="session")
def forum(tmp_path_factory, jsonl):
    questions = [
        "I have had vaginal discharge for {} days.",
        "My period is {} days late.",
        "I have had a cough for {} days.",
    ]
    rows = [{"id": n, "question": questions[n % 3].format(n), "answer": f"Take {n} mg a day."} for n in range(2, 56)]
    for row in rows[:2]:
        row["answer"] += " Ask the zorblat."
    return jsonl(tmp_path_factory.mktemp("inputs") / "forum.jsonl", rows)


@pytest.fixture(scope="session")
def qa_corpus(tmp_path_factory, forum, in_french):
    folder = tmp_path_factory.mktemp("built")
    with serving_chat() as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANAMNESE_CACHE", str(folder / "cache"))
        server.respond = in_french
        return build_translation(forum, folder / "qa", llm=Server(server.url, "model"), sample=18, meddialog_tree=True)


@pytest.fixture(scope="session")
def talks(tmp_path_factory):
    return build_dialogues(tmp_path_factory.mktemp("built") / "talks", size=12)


@pytest.fixture(scope="session")
def rows_in(jsonl):
    """The rows of a corpus's config, each with its `split`."""

    def read(folder, config):
        return [row | {"split": path.stem} for path in sorted(folder.glob(f"{config}/*.jsonl")) for row in jsonl(path)]

    return read


@pytest.fixture(scope="session")
def program():
    """Where a program is. Without it a test skips, or fails in CI."""

    def find(name):
        return shutil.which(name) or (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{name} is not on the PATH"
        )

    return find


@pytest.fixture(scope="module")
def browser(program):
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=quiet)
