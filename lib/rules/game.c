#include "rules/game.h"

#include "rules/capture.h"
#include "rules/sow.h"

/* Plays a move on `position`, which is spoilt if the move is illegal. */
static FaultCode move_stones(const Rules *rules, Position *position, int index, Event *event) {
    Side mover = position->turn;
    if (index < 0 || index >= position->pits)
        return FAULT_NO_SUCH_PIT;
    int stones = position->pit[mover][index];
    if (stones == 0)
        return FAULT_EMPTY_PIT;
    bool falls_short = stones < position->pits - index;
    if (rules->set->feeds && falls_short && position_row(position, opponent(mover)) == 0)
        return FAULT_MUST_FEED;

    *event =
        (Event){.from = {mover, index}, .sown = stones, .store_before = position->store[mover]};
    if (!sow(rules->set, position, event))
        return FAULT_ENDLESS_RELAY;
    if (event->last.index == STORE)
        event->again = event->last.side == mover;
    else
        capture(rules, position, event);
    event->store_after = position->store[mover];
    position->turn = (uint8_t)(event->again ? mover : opponent(mover));
    return FAULT_NONE;
}

FaultCode game_preview(const Game *game, int index, Event *event) {
    Position scratch = game->position;
    return game->ending ? FAULT_GAME_OVER : move_stones(game->rules, &scratch, index, event);
}

static bool has_legal_move(const Game *game) {
    Event event;
    for (int index = 0; index < game->position.pits; index++)
        if (game_preview(game, index, &event) == FAULT_NONE)
            return true;
    return false;
}

static Ending ending_on_board(const Game *game) {
    const Position *position = &game->position;
    const Rules *rules = game->rules;
    if (rules->value[KEY_MAJORITY] &&
        (2 * position->store[BOTTOM] > game->total || 2 * position->store[TOP] > game->total))
        return ENDED_BY_MAJORITY;
    bool other_row_empty = position_row(position, opponent(position->turn)) == 0;
    if (position_row(position, position->turn) == 0 ||
        (other_row_empty && rules->value[KEY_END] == END_EITHER))
        return ENDED_BY_EMPTY_ROW;
    bool may_be_stuck = other_row_empty || rules->set->sowing == SOW_RELAY;
    return may_be_stuck && !has_legal_move(game) ? ENDED_BY_NO_MOVE : NOT_OVER;
}

void sweep_rows(Position *position) {
    FOR_EACH_SIDE (side)
        position->store[side] = (uint16_t)(position->store[side] + position_row(position, side));
    memset(position->pit, 0, sizeof position->pit);
}

KeyStatus game_remember(const Game *game, const Position *position, bool gained) {
    if (!game->history)
        return KEY_ADDED;
    /* Stones never leave a store, so nothing from before a gain can come back. */
    if (gained && !game->branch)
        keyset_truncate(game->history, 0);
    return keyset_add(game->history, position, sizeof *position, NULL);
}

/* Ends the game if the position calls for it. False if memory ran out. */
static bool settle(Game *game, bool gained) {
    KeyStatus status = KEY_ADDED;
    game->ending = ending_on_board(game);
    if (!game->ending && (status = game_remember(game, &game->position, gained)) == KEY_PRESENT)
        game->ending = ENDED_BY_REPETITION;
    if (game->ending && game->ending != ENDED_BY_MAJORITY &&
        game->rules->value[KEY_SWEEP] == SWEEP_OWNER) {
        FOR_EACH_SIDE (side)
            game->swept[side] = position_row(&game->position, side);
        sweep_rows(&game->position);
    }
    return status != KEY_NO_MEMORY;
}

void game_start(Game *game, const Rules *rules, const Position *start, KeySet *history) {
    *game = (Game){
        .rules = rules,
        .position = *start,
        .total = position_total(start),
        .history = rules->value[KEY_REPETITION] ? history : NULL,
    };
    settle(game, true);
}

FaultCode game_play(Game *game, int index, Event *event) {
    if (game->ending)
        return FAULT_GAME_OVER;
    Position before = game->position;
    FaultCode code = move_stones(game->rules, &game->position, index, event);
    if (code != FAULT_NONE) {
        game->position = before;
        return code;
    }
    bool gained = memcmp(before.store, game->position.store, sizeof before.store) != 0;
    return settle(game, gained) ? FAULT_NONE : FAULT_NO_MEMORY;
}

Game game_branch(const Game *parent) {
    Game branch = *parent;
    branch.branch = true;
    branch.parent_history = parent->history ? parent->history->count : 0;
    return branch;
}

void game_close_branch(const Game *branch) {
    if (branch->history)
        keyset_truncate(branch->history, branch->parent_history);
}
