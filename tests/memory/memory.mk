# The library that makes one allocation fail. It is never built with a sanitizer, which has an
# allocator of its own.
$(BUILD)/tests/fail-allocation.so: tests/memory/fail_allocation.c
	@mkdir -p $(@D)
	$(CC) -std=c11 $(WARNINGS) -O1 -shared -fPIC $< -o $@

test: $(BUILD)/tests/fail-allocation.so
