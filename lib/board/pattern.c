#include "board/pattern.h"

#include <limits.h>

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

void watch_add(Watch *watch, const Pattern *pattern) {
    int least = 0;
    FOR_EACH_SIDE (side)
        least += pattern->fixed[side][STORE] ? pattern->position.store[side] : 0;
    int most = pattern->fixed[BOTTOM][STORE] && pattern->fixed[TOP][STORE] ? least : INT_MAX;
    watch->least = watch->count == 0 || least < watch->least ? least : watch->least;
    watch->most = most > watch->most ? most : watch->most;
    watch->patterns[watch->count++] = *pattern;
}

unsigned watch_matches(const Watch *watch, const Position *position) {
    unsigned found = 0;
    for (int i = 0; i < watch->count; i++)
        found |= (unsigned)matches(&watch->patterns[i], position) << i;
    return found;
}
