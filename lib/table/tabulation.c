#include "table/tabulation.h"

#include <errno.h>

#include "table/standings.h"

void tabulation_free(Tabulation *table) {
    opening_free(&table->after);
    sheet_free(&table->sheet);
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
    Sheet *sheet = &table->sheet;
    table->records++;
    if (sheet->error || verdict->fault.code)
        return !sheet->error;
    if (table->kind == OF_MOVES) {
        plies_write(&table->plies, sheet, verdict, table->records);
        return sheet_flush(sheet);
    }
    if (!count_game(table, verdict))
        sheet->error = ENOMEM;
    return !sheet->error;
}

/* The notes come last, where a long table does not push them out of sight. */
static void finish_tournament(Tabulation *table) {
    Tournament *tournament = &table->tournament;
    Sheet *sheet = &table->sheet;
    if (!tournament_rank(tournament)) {
        sheet->error = ENOMEM;
        return;
    }
    (table->kind == OF_CROSS ? cross_write : standings_write)(tournament, sheet);
    if (sheet_flush(sheet) && table->tell &&
        !tournament_tell(tournament, table->tell, table->tell_context))
        sheet->error = ENOMEM;
}

bool tabulation_finish(Tabulation *table) {
    Sheet *sheet = &table->sheet;
    if (sheet->error || table->finished)
        return !sheet->error;
    table->finished = true;
    if (table->kind == OF_MOVES)
        plies_finish(&table->plies, sheet);
    else if (table->kind == OF_OPENINGS)
        openings_write_tree(&table->openings, sheet);
    else if (table->kind == OF_TRUNKS)
        openings_write_trunks(&table->openings, sheet);
    else
        finish_tournament(table);
    return sheet_flush(sheet);
}
