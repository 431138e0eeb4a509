# Each target makes the virtual environment and installs what it needs.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Wheels only: where a pin has none, pip would spend many silent minutes compiling it.
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check \
	--only-binary :all: -c constraints.txt

.PHONY: run test lint

run: $(VENV)/.app
	$(BIN)/euchre-tutor $(ARGS)

# The engine is compiled first, or each test process would compile it.
# Browser tests spend much of their time waiting, so three processes suit even two cores.
# They are few and long, so they must keep their early place in the queue.
test: $(VENV)/.tools
	$(BIN)/python -m tutor.app.warming
	$(BIN)/python -m pytest -n 3 --dist loadscope --no-loadscope-reorder $(ARGS)

lint: $(VENV)/.tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 15) and \
	"Euchre Tutor needs Python 3.11 to 3.15. Name one like this: make run PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.app: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Euchre Tutor. The first time takes a minute or two."
	$(INSTALL) -e . || { echo "The install failed. docs/install.md says what to try."; exit 1; }
	@touch $@

$(VENV)/.tools: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e ".[test,lint]"
	$(INSTALL) open_spiel || echo "Without OpenSpiel, its tests will skip."
	@touch $@ $(VENV)/.app
