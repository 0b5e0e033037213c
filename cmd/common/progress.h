/* A line on standard error for long runs, shown only on a terminal that it has to itself. */
#ifndef COMMON_PROGRESS_H
#define COMMON_PROGRESS_H

#include "base/buffer.h"

/* Whether it is time to show the line: a second after the first call, and then now and again. */
bool progress_due(void);
void progress_show(const char *format, ...) PRINTF_LIKE(1, 2);

/* Takes the line away, before a message or at the end. */
void progress_clear(void);

/* Output has begun: gives the terminal up, unless that output goes to a file. */
void progress_yield(void);

#endif
