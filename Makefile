VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: types

# mypy finds a package by its folders, so it is shown the three under their installed names.
types:
	mkdir -p build/types/nounwise
	ln -sfn ../../../models ../../../training ../../../service build/types/nounwise/
	MYPYPATH=build/types $(BIN)/mypy --strict -p nounwise.models -p nounwise.training -p nounwise.service
