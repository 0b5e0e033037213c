#include <inttypes.h>

#include "common/filter.h"

static MancalaQuery *query;
static MancalaFault *refusal;
static const char *winner, *finished, *least, *most, *unique, *aliases, *invert, *count, *openings;

static void set(const char *option, const char *value) {
    if (value && !mancala_query_set(query, option, value, refusal))
        usage_error("--%s: %s", option, mancala_fault_message(refusal));
}

static void add_tag(const char *text) {
    set("tag", text);
}

static void add_player(const char *text) {
    set("player", text);
}

static void add_won_by(const char *text) {
    set("won-by", text);
}

static void add_lost_by(const char *text) {
    set("lost-by", text);
}

static void add_opening(const char *text) {
    set("opening", text);
}

static void add_position(const char *text) {
    set("reaches", text);
}

static const Option options[] = {
    {"tag", 0, "KEY=PATTERN", "a tag matches a glob, or is <, <=, > or >= N", NULL, add_tag},
    {"player", 0, "PATTERN", "either player's name matches a glob", NULL, add_player},
    {"won-by", 0, "PATTERN", "the winner's name does", NULL, add_won_by},
    {"lost-by", 0, "PATTERN", "the loser's name does", NULL, add_lost_by},
    {"winner", 0, "top|bottom|draw", "that is the result", &winner, NULL},
    {"finished", 0, NULL, "the rules ended the game", &finished, NULL},
    {"min-moves", 0, "N", "it has at least N moves", &least, NULL},
    {"max-moves", 0, "N", "it has at most N moves", &most, NULL},
    {"opening", 0, "MOVES", "it begins with these moves", NULL, add_opening},
    {"reaches", 0, "POSITION", "it passes this position; * is any count", NULL, add_position},
    {"unique", 0, NULL, "it is no repeat of an earlier match", &unique, NULL},
    {"aliases", 0, "FILE", "YAML that maps a name to its other spellings", &aliases, NULL},
    {"invert", 'v', NULL, "select the games that do not match", &invert, NULL},
    {"count", 'c', NULL, "write only the number of games", &count, NULL},
    {"openings", 0, "N", "write a table of the first N moves instead", &openings, NULL},
    {0},
};

/* Stops at a failure, with the reason in `filter->why`. */
static bool select_records(Filter *filter, MancalaTable *table) {
    uint64_t total = 0;
    for (const MancalaRecord *record; (record = filter_next_good(filter));) {
        bool selected;
        if (!mancala_query_test(query, record, &selected, filter->why) ||
            (selected && openings && !mancala_table_add(table, record, filter->why)))
            return false;
        total += selected;
        if (selected && !openings && !count)
            filter_pass(filter, record);
    }
    if (count)
        buffer_printf(&filter->out, "%" PRIu64 "\n", total);
    return !openings || mancala_table_finish(table, filter->why);
}

int main(int argc, char **argv) {
    static MancalaTable *table;
    if (!(query = mancala_query_new()) || !(refusal = mancala_fault_new()) ||
        !(table = mancala_table_new(output_take, NULL)))
        exit_for_memory();
    Usage usage = {"mancala-select", "Pass on the records that pass every test.",
                   "mancala-select --player 'ann*' --winner draw games.pgn", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    options_exclude(count, "count", openings, "openings");
    if (filter->to && (count || openings))
        usage_error("--to is for records, and --%s writes none", count ? "count" : "openings");
    filter_set(filter, "to", filter->to);
    filter_require(filter, !openings || mancala_table_set(table, "openings", openings, filter->why),
                   "openings");
    /* The options before --count are the query's. */
    for (const Option *option = options; option->value != &count; option++)
        set(option->name, option->value ? *option->value : NULL);
    mancala_query_on_note(query, inputs_note, &filter->inputs);
    mancala_query_watch(query, filter->reader);

    if (!select_records(filter, table))
        filter_fail(filter);
    mancala_table_free(table);
    mancala_query_free(query);
    mancala_fault_free(refusal);
    return filter_close(filter);
}
