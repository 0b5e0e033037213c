/* The public functions for tables. */
#include "table/tabulation.h"

#include <errno.h>
#include <stdlib.h>

#include "api/api.h"

MancalaTable *mancala_table_new(MancalaWrite *write, void *context) {
    Tabulation *table = malloc(sizeof *table);
    if (table)
        *table = (Tabulation){.depth = 1,
                              .grid = {.style = STYLE_TEXT, .write = write, .context = context},
                              .tournament.scoring = USUAL_SCORING};
    return table;
}

void mancala_table_free(MancalaTable *table) {
    if (table)
        tabulation_free(table);
    free(table);
}

static bool set_after(Tabulation *table, const char *value, MancalaFault *why) {
    Fault fault = {0};
    Opening after = {0};
    if (*value && !opening_parse(&after, value, &fault))
        return api_fail(why, &fault);
    opening_free(&table->after);
    table->after = after;
    table->has_after = *value;
    return true;
}

bool mancala_table_set(MancalaTable *table, const char *option, const char *value,
                       MancalaFault *why) {
    enum { OF, TO, POINTS, AFTER, DEPTH, OPENINGS };
    int choice = api_choice(option, "of|to|points|after|depth|openings", why);
    Fault fault = {0};
    if (choice >= 0 && !value)
        return api_refuse(why, "it needs a value");
    if (choice >= 0 && (table->records > 0 || table->finished))
        return api_refuse(why, "it must be set before the first record");
    switch (choice) {
    case OF:
        if ((choice = api_choice(value, "players|cross|openings|moves", why)) >= 0)
            table->kind = (TableKind)choice;
        return choice >= 0;
    case TO:
        if ((choice = api_choice(value, "text|csv|json|markdown", why)) >= 0)
            table->grid.style = (Style)choice;
        return choice >= 0;
    case POINTS:
        return scoring_parse(&table->tournament.scoring, value, &fault) || api_fail(why, &fault);
    case AFTER:
        return set_after(table, value, why);
    case DEPTH:
        return api_whole_number(value, 1, MAX_MOVES, &table->depth, why);
    case OPENINGS:
        if (!api_whole_number(value, 1, MAX_MOVES, &table->depth, why))
            return false;
        table->kind = OF_TRUNKS;
        return true;
    default:
        return false;
    }
}

void mancala_table_on_note(MancalaTable *table, MancalaNote *note, void *context) {
    table->tell = note;
    table->tell_context = context;
}

bool mancala_table_add(MancalaTable *table, const MancalaRecord *record, MancalaFault *why) {
    if (table->finished)
        return api_refuse(why, "the table is finished");
    return tabulation_add(table, record) || api_write_failed(why, table->grid.error);
}

bool mancala_table_finish(MancalaTable *table, MancalaFault *why) {
    return tabulation_finish(table) || api_write_failed(why, table->grid.error);
}
