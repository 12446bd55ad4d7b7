PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: demo test test-servers lint results bench lock

demo: $(VENV)/.esrel
	@$(BIN)/esrel demo

test: $(VENV)/.dev
	$(BIN)/pytest $(PYTEST_FLAGS)

# The tests that need a server again, on each of the other engines.
test-servers: test-opensearch-2 test-elasticsearch-8 test-elasticsearch-9

test-%: $(VENV)/.dev
	ESREL_TEST_ENGINE=$* $(BIN)/pytest -q -m "server and not slow" -p no:cacheprovider

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

results: $(VENV)/.dev
	$(BIN)/python -m scripts.results "$(ESREL_DATA)"

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks "$(ESREL_DATA)" $(BENCH_FLAGS)

lock: $(VENV)/.bench
	$(BIN)/python -m pip freeze --exclude-editable --exclude uv > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.esrel: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[dev]"
	@touch $@

$(VENV)/.bench: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[dev,bench]"
	@touch $@
