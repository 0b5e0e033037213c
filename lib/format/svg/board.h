/* The picture of the board itself: wood, holes, stones, counts and labels. */
#ifndef FORMAT_SVG_BOARD_H
#define FORMAT_SVG_BOARD_H

#include "referee/scene.h"

int svg_board_width(const Scene *scene);
int svg_board_height(const Scene *scene);

/* Draws it with its top left corner, labels included, at the origin. */
void svg_board(Buffer *out, const Scene *scene);

#endif
