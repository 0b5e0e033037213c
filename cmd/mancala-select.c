#include <inttypes.h>
#include <locale.h>

#include "common/filter.h"
#include "select/opening.h"
#include "select/query.h"

static Query query;
static Fault fault;
static const char *winner, *finished, *least, *most, *unique, *invert, *count, *openings;

static void require(bool added, const char *option) {
    if (!added)
        usage_error("--%s: %s", option, fault.message);
}

/* Records are UTF-8 whatever the user's locale is, and so are the globs that match them. */
static void use_utf8(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        (void)setlocale(LC_CTYPE, "");
}

static void add_tag(const char *text) {
    use_utf8();
    require(query_add_tag(&query, text, &fault), "tag");
}

static void add_player(const char *text) {
    use_utf8();
    require(query_add_player(&query, text, &fault), "player");
}

static void add_opening(const char *text) {
    require(query_add_opening(&query, text, &fault), "opening");
}

static void add_position(const char *text) {
    require(query_add_position(&query, text, &fault), "reaches");
}

static const Option options[] = {
    {"tag", 0, "KEY=PATTERN", "a tag matches a glob, in either letter case", NULL, add_tag},
    {"player", 0, "PATTERN", "either player's name does", NULL, add_player},
    {"winner", 0, "WHO", "the result is top, bottom or draw", &winner, NULL},
    {"finished", 0, NULL, "the rules ended the game", &finished, NULL},
    {"min-moves", 0, "N", "it has at least N moves", &least, NULL},
    {"max-moves", 0, "N", "it has at most N moves", &most, NULL},
    {"opening", 0, "MOVES", "it begins with these moves", NULL, add_opening},
    {"reaches", 0, "POSITION", "it passes this position; * is any count", NULL, add_position},
    {"unique", 0, NULL, "it is no repeat of an earlier match", &unique, NULL},
    {"invert", 'v', NULL, "select the games that do not match", &invert, NULL},
    {"count", 'c', NULL, "write only the number of games", &count, NULL},
    {"openings", 0, "N", "write a table of the first N moves instead", &openings, NULL},
    {0},
};

int main(int argc, char **argv) {
    Usage usage = {"mancala-select", "Pass on the records that pass every test.",
                   "mancala-select --player 'ann*' --winner draw games.pgn", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    OpeningTable table = {.length =
                              openings ? option_number("openings", openings, 1, MAX_MOVES) : 0};
    options_exclude(count, "count", openings, "openings");
    if (filter->writer.format && (count || openings))
        usage_error("--to is for records, and --%s writes none", count ? "count" : "openings");
    query.winner = winner
                       ? BOTTOM_WINS + (Outcome)option_choice("winner", winner, "bottom|top|draw")
                       : NO_OUTCOME;
    query.finished = finished;
    query.least_moves = least ? option_number("min-moves", least, 0, HUGE_NUMBER) : 0;
    query.most_moves = most ? option_number("max-moves", most, 0, HUGE_NUMBER) : MAX_MOVES;
    query.unique = unique;
    filter->reader.referee.watch = query.watch.count ? &query.watch : NULL;

    uint64_t selected = 0;
    for (Verdict *record; (record = filter_next_good(filter));) {
        bool chosen = query_matches(&query, record) == !invert && !record->fault.code;
        selected += chosen;
        if (chosen && openings)
            openings_add(&table, record);
        else if (chosen && !count)
            filter_pass(filter, record);
        if (record->fault.code)
            inputs_fault(&filter->inputs, &record->fault);
    }
    if (count)
        buffer_printf(&filter->out, "%" PRIu64 "\n", selected);
    if (openings)
        openings_write(&table, &filter->out);
    openings_free(&table);
    query_free(&query);
    return filter_close(filter);
}
