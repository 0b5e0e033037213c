/* Reads the post's two diagrams, alone or inside prose. */
#ifndef FORMAT_DIAGRAM_READ_H
#define FORMAT_DIAGRAM_READ_H

#include "input/source.h"
#include "record/record.h"

typedef enum Diagram { NO_DIAGRAM, SHORTHAND_DIAGRAM, BOARD_DIAGRAM } Diagram;

/* Gives the current line without its indent and any > quoting. */
bool quoted_line(Source *source, Scan *line);

/* Whether a diagram could start with this line. It does not need the whole of it. */
bool diagram_may_start(Scan line);

/* Which diagram starts at the cursor. It looks at as few lines as it can, and does not move. */
Diagram diagram_at(Source *source);

/* Reads that diagram, and our remark if it has one. */
void diagram_read(Source *source, Diagram diagram, Record *record);

#endif
