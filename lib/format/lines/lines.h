/* The one reader of the formats that put a record on a line. They may be mixed line by line. */
#ifndef FORMAT_LINES_LINES_H
#define FORMAT_LINES_LINES_H

#include "format/format.h"

bool lines_read(Reading *reading);
bool lines_read_tight(Reading *reading, Scan *text);

#define ONE_LINE .read = lines_read, .read_tight = lines_read_tight

#endif
