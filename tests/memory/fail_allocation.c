/* Preloaded into a command, this fails the allocation whose number is in FAIL_ALLOCATION. With 0 it
 * fails none, and ends the command's error output with their count. It needs glibc. */
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__libc_realloc");
void *real_aligned(size_t alignment, size_t size) __asm__("__libc_memalign");

static atomic_ulong made;
static unsigned long chosen;

__attribute__((constructor)) static void choose(void) {
    const char *number = getenv("FAIL_ALLOCATION");
    chosen = number ? strtoul(number, NULL, 10) : 0;
    made = 0;
}

__attribute__((destructor)) static void report(void) {
    if (chosen == 0)
        (void)fprintf(stderr, "allocations: %lu\n", (unsigned long)made);
}

static bool fails(void) {
    if (++made != chosen)
        return false;
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
void *malloc(size_t size) {
    return fails() ? NULL : real_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return fails() ? NULL : real_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    return fails() ? NULL : real_realloc(memory, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    return fails() ? NULL : real_aligned(alignment, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
