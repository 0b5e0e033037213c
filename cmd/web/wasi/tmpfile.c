/* A page has no disk, so a temporary file is kept in memory. It is written, rewound and read. */
#define _GNU_SOURCE /* NOLINT: for fopencookie */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"

typedef struct Scratch {
    Buffer bytes;
    size_t read;
} Scratch;

static ssize_t write_scratch(void *cookie, const char *bytes, size_t length) {
    Scratch *scratch = cookie;
    buffer_add(&scratch->bytes, bytes, length);
    if (!scratch->bytes.failed)
        return (ssize_t)length;
    errno = ENOMEM;
    return -1;
}

static ssize_t read_scratch(void *cookie, char *bytes, size_t size) {
    Scratch *scratch = cookie;
    size_t left = scratch->bytes.length - scratch->read;
    size_t length = size < left ? size : left;
    memcpy(bytes, scratch->bytes.data + scratch->read, length);
    scratch->read += length;
    return (ssize_t)length;
}

static int rewind_scratch(void *cookie, off_t *offset, int whence) { /* NOLINT: the type is given */
    ((Scratch *)cookie)->read = 0;
    return *offset == 0 && whence == SEEK_SET ? 0 : -1;
}

static int close_scratch(void *cookie) {
    buffer_free(&((Scratch *)cookie)->bytes);
    free(cookie);
    return 0;
}

FILE *tmpfile(void) {
    cookie_io_functions_t functions = {read_scratch, write_scratch, rewind_scratch, close_scratch};
    Scratch *scratch = calloc(1, sizeof *scratch);
    FILE *file = scratch ? fopencookie(scratch, "w+", functions) : NULL;
    if (!file)
        free(scratch);
    return file;
}
