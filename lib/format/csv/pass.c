/* Passes rows through in their own text, under their header. */
#include "format/csv/csv.h"

/* Rules may hold commas, but never quotes. */
static void add_rules(Buffer *out, const char *rules) {
    buffer_printf(out, "\"%s\"", rules);
}

static void pass_sheet(const Reading *reading, const Csv *csv, const char *rules, Buffer *out) {
    const Source *source = &reading->source;
    const char *text = source_text_at(source, source->kept.offset);
    size_t length = source_kept_length(source);
    while (length > 0 && is_space(text[length - 1]) && text[length - 1] != '\t')
        length--;
    source_add_text(source, text, text + length, out);
    buffer_char(out, '\n');
    if (rules) {
        buffer_printf(out, "%s%c", column_name(FIELD_RULES), csv->separator);
        add_rules(out, rules);
        buffer_char(out, '\n');
    }
    buffer_char(out, '\n');
}

/* Without byte-order marks: outside the quotes that it once stood in, one would break the line. */
static void add_line(Buffer *out, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = utf8_next(&text, end);
        if (character != BYTE_ORDER_MARK)
            utf8_add(out, character);
    }
    buffer_char(out, '\n');
}

/* Adds the header unless it stands above already, and says whether it has gained a column for
 * rules. Once it has, it keeps that, so that the table stays one. */
static bool pass_header(const Csv *csv, bool needs_rules, Buffer *above, Buffer *out) {
    const Buffer *own = &csv->header.text;
    const char *name = column_name(FIELD_RULES);
    bool starts_so =
        above->length >= own->length && memcmp(above->data, own->data, own->length) == 0;
    const char *rest = starts_so ? buffer_string(above) + own->length : NULL;
    bool has_gained = rest && *rest == csv->separator && strcmp(rest + 1, name) == 0;
    if (has_gained || (rest && !*rest && !needs_rules))
        return has_gained;
    bool first = above->length == 0;
    buffer_clear(above);
    buffer_add(above, own->data, own->length);
    if (needs_rules)
        buffer_printf(above, "%c%s", csv->separator, name);
    buffer_text(out, first ? "" : "\n");
    add_line(out, buffer_string(above));
    out->failed |= above->failed;
    return needs_rules;
}

static void pass_row(const Reading *reading, const Csv *csv, const char *rules, Buffer *above,
                     Buffer *out) {
    const Source *source = &reading->source;
    const CsvRow *row = &csv->row;
    const char *text = csv_row_text(row);
    uint32_t length = (uint32_t)source_kept_length(source) - 1;
    uint32_t column = csv->header.column[FIELD_RULES];
    bool is_whole = row->count > 0 && row->cells[row->count - 1].stop == length;
    if (!is_whole || row->filled > csv->header.count ||
        row->count <= csv->header.column[FIELD_MOVES])
        rules = NULL;
    if (pass_header(csv, rules && column == NO_COLUMN, above, out))
        column = csv->header.count;
    uint32_t from = length;
    uint32_t to = length;
    if (rules && column < row->count) {
        from = column > 0 ? row->cells[column - 1].stop + 1 : 0;
        to = row->cells[column].stop;
    }
    source_add_text_of(source, csv->header.start, text, text + from, out);
    /* Moves alone on a line are a row only while others follow, so they get their empty cells. */
    bool is_lone = is_whole && row->count == 1 && csv->header.column[FIELD_MOVES] == 0;
    uint32_t cells = rules ? column + 1 : is_lone ? csv->header.count : 0;
    for (uint32_t i = row->count; i < cells; i++)
        buffer_char(out, csv->separator);
    if (rules)
        add_rules(out, rules);
    source_add_text_of(source, csv->header.start, text + to, text + length + 1, out);
}

void csv_pass(const Reading *reading, const Csv *csv, const char *rules, Buffer *above,
              Buffer *out) {
    if (csv->in_table) {
        pass_row(reading, csv, rules, above, out);
    } else {
        buffer_clear(above);
        pass_sheet(reading, csv, rules, out);
    }
}
