/* The public functions for playing a game move by move. */
#include <errno.h>
#include <stdlib.h>

#include "api/outcome.h"
#include "catalog/rules_text.h"
#include "referee/scene.h"

struct MancalaGame {
    Rules rules;
    KeySet history;
    Game game;
};

static MancalaGame *new_game(const Rules *rules, const Position *start) {
    MancalaGame *game = calloc(1, sizeof *game);
    if (game) {
        game->rules = *rules;
        game_start(&game->game, &game->rules, start, &game->history);
    }
    return game;
}

MancalaGame *mancala_game_new(const char *rules) {
    Rules parsed;
    Fault fault = {0};
    if (!rules || !rules_parse(rules, (Place){0}, &parsed, &fault)) {
        errno = EINVAL;
        return NULL;
    }
    Position start;
    rules_start(&parsed, rules_first(&parsed), &start);
    return new_game(&parsed, &start);
}

MancalaGame *mancala_game_from_record(const MancalaRecord *record, size_t ply) {
    if (record->fault.code || ply > record->length) {
        errno = EINVAL;
        return NULL;
    }
    MancalaGame *game = new_game(&record->rules, &record->start);
    Event event;
    for (size_t i = 0; game && i < ply; i++) {
        if (game_play(&game->game, verdict_line(record, MAIN_LINE)[i], &event) != FAULT_NONE) {
            mancala_game_free(game);
            errno = ENOMEM;
            return NULL;
        }
    }
    return game;
}

void mancala_game_free(MancalaGame *game) {
    if (game)
        keyset_free(&game->history);
    free(game);
}

/* The pit's index, or -1. */
static int index_of(const MancalaGame *game, int pit) {
    int pits = game->game.position.pits;
    return pit >= 1 && pit <= pits ? pits - pit : -1;
}

static Side private_side(MancalaSide side) {
    return side == MANCALA_TOP ? TOP : BOTTOM;
}

bool mancala_game_is_legal(const MancalaGame *game, int pit) {
    Event event;
    return index_of(game, pit) >= 0 &&
           game_preview(&game->game,
                        move_from((Hole){game->game.position.turn, index_of(game, pit)}, false),
                        &(Game){0}, &event) == FAULT_NONE;
}

const char *mancala_game_play(MancalaGame *game, int pit) {
    Event event;
    FaultCode code =
        index_of(game, pit) < 0
            ? FAULT_NO_SUCH_PIT
            : game_play(&game->game,
                        move_from((Hole){game->game.position.turn, index_of(game, pit)}, false),
                        &event);
    return code == FAULT_NONE ? NULL : fault_code_name(code);
}

int mancala_game_pits(const MancalaGame *game) {
    return game->game.position.pits;
}

int mancala_game_stones(const MancalaGame *game, MancalaSide side, int pit) {
    Hole hole = {private_side(side), pit == 0 ? STORE : index_of(game, pit)};
    return hole.index < 0 ? -1 : (int)position_count(&game->game.position, hole);
}

int mancala_game_tuzdyk(const MancalaGame *game, MancalaSide side) {
    const Position *position = &game->game.position;
    int index = position->tuzdyk[private_side(side)];
    return index == NO_PIT ? 0 : position->pits - index;
}

MancalaSide mancala_game_turn(const MancalaGame *game) {
    return game->game.position.turn == TOP ? MANCALA_TOP : MANCALA_BOTTOM;
}

MancalaOutcome mancala_game_outcome(const MancalaGame *game) {
    const uint16_t *store = game->game.position.store;
    return game->game.ending ? public_outcome(outcome_of_score(store[BOTTOM], store[TOP]))
                             : MANCALA_UNFINISHED;
}
