#include "board/pattern.h"

static bool matches(const Pattern *pattern, const Position *position) {
    const Position *wanted = &pattern->position;
    if (wanted->pits != position->pits || wanted->turn == opponent(position->turn))
        return false;
    FOR_EACH_SIDE (side) {
        for (Hole hole = {side, STORE}; hole.index >= 0;
             hole.index = hole.index == STORE ? wanted->pits - 1 : hole.index - 1)
            if (pattern->fixed[side][hole.index] &&
                (position_count(wanted, hole) != position_count(position, hole) ||
                 position_owner(wanted, hole) != position_owner(position, hole) ||
                 position_is_tuzdyk(wanted, hole) != position_is_tuzdyk(position, hole)))
                return false;
    }
    return true;
}

unsigned watch_matches(const Watch *watch, const Position *position) {
    unsigned found = 0;
    for (int i = 0; i < watch->count; i++)
        found |= (unsigned)matches(&watch->patterns[i], position) << i;
    return found;
}
