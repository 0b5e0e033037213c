/* One of the tables, from the games that go in to the bytes that come out. */
#ifndef TABLE_TABULATION_H
#define TABLE_TABULATION_H

#include "table/openings.h"
#include "table/plies.h"
#include "table/tournament.h"

/* OF_TRUNKS is the list that mancala-select --openings writes. */
typedef enum TableKind { OF_PLAYERS, OF_CROSS, OF_OPENINGS, OF_MOVES, OF_TRUNKS } TableKind;

/* Set up the grid and the tournament, set `depth`, and leave the rest zero. */
typedef struct MancalaTable {
    TableKind kind;
    bool has_after;
    Opening after;
    uint32_t depth;
    Teller *tell; /* or NULL */
    void *tell_context;

    uint64_t records;
    bool finished;
    Grid grid;
    Tournament tournament;
    Openings openings;
    Plies plies;
} Tabulation;

void tabulation_free(Tabulation *table);

/* After a failure, `grid.error` says why, and the table takes and writes no more. A faulty record
 * only gets its number. */
bool tabulation_add(Tabulation *table, const Verdict *verdict);
bool tabulation_finish(Tabulation *table);

#endif
