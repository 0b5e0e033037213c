#include "common/filter.h"

static const char *each, *at, *explain;

static const Option options[] = {
    {"each", 0, NULL, "write the start, and the position after every move", &each, NULL},
    {"at", 0, "N", "write the position after N moves", &at, NULL},
    {"explain", 0, NULL, "tell the game in diagrams and words", &explain, NULL},
    {0},
};

int main(int argc, char **argv) {
    Usage usage = {"mancala-replay", "Play each record's moves and write its final position.",
                   "echo 'T4,T1,B5' | mancala-replay --explain", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    Showing showing = filter_moments(each || at ? each : explain, at);
    showing.explain = explain;
    filter_default_to(filter, explain ? &format_shorthand : &format_position);
    if (explain && !filter->writer.format->is_drawing)
        usage_error("--explain needs a diagram: --to shorthand, board, unicode or svg");
    for (const Verdict *record; (record = filter_next_good(filter));)
        filter_show(filter, record, &showing);
    return filter_close(filter);
}
