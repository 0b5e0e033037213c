# The tests of the Python package. A sanitized library cannot be loaded into a plain Python.

.PHONY: test-python test-wheel test-gym lint-python bench-python

NUMPY_PYTHON = $(shell for p in python3 /usr/bin/python3; do $$p -c 'import numpy' 2>/dev/null && echo $$p && break; done)
GYM := $(abspath $(BUILD))/gym
test_python = BUILD='$(abspath $(BUILD))' PYTHONPATH='$(abspath $(BUILD))/python' $(1) -B tests/run.py python $(2)

ifeq ($(findstring -fsanitize,$(CFLAGS)),)
test: test-python
endif
test-python: all python | need-test
	@$(call test_python,$(NUMPY_PYTHON))

test-install: test-wheel
test-wheel: | need-lint
	tests/python/install-check

# Debian has no gymnasium, so this takes conda-forge's.
$(GYM)/bin/python:
	micromamba create -q -y -p $(GYM) -c conda-forge python gymnasium mypy

test-gym: all python $(GYM)/bin/python
	$(GYM)/bin/mypy --strict --cache-dir=$(BUILD)/mypy-gym lib/python/mancala
	$(GYM)/bin/python -c 'import gymnasium'
	@$(call test_python,$(GYM)/bin/python)

lint: lint-python
lint-python: | need-lint
	/usr/bin/python3 -m pyflakes lib/python
	/usr/bin/python3 -m mypy --strict --cache-dir=$(BUILD)/mypy-python --exclude gym.py lib/python/mancala

bench-python: all python | need-bench
	@$(NUMPY_PYTHON) -B tests/bench/python.py $(BUILD)
