/* The one reader of the formats that put a record on a line. They may be mixed line by line. */
#ifndef FORMAT_LINES_LINES_H
#define FORMAT_LINES_LINES_H

#include "format/format.h"

Fit lines_starts(const Reading *reading, const Look *line);
bool lines_go_on(Reading *reading);
bool lines_read(Reading *reading);
void lines_recover(Reading *reading);

#define ONE_LINE                                                                                   \
    .starts = lines_starts, .goes_on = lines_go_on, .read = lines_read, .recover = lines_recover

#endif
