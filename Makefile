# `make play`, `make site` and `make test` each make their own environment.
PYTHON ?= python3
DEV := .venv/bin
# An install copies it, even an editable one.
EXTENSION := lucie_widget/static/lab/static/extension.js
MODEL_TESTS := tests/model tests/formats tests/analysis tests/storage tests/coach tests/simulation tests/training tests/history tests/studies tests/app tests/widgets tests/web tests/release

# Containers often set this, and then each of the tests' many kernels compiles all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play site test ready test-hosts check lint lint-python lint-js bundle lessons pictures

play: .venv-play/installed
	.venv-play/bin/lucie course

site: .venv-site/installed
	.venv-site/bin/lucie site lucie-site $(STUDIES) --serve

test:
	$(MAKE) --no-print-directory -j 2 lint-python lint-js ready
	$(DEV)/pytest -n 2 --dist loadgroup --no-loadscope-reorder --ignore tests/hosts

# While mypy has one core, the other finds a browser and compiles what the tests import.
ready: .venv/installed js/node_modules/installed
	$(DEV)/python -m tests.browser.browsers
	$(DEV)/pytest --collect-only -q --ignore tests/hosts | tail -n 1

test-hosts: .venv/installed js/node_modules/installed
	$(DEV)/python -m tests.browser.browsers
	$(DEV)/python -m tests.hosts.programs
	$(DEV)/python -m tests.hosts.pythons $(MODEL_TESTS)
	$(DEV)/pytest -n 2 --dist loadfile tests/hosts

check: lint
	$(DEV)/pytest -q -n 2 -m "not thorough" $(MODEL_TESTS) tests/test_cli.py tests/test_docs.py tests/test_docstrings.py

lint:
	$(MAKE) --no-print-directory -j 2 lint-python lint-js

lint-python: .venv/installed
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports --no-cache --no-logo

lint-js: .venv/installed js/node_modules/installed
	cd js && npm run --silent check && npm run --silent test

bundle: .venv/installed js/node_modules/installed
	cd js && npm run --silent build

lessons: .venv/installed
	$(DEV)/python -m tools.lesson_pictures

pictures: .venv/installed js/node_modules/installed
	$(DEV)/python -m tests.browser.browsers
	$(DEV)/python -m tools.manual_pictures

.venv-play/installed: EXTRA = course
.venv-site/installed: EXTRA = site
.venv-play/installed .venv-site/installed: pyproject.toml $(EXTENSION)
	$(PYTHON) -m venv $(@D)
	@echo "Installing into $(@D). The first time takes a minute or two."
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --editable ".[$(EXTRA)]"
	touch $@

.venv/installed: pyproject.toml $(EXTENSION)
	$(PYTHON) -m venv $(@D)
	$(DEV)/python -m pip install --quiet --disable-pip-version-check uv
	$(DEV)/python -m uv pip install --quiet --python $(@D) --reinstall-package lucie-widget --editable ".[dev]"
	touch $@

js/node_modules/installed: js/package-lock.json
	cd js && npm ci --no-audit --no-fund
	touch $@
