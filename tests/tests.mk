# The tests, checks, fuzzers and benchmark. Included by the Makefile.

SHARED ?= ../shared
FUZZ_SECONDS ?= 600
FUZZ_READERS ?= detect moves letters digits numbers board yaml json csv pgn playstrategy bao text alchemy
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
PYTHON = $(shell for p in python3 /usr/bin/python3; do $$p -c 'import yaml, jsonschema' 2>/dev/null && echo $$p && break; done)

C_FILES := $(wildcard lib/*.h lib/*/*.[ch] lib/*/*/*.[ch] cmd/*.c cmd/*/*.[ch] tests/*/*.[ch] doc/examples/*.c)
SCRIPTS := $(wildcard .ci/run) cmd/completion.bash tests/packages tests/install-check tests/python/install-check tests/fuzz/run tests/tools/generate
TYPED_PYTHON := tests/run.py $(wildcard tests/bench/*.py tests/match/*.py)
SUPPORT := $(call objects,$(wildcard tests/support/*.c))
TEST_TOOLS := $(addprefix $(BUILD)/tests/,unit fuzz-replay legal sequences)

.PHONY: test test-records test-shared test-sanitized test-install lint format fuzz fuzzer bench need-test need-bench need-lint

need-test need-bench need-lint: need-%: $(filter setup,$(MAKECMDGOALS))
	@tests/packages check $*

$(BUILD)/obj/tests/%.o: tests/%.c | need-test
	@mkdir -p $(@D)
	$(COMPILE) -Itests $(shell $(PKG_CONFIG) --cflags check) -Wno-conversion -c $< -o $@

$(BUILD)/tests/unit: $(call objects,$(wildcard tests/unit/*.c))
$(BUILD)/tests/unit: TEST_LIBS = $(shell $(PKG_CONFIG) --libs check)
$(BUILD)/tests/fuzz-replay: $(call objects,tests/fuzz/replay.c tests/fuzz/target.c)
$(BUILD)/tests/legal: $(call objects,tests/tools/legal.c)
$(BUILD)/tests/sequences: $(call objects,tests/tools/sequences.c)
$(BUILD)/tests/playouts: $(call objects,tests/tools/playouts.c)
$(BUILD)/tests/yaml-events: $(call objects,tests/tools/yaml_events.c)
$(BUILD)/tests/fuzzer: $(call objects,tests/fuzz/target.c)
$(TEST_TOOLS) $(BUILD)/tests/playouts $(BUILD)/tests/yaml-events $(BUILD)/tests/fuzzer: $(SUPPORT) $(INTERNAL)
	@mkdir -p $(@D)
	$(LINK) $(filter %.o,$^) $(INTERNAL) $(DEP_LIBS) $(TEST_LIBS) $(LDLIBS) -o $@

$(BUILD)/tests/generate: tests/tools/generate
	@mkdir -p $(@D)
	cp $< $@

# run_python FOLDER: the tests in one folder, against this build.
run_python = BUILD='$(abspath $(BUILD))' SHARED='$(abspath $(SHARED))' CC='$(CC)' \
	BUILD_FLAGS='$(CFLAGS) $(LDFLAGS)' $(PYTHON) -B tests/run.py $(1)

test: all $(TEST_TOOLS) $(BUILD)/tests/generate | need-test
	$(BUILD)/tests/unit
	@for reader in $(FUZZ_READERS); do FUZZ_READER=$$reader $(BUILD)/tests/fuzz-replay tests/fuzz/corpus/* testdata/* || exit; done
	@$(call run_python,commands)

test-records: all $(TEST_TOOLS) $(BUILD)/tests/generate | need-test
	@$(call run_python,shared)

# These two tools look for the programs in build/.
CASES := reading formats defaults typed tournament analysis
test-shared: test-records
	$(SHARED)/tools/try-cases $(CASES:%=$(SHARED)/cases/%.toml)
	$(SHARED)/tools/same-as-release tests/shared/corrected.txt

test-sanitized: | need-lint
	$(MAKE) BUILD=$(BUILD)/sanitized CC=clang CFLAGS='-O1 -g $(SANITIZE)' test $(if $(wildcard $(SHARED)/records),test-records)

test-install: dist | need-test
	tests/install-check $(BUILD)/mancala-$(VERSION).tar.gz

TIDY := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDY)
$(TIDY): tidy/%: | need-lint
	@clang-tidy --quiet $* -- $(BASE_FLAGS) -Itests 2>&1 | { ! grep -v 'warnings\? generated'; }

lint: $(TIDY) lint-page | need-lint
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SCRIPTS)
	MYPYPATH=lib/python mypy --strict --cache-dir=$(BUILD)/mypy $(TYPED_PYTHON)
	/usr/bin/python3 -m pyflakes tests doc
	$(MAKE) -s BUILD=$(BUILD)/gcc CC=gcc CFLAGS='-O2 -Werror' all
	$(MAKE) -s BUILD=$(BUILD)/clang CC=clang CFLAGS='-O2 -Werror' all

format:
	@clang-format -i $(C_FILES)

# Tracing comparisons would take half the time, and the dictionary has the words it would find.
FUZZ_FLAGS := -O1 -g $(SANITIZE) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp

fuzzer: | need-lint
	@$(MAKE) -s BUILD=$(BUILD)/fuzzing CC=clang CFLAGS='$(FUZZ_FLAGS)' \
	    LDFLAGS=-fsanitize=fuzzer $(BUILD)/fuzzing/tests/fuzzer
	@mkdir -p $(BUILD)/fuzz && cp -f $(BUILD)/fuzzing/tests/fuzzer $(BUILD)/fuzz/

FUZZ := $(addprefix fuzz/,$(FUZZ_READERS))
.PHONY: $(FUZZ)
fuzz: $(FUZZ)
$(FUZZ): fuzz/%: fuzzer $(PROGRAMS)
	@tests/fuzz/run $(BUILD) $(FUZZ_SECONDS) $*

bench: all $(BUILD)/tests/generate $(BUILD)/tests/playouts $(BUILD)/tests/yaml-events | need-bench
	@$(PYTHON) -B tests/bench/bench.py $(BUILD) $(SHARED) '$(ONLY)'
