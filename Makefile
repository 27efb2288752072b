PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
LOCALE := src/rollsheet/locale

.PHONY: sheets test test-all test-desktop axe lint fuzz bench pictures snapshots schema catalogs clean

sheets: $(VENV)/.installed
	$(BIN)/rollsheet build

test: $(VENV)/.installed-dev
	$(PYTEST) -m "not slow"

test-all: $(VENV)/.installed-dev
	$(PYTEST)

test-desktop: $(VENV)/.installed-dev
	$(BIN)/pytest tests/desktop

axe:
	npm install --silent --no-save --no-audit --ignore-scripts --prefix .venv-axe axe-core@4.14.1

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

fuzz: $(VENV)/.installed-dev
	$(BIN)/pytest --numprocesses=auto --hypothesis-profile=long tests/properties

bench: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks

pictures: $(VENV)/.installed-dev
	$(BIN)/python -m tools.make_pictures

snapshots: $(VENV)/.installed-dev
	ROLLSHEET_WRITE_SNAPSHOTS=1 $(BIN)/pytest tests/snapshots

schema: $(VENV)/.installed
	$(BIN)/python -m tools.schema > layouts/layout.schema.json

catalogs: $(VENV)/.installed-dev
	$(BIN)/python -m tools.catalog_template > $(LOCALE)/rollsheet.pot
	for each in $(LOCALE)/*.po; do \
		msgmerge --quiet --update --backup=none --width=100 $$each $(LOCALE)/rollsheet.pot; \
	done

clean:
	rm -rf $(VENV) .venv-verapdf .venv-axe build dist

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@ $(VENV)/.installed
