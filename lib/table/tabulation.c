#include "table/tabulation.h"

#include <errno.h>

#include "table/standings.h"

void tabulation_free(Tabulation *table) {
    opening_free(&table->after);
    grid_free(&table->grid);
    tournament_free(&table->tournament);
    openings_free(&table->openings);
    plies_free(&table->plies);
}

/* False if memory ran out. */
static bool count_game(Tabulation *table, const Verdict *verdict) {
    if (table->kind == OF_TRUNKS)
        return openings_add(&table->openings, verdict, table->depth, 0);
    if (table->kind == OF_OPENINGS) {
        uint32_t length = table->has_after ? opening_match(&table->after, verdict) : 0;
        return (table->has_after && length == 0) || length == verdict->length ||
               openings_add(&table->openings, verdict, length, table->depth);
    }
    table->tournament.keeps_rounds = table->kind == OF_CROSS;
    return tournament_add(&table->tournament, verdict);
}

bool tabulation_add(Tabulation *table, const Verdict *verdict) {
    Grid *grid = &table->grid;
    table->records++;
    if (grid->error || verdict->fault.code)
        return !grid->error;
    if (table->kind == OF_MOVES) {
        plies_write(&table->plies, grid, verdict, table->records);
        return grid_flush(grid);
    }
    if (!count_game(table, verdict))
        grid->error = ENOMEM;
    return !grid->error;
}

/* The notes come last, where a long table does not push them out of sight. */
static void finish_tournament(Tabulation *table) {
    Tournament *tournament = &table->tournament;
    Grid *grid = &table->grid;
    if (!tournament_rank(tournament)) {
        grid->error = ENOMEM;
        return;
    }
    (table->kind == OF_CROSS ? cross_write : standings_write)(tournament, grid);
    if (grid_flush(grid) && table->tell &&
        !tournament_tell(tournament, table->tell, table->tell_context))
        grid->error = ENOMEM;
}

bool tabulation_finish(Tabulation *table) {
    Grid *grid = &table->grid;
    if (grid->error || table->finished)
        return !grid->error;
    table->finished = true;
    if (table->kind == OF_MOVES)
        plies_finish(&table->plies, grid);
    else if (table->kind == OF_OPENINGS)
        openings_write_tree(&table->openings, grid);
    else if (table->kind == OF_TRUNKS)
        openings_write_trunks(&table->openings, grid);
    else
        finish_tournament(table);
    return grid_flush(grid);
}
