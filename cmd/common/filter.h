/* What the mancala commands share: their common options, and the loop over records. */
#ifndef COMMON_FILTER_H
#define COMMON_FILTER_H

#include "common/inputs.h"
#include "common/options.h"
#include "common/output.h"

typedef struct Filter {
    Inputs inputs;
    MancalaReader *reader;
    MancalaWriter *writer;
    MancalaFault *why;
    /* The common options, or NULL. If --rules named a file, these are the rules in it. */
    const char *to;
    char *rules;
    const char *turn;
    Buffer out;   /* for a command's own output */
    bool passing; /* the writer is giving a record's own text */
} Filter;

/* Parses the command line, and sets up the reader. */
Filter *filter_open(Usage usage, int argc, char **argv);

/* The rules that the value of an option gives or names, for the caller to free. */
char *filter_load_rules(Filter *filter, const char *option, const char *value);

/* Ends the command, with `filter->why` as the reason, unless the option was accepted. */
void filter_require(Filter *filter, bool accepted, const char *option);

/* Sets the output format: that of --to, or else `usual`. */
void filter_to(Filter *filter, const char *usual);

/* Sets an option of the writer, if it was given. */
void filter_set(Filter *filter, const char *option, const char *value);

/* The next record of any file, good or faulty; NULL after the last. */
const MancalaRecord *filter_next(Filter *filter);

/* The next good record. Faulty ones are reported on the way. */
const MancalaRecord *filter_next_good(Filter *filter);

/* Rules that would cure the current record's fault, or "". */
const char *filter_hint(Filter *filter);

/* Reports the current record's fault, and those rules. */
void filter_report(Filter *filter, const MancalaRecord *record);

/* Reports `filter->why`. */
void filter_fail(Filter *filter);

/* Each reports what cannot be written. */
void filter_write(Filter *filter, const MancalaRecord *record);
void filter_show(Filter *filter, const MancalaRecord *record);

/* Writes the current record in its own text, or as --to says if it is good. */
void filter_pass(Filter *filter, const MancalaRecord *record);

/* Finishes the output, and returns the exit status. */
int filter_close(Filter *filter);

#endif
