/* The public functions for playing a game move by move. */
#include <errno.h>
#include <stdlib.h>

#include "api/api.h"
#include "notation/positions.h"
#include "packed/packed.h"
#include "referee/claims.h"

void mancala_game_free(MancalaGame *game) {
    if (!game)
        return;
    keyset_free(&game->history);
    free(game->steps);
    free(game->packing);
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
        if ((game->packing = malloc(sizeof *game->packing)) && packing_take(game->packing, rules))
            packing_survey(game->packing, &game->game);
    }
    return keep_if(game && game->packing, game);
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
    bool played = packed_play_game(game->packing, &game->game, move);
    FaultCode code = played ? FAULT_NONE : game_play(&game->game, move, &event);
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
        keyset_add(&copy->history, keyset_key(&game->history, i), game->history.entries[i].length,
                   NULL);
    copy->capacity = game->length + SPARE_STEPS;
    copy->steps = malloc(copy->capacity * sizeof(Step));
    if (copy->steps && game->length > 0)
        memcpy(copy->steps, game->steps, game->length * sizeof(Step));
    if ((copy->packing = malloc(sizeof *copy->packing)))
        packing_copy(copy->packing, game->packing);
    return keep_if(copy->steps && copy->packing, copy);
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
    if (game->length == 0 || fact > MANCALA_LANDING_HOLE)
        return -1;
    Step step = game->steps[game->length - 1];
    Event event;
    step.before.rules = &game->rules;
    step.before.history = NULL;
    game_play(&step.before, step.move, &event);
    Geometry geometry = game->start.geometry;
    const int facts[] = {
        [MANCALA_MOVE] = api_move(geometry, event.mover, step.move),
        [MANCALA_MOVER] = (int)api_side(event.mover),
        [MANCALA_LANDING_SIDE] = (int)api_side(hole_side(event.last)),
        [MANCALA_LANDING_PIT] =
            hole_is_store(event.last) ? 0 : geometry_number(geometry, event.last),
        [MANCALA_HANDFULS] = move_is_swap(step.move) ? 0 : event.relays + 1,
        [MANCALA_CAPTURED] = event.captured,
        [MANCALA_GAINED] = event.store_after - event.store_before,
        [MANCALA_CLAIMED] = event.made_claim || event.made_tuzdyk,
        [MANCALA_AGAIN] = event.again,
        [MANCALA_LANDING_HOLE] = geometry_ordinal(geometry, event.last),
    };
    return facts[fact];
}
