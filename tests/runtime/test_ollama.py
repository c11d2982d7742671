"""The client against a real Ollama, serving SmolLM2. CONTRIBUTING.md says how to install it."""

import json
import os
import socket
import subprocess
import time
from contextlib import suppress

import pytest

from anamnese.api import Server, WorkError, build_dialogues, build_triage
from anamnese.runtime.llm import Request, ask_all

pytestmark = pytest.mark.heavy


@pytest.fixture(scope="module")
def url(tmp_path_factory, program):
    from huggingface_hub import snapshot_download

    ollama = program("ollama")
    folder = tmp_path_factory.mktemp("ollama")
    snapshot_download(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        local_dir=folder / "model",
        allow_patterns=["model.safetensors", "*config.json", "tokenizer.json"],
    )
    chatml = "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"
    stops = "PARAMETER stop <|im_end|>\nPARAMETER stop .\nPARAMETER stop ,\n"  # The model rambles, and slowly.
    (folder / "Modelfile").write_text(f'FROM ./model\nTEMPLATE """{chatml}"""\n{stops}')
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_CONTEXT_LENGTH": "1024",
        "HOME": str(folder),
    }
    environment = os.environ | settings | {"OLLAMA_MODELS": str(folder / "models")}
    with subprocess.Popen(
        [ollama, "serve"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            for _ in range(300):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            subprocess.run([ollama, "create", "smol"], cwd=folder, env=environment, check=True, capture_output=True)
            (folder / "Modelfile").write_text("FROM smol\nPARAMETER num_ctx 4096\n")
            subprocess.run([ollama, "create", "roomy"], cwd=folder, env=environment, check=True, capture_output=True)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ANAMNESE_CACHE", str(tmp_path / "cache"))


def ask(url, text, max_tokens=60, model="smol"):
    (reply,) = ask_all(Server(url, model), [Request((("user", text),), max_tokens, temperature=0, seed=0)])
    return reply


def test_a_whole_reply_passes_and_a_cut_one_does_not(url):
    assert "Paris" in ask(url, "What is the capital of France?").text
    assert "cut off" in ask(url, "What is the capital of France?", max_tokens=3).fault


def test_a_prompt_that_the_server_cuts_in_silence_does_not_pass(url):
    reply = ask(url, "One more word. " * 450 + "What is the capital of France?")
    assert (reply.text, reply.fault) == ("", "the server cut the prompt short")


def test_an_unknown_model_stops_the_run(url):
    with pytest.raises(WorkError, match="no model 'absent'"):
        ask(url, "Hello", model="absent")


def test_a_build_accounts_for_every_reply(url, tmp_path):
    corpus = build_triage(tmp_path / "corpus", size=9, languages=["en"], llm=Server(url, "smol"))
    account = corpus.metadata["rewordings"]["rewordings"]
    assert 9 <= account["read"] == account["delivered"] + sum(account["dropped"].values())
    assert corpus.metadata["ledger"]["catalogue"]["delivered"] == 9


@pytest.mark.parametrize("generator", ["planned", "study"])
def test_a_dialogue_that_the_model_cannot_write_is_in_the_ledger(url, tmp_path, jsonl, generator):
    with pytest.raises(WorkError, match="Only 0 of 1"):
        build_dialogues(tmp_path / "corpus", size=1, generator=generator, llm=Server(url, "roomy"), tries=2)
    metadata = json.loads((tmp_path / "corpus/metadata.json").read_bytes())
    assert metadata["ledger"]["nephrology"]["read"] == 1
    assert metadata["replies"]["replies"]["read"] == 2
    assert not any("prompt" in reject["reason"] for reject in jsonl(tmp_path / "corpus/rejects.jsonl"))


def test_a_dialogue_whose_prompt_the_server_cuts_is_rejected(url, tmp_path, jsonl):
    example = tmp_path / "example.txt"
    example.write_text("".join(f"Arts: Was het {n} of {n + 1}?\nPatiënt: Het was {n}.\n" for n in range(100)), "utf-8")
    with pytest.raises(WorkError):
        build_dialogues(
            tmp_path / "corpus", size=1, generator="study", examples=[example] * 2, llm=Server(url, "smol"), tries=1
        )
    assert "the server cut the prompt short" in jsonl(tmp_path / "corpus/rejects.jsonl")[0]["reason"]
