/* A line on standard error for long runs, shown only on a terminal that it has to itself. */
#ifndef COMMON_PROGRESS_H
#define COMMON_PROGRESS_H

#include <stdint.h>

/* `size` is that of the whole file, or 0 if it is not known. */
void progress_update(const char *file, uint64_t bytes, uint64_t size, uint64_t records);

/* Takes the line away, before a message or at the end. */
void progress_clear(void);

/* Output has begun: gives the terminal up, unless that output goes to a file. */
void progress_yield(void);

#endif
