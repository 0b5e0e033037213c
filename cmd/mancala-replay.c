#include "common/showing.h"

static ShowingOptions showing;
static const char *explain;

static const Option options[] = {
    {"explain", 0, NULL, "tell the game in diagrams and words", &explain, NULL},
    SHOWING_OPTIONS(showing),
    {0},
};

int main(int argc, char **argv) {
    Usage usage = {"mancala-replay", "Play each record's moves and write its final position.",
                   "echo 'T4,T1,B5' | mancala-replay --explain", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    const char *usual = explain ? "shorthand" : "position";
    filter_to(filter, usual);
    if (explain && !(mancala_format_traits(filter->to ? filter->to : usual) & MANCALA_DRAWS))
        usage_error("--explain needs a diagram: --to shorthand, board, unicode or svg");
    filter_set(filter, "explain", explain);
    if (!showing.each && !showing.at)
        showing.each = explain;
    return show_records(filter, &showing, usual);
}
