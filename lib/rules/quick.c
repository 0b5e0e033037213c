#include "rules/quick.h"

#include "rules/capture.h"

enum { MOST_PITS = 8 };

typedef int16_t Row __attribute__((vector_size(2 * MOST_PITS)));
typedef uint64_t Halves __attribute__((vector_size(2 * MOST_PITS)));

bool quick_applies(const Game *game) {
    /* The keys of feeding and grand slams only matter to a move that leaves a row empty. */
    static const KeyLimits takes = {
        TAKES_ANY_START,
        [KEY_FEED] = TAKES(FEED_MUST) | TAKES(FEED_TRY),
        [KEY_STORES] = TAKES(STORES_OWN),
        [KEY_ORIGIN] = TAKES(ORIGIN_SKIP),
        [KEY_MAKES] = TAKES(MAKES_EVEN) | TAKES(MAKES_LIST),
        [KEY_MAKES_ROW] = TAKES(ROW_ANY) | TAKES(ROW_OWN),
        [KEY_CHAIN] = TAKES(CHAIN_BACK) | TAKES(CHAIN_FORWARD),
        [KEY_EMPTY] = TAKES(EMPTY_OPPOSITE),
        [KEY_TAKES_LAST] = TAKES(YES),
        [KEY_EITHER_SIDE] = TAKES(YES),
        [KEY_EMPTY_CAPTURE] = TAKES(YES),
        [KEY_GRAND_SLAM] = TAKES(SLAM_SPARE) | TAKES(SLAM_FORFEIT) | TAKES(SLAM_AGAIN),
        [KEY_MAJORITY] = TAKES(MAJORITY_YES) | TAKES(MAJORITY_SWEEP),
        [KEY_REPETITION] = TAKES(REPETITION_YES) | TAKES(REPETITION_BOTH_ROWS),
        [KEY_END] = TAKES(END_EITHER) | TAKES(END_BOTH),
        [KEY_FEW] = TAKES_ANY,
        [KEY_FEW_SWEEP] = TAKES(FEW_TO_LAST) | TAKES(FEW_TO_FIRST),
        [KEY_SWEEP] = TAKES(SWEEP_NONE) | TAKES(SWEEP_EMPTY),
        [KEY_GOAL] = TAKES(GOAL_CLEAR) | TAKES(GOAL_OUTLAST),
    };
    return game->position.pits <= MOST_PITS && keys_within(game->rules->value, takes);
}

static Row row_of(const Position *position, Side side) {
    Row row;
    memcpy(&row, position->pit[side], sizeof row);
    return row;
}

static bool is_empty(Row row) {
    return (((Halves)row)[0] | ((Halves)row)[1]) == 0;
}

/* Sows less than a lap: each pit gets a stone if it is no further on than there are stones. */
static Hole sow_once(Position *position, int index, int stores) {
    static const Row indexes = {0, 1, 2, 3, 4, 5, 6, 7};
    Side mover = position->turn;
    int16_t pits = position->pits;
    int16_t from = (int16_t)index;
    int16_t reached = (int16_t)(index + position->pit[mover][index]);
    int16_t beyond = (int16_t)(reached - pits - stores);
    int16_t round = (int16_t)(beyond - pits);
    Row own = (row_of(position, mover) & (indexes != from)) -
              ((((indexes > from) & (indexes <= reached)) | (indexes <= round)) & (indexes < pits));
    Row other = row_of(position, opponent(mover)) - ((indexes <= beyond) & (indexes < pits));
    memcpy(position->pit[mover], &own, sizeof own);
    memcpy(position->pit[opponent(mover)], &other, sizeof other);
    position->store[mover] = (uint16_t)(position->store[mover] + (stores & (reached >= pits)));
    int last = round >= 0 ? round : beyond >= 0 ? beyond : reached;
    return (Hole){mover ^ ((beyond >= 0) & (round < 0)), (reached == pits) & stores ? STORE : last};
}

/* Whether the last stone makes a count or is alone, without which nothing is captured. */
static bool may_capture(const Rules *rules, unsigned count) {
    return rules_make(rules, count) | ((count == 1) & rules->value[KEY_EMPTY]);
}

bool quick_play(Game *game, int index) {
    const uint16_t *keys = game->rules->value;
    Side mover = game->position.turn;
    unsigned stones = game->position.pit[mover][index];
    if (stones - 1 >= 2U * game->position.pits + keys[KEY_STORES] - 1 || game->ending)
        return false;
    Position next = game->position;
    Hole last = sow_once(&next, index, keys[KEY_STORES]);
    bool again = last.index == STORE;
    if (may_capture(game->rules, next.pit[last.side][last.index % MAX_PITS]) & !again)
        for (uint32_t pits = capture_find(&(Hand){game->rules, &next, NULL, mover, 1}, last); pits;
             pits &= pits - 1)
            bank(&next, first_pit(pits), position_count(&next, first_pit(pits)), mover);
    int left = game->total - next.store[BOTTOM] - next.store[TOP];
    if (is_empty(row_of(&next, BOTTOM)) || is_empty(row_of(&next, TOP)) || left <= keys[KEY_FEW] ||
        (keys[KEY_MAJORITY] && 2 * next.store[mover] > game->total))
        return false;
    next.turn = (uint8_t)(mover ^ !again);
    if (game->history &&
        game_remember(game, &next, next.store[mover] != game->position.store[mover]) != KEY_ADDED)
        return false;
    game->position = next;
    game->is_extra = again;
    return true;
}
