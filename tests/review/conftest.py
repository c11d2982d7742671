import csv
import json
import shutil
import subprocess
import urllib.request
from contextlib import ExitStack
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest

from anamnese.api import export_review, import_review


@pytest.fixture
def own(tmp_path):
    """A copy of a corpus, so that its reviews are this test's alone."""
    return lambda corpus: shutil.copytree(corpus.path, tmp_path / corpus.path.name)


@pytest.fixture
def review(tmp_path):
    """Export a task, have `answer(row)` fill in each row, and import it."""

    def round_trip(folder, task, reviewer, answer, **options):
        sheet = tmp_path / "sheet.csv"
        export_review(folder, sheet, task=task, overwrite=True, **options)
        with sheet.open(encoding="utf-8-sig", newline="") as file:
            rows = [row | (answer(row) or {}) for row in csv.DictReader(file)]
        with sheet.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        return import_review(folder, sheet, reviewer=reviewer)

    return round_trip


class Served:
    def __init__(self, process):
        self.process, self.link = process, process.stdout.readline().strip()
        parts = urlsplit(self.link)
        self.origin, self.token = f"http://{parts.netloc}", parts.query.removeprefix("token=")

    def call(self, path, answer=None, **headers):
        """The status, and the JSON or text."""
        usual = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        given = {name.replace("_", "-"): value for name, value in headers.items()}
        request = urllib.request.Request(self.origin + path, answer and json.dumps(answer).encode(), usual | given)
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=30) as response:
                return 200, json.load(response) if path.startswith("/api") else response.read().decode()
        except HTTPError as error:
            return error.code, error.read().decode()


@pytest.fixture
def serve(command):
    with ExitStack() as stack:

        def start(*arguments):
            line = [*command, "review", "serve", "--port", "0", *map(str, arguments)]
            process = stack.enter_context(subprocess.Popen(line, stdout=subprocess.PIPE, text=True))
            stack.callback(process.kill)
            return Served(process)

        yield start
