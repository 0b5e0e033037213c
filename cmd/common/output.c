#include "common/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "common/options.h"
#include "common/progress.h"

enum { BLOCK = 65536 };

static Buffer pending;
static bool started;

static _Noreturn void fail(void) {
    int error = errno;
    progress_clear();
    if (error == EPIPE)
        exit(EXIT_SUCCESS);
    (void)fprintf(stderr, "%s: cannot write to standard output: %s\n", command_name(),
                  strerror(error));
    exit(EXIT_TROUBLE);
}

static void write_all(const char *bytes, size_t length) {
    while (length > 0) {
        ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written < 0 && errno != EINTR)
            fail();
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
}

void output_flush(void) {
    write_all(pending.data, pending.length);
    pending.length = 0;
}

static void add(const char *bytes, size_t length) {
    if (!started)
        progress_yield();
    started = true;
    buffer_add(&pending, bytes, length);
    if (pending.failed) {
        errno = ENOMEM;
        fail();
    }
    if (pending.length >= BLOCK)
        output_flush();
}

static void add_untrusted(const char *bytes, size_t length) {
    static int to_terminal = -1;
    if (to_terminal < 0)
        to_terminal = isatty(STDOUT_FILENO);
    if (!to_terminal) {
        add(bytes, length);
        return;
    }
    for (const char *at = bytes, *end = bytes + length; at < end;) {
        uint32_t character = utf8_next(&at, end);
        bool harmless = character == '\n' || character == '\t' || !is_control(character);
        utf8_add(&pending, harmless ? character : REPLACEMENT_CHARACTER);
    }
    add("", 0);
}

bool output_take(void *untrusted, const char *bytes, size_t length) {
    (untrusted && *(const bool *)untrusted ? add_untrusted : add)(bytes, length);
    return true;
}

void output_write(Buffer *text) {
    pending.failed |= text->failed;
    if (text->length > 0 || text->failed)
        add(text->data, text->length);
    text->length = 0;
}

bool output_wants_color(int fd) {
    const char *no_color = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    return isatty(fd) && !(no_color && *no_color) && !(term && strcmp(term, "dumb") == 0);
}

void output_close(void) {
    output_flush();
    buffer_free(&pending);
    /* Some file systems report a full disk only now. */
    if (started && close(STDOUT_FILENO) != 0)
        fail();
}
