/* The shapes of the lines of a diagram. Each is given from its first sign on. */
#ifndef NOTATION_OUTLINE_H
#define NOTATION_OUTLINE_H

#include "input/scan.h"

typedef enum DiagramLine {
    DIAGRAM_NOTHING,
    DIAGRAM_SHORTHAND,
    DIAGRAM_LABELS, /* or the legend */
    DIAGRAM_BORDER,
    DIAGRAM_ROW,
} DiagramLine;

DiagramLine diagram_line(Scan line);

/* The lines of a diagram so far. All zeros is none. */
typedef struct DiagramOutline {
    int borders;
    int rows;
    int width;     /* of a shorthand's first row */
    int rows_due;  /* in a shorthand */
    bool is_whole; /* and so only remarks may follow */
} DiagramOutline;

/* Whether a line is more of the diagram that its first line starts. */
bool diagram_goes_on(DiagramOutline *outline, Scan line);

#endif
