/* The public functions for tables. */
#include "table/tabulation.h"

#include <errno.h>
#include <stdlib.h>

#include "api/api.h"
#include "select/aliases.h"
#include "table/elo.h"

MancalaTable *mancala_table_new(MancalaWrite *write, void *context) {
    Tabulation *table = malloc(sizeof *table);
    if (table)
        *table = (Tabulation){.depth = 1,
                              .grid = {.style = STYLE_TEXT, .write = write, .context = context},
                              .regulations = USUAL_REGULATIONS,
                              .tournament.source = NO_NAME};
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

static bool set_shape(Tabulation *table, int kind, int style, MancalaFault *why) {
    if (kind < 0 || style < 0)
        return false;
    if (style == STYLE_HTML && kind > OF_TEAMS)
        return api_refuse(why,
                          "html is the bulletin, which has the players, cross and teams tables");
    table->kind = (TableKind)kind;
    table->grid.style = (Style)style;
    return true;
}

static bool set_player(Tabulation *table, const char *value, MancalaFault *why) {
    if (!tag_has_value(value))
        return api_refuse(why, "'%s' is no name", quote_string(value).text);
    free(table->player);
    return (table->player = strdup(value)) || api_no_memory(why);
}

static bool set_source(Tournament *tournament, const char *value, MancalaFault *why) {
    return keyset_add(&tournament->sources, value, strlen(value), &tournament->source) !=
               KEY_NO_MEMORY ||
           api_no_memory(why);
}

bool mancala_table_set(MancalaTable *table, const char *option, const char *value,
                       MancalaFault *why) {
    enum {
        TRUST,
        OF,
        TO,
        POINTS,
        ORDER,
        ALIASES,
        ALIASES_TEXT,
        AFTER,
        DEPTH,
        PLAYER,
        TRUNKS,
        SOURCE
    };
    int choice = api_choice(option,
                            "trust-results|of|to|points|tiebreaks|aliases|aliases-text|after|depth|"
                            "player|openings|source",
                            why);
    Names *names = &table->tournament.known.names;
    Fault fault = {0};
    if (choice > TRUST && !value)
        return api_refuse(why, "it needs a value");
    if (choice >= 0 && choice != SOURCE && (table->records > 0 || table->finished))
        return api_refuse(why, "it must be set before the first record");
    switch (choice) {
    case TRUST:
        return table->tournament.known.trusts_results = true;
    case OF:
        choice = api_choice(value, "players|cross|teams|ratings|rules|names|openings|moves", why);
        return set_shape(table, choice, (int)table->grid.style, why);
    case TO:
        choice = api_choice(value, "text|csv|json|markdown|html", why);
        return set_shape(table, (int)table->kind, choice, why);
    case POINTS:
        return scoring_parse(&table->regulations.scoring, value, &fault) || api_fail(why, &fault);
    case ORDER:
        return tiebreaks_parse(&table->regulations, value, &fault) || api_fail(why, &fault);
    case ALIASES:
        return aliases_from_file(names, value, &fault) || api_fail(why, &fault);
    case ALIASES_TEXT:
        return aliases_from_text(names, value, &fault) || api_fail(why, &fault);
    case AFTER:
        return set_after(table, value, why);
    case DEPTH:
        return api_whole_number(value, 1, MAX_MOVES, &table->depth, why);
    case PLAYER:
        return set_player(table, value, why);
    case TRUNKS:
        return api_whole_number(value, 1, MAX_MOVES, &table->depth, why) &&
               set_shape(table, OF_TRUNKS, (int)table->grid.style, why);
    case SOURCE:
        return set_source(&table->tournament, value, why);
    default:
        return false;
    }
}

void mancala_table_on_note(MancalaTable *table, MancalaNote *note, void *context) {
    table->hearer = (Hearer){note, context};
}

bool mancala_table_add(MancalaTable *table, const MancalaRecord *record, MancalaFault *why) {
    if (table->finished)
        return api_refuse(why, "the table is finished");
    Fault fault;
    fault_clear(&fault);
    if (!tabulation_add(table, record, &fault))
        return api_write_failed(why, table->grid.error);
    return !fault.code || api_fail(why, &fault);
}

bool mancala_table_finish(MancalaTable *table, MancalaFault *why) {
    return tabulation_finish(table) || api_write_failed(why, table->grid.error);
}

double mancala_elo(double score) {
    return elo_of_odds(log(score) - log(1 - score));
}

double mancala_score_error(double wins, double draws, double losses) {
    return score_error(wins, draws, losses);
}
