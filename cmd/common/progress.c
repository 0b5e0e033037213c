#include "common/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"

static enum { UNDECIDED, ALLOWED, FORBIDDEN } state;
static double next_update;
static bool shown;

/* Through a pipe or a socket, another program may be writing to the same terminal. */
static bool output_is_piped(void) {
    struct stat status;
    return fstat(STDOUT_FILENO, &status) != 0 || S_ISFIFO(status.st_mode) ||
           S_ISSOCK(status.st_mode);
}

static bool has_terminal(void) {
    const char *term = getenv("TERM");
    pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return isatty(STDERR_FILENO) && !(term && strcmp(term, "dumb") == 0) &&
           (foreground < 0 || foreground == getpgrp());
}

bool progress_due(void) {
    if (state == UNDECIDED) {
        state = has_terminal() ? ALLOWED : FORBIDDEN;
        next_update = clock_seconds() + 1;
    }
    if (state == FORBIDDEN || clock_seconds() < next_update)
        return false;
    next_update = clock_seconds() + 0.2;
    return has_terminal();
}

void progress_show(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fputc('\r', stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputs("\033[K", stderr);
    va_end(arguments);
    shown = true;
}

void progress_clear(void) {
    if (shown)
        (void)fputs("\r\033[K", stderr);
    shown = false;
}

void progress_yield(void) {
    if (!isatty(STDOUT_FILENO) && !output_is_piped())
        return;
    progress_clear();
    state = FORBIDDEN;
}
