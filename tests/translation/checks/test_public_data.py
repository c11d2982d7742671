import importlib

import pytest


@pytest.fixture
def benchmark(root, monkeypatch):
    monkeypatch.syspath_prepend(root / "benchmarks")
    return importlib.import_module("translation_checks")


@pytest.fixture
def human(benchmark, public_data):
    return {name: benchmark.read(public_data / "translation" / f"{name}.jsonl") for name in ("medline", "tico19")}


def test_few_human_translations_are_flagged(benchmark, human):
    for rows in human.values():
        assert sum(bool(benchmark.check(row)) for row in rows) <= 0.05 * len(rows)


@pytest.mark.parametrize("fault", ["Number changed", "Unit changed", "Negation dropped, both texts negate"])
def test_injected_faults_are_caught(benchmark, human, fault):
    rows = benchmark.thirds(human["medline"] + human["tico19"])[0]
    caught = [found for _, _, found in benchmark.injected(rows, fault, draws=1)]
    assert len(caught) > 50
    assert sum(caught) >= 0.97 * len(caught)
