# make run     the Discord bot if DISCORD_TOKEN is set (here or in .env), and the terminal chat if not
# make test    all the tests; ARGS="-k batch" passes options to pytest
# make lint    style, types and the direction of imports
# make bench   the benchmarks; ARGS passes options
#
# Set-up writes to standard error and reads nothing, so that `echo "chicken, lemon" | make run` works.

VENV ?= .venv
BIN := $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test lint bench redis

run: $(VENV)/.serving
	@[ -n "$$REDIS_URL" ] || grep -qs "^REDIS_URL=." .env || sh scripts/setup.sh redis </dev/null >&2
	@if [ -n "$$DISCORD_TOKEN" ] || grep -Eqs "^(export )?DISCORD_TOKEN *= *[^ ]" .env; \
	then exec $(BIN)/robochef up; else exec $(BIN)/robochef chat; fi

test: $(VENV)/.testing redis
	$(BIN)/python -m pytest $(ARGS)

lint: $(VENV)/.testing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.benchmarking redis
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	@sh scripts/setup.sh venv "$(VENV)" $(PYTHON) </dev/null >&2

$(VENV)/.serving: pyproject.toml | $(BIN)/pip
	@echo "Installing RoboChef in $(VENV) ..." >&2
	@$(INSTALL) --editable . </dev/null >&2
	@touch $@

$(VENV)/.testing: pyproject.toml | $(BIN)/pip
	@echo "Installing RoboChef and its test tools in $(VENV) ..." >&2
	@$(INSTALL) --editable ".[test]" </dev/null >&2
	@touch $@ $(VENV)/.serving

$(VENV)/.benchmarking: $(VENV)/.testing
	@echo "Installing the benchmark's peer in $(VENV) ..." >&2
	@$(INSTALL) --editable ".[bench]" </dev/null >&2
	@touch $@

redis:
	@sh scripts/setup.sh redis </dev/null >&2
