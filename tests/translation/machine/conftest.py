import pytest

from anamnese.clinical.knowledge import Knowledge
from anamnese.translation.machine.translator import translate_all


@pytest.fixture(scope="session")
def translate():
    def translate(texts, *, lang="fr", model="unused", server=None, knowledge=None, workers=1):
        packs = Knowledge.at(knowledge)
        return list(translate_all(texts, lang, model=str(model), server=server, knowledge=packs, workers=workers))

    return translate


@pytest.fixture
def overlay(tmp_path):
    def write(name, content):
        path = tmp_path / "knowledge" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8")
        return tmp_path / "knowledge"

    return write
