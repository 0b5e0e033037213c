/* Reads the post's two diagrams, alone or inside prose. */
#ifndef FORMAT_DIAGRAM_READ_H
#define FORMAT_DIAGRAM_READ_H

#include "format/look.h"
#include "record/record.h"

typedef enum Diagram { NO_DIAGRAM, SHORTHAND_DIAGRAM, BOARD_DIAGRAM } Diagram;

/* Gives the current line without its indent and any > quoting. */
bool quoted_line(Source *source, Scan *line);

/* Which diagram starts at the line. It looks at as few more as it can. */
Diagram diagram_at(const Look *line);

/* Reads that diagram, and our remark if it has one. */
void diagram_read(Source *source, Diagram diagram, Record *record);

#endif
