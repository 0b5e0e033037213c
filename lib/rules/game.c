#include "rules/game.h"

#include "rules/ending.h"
#include "rules/rounds.h"

static Play play_of(const Game *game) {
    return (Play){game->rules, &game->position, game->is_extra,
                  .may_swap = game->stage == MAY_SWAP};
}

Moves game_moves(const Game *game) {
    Play play = play_of(game);
    return game->ending ? (Moves){.play = play} : legal_moves(&play);
}

static bool can_move(const Game *game) {
    Moves moves = game_moves(game);
    return moves_next(&moves);
}

/* Passes the turn if the rules allow that and the other side can move. */
static bool pass(Game *game) {
    if (game->rules->value[KEY_END] != END_BOTH)
        return false;
    game->position.turn ^= 1;
    game->is_extra = false;
    game->stage = game->stage == MAY_SWAP ? UNDER_WAY : game->stage;
    if (can_move(game))
        return true;
    game->position.turn ^= 1;
    return false;
}

static const PastPosition *shorten(const Game *game, const Position *position, PastPosition *past) {
    memcpy(past->pits, position->stones, sizeof past->pits);
    memcpy(past->stores, &position->stones[store_of(BOTTOM)], sizeof past->stores);
    memcpy(past->marked, position->marked, sizeof past->marked);
    past->turn = position->turn;
    past->round = game->round.number;
    return past;
}

bool game_recall(const Game *game, uint32_t number, Position *position) {
    PastPosition past;
    memcpy(&past, keyset_key(game->history, number), sizeof past);
    *position = game->position;
    memcpy(position->stones, past.pits, sizeof past.pits);
    memcpy(&position->stones[store_of(BOTTOM)], past.stores, sizeof past.stores);
    memcpy(position->marked, past.marked, sizeof past.marked);
    position->turn = (uint8_t)past.turn;
    return past.round == game->round.number;
}

static bool repeats(const Game *game, const int rows[2]) {
    bool counts =
        game->rules->value[KEY_REPETITION] == REPETITION_YES || (rows[BOTTOM] && rows[TOP]);
    PastPosition past;
    return counts &&
           keyset_find(game->history, shorten(game, &game->position, &past), sizeof past, NULL);
}

/* Ends the game, or the round, if the position calls for it. */
static void look_for_end(Game *game, Side last_mover, Side taker, bool may_repeat) {
    Position *position = &game->position;
    const int rows[2] = {position_row(position, BOTTOM), position_row(position, TOP)};
    game->ending = ending_by_counts(game->rules, position, rows, game->total);
    game->reseeded = !game->ending && game->rules->value[KEY_MANDARIN] && !rows[position->turn] &&
                     reseed(game->rules, position);
    if (!game->ending && !game->hasty && !can_move(game) && !pass(game))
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

static void count_round(Game *game) {
    Position *position = &game->position;
    sweep_rows(position);
    game->winner = (uint8_t)side_ahead(position);
    game->round = (RoundEnd){game->round.number + 1,
                             game->ending,
                             {position_store(position, BOTTOM), position_store(position, TOP)}};
}

static void settle(Game *game, Side last_mover, Side taker, bool may_repeat) {
    look_for_end(game, last_mover, taker, may_repeat);
    if (!game->ending || !game->rules->value[KEY_ROUNDS])
        return;
    count_round(game);
    if (!round_refill(game->rules, &game->position))
        return;
    Side opener = round_opener(game->rules, game->began, game->winner, last_mover);
    game->position.turn = game->began = (uint8_t)opener;
    game->total = position_total(&game->position);
    game->is_extra = false;
    game->swept[BOTTOM] = game->swept[TOP] = 0;
    look_for_end(game, opponent(opener), opponent(opener), false);
    if (game->ending)
        count_round(game);
}

KeyStatus game_remember(const Game *game, const Position *position, bool gained) {
    /* Within a round stones never leave a store, so nothing from before a gain can come back. */
    if (gained && !game->branch)
        keyset_truncate(game->history, 0);
    PastPosition past;
    return keyset_add(game->history, shorten(game, position, &past), sizeof past, NULL);
}

void game_start(Game *game, const Rules *rules, const Position *start, KeySet *history) {
    const uint16_t *keys = rules->value;
    *game = (Game){
        .rules = rules,
        .position = *start,
        .total = rules_worth(rules, start),
        .history = keys[KEY_REPETITION] ? history : NULL,
        .began = start->turn,
        .stage = keys[KEY_PIE] ? FIRST_TURN : UNDER_WAY,
    };
    settle(game, opponent(start->turn), opponent(start->turn), false);
    if (game->history)
        game_remember(game, &game->position, true);
}

void game_conclude(Game *game, Side mover, Side taker, bool again) {
    game->position.turn = (uint8_t)(again ? mover : opponent(mover));
    game->is_extra = again;
    if (game->stage != UNDER_WAY)
        game->stage = game->stage == MAY_SWAP || mover != game->began ? UNDER_WAY
                      : again                                         ? FIRST_TURN
                                                                      : MAY_SWAP;
    settle(game, mover, taker, true);
}

/* Does all that follows once the stones of a legal move have been moved. */
static void follow_up(Game *after, Event *event) {
    Side mover = event->mover;
    uint32_t rounds = after->round.number;
    event->store_after = position_store(&after->position, mover);
    event->again &= after->rules->value[KEY_PIE] != PIE_FIRST || after->stage != FIRST_TURN;
    if (event->two_ends) {
        after->position.turn = (uint8_t)opponent(mover);
        after->ending = ENDED_BY_TWO_ENDS;
        after->winner = (uint8_t)mover;
    } else {
        game_conclude(after, mover, event->taker, event->again);
    }
    bool new_round = after->round.number > rounds;
    if (new_round)
        event->round = after->round;
    event->gained =
        (new_round ? after->round.score[mover] : position_store(&after->position, mover)) -
        event->store_before;
    event->passed = !new_round && (after->position.turn == mover) != event->again;
    event->reseeded = after->reseeded;
    event->ending = after->ending;
}

FaultCode game_preview(const Game *game, Move move, Game *after, Event *event) {
    if (game->ending)
        return FAULT_GAME_OVER;
    Play play = play_of(game);
    *after = *game;
    FaultCode code = legal_play(&play, move, &after->position, event);
    if (code == FAULT_NONE)
        follow_up(after, event);
    return code;
}

bool game_next(const Game *game, Moves *moves, Game *after, Event *event) {
    *after = *game;
    if (!moves_play_next(moves, &after->position, event))
        return false;
    follow_up(after, event);
    return true;
}

void game_advance(Game *game, const Game *after) {
    bool gained = false;
    FOR_EACH_SIDE (side)
        gained |= position_store(&game->position, side) != position_store(&after->position, side);
    if (game->history && !after->ending)
        game_remember(after, &after->position, gained);
    *game = *after;
}

FaultCode game_play(Game *game, Move move, Event *event) {
    Game after;
    FaultCode code = game_preview(game, move, &after, event);
    if (code == FAULT_NONE)
        game_advance(game, &after);
    return code;
}

size_t game_list_moves(const Game *game, Move *moves, size_t room) {
    size_t count = 0;
    FOR_EACH_MOVE (legal, game)
        if (count++ < room)
            moves[count - 1] = legal.move;
    return count;
}

void game_trace(const Game *game, Move move, HandfulVisitor *visit, void *context) {
    Play play = play_of(game);
    Position after;
    Event event;
    play.visit = visit;
    play.context = context;
    legal_play(&play, move, &after, &event);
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
