/* The public functions for playing a game move by move. */
#include <errno.h>
#include <stdlib.h>

#include "api/api.h"
#include "notation/positions.h"
#include "referee/claims.h"
#include "rules/quick.h"

_Static_assert((int)MANCALA_MOST_MOVES == (int)MAX_CHOICES, "a list has room for every move");

void mancala_game_free(MancalaGame *game) {
    if (!game)
        return;
    keyset_free(&game->history);
    free(game->steps);
    free(game);
}

/* Gives up a new game that could not be filled. */
static MancalaGame *keep_if(bool filled, MancalaGame *game) {
    if (filled && !keyset_failed(&game->history))
        return game;
    mancala_game_free(game);
    errno = ENOMEM;
    return NULL;
}

static MancalaGame *new_game(const Rules *rules, const Position *start) {
    MancalaGame *game = calloc(1, sizeof *game);
    if (game) {
        game->rules = *rules;
        game->start = *start;
        game_start(&game->game, &game->rules, start, &game->history);
        /* A branch forgets no position, so any move can be taken back. */
        game->game = game_branch(&game->game);
        game->quick = quick_applies(&game->game);
    }
    return keep_if(game != NULL, game);
}

MancalaGame *mancala_game_from_position(const char *rules, const char *position,
                                        MancalaFault *why) {
    Record said = {.turn = NO_SIDE};
    Rules parsed;
    Position start;
    if (!api_rules(rules, &parsed, why))
        return NULL;
    if ((position &&
         !position_parse(scan_string(position, (Place){1, 1}), &said.start, &said.fault)) ||
        !claims_start(&said, &parsed, &start, &said.fault)) {
        api_fail(why, &said.fault);
        return NULL;
    }
    MancalaGame *game = new_game(&parsed, &start);
    if (!game)
        api_no_memory(why);
    return game;
}

MancalaGame *mancala_game_new(const char *rules) {
    return mancala_game_from_position(rules, NULL, NULL);
}

static FaultCode play(MancalaGame *game, Move move) {
    Step *steps = game->length < game->capacity
                      ? game->steps
                      : array_room(game->steps, game->length, &game->capacity, sizeof *steps);
    if (!steps)
        return FAULT_NO_MEMORY;
    game->steps = steps;
    Step *step = &steps[game->length];
    Event event;
    *step = (Step){game->game, move};
    step->before.parent_history = game->history.count;
    bool quick =
        game->quick && move_is_plain(move) && quick_play(&game->game, move_pit(move).index);
    FaultCode code = quick ? FAULT_NONE : game_play(&game->game, move, &event);
    if (code == FAULT_NONE && keyset_failed(&game->history)) {
        game->game = step->before;
        game_close_branch(&game->game);
        return FAULT_NO_MEMORY;
    }
    game->length += code == FAULT_NONE;
    return code;
}

MancalaGame *mancala_game_from_legal_part(const MancalaRecord *record, size_t ply) {
    if (!record->has_start || ply > record->length) {
        errno = EINVAL;
        return NULL;
    }
    MancalaGame *game = new_game(&record->rules, &record->start);
    bool sound = game != NULL;
    for (size_t i = 0; sound && i < ply; i++)
        sound = play(game, verdict_line(record, MAIN_LINE)[i]) == FAULT_NONE;
    return keep_if(sound, game);
}

MancalaGame *mancala_game_from_record(const MancalaRecord *record, size_t ply) {
    return mancala_game_from_legal_part(record, record->fault.code ? SIZE_MAX : ply);
}

/* A game's state as `owner` holds it; in a copy, the steps still point to the original. */
static Game owned(Game game, MancalaGame *owner) {
    game.rules = &owner->rules;
    game.history = game.history ? &owner->history : NULL;
    return game;
}

MancalaGame *mancala_game_copy(const MancalaGame *game) {
    enum { SPARE_STEPS = 64 };
    MancalaGame *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *game;
    copy->game = owned(game->game, copy);
    copy->history = (KeySet){0};
    for (uint32_t i = 0; i < game->history.count; i++)
        keyset_add(&copy->history, keyset_key(&game->history, i), sizeof(Position), NULL);
    copy->capacity = game->length + SPARE_STEPS;
    copy->steps = malloc(copy->capacity * sizeof(Step));
    if (copy->steps && game->length > 0)
        memcpy(copy->steps, game->steps, game->length * sizeof(Step));
    return keep_if(copy->steps != NULL, copy);
}

size_t mancala_game_moves(const MancalaGame *game, MancalaMove moves[MANCALA_MOST_MOVES]) {
    Move inner[MAX_CHOICES];
    int count = game_moves(&game->game, inner, NULL);
    int pits = game->start.pits;
    for (int i = 0; i < count; i++)
        moves[i] = api_move(pits, inner[i]);
    return (size_t)count;
}

bool mancala_game_is_legal(const MancalaGame *game, MancalaMove move) {
    Move inner;
    Game after;
    Event event;
    return api_inner_move(&game->game, move, &inner) &&
           game_preview(&game->game, inner, &after, &event) == FAULT_NONE;
}

const char *mancala_game_play(MancalaGame *game, MancalaMove move) {
    Move inner;
    FaultCode code = game->game.ending                           ? FAULT_GAME_OVER
                     : api_inner_move(&game->game, move, &inner) ? play(game, inner)
                                                                 : FAULT_NO_SUCH_PIT;
    return code == FAULT_NONE ? NULL : fault_code_name(code);
}

bool mancala_game_undo(MancalaGame *game) {
    if (game->length == 0)
        return api_refuse(NULL, "no move has been played");
    game->game = owned(game->steps[--game->length].before, game);
    game_close_branch(&game->game);
    return true;
}

size_t mancala_game_length(const MancalaGame *game) {
    return game->length;
}

int mancala_game_last(const MancalaGame *game, MancalaFact fact) {
    if (game->length == 0 || fact > MANCALA_AGAIN)
        return -1;
    Step step = game->steps[game->length - 1];
    Event event;
    step.before.rules = &game->rules;
    step.before.history = NULL;
    game_play(&step.before, step.move, &event);
    const int facts[] = {
        [MANCALA_MOVE] = api_move(game->start.pits, step.move),
        [MANCALA_MOVER] = (int)api_side(move_side(step.move)),
        [MANCALA_LANDING_SIDE] = (int)api_side(event.last.side),
        [MANCALA_LANDING_PIT] = event.last.index == STORE ? 0 : game->start.pits - event.last.index,
        [MANCALA_HANDFULS] = move_is_swap(step.move) ? 0 : event.relays + 1,
        [MANCALA_CAPTURED] = event.captured,
        [MANCALA_GAINED] = event.store_after - event.store_before,
        [MANCALA_CLAIMED] = event.made_claim || event.made_tuzdyk,
        [MANCALA_AGAIN] = event.again,
    };
    return facts[fact];
}

int mancala_game_pits(const MancalaGame *game) {
    return game->start.pits;
}

/* Its index is -1 if there is no such pit. */
static Hole hole_of(const MancalaGame *game, MancalaSide side, int pit) {
    int pits = game->start.pits;
    return (Hole){side == MANCALA_TOP ? TOP : BOTTOM, pit == 0                 ? STORE
                                                      : pit > 0 && pit <= pits ? pits - pit
                                                                               : -1};
}

int mancala_game_stones(const MancalaGame *game, MancalaSide side, int pit) {
    Hole hole = hole_of(game, side, pit);
    return hole.index < 0 ? -1 : (int)position_count(&game->game.position, hole);
}

int mancala_game_tuzdyk(const MancalaGame *game, MancalaSide side) {
    int index = game->game.position.tuzdyk[hole_of(game, side, 0).side];
    return index == NO_PIT ? 0 : game->start.pits - index;
}

int mancala_game_owner(const MancalaGame *game, MancalaSide side, int pit) {
    Hole hole = hole_of(game, side, pit);
    Side owner = hole.index < 0 ? NO_SIDE : position_owner(&game->game.position, hole);
    return owner == NO_SIDE ? -1 : (int)api_side(owner);
}

int mancala_game_score(const MancalaGame *game, MancalaSide side) {
    return position_score(&game->game.position, hole_of(game, side, 0).side);
}

MancalaSide mancala_game_turn(const MancalaGame *game) {
    return api_side(game->game.position.turn);
}

MancalaOutcome mancala_game_outcome(const MancalaGame *game) {
    return game->game.ending ? api_outcome(outcome_of_winner(game->game.winner))
                             : MANCALA_UNFINISHED;
}
