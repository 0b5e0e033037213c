/* What selecting and tables both ask of a game: which it is, who played it, and how they did. */
#ifndef SELECT_FACTS_H
#define SELECT_FACTS_H

#include "referee/verdict.h"

/* Replaces the contents of `key` with the game's rules, its start and its first `moves` moves. */
void game_identity(const Verdict *verdict, uint32_t moves, Buffer *key);

/* One of the usual tags, under the model's name for it or a format's; NULL if there is none. */
const char *game_tag(const Record *record, const char *model);

static inline const char *game_player(const Record *record, Side side) {
    return game_tag(record, side == TOP ? "top" : "bottom");
}

/* Gets a note. Its line and column are 0 if it is of no one record. */
typedef void Teller(void *context, size_t line, size_t column, const char *message);

typedef enum Fortune { WIN, DRAW, LOSS, UNDECIDED } Fortune;

static inline Fortune game_fortune(Outcome outcome, Side side) {
    return outcome == UNFINISHED                ? UNDECIDED
           : outcome == DRAWN                   ? DRAW
           : outcome == outcome_of_winner(side) ? WIN
                                                : LOSS;
}

#endif
