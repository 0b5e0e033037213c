/* Reads the post's two diagrams, alone or inside prose. */
#ifndef FORMAT_DIAGRAM_READ_H
#define FORMAT_DIAGRAM_READ_H

#include "format/look.h"
#include "record/record.h"

typedef enum Diagram { NO_DIAGRAM, SHORTHAND_DIAGRAM, BOARD_DIAGRAM } Diagram;

/* Gives the current line without its indent and any > quoting. */
bool quoted_line(Source *source, Scan *line);

/* Whether a line starts as a row of labels does: a short word, and a wide space. */
static inline bool diagram_may_label(const char *at) {
    at += at[1] > ' ' ? 2 + (at[2] > ' ') : 1;
    return is_blank(at[0]) && (at[0] == '\t' || (is_blank(at[1]) && is_blank(at[2])));
}

/* Which diagram starts at the line. It looks at as few more as it can. */
Diagram diagram_at(const Look *line);

/* Reads that diagram, and our remark if it has one. */
void diagram_read(Source *source, Diagram diagram, Record *record);

#define DIAGRAM .starts = diagrams_starts, .read = diagrams_read

#endif
