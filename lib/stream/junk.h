/* What a line is that starts no record. */
#ifndef STREAM_JUNK_H
#define STREAM_JUNK_H

#include "format/format.h"

/* Whether the line may be left out as part of a heading: it holds no play, and is no wreck of a
 * record. */
bool junk_may_head(const Look *line);
bool junk_has_word(const Look *line);

/* Sets the record's fault if the line starts a file of some other kind. */
bool junk_is_foreign(Reading *reading, const Look *line);

/* Sets the record's fault for the junk from `first` to the line numbered `last`. */
void junk_complain(Reading *reading, const Look *first, uint32_t last);

#endif
