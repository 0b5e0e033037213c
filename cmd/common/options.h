/* Command lines, parsed from a table. */
#ifndef COMMON_OPTIONS_H
#define COMMON_OPTIONS_H

#include "base/buffer.h"

enum { EXIT_BAD_RECORD = 1, EXIT_TROUBLE = 2 };

typedef struct Option {
    const char *name;     /* NULL ends a table */
    char letter;          /* 0 for none */
    const char *argument; /* how the help names it, with FILE for one to read; NULL for a flag */
    const char *help;
    const char **value; /* receives the argument, or the name of a flag */
    /* Instead of `value`, for an option that may be given many times. */
    void (*each)(const char *argument);
} Option;

typedef struct Usage {
    const char *name;
    const char *summary;
    const char *example;
    const Option *own;
    const char *to; /* the words that --to takes, separated by '|'; NULL for any format */
} Usage;

/* Handles --help and --version itself. Returns the files, in `argv`, ending with NULL.
 * `common` is more options, or NULL. */
char **options_parse(const Usage *usage, const Option *common, int argc, char **argv);

const char *command_name(void);

/* Says that memory ran out, and exits. */
_Noreturn void exit_for_memory(void);

/* These print a message and exit when the command line is wrong. */
_Noreturn void usage_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* The place of `value` among `choices`, which are separated by '|'. */
int option_choice(const char *option, const char *value, const char *choices);
uint32_t option_number(const char *option, const char *value, uint32_t least, uint32_t most);
void options_exclude(const char *one, const char *one_name, const char *other,
                     const char *other_name);

#endif
