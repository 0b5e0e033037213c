#include "common/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "common/options.h"
#include "common/progress.h"

enum { BLOCK = 65536, HELD_IN_MEMORY = 1 << 20 };

static Buffer pending;
static bool holding;
static FILE *spool;
static bool started;

static _Noreturn void fail(const char *what) {
    int error = errno;
    progress_clear();
    if (error == EPIPE)
        exit(EXIT_SUCCESS);
    (void)fprintf(stderr, "%s: cannot write %s: %s\n", command_name(), what, strerror(error));
    exit(EXIT_TROUBLE);
}

static void write_all(const char *bytes, size_t length) {
    while (length > 0) {
        ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written < 0 && errno != EINTR)
            fail("to standard output");
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
}

void output_flush(void) {
    if (!holding)
        write_all(pending.data, pending.length);
    else if (pending.length < HELD_IN_MEMORY)
        return;
    else if ((!spool && !(spool = tmpfile())) ||
             fwrite(pending.data, 1, pending.length, spool) != pending.length)
        fail("a temporary file");
    pending.length = 0;
}

void output_write(Buffer *text) {
    if (text->length == 0 && !text->failed)
        return;
    if (!started)
        progress_yield();
    started = true;
    buffer_add(&pending, text->data, text->length);
    if (text->failed || pending.failed) {
        errno = ENOMEM;
        fail("to standard output");
    }
    text->length = 0;
    if (pending.length >= BLOCK)
        output_flush();
}

void output_write_untrusted(Buffer *text) {
    static int to_terminal = -1;
    if (to_terminal < 0)
        to_terminal = isatty(STDOUT_FILENO);
    if (!to_terminal) {
        output_write(text);
        return;
    }
    Buffer safe = {.failed = text->failed};
    for (const char *at = buffer_string(text), *end = at + text->length; at < end;) {
        uint32_t character = utf8_next(&at, end);
        bool harmless = character == '\n' || character == '\t' || !is_control(character);
        utf8_add(&safe, harmless ? character : REPLACEMENT_CHARACTER);
    }
    text->length = 0;
    output_write(&safe);
    buffer_free(&safe);
}

void output_hold(void) {
    holding = true;
}

void output_release(Buffer *before, Buffer *after) {
    holding = false;
    write_all(before->data, before->length);
    if (spool) {
        char block[BLOCK];
        if (fseek(spool, 0, SEEK_SET) != 0)
            fail("a temporary file");
        for (size_t length; (length = fread(block, 1, sizeof block, spool)) > 0;)
            write_all(block, length);
        if (ferror(spool) || fclose(spool) != 0)
            fail("a temporary file");
    }
    output_write(after);
}

void output_close(void) {
    output_flush();
    buffer_free(&pending);
    /* Some file systems report a full disk only now. */
    if (started && close(STDOUT_FILENO) != 0)
        fail("to standard output");
}
