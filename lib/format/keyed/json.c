#include "document/json.h"
#include "format/keyed/keyed.h"

static bool read_json(Reading *reading) {
    Tree *tree = reading_state(reading, sizeof *tree);
    Scan text = reading->slice.text;
    if (!tree)
        return false;
    json_read(text, tree, &reading->record.fault);
    keyed_read(reading, tree);
    reading->original.kept = !reading->slice.is_item;
    return true;
}

static bool read_json_tight(Reading *reading, Scan *text) {
    const char *end = memchr(text->at, '\n', (size_t)(text->end - text->at));
    Scan *line = &reading->slice.text;
    if (strncmp(text->at, "{\"", 2) != 0)
        return false;
    *line = *text;
    line->end = text->at = end ? end : text->end;
    return end && read_json(reading);
}

static void free_json(void *state) {
    tree_free(state);
}

static void write_json(Writing *writing, const Verdict *verdict) {
    keyed_write(writing, verdict, SYNTAX_JSON);
}

const Format format_json = {"json",
                            "whole records, an object a line",
                            .read_tight = read_json_tight,
                            .read = read_json,
                            .free_state = free_json,
                            .write_record = write_json,
                            .keeps_notes = true};
