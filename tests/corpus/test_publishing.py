import json
import subprocess
import sys

import pytest

from anamnese.corpus import publishing as module
from anamnese.corpus.publishing import publishing
from anamnese.errors import InputError


def write(folder, content):
    (folder / "data").write_text(content)
    (folder / "metadata.json").write_text(json.dumps({"format_version": 1, "files": {"data": ""}}))


@pytest.fixture
def earlier(tmp_path):
    with publishing(tmp_path / "corpus") as draft:
        write(draft, "earlier")
    return tmp_path / "corpus"


@pytest.mark.parametrize("can_exchange", [True, False])
def test_overwrite_replaces_and_leaves_nothing_else(earlier, monkeypatch, can_exchange):
    if not can_exchange:
        monkeypatch.setattr(module, "_exchange", lambda *_: False)
    with publishing(earlier, overwrite=True) as draft:
        write(draft, "later")
    assert (earlier / "data").read_text() == "later"
    assert list(earlier.parent.iterdir()) == [earlier]


def test_a_failure_leaves_the_earlier_corpus(earlier):
    with pytest.raises(OSError, match="disk full"), publishing(earlier, overwrite=True) as draft:
        write(draft, "later")
        raise OSError("disk full")
    assert (earlier / "data").read_text() == "earlier"
    assert list(earlier.parent.iterdir()) == [earlier]


@pytest.mark.parametrize("moment", ["in_the_block", "before_the_swap", "after_the_swap"])
def test_a_kill_leaves_a_whole_corpus(earlier, moment):
    script = f"""
import os, shutil, signal, sys
from pathlib import Path
from anamnese.corpus import publishing as module
die = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
if {moment!r} == "before_the_swap": module._exchange = die
shutil.rmtree = die
with module.publishing(Path(sys.argv[1]), True) as draft:
    (draft / "data").write_text("later")
    if {moment!r} == "in_the_block": die()
    shutil.copy(Path(sys.argv[1]) / "metadata.json", draft)
"""
    assert subprocess.run([sys.executable, "-c", script, earlier], check=False).returncode == -9
    assert (earlier / "data").read_text() == ("later" if moment == "after_the_swap" else "earlier")
    assert (earlier / "metadata.json").exists()


def test_a_users_file_is_never_overwritten(earlier):
    (earlier / "notes.txt").write_text("mine")
    with (
        pytest.raises(InputError, match=r"notes\.txt, which no build wrote"),
        publishing(earlier, overwrite=True),
    ):
        pass
    (earlier / "metadata.json").unlink()
    with pytest.raises(InputError, match="not empty"), publishing(earlier, overwrite=True):
        pass
    assert (earlier / "notes.txt").read_text() == "mine"
