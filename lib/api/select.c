/* The public functions for selecting. */
#include <stdlib.h>

#include "api/api.h"
#include "select/aliases.h"
#include "select/query.h"

MancalaQuery *mancala_query_new(void) {
    Query *query = calloc(1, sizeof *query);
    if (query)
        query->most_moves = MAX_MOVES;
    return query;
}

void mancala_query_free(MancalaQuery *query) {
    if (query)
        query_free(query);
    free(query);
}

static bool set_winner(Query *query, const char *value, MancalaFault *why) {
    int choice = api_choice(value, "bottom|top|draw", why);
    if (choice >= 0)
        query->winner = BOTTOM_WINS + (Outcome)choice;
    return choice >= 0;
}

bool mancala_query_set(MancalaQuery *query, const char *option, const char *value,
                       MancalaFault *why) {
    enum {
        FINISHED,
        UNIQUE,
        INVERT,
        TAG,
        PLAYER,
        WON,
        LOST,
        OPENING,
        REACHES,
        WINNER,
        MIN,
        MAX,
        ALIASES,
        ALIASES_TEXT
    };
    int choice = api_choice(option,
                            "finished|unique|invert|tag|player|won-by|lost-by|opening|reaches|"
                            "winner|min-moves|max-moves|aliases|aliases-text",
                            why);
    Fault fault = {0};
    if (choice > INVERT && !value)
        return api_refuse(why, "it needs a value");
    switch (choice) {
    case FINISHED:
        return query->finished = true;
    case UNIQUE:
        return query->unique = true;
    case INVERT:
        return query->invert = true;
    case TAG:
        return query_add_tag(query, value, &fault) || api_fail(why, &fault);
    case PLAYER:
        return query_add_player(query, TEST_PLAYER, value, &fault) || api_fail(why, &fault);
    case WON:
        return query_add_player(query, TEST_WON_BY, value, &fault) || api_fail(why, &fault);
    case LOST:
        return query_add_player(query, TEST_LOST_BY, value, &fault) || api_fail(why, &fault);
    case OPENING:
        return query_add_opening(query, value, &fault) || api_fail(why, &fault);
    case REACHES:
        return query_add_position(query, value, &fault) || api_fail(why, &fault);
    case WINNER:
        return set_winner(query, value, why);
    case MIN:
        return api_whole_number(value, 0, HUGE_NUMBER, &query->least_moves, why);
    case MAX:
        return api_whole_number(value, 0, HUGE_NUMBER, &query->most_moves, why);
    case ALIASES:
    case ALIASES_TEXT:
        query->has_aliases = true;
        return (choice == ALIASES ? aliases_from_file : aliases_from_text)(&query->names, value,
                                                                           &fault) ||
               api_fail(why, &fault);
    default:
        return false;
    }
}

void mancala_query_on_note(MancalaQuery *query, MancalaNote *note, void *context) {
    query->tell = note;
    query->tell_context = context;
}

void mancala_query_watch(MancalaQuery *query, MancalaReader *reader) {
    query_watch(query, &reader->reader.referee, &reader->reader.verdict);
}

bool mancala_query_test(MancalaQuery *query, const MancalaRecord *record, bool *selected,
                        MancalaFault *why) {
    query->failed = false;
    *selected = !record->fault.code && query_selects(query, record) && !query->failed;
    return !query->failed || api_no_memory(why);
}
