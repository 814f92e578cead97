PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# An environment that you name with VENV is yours to set up.
ifeq ($(VENV),.venv)
RUNTIME = .venv/.runtime
TOOLS = .venv/.tools
endif

.PHONY: serve test lint types openapi bundle benchmarks pins

# Settings come from NOUNWISE_* variables, or from flags: make serve FLAGS="--workers 4"
serve: $(RUNTIME)
	exec $(BIN)/nounwise serve $(FLAGS)

test: $(TOOLS)
	$(BIN)/nounwise fetch
	$(BIN)/python -m pytest $(FLAGS)

lint: $(TOOLS)
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .

# mypy finds a package by its folders, so it is shown the three under their installed names.
types: $(TOOLS)
	mkdir -p build/types/nounwise
	ln -sfn ../../../models ../../../training ../../../service build/types/nounwise/
	MYPYPATH=build/types $(BIN)/mypy --strict -p nounwise.models -p nounwise.training -p nounwise.service

openapi: $(RUNTIME)
	mkdir -p build
	$(BIN)/python -m nounwise.service.openapi > build/openapi.yaml
	mv build/openapi.yaml openapi.yaml

# DATA is a folder with corpus/ and labels/, as docs/training.md describes.
bundle: $(RUNTIME)
	PATH="$(abspath $(BIN)):$$PATH" scripts/rebuild-bundle "$(DATA)"

benchmarks: $(TOOLS)
	$(BIN)/python -m benchmarks --data "$(DATA)" $(FLAGS)

# Needs uv. It keeps the present pins where it can; add FLAGS=--upgrade for the newest.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-annotate --no-header \
		--output-file constraints.txt $(FLAGS) pyproject.toml

.venv/.runtime: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("nounwise needs Python 3.11 or newer; name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	@echo "Installing into .venv. This takes a minute or two, once."
	$(INSTALL) --editable .
	touch $@

.venv/.tools: .venv/.runtime
	$(INSTALL) --editable '.[dev]'
	touch $@
