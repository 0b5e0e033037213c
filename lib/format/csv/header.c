/* Reads a table's header. */
#include <stdio.h>

#include "format/csv/csv.h"

static bool add_tag_column(Csv *csv, const char *name, uint32_t column) {
    char numbered[256];
    uint32_t *columns =
        array_room(csv->tag_columns, csv->names.count, &csv->tag_capacity, sizeof *columns);
    if (!columns)
        return false;
    csv->tag_columns = columns;
    columns[csv->names.count] = column;
    KeyStatus status = *name ? keyset_add(&csv->names, name, strlen(name), NULL) : KEY_PRESENT;
    /* A column without a name of its own is told by its number. */
    for (uint32_t number = column + 1; status == KEY_PRESENT; number++) {
        (void)snprintf(numbered, sizeof numbered, "%s %u",
                       *name ? quote_string(name).text : "column", number);
        status = keyset_add(&csv->names, numbered, strlen(numbered), NULL);
    }
    return status == KEY_ADDED;
}

/* The name of a column's tag, or NULL if it holds a field. */
static const char *tag_of(const Slice *slice, uint32_t column) {
    for (Field field = FIELD_RULES; field < FIELD_COUNT; field++)
        if (slice->header->column[field] == column)
            return NULL;
    for (size_t i = 0; i < USUAL_TAGS; i++)
        if (slice->header->tag[i] == column)
            return column_names[i].tag;
    return csv_text(slice->row, column).at;
}

void csv_read_header(Reading *reading, Csv *csv) {
    const Slice *slice = &reading->slice;
    Scan heading = reading->original.heading;
    Fault *fault = &reading->record.fault;
    reading->original.kept = false;
    csv_row_check(slice->row, fault);
    keyset_truncate(&csv->names, 0);
    buffer_clear(&csv->header);
    buffer_span(&csv->header, heading.at, slice->text.end);
    csv->heading_length = (size_t)(heading.end - heading.at);
    csv->heading_place = heading.place;
    csv->games = 0;
    csv->layout = slice->layout;
    for (uint32_t i = 0; i < slice->row->count; i++) {
        const char *name = tag_of(slice, i);
        reading->failed |= name && !add_tag_column(csv, name, i);
    }
    for (size_t i = 0; i < reading->columns->count; i++)
        if (slice->header->unmet >> i & 1)
            fault_set(fault, FAULT_SYNTAX, reading->record.place,
                      "--columns names '%s', but this table has no such column",
                      quote_string(reading->columns->columns[i].name.text).text);
}
