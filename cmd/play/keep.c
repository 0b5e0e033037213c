#include "play/keep.h"

#include <stdlib.h>

#include "play/talk.h"

static char *unwritten;

static void rescue(void) {
    if (unwritten)
        say("The game could not be written, so here it is:\n%s", unwritten);
    free(unwritten);
    unwritten = NULL;
}

bool keep_surely(Filter *filter, const MancalaRecord *record) {
    static bool registered;
    /* A failed write ends the program. */
    registered = registered || atexit(rescue) == 0;
    unwritten = mancala_record_write(record, "yaml");
    bool written = mancala_writer_put(filter->writer, record, filter->why);
    if (!written) {
        filter_fail(filter);
        rescue();
    }
    output_flush();
    free(unwritten);
    unwritten = NULL;
    return written;
}
