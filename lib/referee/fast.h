/* The referee's fast path: ordinary moves, with each row of the board in one vector, and sowing
 * as one addition from a table that the plain path fills. */
#ifndef REFEREE_FAST_H
#define REFEREE_FAST_H

#include "board/pattern.h"
#include "record/record.h"

typedef struct SowingTable SowingTable;

/* An empty table that serves for any rules; free() it. NULL if memory ran out. */
SowingTable *sowing_table_new(void);

/* What a run of moves is played with. */
typedef struct FastPath {
    SowingTable *table;
    Notation notation;
    const Watch *watch; /* or NULL */
} FastPath;

/* Plays moves for as long as each is legal, rightly described and uneventful, and returns how
 * many. It stops before anything else (a fault, an ending, a new tuzdyk, a variation, a board
 * that may be watched for) and leaves that move to the plain path, so it never has to judge. */
uint32_t fast_forward(const FastPath *path, Game *game, Ply *moves, uint32_t count);

#endif
