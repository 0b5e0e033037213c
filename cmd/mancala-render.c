#include <unistd.h>

#include "base/text.h"
#include "common/showing.h"

static ShowingOptions showing;
static const char *guide, *color = "auto";

static const Option options[] = {
    {"guide", 0, NULL, "say what each legal move would do", &guide, NULL},
    {"color", 0, "auto|always|never", "when the unicode board has colour", &color, NULL},
    SHOWING_OPTIONS(showing),
    {0},
};

int main(int argc, char **argv) {
    enum { AUTO };
    Usage usage = {"mancala-render",
                   "Draw each final position, or make a page that steps through the games.",
                   "echo 'T4,T1,B5' | mancala-render -t svg > board.svg", options,
                   "board|shorthand|unicode|svg|html"};
    Filter *filter = filter_open(usage, argc, argv);
    filter_to(filter, "board");
    if (filter->to && !(mancala_format_traits(filter->to) & MANCALA_DRAWS))
        usage_error("--to takes %s; mancala-replay writes %s", usage.to, filter->to);
    if (option_choice("color", color, "auto|always|never") == AUTO)
        color = output_wants_color(STDOUT_FILENO) ? "always" : "never";
    filter_set(filter, "color", color);
    if (guide && filter->to && text_choice(filter->to, "html") == 0)
        usage_error("--guide is for still pictures, not for html");
    filter_set(filter, "guide", guide);
    return show_records(filter, &showing, "board");
}
