/* What a line is that starts no record. */
#ifndef FORMAT_HEADING_H
#define FORMAT_HEADING_H

#include "format/look.h"

enum { LONGEST_HEADING = 24 };

/* Whether the line may be left out as part of a heading: it holds no play, and is no wreck of a
 * record. */
bool line_may_head(const Look *line);

bool line_has_word(const Look *line);
bool line_is_binary(const Look *line);
bool line_is_numbers(const Look *line);

#endif
