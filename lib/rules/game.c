#include "rules/game.h"

#include "rules/ending.h"
#include "rules/play.h"

/* The moves that are worth trying: those from the pits with free stones, and the swap. */
static int list_candidates(const Game *game, Move *moves) {
    const Position *position = &game->position;
    const int pits = position->pits;
    const uint16_t *row = position->pit[position->turn];
    int count = 0;
    if (!position_claims(position) && game->rules->value[KEY_DIRECTION] == DIRECTION_FORWARD) {
        /* No branch, as the empty pits cannot be predicted. */
        for (Hole pit = {position->turn, 0}; pit.index<pits; count += row[pit.index++]> 0)
            moves[count] = move_from(pit, false);
    } else {
        for (Hole pit = {position->turn, 0}; pit.index < pits; pit.index++)
            for (int way = 0; position_free(position, pit) > 0 &&
                              way <= direction_is_open(game->rules, pits, pit.index);
                 way++)
                moves[count++] = move_from(pit, way);
    }
    if (game->stage == MAY_SWAP)
        moves[count++] = move_swap(position->turn);
    return count;
}

/* Moves the stones of `position`, which is a copy of the game's, by all rules but that of feeding.
 */
static FaultCode move_stones(const Game *game, Position *position, Move move, Event *event) {
    Side mover = position->turn;
    static const Event blank;
    *event = blank;
    event->move = move;
    event->taker = mover;
    event->store_before = position->store[mover];
    if (!move_is_swap(move))
        return play_pit(&(Play){.rules = game->rules, .is_extra = game->is_extra}, position, move,
                        event);
    event->from = event->last = (Hole){mover, STORE};
    event->ban = BAN_SWAP;
    *position = position_turned(position);
    return game->stage == MAY_SWAP ? FAULT_NONE : FAULT_FORBIDDEN_MOVE;
}

static bool must_feed(const Game *game) {
    return game->rules->value[KEY_FEED] &&
           position_row(&game->position, opponent(game->position.turn)) == 0;
}

/* Whether any move is legal by all rules but that of feeding, and feeds too if that is asked. */
static bool any_move(const Game *game, bool feeding) {
    Move moves[MAX_CHOICES];
    for (int i = list_candidates(game, moves); i-- > 0;) {
        Position position = game->position;
        Event event;
        if (move_stones(game, &position, moves[i], &event) == FAULT_NONE &&
            (!feeding || position_row(&position, opponent(game->position.turn)) > 0))
            return true;
    }
    return false;
}

static FaultCode try_move(const Game *game, Position *position, Move move, Event *event) {
    Side turn = game->position.turn;
    if (game->ending)
        return FAULT_GAME_OVER;
    if (move_pit(move).index >= position->pits)
        return FAULT_NO_SUCH_PIT;
    if (move_side(move) != turn)
        return FAULT_WRONG_SIDE;
    FaultCode code = move_stones(game, position, move, event);
    if (code == FAULT_NONE && must_feed(game) && position_row(position, opponent(turn)) == 0 &&
        (game->rules->value[KEY_FEED] == FEED_MUST || any_move(game, true)))
        return FAULT_MUST_FEED;
    return code;
}

static bool can_move(const Game *game, const int rows[2]) {
    Side turn = game->position.turn;
    bool feeding = game->rules->value[KEY_FEED] == FEED_MUST && rows[opponent(turn)] == 0;
    if (game->choosy || feeding || game->stage == MAY_SWAP)
        return any_move(game, feeding);
    return rows[turn] > 0;
}

/* Passes the turn if the rules allow that and the other side can move. */
static bool pass(Game *game, const int rows[2]) {
    if (game->rules->value[KEY_END] != END_BOTH)
        return false;
    game->position.turn ^= 1;
    game->is_extra = false;
    game->stage = game->stage == MAY_SWAP ? UNDER_WAY : game->stage;
    if (can_move(game, rows))
        return true;
    game->position.turn ^= 1;
    return false;
}

static bool repeats(const Game *game, const int rows[2]) {
    bool counts =
        game->rules->value[KEY_REPETITION] == REPETITION_YES || (rows[BOTTOM] && rows[TOP]);
    return counts && keyset_find(game->history, &game->position, sizeof game->position, NULL);
}

/* Ends the game if the position calls for it. */
static void settle(Game *game, Side last_mover, Side taker, bool may_repeat) {
    Position *position = &game->position;
    const int rows[2] = {position_row(position, BOTTOM), position_row(position, TOP)};
    game->ending = ending_by_counts(game->rules, position, rows, game->total);
    if (!game->ending && !can_move(game, rows) && !pass(game, rows))
        game->ending = rows[position->turn] ? ENDED_BY_NO_MOVE : ENDED_BY_EMPTY_ROW;
    if (!game->ending && may_repeat && game->history && repeats(game, rows))
        game->ending = ENDED_BY_REPETITION;
    if (!game->ending)
        return;
    const int before[2] = {position_score(position, BOTTOM), position_score(position, TOP)};
    game->bare_rows = (uint8_t)(!rows[BOTTOM] << BOTTOM | !rows[TOP] << TOP);
    game->winner = (uint8_t)finish_game(
        game->rules, position, &(Finish){game->ending, last_mover, taker, game->began, rows});
    FOR_EACH_SIDE (side)
        game->swept[side] = position_score(position, side) - before[side];
}

KeyStatus game_remember(const Game *game, const Position *position, bool gained) {
    /* Stones never leave a store, so nothing from before a gain can come back. */
    if (gained && !game->branch)
        keyset_truncate(game->history, 0);
    return keyset_add(game->history, position, sizeof *position, NULL);
}

void game_start(Game *game, const Rules *rules, const Position *start, KeySet *history) {
    const uint16_t *keys = rules->value;
    *game = (Game){
        .rules = rules,
        .position = *start,
        .total = position_total(start),
        .history = keys[KEY_REPETITION] ? history : NULL,
        .began = start->turn,
        .stage = keys[KEY_PIE] ? FIRST_TURN : UNDER_WAY,
        .choosy = keys[KEY_RELAY] || keys[KEY_AFTER_CAPTURE] == AFTER_RELAY || keys[KEY_SINGLES] ||
                  keys[KEY_REACH] || keys[KEY_GRAND_SLAM] == SLAM_ILLEGAL,
    };
    settle(game, opponent(start->turn), opponent(start->turn), false);
    if (game->history)
        game_remember(game, &game->position, true);
}

static void conclude(Game *game, Side mover, Side taker, bool again) {
    game->position.turn = (uint8_t)(again ? mover : opponent(mover));
    game->is_extra = again;
    if (game->stage != UNDER_WAY)
        game->stage = game->stage == MAY_SWAP || mover != game->began ? UNDER_WAY
                      : again                                         ? FIRST_TURN
                                                                      : MAY_SWAP;
    settle(game, mover, taker, true);
}

void game_conclude(Game *game, Side mover, bool again) {
    conclude(game, mover, mover, again);
}

FaultCode game_preview(const Game *game, Move move, Game *after, Event *event) {
    Side mover = game->position.turn;
    *after = *game;
    FaultCode code = try_move(game, &after->position, move, event);
    if (code != FAULT_NONE)
        return code;
    event->store_after = after->position.store[mover];
    conclude(after, mover, event->taker, event->again);
    event->passed = (after->position.turn == mover) != event->again;
    event->ending = after->ending;
    return FAULT_NONE;
}

void game_advance(Game *game, const Game *after) {
    if (game->history && !after->ending)
        game_remember(
            game, &after->position,
            memcmp(game->position.store, after->position.store, sizeof after->position.store) != 0);
    *game = *after;
}

FaultCode game_play(Game *game, Move move, Event *event) {
    Game after;
    FaultCode code = game_preview(game, move, &after, event);
    if (code == FAULT_NONE)
        game_advance(game, &after);
    return code;
}

int game_moves(const Game *game, Move moves[MAX_CHOICES], Event *events) {
    int candidates = game->ending ? 0 : list_candidates(game, moves);
    if (!events && !game->choosy && !must_feed(game))
        return candidates;
    int count = 0;
    for (int i = 0; i < candidates; i++) {
        Game after = *game;
        Event event;
        if (events ? game_preview(game, moves[i], &after, &event)
                   : try_move(game, &after.position, moves[i], &event))
            continue;
        if (events)
            events[count] = event;
        moves[count++] = moves[i];
    }
    return count;
}

void game_trace(const Game *game, Move move, HandfulVisitor *visit, void *context) {
    Position position = game->position;
    Event event = {.move = move};
    if (!move_is_swap(move))
        play_pit(&(Play){game->rules, game->is_extra, visit, context}, &position, move, &event);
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
