# The jobs of mancala-play under ThreadSanitizer, as a part of test-threads.

.PHONY: test-jobs
test-threads: test-jobs
test-jobs: | need-lint
	$(MAKE) -s BUILD=$(BUILD)/jobs CC=clang CFLAGS='-O1 -g -fsanitize=thread' \
	    $(addprefix $(BUILD)/jobs/bin/mancala-,play analyse validate)
	TSAN_OPTIONS=halt_on_error=1 BUILD='$(abspath $(BUILD))/jobs' $(PYTHON) -B tests/run.py commands test_play_jobs
