"""How long the review page waits for its next item, on a corpus of 100,000 rows of which half are reviewed."""

import json
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from anamnese.clinical.knowledge import Knowledge
from anamnese.corpus.folder import Provenance
from anamnese.corpus.ledger import Account, Ledger
from anamnese.corpus.recipe import Input, Recipe
from anamnese.review.queues import queue
from anamnese.review.shelf import open_shelf
from anamnese.translation.delivery import deliver
from anamnese.translation.pairs import Pair, Side

ROWS, TRIALS = 100_000, 200


def write_corpus(folder: Path) -> None:
    answer = Side("Take 500 mg twice a day, with food. " * 5, "Prenez 500 mg deux fois par jour, au repas. " * 5)
    pairs = [
        Pair(
            f"f_{n}",
            "f",
            "general",
            Side(f"I cough since day {n}.", f"Je tousse depuis le jour {n}."),
            answer,
            sampled=True,
            split="train",
        )
        for n in range(ROWS)
    ]
    recipe = Recipe(builder="translation", settings={"seed": 0}, inputs=(Input(role="source", name="f"),))
    folder.mkdir()
    deliver(
        folder,
        pairs,
        Provenance(recipe, {"ledger": ledger_of(pairs)}, {"handled": {"multi_turn": 0, "repeated_ids": 0}}, {}),
        Knowledge(),
    )
    with open_shelf(folder, None, None) as shelf:
        done = queue(shelf.items("post-edit"), "sample")[: ROWS // 2]
        shelf.stores[0].save("earlier", ((item.key, {"question": "Je tousse."}) for item in done))


def ledger_of(pairs: list[Pair]) -> Ledger:
    return Ledger(f=Account(len(pairs), len(pairs)))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        write_corpus(Path(scratch) / "qa")
        command = [Path(sys.executable).with_name("anamnese"), "review", "serve", Path(scratch) / "qa", "--port", "0"]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            link = urlsplit(server.stdout.readline().strip())
            print(f"start-up: {time.perf_counter() - start:.0f} s")
            connection = HTTPConnection(link.netloc)

            def timed(path: str, body: str | None = None) -> tuple[dict, float]:
                start = time.perf_counter()
                url = f"/api/{path}?reviewer=ann&{link.query}"
                connection.request("POST" if body else "GET", url, body, {"Content-Type": "application/json"})
                return json.load(connection.getresponse()), 1000 * (time.perf_counter() - start)

            timed("queues")  # As the page does when it opens.
            waits = {"next item": [], "save": []}
            for _ in range(TRIALS):
                reply, wait = timed("queues/post-edit/next")
                waits["next item"].append(wait)
                waits["save"].append(timed(f"items/{reply['item']['key']}", '{"question": "Je tousse."}')[1])
            server.kill()
    for name, times in waits.items():
        print(f"{name}: median {median(times):.0f} ms, 95th percentile {sorted(times)[int(0.95 * TRIALS)]:.0f} ms")


if __name__ == "__main__":
    main()
