import re
from pathlib import Path

import pytest

from anamnese.api import Server, build_dialogues


@pytest.fixture(scope="session")
def clinic():
    return Path(__file__).with_name("clinic")


@pytest.fixture
def good_reply():
    """Words the stretch of the `ankles` scenario that a request asks for. The seed makes each dialogue its own."""

    def reply(body):
        plan, word = (
            body["messages"][-1]["content"],
            re.sub(r"\d", lambda d: "abcdefghij"[int(d[0])], str(body["seed"])),
        )
        if "[Greets]" in plan:
            return "1. Arts: Goedemorgen.\n2. Patiënt: Goedemorgen, dokter."
        if "ankles swell" in plan:
            return (
                "1. Arts: Heeft u dikke enkels?\n2. Patiënt: Ja, al drie weken.\n"
                f"3. Arts: En heeft u jeuk?\n4. Patiënt: Nee, {word} hoor, {word[1:]} of {word[2:]}."
            )
        if "furosemide, 40" in plan:
            return "1. Arts: U krijgt 40 mg furosemide.\n2. Patiënt: Goed."
        return "1. Arts: Tot ziens.\n2. Patiënt: Dag dokter."

    return reply


@pytest.fixture
def build_ankles(chat_server, clinic, tmp_path):
    def build(name="corpus", timeout=600, **options):
        llm = Server(chat_server.url, "model", timeout=timeout)
        return build_dialogues(
            tmp_path / name, scenarios=["ankles"], knowledge=clinic, llm=llm, **{"size": 1} | options
        )

    return build
