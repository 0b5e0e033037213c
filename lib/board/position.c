#include "board/position.h"

#include <stdio.h>

_Static_assert(sizeof(Position) == 2 * (2 * MAX_PITS + 2) + 4, "a position has no padding");

const char *side_name(Side side) {
    return side == TOP ? "Top" : "Bottom";
}

void position_init(Position *position, int pits, int stones, Side turn) {
    *position =
        (Position){.tuzdyk = {NO_PIT, NO_PIT}, .pits = (uint8_t)pits, .turn = (uint8_t)turn};
    for (int i = 0; i < pits; i++)
        position->pit[BOTTOM][i] = position->pit[TOP][i] = (uint16_t)stones;
}

int position_total(const Position *position) {
    return position_row(position, BOTTOM) + position_row(position, TOP) + position->store[BOTTOM] +
           position->store[TOP];
}

Label hole_label(int pits, Hole hole) {
    Label label;
    if (hole.index == STORE)
        (void)snprintf(label.text, sizeof label.text, "%s's store", side_name(hole.side));
    else
        (void)snprintf(label.text, sizeof label.text, "%c%d", *side_name(hole.side),
                       pits - hole.index);
    return label;
}
