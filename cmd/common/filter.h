/* What the mancala commands share: their common options, and the loop over records. */
#ifndef COMMON_FILTER_H
#define COMMON_FILTER_H

#include "common/inputs.h"
#include "common/options.h"
#include "common/output.h"
#include "stream/reader.h"
#include "stream/writer.h"

typedef struct Filter {
    Inputs inputs;
    Writer writer; /* its format is that of --to, or NULL */
    Buffer out;    /* for a command's own output */
    Reader reader;
} Filter;

/* Parses the command line. */
Filter *filter_open(Usage usage, int argc, char **argv);

/* Sets the output format, unless --to has. */
void filter_default_to(Filter *filter, const Format *format);

/* The next record of any file, good or faulty; NULL after the last. */
Verdict *filter_next(Filter *filter);

/* The next good record. Faulty ones are reported on the way. */
Verdict *filter_next_good(Filter *filter);

/* Reports the current record's fault, and any rules that would cure it. */
void filter_report(Filter *filter, const Verdict *record);

/* Each reports what cannot be written. */
void filter_write(Filter *filter, const Verdict *record);
void filter_show(Filter *filter, const Verdict *record, const Showing *showing);

/* Writes the current record in its own text, or as --to says if it is good. */
void filter_pass(Filter *filter, const Verdict *record);

/* Turns --each and --at into what to show. */
Showing filter_moments(const char *each, const char *at);

/* Finishes the output, and returns the exit status. */
int filter_close(Filter *filter);

#endif
