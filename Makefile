PYTHON ?= python3
BIN := .venv/bin
# Two processes of one thread each: torch would else spend its time waiting for a core.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest -q --numprocesses 2 --dist loadfile
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: demo test test-all lint benchmarks

demo: .venv/core.stamp
	$(BIN)/anamnese build triage --output out/demo --overwrite

test: .venv/test.stamp
	$(PYTEST)

test-all: .venv/test-all.stamp
	$(PYTEST) -m ""

lint: .venv/lint.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

DATA ?= ../shared/data
benchmarks: .venv/test-all.stamp
	$(BIN)/python benchmarks/transfer.py $(DATA) --encoder
	$(BIN)/python benchmarks/transfer.py $(DATA) --ablation
	$(BIN)/python benchmarks/deid.py $(DATA) $(if $(PRESIDIO),--presidio)
	$(BIN)/python benchmarks/measure.py $(DATA)
	$(BIN)/python benchmarks/dialogues.py
	$(BIN)/python benchmarks/translation.py $(DATA) --model google-t5/t5-small --limit 300 --cores 1
	mkdir -p out
	$(BIN)/python benchmarks/translation_checks.py $(DATA) --forum out/forum-translations.jsonl
	$(BIN)/python benchmarks/labels.py $(DATA) --encoder
	$(BIN)/python benchmarks/review.py
	$(BIN)/python benchmarks/resources.py --million

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "anamnese needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/core.stamp: EXTRAS =
.venv/test.stamp: EXTRAS = [test]
.venv/test-all.stamp: EXTRAS = [models,ray,test,test-all]
.venv/lint.stamp: EXTRAS = [lint]
.venv/%.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.$(EXTRAS)'
	@touch $@
