#include "format/csv/csv.h"

#include <stdlib.h>

static bool read_csv(Reading *reading) {
    Csv *csv = reading_state(reading, sizeof *csv);
    const Slice *slice = &reading->slice;
    Fault *fault = &reading->record.fault;
    if (!csv)
        return false;
    bool found = true;
    Scan text = slice->text;
    /* A row of one line has been split already. */
    if (slice->kind == SLICE_HEADER || (slice->kind == SLICE_ROW && slice->row->open))
        csv_row_next(slice->row, &text, slice->header->separator);
    if (slice->kind == SLICE_TABLE) {
        fault_set(
            fault, FAULT_UNKNOWN_FORMAT, reading->record.place,
            "no column of the table '%s' is known to hold the moves; say which is which with --columns moves=NAME,bottom=NAME,top=NAME,result=NAME",
            quote(text.at, strcspn(text.at, "\n")).text);
    } else if (slice->kind == SLICE_SHEET) {
        csv_read_sheet(reading, csv);
    } else if (slice->kind == SLICE_HEADER) {
        csv_read_header(reading, csv);
        found = fault->code;
    } else if (csv_row_check(slice->row, fault)) {
        found = csv_read_row(reading, csv);
    }
    reading->failed |= csv->header.failed || csv->row.failed || slice->row->failed;
    return found;
}

static void free_csv(void *state) {
    Csv *csv = state;
    keyset_free(&csv->names);
    free(csv->tag_columns);
    buffer_free(&csv->header);
    csv_row_free(&csv->row);
    tree_free(&csv->json);
}

const Format format_csv = {"csv",
                           "a spreadsheet, with a game in each row",
                           .read = read_csv,
                           .pass = csv_pass,
                           .free_state = free_csv,
                           .write_record = csv_write,
                           .keeps_notes = true};
