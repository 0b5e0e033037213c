/* Reads a table's header. */
#include <stdio.h>

#include "format/csv/csv.h"

static bool add_tag_column(CsvHeader *header, const char *name, uint32_t column) {
    char numbered[256];
    uint32_t *columns = array_room(header->tag_columns, header->names.count, &header->tag_capacity,
                                   sizeof *columns);
    if (!columns)
        return false;
    header->tag_columns = columns;
    columns[header->names.count] = column;
    KeyStatus status = *name ? keyset_add(&header->names, name, strlen(name), NULL) : KEY_PRESENT;
    /* A column without a name of its own is told by its number. */
    for (uint32_t number = column + 1; status == KEY_PRESENT; number++) {
        (void)snprintf(numbered, sizeof numbered, "%s %u",
                       *name ? quote_string(name).text : "column", number);
        status = keyset_add(&header->names, numbered, strlen(numbered), NULL);
    }
    return status == KEY_ADDED;
}

const ColumnName *csv_cell_name(const CsvRow *row, uint32_t cell) {
    const CsvCell *span = &row->cells[cell];
    return column_named(csv_row_text(row) + span->from, span->to - span->from);
}

static void assign_fields(CsvHeader *header, const CsvRow *row) {
    for (Field field = FIELD_TAG; field < FIELD_COUNT; field++)
        header->column[field] = NO_COLUMN;
    for (uint32_t i = row->count; i-- > 0;) {
        const ColumnName *name = csv_cell_name(row, i);
        if (name)
            header->column[name->field] = i;
    }
    if (header->column[FIELD_NOTATION] != NO_COLUMN)
        header->column[FIELD_MOVES] = header->column[FIELD_NOTATION];
}

bool csv_open_table(Reading *reading, Csv *csv) {
    Source *source = &reading->source;
    CsvHeader *header = &csv->header;
    CsvRow *row = &csv->row;
    Fault *fault = &reading->record.fault;
    bool found = csv_row_read(row, source, csv->separator, fault);
    source_check_kept(source, fault);
    if (!found || fault->code)
        return false;
    header->start = row->start.offset;
    header->count = row->count;
    assign_fields(header, row);
    keyset_truncate(&header->names, 0);
    buffer_clear(&header->text);
    source_add_text(source, csv_row_text(row), csv_row_text(row) + row->cells[row->count - 1].stop,
                    &header->text);
    bool sound = !header->text.failed;
    for (uint32_t i = 0; i < row->count && sound; i++) {
        const ColumnName *known = csv_cell_name(row, i);
        if (known && known->field != FIELD_TAG && header->column[known->field] == i &&
            (known->field != FIELD_MOVES || header->column[FIELD_NOTATION] == NO_COLUMN))
            continue;
        const char *name = csv_text(row, i, header->start, &csv->cell);
        if (known && known->tag &&
            !keyset_find(&header->names, known->tag, strlen(known->tag), NULL))
            name = known->tag;
        sound = !csv->cell.failed && add_tag_column(header, name, i);
    }
    csv->in_table = sound;
    return sound || fault_no_memory(fault, row->start.place);
}
