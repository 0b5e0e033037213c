/* A tournament as one page: its tables, its rounds, and the games that they lead to. */
#ifndef TABLE_BULLETIN_H
#define TABLE_BULLETIN_H

#include "stream/spool.h"
#include "stream/writer.h"
#include "table/standings.h"

/* All zeros has no games. */
typedef struct Bulletin {
    Writer writer;
    Spool games;
} Bulletin;

void bulletin_free(Bulletin *bulletin);

/* Keeps a record's moves for the page, unless its bout has some. A failure shows in the grid. */
void bulletin_add(Bulletin *bulletin, Bout *bout, const Verdict *verdict, Grid *grid);
void bulletin_finish(Bulletin *bulletin, const Ranking *ranking, Grid *grid);

#endif
