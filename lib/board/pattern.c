#include "board/pattern.h"

#include <limits.h>

/* Only the rules can tell a square from a pit, so the two boards need only be alike in cells. */
static bool matches(const Pattern *pattern, const Position *position) {
    const Position *wanted = &pattern->position;
    if (!geometry_alike(wanted->geometry, position->geometry) ||
        wanted->turn == opponent(position->turn))
        return false;
    for (Hole hole = ALL_HOLES; hole-- > 0;)
        if (pattern->fixed[hole] && wanted->stones[hole] != position->stones[hole])
            return false;
    FOR_EACH_PIT (pit, geometry_all(position->geometry))
        if (pattern->fixed[pit] &&
            position_markings(wanted, pit) != position_markings(position, pit))
            return false;
    return true;
}

void watch_add(Watch *watch, const Pattern *pattern) {
    int least = 0;
    FOR_EACH_SIDE (side)
        least += pattern->fixed[store_of(side)] ? position_store(&pattern->position, side) : 0;
    int most = pattern->fixed[store_of(BOTTOM)] && pattern->fixed[store_of(TOP)] ? least : INT_MAX;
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
