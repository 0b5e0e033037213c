#include "board/position.h"

#include <stdio.h>

_Static_assert(sizeof(Position) == 2 * (2 * MAX_PITS + 2) + 12, "a position has no padding");

const char *side_name(Side side) {
    return side == TOP ? "Top" : "Bottom";
}

void position_init(Position *position, int pits, int stones, Side turn) {
    *position =
        (Position){.tuzdyk = {NO_PIT, NO_PIT}, .pits = (uint8_t)pits, .turn = (uint8_t)turn};
    /* Whole rows, which compilers write at one stroke. */
    for (int i = 0; i < MAX_PITS; i++)
        position->pit[BOTTOM][i] = position->pit[TOP][i] =
            (uint16_t)(-((int16_t)i < (int16_t)pits) & stones);
}

int position_sum(const Position *position, uint32_t pits) {
    int stones = 0;
    for (; pits; pits &= pits - 1)
        stones += (int)position_count(position, first_pit(pits));
    return stones;
}

Position position_turned(const Position *position) {
    Position turned = *position;
    FOR_EACH_SIDE (side) {
        Side other = opponent(side);
        memcpy(turned.pit[side], position->pit[other], sizeof turned.pit[side]);
        turned.claimed[side] =
            position->claimed[other] << MAX_PITS | position->claimed[other] >> MAX_PITS;
        turned.store[side] = position->store[other];
        turned.tuzdyk[side] = position->tuzdyk[other];
    }
    turned.turn = (uint8_t)opponent(position->turn);
    return turned;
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
