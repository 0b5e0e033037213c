/* One of the tables, from the games that go in to the bytes that come out. */
#ifndef TABLE_TABULATION_H
#define TABLE_TABULATION_H

#include "table/bulletin.h"
#include "table/notes.h"
#include "table/openings.h"
#include "table/plies.h"

/* Those up to OF_NAMES are of a tournament. OF_TRUNKS is what mancala-select --openings writes. */
typedef enum TableKind {
    OF_PLAYERS,
    OF_CROSS,
    OF_TEAMS,
    OF_RATINGS,
    OF_RULES,
    OF_NAMES,
    OF_OPENINGS,
    OF_MOVES,
    OF_TRUNKS
} TableKind;

/* Set up the grid and the tournament, set `regulations` and `depth`, and leave the rest zero. */
typedef struct MancalaTable {
    TableKind kind;
    Regulations regulations;
    bool has_after;
    Opening after;
    uint32_t depth;
    char *player; /* whose openings are counted; NULL for anyone's */
    Hearer hearer;

    uint64_t records;
    bool finished;
    bool found_player;
    Grid grid;
    Tournament tournament;
    Bulletin bulletin;
    Openings openings[2]; /* the player's with each side; without one, all are in the first */
    Plies plies;
} Tabulation;

void tabulation_free(Tabulation *table);

/* After a failure, `grid.error` says why, and the table takes and writes no more. A record that
 * contradicts an earlier one is no failure, but sets the fault. */
bool tabulation_add(Tabulation *table, const Verdict *verdict, Fault *fault);
bool tabulation_finish(Tabulation *table);

#endif
