#include "solve/kind.h"

Kind kind_of(const Rules *rules) {
    const uint16_t *keys = rules->value;
    if (rules_geometry(rules, keys[KEY_PITS]).shape == FOUR_ROWS)
        return keys[KEY_RESOW] ? KIND_RESOWING : KIND_FOUR_ROWS;
    if (keys[KEY_ROUNDS])
        return KIND_MATCHES;
    if (keys[KEY_GOAL] != GOAL_MOST)
        return KIND_LASTING;
    if (keys[KEY_STORES] && keys[KEY_RELAY])
        return KIND_STORES_AND_RELAYS;
    if (keys[KEY_STORES])
        return keys[KEY_SWEEP] == SWEEP_NONE ? KIND_STORES_WITHOUT_SWEEP : KIND_STORES;
    if (keys[KEY_RELAY] || keys[KEY_DIRECTION] || keys[KEY_MAKES_ROW] != ROW_OTHER)
        return KIND_OTHERS;
    if (keys[KEY_MAKES] == MAKES_EVEN)
        return KIND_EVENS;
    return rules->makes == (1U << 2 | 1U << 3) ? KIND_TWOS_AND_THREES : KIND_OTHERS;
}
