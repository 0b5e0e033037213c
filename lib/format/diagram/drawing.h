/* What the boards that are drawn in text share. */
#ifndef FORMAT_DIAGRAM_DRAWING_H
#define FORMAT_DIAGRAM_DRAWING_H

#include "format/format.h"

/* Starts a drawing: a blank line parts it from the one before. */
void drawing_begin(Writing *writing);

/* Adds the first line of `*text` and ends the line. */
void drawing_take_line(Buffer *out, const char **text);

/* Adds each line of `text`, indented. */
void drawing_add_lines(Buffer *out, const char *text, int indent);

/* The width of the widest count on the board, its letters included, and at least two. */
int drawing_count_width(const Position *position);

/* The rows of the shorthand diagram, with `caption` beside them. */
void shorthand_write(Buffer *out, const Position *position, const char *caption);

#endif
