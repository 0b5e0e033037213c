#include "common/filter.h"

static const char *list;

static const Option options[] = {
    {"list", 0, NULL, "list the formats and the rule sets", &list, NULL},
    {0},
};

static void write_list(Buffer *out) {
    buffer_text(out, "Formats:\n");
    for (size_t i = 0; i < format_count; i++)
        buffer_printf(out, "  %-10s %-4s %-5s  %s\n", formats[i]->name,
                      formats[i]->read ? "read" : "", format_writes(formats[i]) ? "write" : "",
                      formats[i]->summary);
    buffer_text(out, "\nRule sets:\n");
    for (size_t i = 0; i < rule_set_count; i++)
        buffer_printf(out, "  %-13s %s\n", rule_sets[i].name, rule_sets[i].source);
}

int main(int argc, char **argv) {
    Usage usage = {"mancala-convert",
                   "Write each record in another format: yaml, unless --to says otherwise.",
                   "mancala-convert -t ogn games.txt > games.ogn", options, NULL};
    Filter *filter = filter_open(usage, argc, argv);
    filter_default_to(filter, &format_yaml);
    if (list)
        write_list(&filter->out);
    for (const Verdict *record; !list && (record = filter_next_good(filter));)
        filter_write(filter, record);
    return filter_close(filter);
}
