#include "rules/ending.h"

static bool front_is_empty(const Position *position, Side side) {
    return !position_holding(position, geometry_front(position->geometry, side), 1);
}

Ending ending_by_board(const Rules *rules, const Position *position) {
    if (position->geometry.shape == WITH_SQUARES)
        return position->marked[MANDARIN] ||
                       position_sum(position, geometry_squares(position->geometry))
                   ? NOT_OVER
                   : ENDED_BY_SQUARES;
    bool bare = rules->value[KEY_END] == END_FRONT &&
                (front_is_empty(position, BOTTOM) || front_is_empty(position, TOP));
    return bare ? ENDED_BY_EMPTY_FRONT : NOT_OVER;
}

static void give_rows(Position *position, const Side takers[2]) {
    FOR_EACH_SIDE (side) {
        position->stones[store_of(side)] = (int16_t)position_score(position, side);
        position_add(position, store_of(takers[side]), position_row(position, side));
    }
    /* Whole rows, which compilers write at one stroke. A square keeps its stones. */
    const int16_t pits = position->geometry.pits;
    for (int row = 0; row < ALL_PITS; row += MAX_PITS)
        for (int16_t i = 0; i < (int16_t)MAX_PITS; i++)
            position->stones[row + i] = (int16_t)(position->stones[row + i] & -(i >= pits));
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
    else if (keys[KEY_SWEEP] == SWEEP_NONE || finish->ending == ENDED_BY_TARGET ||
             (finish->ending == ENDED_BY_MAJORITY && keys[KEY_MAJORITY] != MAJORITY_SWEEP))
        return;
    give_rows(position, taker == NO_SIDE ? (Side[]){BOTTOM, TOP} : (Side[]){taker, taker});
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
    if (finish->ending == ENDED_BY_EMPTY_FRONT && !front_is_empty(position, position->turn))
        return position->turn;
    if (keys[KEY_GOAL] == GOAL_OUTLAST)
        return opponent(position->turn);
    return !keys[KEY_TARGET] || target_is_reached(rules, position) ? side_ahead(position) : NO_SIDE;
}
