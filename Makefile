PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PARALLEL ?= --numprocesses auto --maxprocesses 4 --dist worksteal
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Without bytecode, every worker of every run would compile the tests again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-postgres test-bench test-soak soak wheels lint bench screenshots messages

run: $(VENV)/installed
	$(BIN)/tabletop serve $(ARGS)

test: $(VENV)/installed-dev
	$(BIN)/pytest $(PARALLEL)
	$(BIN)/pytest $(PARALLEL) tests/browser

test-postgres: $(VENV)/installed-dev
	$(BIN)/python -m tests.services $(BIN)/pytest $(PARALLEL) -p tests.database_only

test-bench: $(VENV)/installed-dev
	$(BIN)/pytest tests/setup/benchmark_only.py

test-soak: $(VENV)/installed-dev
	$(BIN)/python -m tests.soak --faults 30 --tables 4 --seed 1

soak: $(VENV)/installed-dev
	$(BIN)/python -m tests.soak $(ARGS)

wheels: $(VENV)/installed-dev
	$(BIN)/pytest $(PARALLEL) tests/setup/wheels_only.py

bench: $(VENV)/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

messages: $(VENV)/installed-dev
	$(BIN)/python -m tabletop.languages.extracting $(ARGS)

screenshots: $(VENV)/installed-dev
	$(BIN)/python -m tests.browser.screenshots

# Two of these load the settings, which would otherwise create the user's data folder.
lint: export TABLETOP_DATA_DIR := $(VENV)/lint-data
lint: $(VENV)/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/djlint --lint $(wildcard templates */templates)
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

# Pip arrives last, so an environment that was left half made is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Tabletop needs Python 3.11 or later. To choose one: make PYTHON=python3.12" >&2; \
		exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

$(VENV)/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/installed
