PYTHON ?= python$(shell cat .python-version)
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: demo test test-servers test-lowest lint results bench lock

demo: $(VENV)/.esrel
	@$(BIN)/esrel demo

test: $(VENV)/.dev
	$(BIN)/pytest $(PYTEST_FLAGS)

# The tests that need a server again, on each of the other engines.
test-servers: test-opensearch-2 test-elasticsearch-8 test-elasticsearch-9

# The oldest versions that pyproject.toml allows must install and run.
test-lowest: $(VENV)/.dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .work/lowest
	$(BIN)/uv pip install --quiet --python .work/lowest --resolution lowest-direct --editable ".[all]"
	$(BIN)/uv pip install --quiet --python .work/lowest --constraint constraints.txt pytest hypothesis py-rattler
	.work/lowest/bin/pytest -q -m "not server and not slow" -p no:cacheprovider -W default \
		tests/test_cli.py tests/test_cases.py tests/test_lexicon.py tests/test_search.py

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
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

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
