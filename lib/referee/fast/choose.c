/* Which loop takes which key values. A key that a row leaves out must have its default. */
#include "referee/fast/loops.h"

/* These play no part in a move, and no loop needs to know how the game is settled. */
#define START_AND_END                                                                              \
    TAKES_ANY_START, [KEY_MAJORITY] = TAKES(MAJORITY_YES) | TAKES(MAJORITY_SWEEP),                 \
                     [KEY_END] = TAKES(END_EITHER) | TAKES(END_BOTH),                              \
                     [KEY_SWEEP] = TAKES(SWEEP_NONE) | TAKES(SWEEP_EMPTY),                         \
                     [KEY_GOAL] = TAKES(GOAL_CLEAR) | TAKES(GOAL_OUTLAST)

/* These only matter to a move that leaves the other row empty, which is left to the plain path. */
#define STARVING                                                                                   \
    [KEY_FEED] = TAKES(FEED_MUST) | TAKES(FEED_TRY), [KEY_GRAND_SLAM] = TAKES(SLAM_SPARE) |        \
                                                                        TAKES(SLAM_FORFEIT) |      \
                                                                        TAKES(SLAM_AGAIN)

#define ANY_ORIGIN [KEY_ORIGIN] = (TAKES(ORIGIN_SKIP) | TAKES(ORIGIN_FIRST))

#define GENERAL                                                                                    \
    START_AND_END, STARVING, ANY_ORIGIN,                                                           \
        [KEY_SINGLES] = TAKES(SINGLES_NO) | TAKES(SINGLES_LAST), [KEY_STORES] = TAKES(STORES_OWN), \
        [KEY_STORE_AGAIN] = TAKES(STORE_AGAIN_NO), [KEY_FEW] = TAKES_ANY,                          \
        [KEY_FEW_SWEEP] = TAKES(FEW_TO_LAST) | TAKES(FEW_TO_FIRST)

#define MAKING                                                                                     \
    [KEY_MAKES] = TAKES(MAKES_EVEN) | TAKES(MAKES_LIST),                                           \
    [KEY_MAKES_ROW] = TAKES(ROW_ANY) | TAKES(ROW_OWN), [KEY_CHAIN] = TAKES(CHAIN_BACK)

#define OPPOSITE                                                                                   \
    [KEY_EMPTY] = TAKES(EMPTY_OPPOSITE), [KEY_TAKES_LAST] = TAKES(YES),                            \
    [KEY_EMPTY_CAPTURE] = TAKES(YES)

#define PASSING [KEY_PASSING] = (TAKES(PASSING_OWNER) | TAKES(PASSING_MOVER))

static bool is_kalah(const Rules *rules) {
    return rules->value[KEY_STORES] && rules->value[KEY_EMPTY];
}

static bool is_oware(const Rules *rules) {
    return rules->makes == (1U << 2 | 1U << 3) && rules->value[KEY_CHAIN];
}

static bool is_togyzkumalak(const Rules *rules) {
    return rules->value[KEY_MAKES] && rules->value[KEY_CLAIM];
}

static bool relays(const Rules *rules) {
    return rules->value[KEY_RELAY];
}

static const struct {
    FastLoop *loop;
    bool (*needs)(const Rules *rules); /* the keys that may not have their defaults; or NULL */
    KeyLimits takes;
} loops[] = {
    {loop_kalah, is_kalah, {START_AND_END, OPPOSITE, [KEY_STORES] = TAKES(STORES_OWN)}},
    {loop_oware,
     is_oware,
     {START_AND_END, STARVING,
      ANY_ORIGIN, [KEY_MAKES] = TAKES(MAKES_LIST), [KEY_CHAIN] = TAKES(CHAIN_BACK),
      [KEY_REPETITION] = TAKES(REPETITION_YES) | TAKES(REPETITION_BOTH_ROWS)}},
    {loop_togyzkumalak,
     is_togyzkumalak,
     {START_AND_END, ANY_ORIGIN, [KEY_MAKES] = TAKES(MAKES_EVEN), [KEY_CLAIM] = TAKES(CLAIM_TUZDYK),
      [KEY_REPETITION] = TAKES(REPETITION_YES) | TAKES(REPETITION_BOTH_ROWS)}},
    {loop_one_handful, NULL, {GENERAL, MAKING, OPPOSITE}},
    {loop_relay_last,
     relays,
     {GENERAL, MAKING, OPPOSITE, PASSING, [KEY_RELAY] = TAKES(RELAY_LAST)}},
    {loop_relay_next,
     relays,
     {GENERAL, PASSING, [KEY_RELAY] = TAKES(RELAY_NEXT),
      [KEY_GAP] = TAKES(GAP_BEYOND) | TAKES(GAP_OPPOSITE)}},
};

FastLoop *fast_loop_for(const Rules *rules) {
    for (size_t i = 0; i < COUNT_OF(loops); i++)
        if ((!loops[i].needs || loops[i].needs(rules)) && keys_within(rules->value, loops[i].takes))
            return loops[i].loop;
    return NULL;
}
