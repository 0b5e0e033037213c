#include "rules/ending.h"

static void give_rows(Position *position, const Side takers[2]) {
    FOR_EACH_SIDE (side) {
        FOR_EACH_PIT (pit, position_pits(position, side)) {
            Side owner = position_owner(position, pit);
            position_shift(position, pit, store_of(owner == NO_SIDE ? takers[side] : owner), position->stones[pit]);
        }
    }
}

void sweep_rows(Position *position) {
    give_rows(position, (Side[]){BOTTOM, TOP});
}

/* `bare` is the one side whose row is empty, or NO_SIDE. */
static void sweep(const uint16_t *keys, Position *position, const Finish *finish, Side bare) {
    Side taker = keys[KEY_SWEEP] == SWEEP_EMPTY ? bare : NO_SIDE;
    if (finish->ending == ENDED_BY_FEW && keys[KEY_FEW_SWEEP] != FEW_SWEEP)
        taker = keys[KEY_FEW_SWEEP] == FEW_TO_LAST    ? finish->last_mover
                : keys[KEY_FEW_SWEEP] == FEW_TO_FIRST ? finish->began
                                                      : finish->taker;
    else if (keys[KEY_SWEEP] == SWEEP_NONE ||
             (finish->ending == ENDED_BY_MAJORITY && keys[KEY_MAJORITY] != MAJORITY_SWEEP))
        return;
    give_rows(position,
              taker == NO_SIDE ? (Side[]){BOTTOM, TOP} : (Side[]){taker, taker});
}

Side finish_game(const Rules *rules, Position *position, const Finish *finish) {
    const uint16_t *keys = rules->value;
    bool empty[2] = {finish->rows[BOTTOM] == 0, finish->rows[TOP] == 0};
    Side bare = empty[BOTTOM] == empty[TOP] ? NO_SIDE : empty[TOP] ? TOP : BOTTOM;
    bool any_empty = empty[BOTTOM] || empty[TOP];
    sweep(keys, position, finish, bare);
    if (keys[KEY_GOAL] == GOAL_CLEAR && any_empty)
        return bare == NO_SIDE ? finish->last_mover : bare;
    if (keys[KEY_GOAL] == GOAL_OUTLAST && any_empty && keys[KEY_END] == END_EITHER)
        return bare == NO_SIDE ? finish->last_mover : opponent(bare);
    if (keys[KEY_GOAL] == GOAL_OUTLAST)
        return opponent(position->turn);
    int margin = position_score(position, BOTTOM) - position_score(position, TOP);
    return margin > 0 ? BOTTOM : margin < 0 ? TOP : NO_SIDE;
}
