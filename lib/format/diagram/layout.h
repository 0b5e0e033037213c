/* Where a picture puts the holes of a board. */
#ifndef FORMAT_DIAGRAM_LAYOUT_H
#define FORMAT_DIAGRAM_LAYOUT_H

#include "referee/scene.h"

/* A store lies beyond an end of its owner's outer row, in column -1 or `columns`. */
typedef struct Seat {
    Hole hole;
    int row;
    int column;
} Seat;

enum { MOST_SPOTS = 2 * (MAX_PITS + 1) };

/* The spots are in the order in which the header counts holes. */
typedef struct Layout {
    int rows;
    int columns;
    int count;
    Seat spots[MOST_SPOTS];
} Layout;

Layout layout_of(const View *view);

/* The place of a hole among the spots. */
int layout_number(const Layout *layout, Hole hole);

#endif
