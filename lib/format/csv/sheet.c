/* Reads a score sheet: a move number and two moves in each row. */
#include "format/csv/csv.h"
#include "notation/moves.h"
#include "notation/results.h"

typedef struct Sheet {
    Reading *reading;
    Csv *csv;
    SheetLayout layout;
    MoveList list;
    unsigned rows;
    /* A cell without a move is a move that nobody knows, if more are played after it. */
    bool has_gap;
    bool gap_is_empty;
    Place gap_place;
} Sheet;

static void settle_gap(Sheet *sheet) {
    Record *record = sheet->list.record;
    /* Where a move shows its side, a side that moves twice leaves a cell empty. */
    bool lacks_move = !sheet->gap_is_empty || record->notation == NOTATION_PAIRS;
    Ply *ply = sheet->has_gap && lacks_move
                   ? record_add_unread(record, MAIN_LINE, sheet->gap_place, FORM_UNKNOWN, "??", 2)
                   : NULL;
    if (ply)
        rows_move(&sheet->list.rows, record, ply);
    sheet->has_gap = false;
}

static bool holds_moves(Csv *csv, uint32_t cell) {
    if (csv_is_empty(&csv->row, cell))
        return false;
    Scan scan = csv_scan(&csv->row, cell, &csv->cell);
    return scan.at + gap_length(scan.at) < scan.end && !result_starts(scan);
}

static void take_cell(Sheet *sheet, uint32_t cell) {
    Csv *csv = sheet->csv;
    Record *record = sheet->list.record;
    bool has_moves = holds_moves(csv, cell);
    Scan scan = cell < csv->row.count ? csv_scan(&csv->row, cell, &csv->cell)
                                      : scan_string("", csv->row.start.place);
    Result result;
    if (has_moves) {
        /* Data tools write 76.0 in a column that has an empty cell. */
        if (scan.end - scan.at == 4 && strcmp(scan.at + 2, ".0") == 0) {
            scan.end -= 2;
            csv->cell.data[scan.end - csv->cell.data] = '\0';
        }
        settle_gap(sheet);
        sheet->list.commas = 1;
        sheet->list.stopped = false;
        moves_scan(&sheet->list, &scan);
    } else if (!result_starts(scan)) {
        sheet->has_gap = true;
        sheet->gap_is_empty = scan_done(&scan);
        sheet->gap_place = scan.place;
        return;
    }
    if (result_scan(&scan, &result))
        result_claim(record, result);
    if (!scan_rest_is_empty(&scan))
        scan_expected(&scan, &record->fault, "a move");
}

/* Beside the moves may stand a result or a remark, but no more moves. */
static void take_margin(Sheet *sheet, uint32_t cell) {
    Csv *csv = sheet->csv;
    Record *record = sheet->list.record;
    Scan scan = csv_scan(&csv->row, cell, &csv->cell);
    Scan rest = scan;
    Result result;
    bool is_time = is_digit(*scan.at) && strchr(scan.at, ':');
    if (!is_time && result_scan(&rest, &result) && scan_done(&rest)) {
        result_claim(record, result);
        return;
    }
    if (!is_time && (is_digit(*scan.at) || is_post_move(scan.at) || scan.end - scan.at == 1) &&
        !strchr(scan.at, ' ') && !is_one_of(*scan.at, "!?")) {
        fault_set(
            &record->fault, FAULT_SYNTAX, scan.place,
            "a score sheet has a number and two moves in each row, but this one goes on with '%s'",
            quote_string(scan.at).text);
        return;
    }
    const char *text = csv_text(&csv->row, cell, sheet->reading->source.kept.offset, &csv->cell);
    buffer_printf(&csv->remark, "%s%s", csv->remark.length > 0 ? " " : "", text);
}

static void take_margins(Sheet *sheet) {
    Csv *csv = sheet->csv;
    Record *record = sheet->list.record;
    csv->remark.length = 0;
    for (uint32_t cell = SHEET_COLUMNS; cell < csv->row.filled; cell++)
        if (!csv_is_empty(&csv->row, cell))
            take_margin(sheet, cell);
    Ply *last = csv->remark.length > 0 ? record_last_move(record, MAIN_LINE) : NULL;
    Note *note = last ? record_annotate(record, last) : NULL;
    if (!note)
        return;
    if (!note->comment)
        note->comment = record_add_text(record, csv->remark.data, csv->remark.length);
    else
        reading_note(sheet->reading, csv->row.start.place,
                     "the move before has a comment already, so this row's remark is left out");
}

static void take_row(Sheet *sheet, unsigned number) {
    Csv *csv = sheet->csv;
    Record *record = sheet->list.record;
    const CsvRow *row = &csv->row;
    const uint32_t *cells = sheet->layout.moves;
    bool first = holds_moves(csv, cells[0]);
    bool second = holds_moves(csv, cells[1]);
    bool halved =
        !first && second && sheet->rows == 0 &&
        (csv_is_empty(row, cells[0]) || csv_row_text(row)[row->cells[cells[0]].from] != '?');
    sheet->rows++;
    if (first || second) {
        settle_gap(sheet);
        rows_number(&sheet->list.rows, (MoveNumber){number, halved, .dotted = true},
                    row->cells[sheet->layout.number].place);
    }
    if (halved)
        record->turn = record->turn == TOP ? BOTTOM : TOP;
    else
        take_cell(sheet, cells[0]);
    take_cell(sheet, cells[1]);
    if (halved && csv_is_empty(row, cells[0]) && record->notation == NOTATION_PAIRS)
        reading_note(
            sheet->reading, row->start.place,
            "the first move is blank, so the second player is taken to start; write ?? for a move that is not known");
    /* A row that is only numbered makes the next one's number wrong, if there is a next. */
    sheet->has_gap &= first || second;
    take_margins(sheet);
}

/* Takes a row that gives the result or the rules, with or without saying so. */
static bool take_footer(Sheet *sheet) {
    Csv *csv = sheet->csv;
    const CsvRow *row = &csv->row;
    uint32_t last = row->filled - 1;
    uint32_t first = 0;
    while (first < last && csv_is_empty(row, first))
        first++;
    for (uint32_t cell = first + 1; cell < last; cell++)
        if (!csv_is_empty(row, cell))
            return false;
    const CsvCell *label = &row->cells[first];
    const ColumnName *name = column_named(csv_row_text(row) + label->from, label->to - label->from);
    Field field = name && first < last ? name->field : FIELD_TAG;
    Scan scan = csv_scan(row, last, &csv->cell);
    Result result;
    if (first == last && result_scan(&scan, &result) && scan_done(&scan))
        field = FIELD_RESULT;
    if (field == FIELD_RESULT)
        csv_take_result(csv, last, sheet->list.record);
    else if (field == FIELD_RULES)
        csv_take_rules(csv, last, sheet->list.record);
    return field == FIELD_RESULT || field == FIELD_RULES;
}

/* False if the row is no part of the sheet. */
static bool take_any_row(Sheet *sheet) {
    const CsvRow *row = &sheet->csv->row;
    const char *text = csv_row_text(row);
    unsigned number;
    if (row->count == 0)
        return false;
    if (row->filled == 0 || is_comment(text + row->cells->from))
        return true;
    const CsvCell *cell = row->count > 1 && row->count > sheet->layout.number
                              ? &row->cells[sheet->layout.number]
                              : NULL;
    if (!cell || !score_sheet_number(text + cell->from, text + cell->to, &number))
        return take_footer(sheet);
    if (number == 1 && sheet->rows > 0)
        return false;
    take_row(sheet, number);
    return true;
}

void score_sheet_read(Reading *reading, Csv *csv, SheetLayout layout) {
    Source *source = &reading->source;
    Record *record = &reading->record;
    Sheet sheet = {reading, csv, layout, .list = {.record = record, .line = MAIN_LINE}};
    Cursor end = source->cursor;
    csv->separator = layout.separator;
    record->notation = layout.notation;
    if (layout.opener == TOP)
        record->turn = TOP;
    Fault fault = {0};
    for (bool is_header = layout.has_header;
         csv_row_read(&csv->row, source, csv->separator, &fault); is_header = false) {
        if (!is_header && !take_any_row(&sheet) && fault.code != FAULT_NO_MEMORY)
            break;
        if (fault.code && (!record->fault.code || fault.code == FAULT_NO_MEMORY))
            record->fault = fault;
        end = source->cursor;
    }
    if (!source->overflowed)
        source_seek(source, end);
    moves_end(&sheet.list);
    if (record->notation != NOTATION_POST)
        reading_check_rows(reading, &sheet.list.rows);
    record->fallback = notation_rules(record->notation);
}
