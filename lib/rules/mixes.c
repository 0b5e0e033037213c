#include "rules/mixes.h"

#define KEY(name) (UINT64_C(1) << KEY_##name)

enum { ANY_BUT_DEFAULT = -1 };

#define NOT_WITH_SONGO                                                                             \
    (KEY(DIRECTION) | KEY(STORES) | KEY(RELAY) | KEY(PASSING) | KEY(CLAIM) | KEY(ROUNDS))
#define WITH_MANDARIN                                                                              \
    (KEY(PITS) | KEY(STONES) | KEY(FIRST) | KEY(CLOCKWISE) | KEY(DIRECTION) | KEY(RELAY) |         \
     KEY(GAP) | KEY(CHAIN) | KEY(MANDARIN) | KEY(YOUNG) | KEY(BORROW))

/* Each of these values needs some other keys at their defaults. */
static const struct {
    RuleKey key;
    int value;
    uint64_t others;
} exclusions[] = {
    {KEY_ROUNDS, ANY_BUT_DEFAULT, KEY(LAYOUT) | KEY(PIE) | KEY(TARGET) | KEY(GOAL)},
    {KEY_CLAIM, CLAIM_TUZDYK, KEY(ROUNDS)},
    {KEY_TARGET, ANY_BUT_DEFAULT, KEY(GOAL)},
    {KEY_MANDARIN, ANY_BUT_DEFAULT, ~WITH_MANDARIN},
    {KEY_ORIGIN, ORIGIN_LAP, NOT_WITH_SONGO},
    {KEY_MAKES_ROW, ROW_INNER, NOT_WITH_SONGO},
    {KEY_REACH, REACH_EDGE, NOT_WITH_SONGO},
    {KEY_FEED, FEED_MOST, NOT_WITH_SONGO},
    {KEY_CLAIM, CLAIM_KRUR, KEY(ORIGIN)},
    {KEY_EXTRA, ANY_BUT_DEFAULT, KEY(RESOW)},
    {KEY_REVERSE, ANY_BUT_DEFAULT, KEY(DIRECTION) | KEY(EXTRA)},
    {KEY_TAKATA, ANY_BUT_DEFAULT, KEY(COLUMN)},
};

static bool is_changed(const uint16_t *keys, RuleKey key) {
    return keys[key] && key_applies(keys, key);
}

static Clash because(RuleKey key, const char *reason) {
    return (Clash){key, key, reason};
}

static Clash clash_on_four_rows(const Rules *rules) {
    const uint16_t *keys = rules->value;
    if (keys[KEY_PITS] < LEAST_FOUR_ROW_PITS)
        return because(KEY_PITS, "is too few for four rows, which have from 4 to 16");
    if (keys[KEY_DIRECTION] == DIRECTION_OUTWARD)
        return because(KEY_DIRECTION, "needs rows=2");
    if (keys[KEY_SINGLES] == SINGLES_TO_EMPTY)
        return because(KEY_SINGLES, "needs rows=2");
    if (keys[KEY_END] && keys[KEY_END] != END_FRONT)
        return because(KEY_END, "needs rows=2");
    if (rules->reverse >> 2 * keys[KEY_PITS] > 1)
        return because(KEY_REVERSE, "names a pit that this board does not have");
    if (keys[KEY_REVERSE] && keys[KEY_RESOW] == RESOW_KICHWA)
        return (Clash){KEY_REVERSE, KEY_RESOW, NULL};
    if (keys[KEY_TAKATA] &&
        (keys[KEY_RESOW] != RESOW_KICHWA || !keys[KEY_OCCUPIED] ||
         keys[KEY_SINGLES] != SINGLES_NO || keys[KEY_DIRECTION] != DIRECTION_EITHER))
        return because(KEY_TAKATA,
                       "needs resow=kichwa, occupied=opposite, singles=no and direction=either");
    return because(KEY_COUNT, NULL);
}

static Clash clash_on_two_rows(const uint16_t *keys) {
    if (keys[KEY_SINGLES] == SINGLES_LAST_EMPTY)
        return because(KEY_SINGLES, "needs rows=4");
    if (keys[KEY_END] == END_FRONT)
        return because(KEY_END, "needs rows=4");
    if (keys[KEY_LEAST] > keys[KEY_PITS] && keys[KEY_ROUNDS])
        return because(KEY_LEAST, "is more than the pits of a row");
    if (keys[KEY_MANDARIN] && (keys[KEY_RELAY] != RELAY_NEXT || keys[KEY_GAP] != GAP_BEYOND))
        return because(KEY_MANDARIN, "needs relay=next and gap=beyond");
    if (keys[KEY_MANDARIN] && keys[KEY_PITS] == MAX_PITS)
        return because(KEY_PITS, "leaves no room for the squares, which allow 15");
    return because(KEY_COUNT, NULL);
}

Clash rules_clash(const Rules *rules) {
    const uint16_t *keys = rules->value;
    Clash clash = keys[KEY_ROWS] ? clash_on_four_rows(rules) : clash_on_two_rows(keys);
    for (size_t i = 0; clash.key == KEY_COUNT && i < COUNT_OF(exclusions); i++) {
        RuleKey key = exclusions[i].key;
        if (!is_changed(keys, key) ||
            (exclusions[i].value != ANY_BUT_DEFAULT && keys[key] != exclusions[i].value))
            continue;
        for (RuleKey other = 0; other < KEY_COUNT; other++)
            if (exclusions[i].others >> other & 1 && is_changed(keys, other))
                return (Clash){key, other, NULL};
    }
    return clash;
}
