#include "common/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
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

static bool is_open_as(int fd, const struct stat *file) {
    struct stat open;
    return fstat(fd, &open) == 0 && open.st_dev == file->st_dev && open.st_ino == file->st_ino;
}

/* The size of a file that is an output, or -1 for any other. */
static off_t size_as_output(const char *file) {
    struct stat input;
    int error = strcmp(file, "-") == 0 ? fstat(STDIN_FILENO, &input) : stat(file, &input);
    bool same = !error && S_ISREG(input.st_mode) &&
                (is_open_as(STDOUT_FILENO, &input) || is_open_as(STDERR_FILENO, &input));
    return same ? input.st_size : -1;
}

bool output_goes_to(const char *file) {
    return size_as_output(file) >= 0;
}

void output_spare_inputs(char *const *files) {
    for (; *files; files++)
        if (size_as_output(*files) > 0)
            output_refuse_input(*files);
}

void output_refuse_input(const char *file) {
    if (!output_goes_to(file))
        return;
    (void)fprintf(stderr, "%s: cannot read %s: " INPUT_IS_OUTPUT "\n", command_name(),
                  strcmp(file, "-") == 0 ? "<stdin>" : quote_string(file).text);
    exit(EXIT_TROUBLE);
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
