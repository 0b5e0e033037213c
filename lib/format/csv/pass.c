/* Passes rows through in their own text, under their header. */
#include "document/csv_cell.h"
#include "format/csv/csv.h"

/* Rules may hold commas, but never quotes. */
static void pass_sheet(const Reading *reading, Scan text, const char *rules, Buffer *out) {
    char separator = reading->slice.layout.separator;
    buffer_span(out, text.at, text.end);
    buffer_text(out, separator == '|' && rules ? "\n|" : "\n");
    if (rules)
        buffer_printf(out, "%s%c\"%s\"\n", column_name(FIELD_RULES), separator, rules);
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
static bool pass_header(const Csv *csv, char separator, bool needs_rules, Buffer *above,
                        Buffer *out) {
    const Buffer *own = &(Buffer){csv->header.data + csv->heading_length,
                                  .length = csv->header.length - csv->heading_length};
    const char *name = column_name(FIELD_RULES);
    bool starts_so =
        above->length >= own->length && memcmp(above->data, own->data, own->length) == 0;
    const char *rest = starts_so ? buffer_string(above) + own->length : NULL;
    bool has_gained = rest && *rest == separator && strcmp(rest + 1, name) == 0;
    if (has_gained || (rest && !*rest && !needs_rules))
        return has_gained;
    bool first = above->length == 0;
    buffer_clear(above);
    buffer_add(above, own->data, own->length);
    if (needs_rules)
        buffer_printf(above, "%c%s", separator, name);
    buffer_text(out, first ? "" : "\n");
    buffer_add(out, csv->header.data, csv->games == 1 ? csv->heading_length : 0);
    add_line(out, buffer_string(above));
    out->failed |= above->failed;
    return needs_rules;
}

static void pass_row(const Reading *reading, const Csv *csv, const CsvRow *row, const char *rules,
                     Buffer *above, Buffer *out) {
    const Header *header = reading->slice.header;
    Scan heading = reading->original.heading;
    uint32_t column = header->column[FIELD_RULES];
    if (row->open || row->filled > header->count || row->separator == '|')
        rules = NULL;
    if (above->length == 0 && reading->slice.is_marked)
        buffer_text(out, CSV_UTF8_MARK);
    if (pass_header(csv, row->separator, rules && column == NO_COLUMN, above, out))
        column = header->count;
    const char *from = row->text.end;
    const char *to = from;
    if (rules && column < row->count) {
        from = row->text.at + (column > 0 ? row->cells[column - 1].stop + 1 : 0);
        to = row->text.at + row->cells[column].stop;
    }
    buffer_span(out, heading.at, heading.end);
    buffer_span(out, row->text.at, from);
    for (uint32_t i = row->count; rules && i <= column; i++)
        buffer_char(out, row->separator);
    if (rules)
        buffer_printf(out, "\"%s\"", rules);
    buffer_span(out, to, row->text.end);
    buffer_char(out, '\n');
}

void csv_pass(const Reading *reading, Scan text, const char *rules, Buffer *above, Buffer *out) {
    CsvRow row = {0};
    if (reading->slice.kind != SLICE_ROW) {
        buffer_clear(above);
        buffer_span(out, reading->original.heading.at, reading->original.heading.end);
        pass_sheet(reading, text, reading->slice.kind == SLICE_SHEET ? rules : NULL, out);
        return;
    }
    csv_row_split(&row, text, reading->slice.header->separator);
    uint32_t moves = reading->slice.header->column[FIELD_MOVES];
    uint32_t joined = row.count - reading->slice.row->count;
    if (row.count > reading->slice.row->count && moves + joined < row.filled)
        csv_row_join(&row, moves, moves + joined);
    for (size_t i = 0; i < MAX_READERS; i++)
        if (reading->states[i].format == &format_csv)
            pass_row(reading, reading->states[i].data, &row, rules, above, out);
    out->failed |= row.failed;
    csv_row_free(&row);
}
