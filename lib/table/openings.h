/* How often each opening was played, and how it fared for one of the players. */
#ifndef TABLE_OPENINGS_H
#define TABLE_OPENINGS_H

#include "select/opening.h"
#include "table/score.h"

/* A trunk is rules, a start and some moves; a branch is one more move after a trunk or a branch. */
typedef struct OpeningRow {
    Score score;
    size_t name;     /* an offset in the table's names: a trunk's whole, or a branch's own move */
    size_t prefix;   /* the length of the name that a branch's move is added to */
    uint32_t parent; /* NO_ROW for a trunk */
    Dialect dialect; /* that of the trunk's first game */
} OpeningRow;

#define NO_ROW UINT32_MAX

/* All zeros has no games. */
typedef struct Openings {
    KeySet keys;
    OpeningRow *rows; /* by the numbers of their keys */
    uint32_t capacity;
    Buffer names;
    Buffer scratch;
} Openings;

void openings_free(Openings *openings);

/* Counts a game under the trunk of its first `length` moves, and under a branch for each of the
 * next `depth`, as far as it goes. False if memory ran out. */
bool openings_add(Openings *openings, const Verdict *verdict, Fortune fortune, uint32_t length,
                  uint32_t depth);

/* Each puts the commonest first, and a failure shows in the grid. The first writes the trunks, as
 * mancala-select does; the second each branch, and then those that grow from it, and
 * `by_sides` does so for Bottom's table and then for Top's. */
void openings_write_trunks(Openings *openings, Grid *grid);
void openings_write_trees(Openings openings[2], bool by_sides, Grid *grid);

#endif
