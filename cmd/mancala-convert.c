#include <stdlib.h>

#include "common/filter.h"

static const char *list, *describe, *strip;

static const Option options[] = {
    {"strip", 0, "LIST", "drop any of comments, variations, marks and tags", &strip, NULL},
    {"list", 0, NULL, "list the formats and the rule sets", &list, NULL},
    {"describe", 0, "RULES", "tell how a game is played, in plain words", &describe, NULL},
    {0},
};

static void add_owned(Buffer *out, char *text) {
    if (!text)
        exit_for_memory();
    buffer_text(out, text);
    free(text);
}

static void write_list(Buffer *out) {
    const char *name;
    buffer_text(out, "Formats:\n");
    for (size_t i = 0; (name = mancala_format_name(i)); i++) {
        unsigned traits = mancala_format_traits(name);
        buffer_printf(out, "  %-12s %-4s %-5s  %s\n", name, traits & MANCALA_READS ? "read" : "",
                      traits & MANCALA_WRITES ? "write" : "", mancala_format_summary(name));
    }
    buffer_text(out, "\nRule sets:\n");
    for (size_t i = 0; (name = mancala_rules_name(i)); i++) {
        buffer_printf(out, "  %-19s ", name);
        add_owned(out, mancala_rules_summary(name, NULL));
        buffer_char(out, '\n');
    }
}

int main(int argc, char **argv) {
    Usage usage = {"mancala-convert",
                   "Write each record in another format: yaml, unless --to says otherwise.",
                   "mancala-convert -t ogn games.txt > games.ogn", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    options_exclude(list, "list", describe, "describe");
    if (list) {
        write_list(&filter->out);
    } else if (describe) {
        char *rules = filter_load_rules(filter, "describe", describe);
        add_owned(&filter->out, mancala_rules_describe(rules, NULL));
        free(rules);
    } else {
        filter_to(filter, "yaml");
        filter_set(filter, "strip", strip);
        for (const MancalaRecord *record; (record = filter_next_good(filter));)
            filter_write(filter, record);
    }
    return filter_close(filter);
}
