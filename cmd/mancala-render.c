#include <stdlib.h>
#include <unistd.h>

#include "common/filter.h"

static const char *each, *at, *guide, *color = "auto";

static const Option options[] = {
    {"each", 0, NULL, "draw the start, and the position after every move", &each, NULL},
    {"at", 0, "N", "draw the position after N moves", &at, NULL},
    {"guide", 0, NULL, "say what each legal move would do", &guide, NULL},
    {"color", 0, "auto|always|never", "when the unicode board has colour", &color, NULL},
    {0},
};

static bool wants_color(void) {
    enum { AUTO, ALWAYS };
    int choice = option_choice("color", color, "auto|always|never");
    const char *no_color = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    if (choice != AUTO)
        return choice == ALWAYS;
    return isatty(STDOUT_FILENO) && !(no_color && *no_color) &&
           !(term && strcmp(term, "dumb") == 0);
}

int main(int argc, char **argv) {
    Usage usage = {"mancala-render",
                   "Draw each final position: --to board (default), shorthand, unicode or svg.",
                   "echo 'T4,T1,B5' | mancala-render -t svg > board.svg", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    Showing showing = filter_moments(each, at);
    showing.guide = guide;
    filter_default_to(filter, &format_board);
    if (!filter->writer.format->is_drawing)
        usage_error("--to takes board, shorthand, unicode or svg; mancala-replay writes %s",
                    filter->writer.format->name);
    filter->writer.writing.color = wants_color();
    for (const Verdict *record; (record = filter_next_good(filter));)
        filter_show(filter, record, &showing);
    return filter_close(filter);
}
