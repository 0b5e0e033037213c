/* The faults of text that is no record. */
#ifndef STREAM_JUNK_H
#define STREAM_JUNK_H

#include "format/format.h"

/* Sets the record's fault if the line starts a file of some other kind. */
bool junk_is_foreign(Reading *reading, const Look *line);

/* Sets the record's fault for the junk from `first` to the line numbered `last`. */
void junk_complain(Reading *reading, const Look *first, uint32_t last);

#endif
