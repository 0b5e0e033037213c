#include "base/text.h"
#include "common/filter.h"

static const char *of, *points, *tiebreaks, *aliases, *trust, *after, *depth, *player;

static const Option options[] = {
    {"of", 0, "players|cross|teams|ratings|rules|names|openings|moves",
     "the table (default: players)", &of, NULL},
    {"points", 0, "WIN,DRAW,LOSS", "what a game earns (default: 1,0.5,0)", &points, NULL},
    {"tiebreaks", 0, "LIST", "in order (default: buchholz,sonneborn-berger)", &tiebreaks, NULL},
    {"aliases", 0, "FILE", "YAML that maps a name to its other spellings", &aliases, NULL},
    {"trust-results", 0, NULL, "count a faulty game by its claimed result", &trust, NULL},
    {"after", 0, "MOVES", "the openings that begin with these moves", &after, NULL},
    {"depth", 0, "N", "and N more moves of them (default: 1)", &depth, NULL},
    {"player", 0, "NAME", "the openings of this player, with each side", &player, NULL},
    {0},
};

static void set(Filter *filter, MancalaTable *table, const char *option, const char *value) {
    filter_require(filter, !value || mancala_table_set(table, option, value, filter->why), option);
}

static void only_for(const char *option, const char *value, const char *kinds) {
    if (value && text_choice(of ? of : "players", kinds) < 0)
        usage_error("--%s is for --of %s", option, kinds);
}

/* Stops at a failure, with the reason in `filter->why`. */
static bool fill(Filter *filter, MancalaTable *table) {
    for (const MancalaRecord *record; (record = filter_next(filter));) {
        if (mancala_record_fault(record))
            filter_report(filter, record);
        if (filter->inputs.record == 1 &&
            !mancala_table_set(table, "source", filter->inputs.name, filter->why))
            return false;
        if (mancala_table_add(table, record, filter->why))
            continue;
        if (fault_is_trouble(filter->why))
            return false;
        filter_fail(filter);
    }
    return mancala_table_finish(table, filter->why);
}

int main(int argc, char **argv) {
    static MancalaTable *table;
    Usage usage = {
        "mancala-table", "Make standings, a bulletin, ratings, opening trees and rows of moves.",
        "mancala-table --of openings --depth 2 games.pgn", options, "text|csv|json|markdown|html"};
    Filter *filter = filter_open(usage, argc, argv);
    if (!(table = mancala_table_new(output_take, NULL)))
        exit_for_memory();
    for (const Option *option = options; option->name; option++)
        set(filter, table, option->name, *option->value);
    set(filter, table, "to", filter->to);
    only_for("points", points, "players|cross|teams");
    only_for("tiebreaks", tiebreaks, "players|cross");
    only_for("trust-results", trust, "players|cross|teams|ratings|rules|names");
    only_for("player", player, "openings");
    only_for("after", after, "openings");
    only_for("depth", depth, "openings");
    mancala_table_on_note(table, inputs_note, &filter->inputs);

    if (!fill(filter, table))
        filter_fail(filter);
    mancala_table_free(table);
    return filter_close(filter);
}
