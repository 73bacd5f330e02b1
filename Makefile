PYTHON ?= python3
BOARD ?= pico-ssd1306
BIN := .venv/bin
STUBS := micropython-rp2-rpi_pico-stubs==1.28.0.post4

.DEFAULT_GOAL := help
.PHONY: help run test lint install print web kit

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 12

run: .venv/run.ok ## Open the box in the terminal
	@$(BIN)/dicebox play --board $(BOARD)

test: .venv/dev.ok ## Run the tests
	$(BIN)/pytest -n auto

lint: .venv/dev.ok .venv/stubs.ok ## Run ruff and strict mypy
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/mypy

install: .venv/run.ok ## Put the box on a Pico (BOARD=name PORT=port)
	$(BIN)/dicebox install --board $(BOARD) $(if $(PORT),--port $(PORT))

print: .venv/run.ok ## Write the paper kit to build/print
	$(BIN)/dicebox print --out build/print

web: .venv/run.ok ## Write the box as one page, build/dicebox.html
	$(BIN)/dicebox web --out build/dicebox.html

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	"Dicebox needs Python 3.11 or later: install it, then run make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

.venv/run.ok: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/dev.ok: .venv/run.ok
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@

.venv/stubs.ok: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --upgrade --target .venv/pico-stubs '$(STUBS)'
	@touch $@
