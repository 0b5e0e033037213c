#include "play/talk.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/progress.h"

void say(const char *format, ...) {
    va_list arguments;
    progress_clear();
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
}
