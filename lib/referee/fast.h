/* The referee's fast paths: ordinary moves, with each row of the board in one vector, and sowing
 * as one addition from a table that the plain path fills. */
#ifndef REFEREE_FAST_H
#define REFEREE_FAST_H

#include "board/pattern.h"
#include "record/record.h"
#include "rules/game.h"

typedef struct SowingTable SowingTable;

/* An empty table that serves for any rules; free() it. NULL if memory ran out. */
SowingTable *sowing_table_new(void);

/* What a run of moves is played with. */
typedef struct FastPath {
    SowingTable *table;
    Dialect dialect;
    const Note *notes;
    const Watch *watch; /* or NULL */
} FastPath;

/* Plays moves of a game that is not over and has at most 255 stones, for as long as each is plainly
 * legal and rightly described, and returns how many. It stops before anything else (a fault, a
 * variation, a board that may be watched for) and leaves that move to the plain path, so it never
 * has to judge. */
typedef uint32_t FastLoop(const FastPath *path, Game *game, const Ply *plies, uint32_t count,
                          Move *played);

/* The fastest loop that takes these rules, or NULL. */
FastLoop *fast_loop_for(const Rules *rules);

#endif
