#include "coach/tale.h"

enum { MOST_WAITING_MOVES = 99 };

void tale_of(const Game *game, const Sequel *sequel, Tale *tale) {
    bool scores = game->rules->value[KEY_GOAL] == GOAL_MOST;
    tale->mover = game->position.turn;
    tale->end = *game;
    tale->told = 0;
    for (tale->length = 0; tale->length < sequel->length; tale->length++) {
        Position before = tale->end.position;
        Event event;
        game_play(&tale->end, sequel->moves[tale->length], &event);
        if (tale->told == TOLD_MOVES || move_is_swap(event.move) || tale->told < tale->length)
            continue;
        tale->events[tale->told] = event;
        tale->games[tale->told] = tale->end;
        FOR_EACH_SIDE (side)
            tale->gains[tale->told][side] =
                scores && !event.round.number
                    ? position_score(&tale->end.position, side) - position_score(&before, side)
                    : event.in_passing[side] + (side == event.mover ? event.captured : 0);
        tale->told++;
    }
}

static int within(const Tale *tale, int moves) {
    return moves < tale->told ? moves : tale->told;
}

int tale_gain(const Tale *tale, Side side, int moves) {
    int gain = 0;
    for (int i = 0; i < within(tale, moves); i++)
        gain += tale->gains[i][side];
    return gain;
}

int tale_balance(const Tale *tale, int moves) {
    return tale_gain(tale, tale->mover, moves) - tale_gain(tale, opponent(tale->mover), moves);
}

int tale_best_capture(const Tale *tale, Side side, int moves) {
    int best = -1;
    for (int i = 0; i < within(tale, moves); i++)
        if (tale->events[i].mover == side &&
            tale->events[i].captured > (best < 0 ? 0 : tale->events[best].captured))
            best = i;
    return best;
}

int tale_claim(const Tale *tale, Side side, int moves) {
    for (int i = 0; i < within(tale, moves); i++)
        if (tale->events[i].mover == side &&
            (tale->events[i].made_tuzdyk || tale->events[i].made_claim))
            return i;
    return -1;
}

static bool has_house(const Game *game, Side side) {
    return game->position.marked[HOUSE] & position_pits(&game->position, side);
}

int tale_house_lost(const Tale *tale, const Game *game, Side side, int moves) {
    for (int i = 0; has_house(game, side) && i < within(tale, moves); i++)
        if (!has_house(&tale->games[i], side))
            return i;
    return -1;
}

/* Plays the last pit that keeps all its stones in the row, as that disturbs the others least. */
static bool wait_once(Game *game, Side side) {
    Game start = *game;
    Game after;
    Event event;
    bool found = false;
    start.position.turn = (uint8_t)side;
    start.ending = NOT_OVER;
    for (Moves moves = game_moves(&start); game_next(&start, &moves, &after, &event);) {
        if (after.ending ||
            position_row(&after.position, opponent(side)) >
                position_row(&start.position, opponent(side)) ||
            event.captured)
            continue;
        *game = after;
        found = true;
    }
    return found;
}

int waiting_moves(const Game *game, Side side) {
    Game rest = *game;
    int count = 0;
    rest.history = NULL;
    while (count < MOST_WAITING_MOVES && wait_once(&rest, side))
        count++;
    return count;
}
