/* Reads a score sheet: a move number and two moves in each row. */
#include "format/csv/csv.h"
#include "notation/census.h"
#include "notation/moves.h"
#include "notation/results.h"

typedef struct Sheet {
    Reading *reading;
    Record *record;
    Csv *csv;
    const SheetLayout *layout;
    Movetext movetext;
    unsigned rows;
    /* A cell without a move is a move that nobody knows, if more are played after it. */
    Place gap;
    bool gap_is_empty;
} Sheet;

static void settle_gap(Sheet *sheet) {
    /* Where a move shows its side, a side that moves twice leaves a cell empty. */
    if (sheet->gap.line && (!sheet->gap_is_empty || sheet->record->notation != NOTATION_POST) &&
        !(sheet->gap_is_empty && sheet->record->notation == NOTATION_LETTERS))
        movetext_unread(&sheet->movetext, FORM_UNKNOWN, sheet->gap, "??", 2);
    sheet->gap.line = 0;
}

static Scan cell_at(const Sheet *sheet, uint32_t cell) {
    Csv *csv = sheet->csv;
    return cell < csv->row.count ? csv_scan(&csv->row, cell) : scan_string("", csv->row.text.place);
}

static bool holds_moves(const Sheet *sheet, uint32_t cell) {
    Scan scan = cell_at(sheet, cell);
    return scan.at + gap_length(scan.at) < scan.end && !result_starts(scan);
}

static void take_cell(Sheet *sheet, uint32_t cell) {
    Csv *csv = sheet->csv;
    if (holds_moves(sheet, cell)) {
        Scan text = csv_text(&csv->row, cell);
        /* Data tools write 76.0 in a column that has an empty cell. */
        if (text.end - text.at == 4 && strcmp(text.at + 2, ".0") == 0) {
            text.end -= 2;
            csv->row.room.data[text.end - csv->row.room.data] = '\0';
        }
        settle_gap(sheet);
        movetext_read(&sheet->movetext, text);
        return;
    }
    Scan scan = cell_at(sheet, cell);
    if (result_starts(scan)) {
        csv_take_result(scan, sheet->record);
    } else {
        sheet->gap = scan.place;
        sheet->gap_is_empty = scan_done(&scan);
    }
}

/* Beside the moves may stand a result, a clock or a remark, but no more moves. */
static void take_margin(Sheet *sheet, uint32_t cell) {
    Scan scan = cell_at(sheet, cell);
    Census census = census_text(scan);
    if (census.tokens == 1 && result_starts(scan)) {
        csv_take_result(scan, sheet->record);
    } else if (census.words == 0 && census.plies > 0) {
        fault_set(
            &sheet->record->fault, FAULT_SYNTAX, scan.place,
            "a score sheet has a number and two moves in each row, but this one goes on with '%s'",
            quote_string(scan.at).text);
    } else {
        scan = csv_text(&sheet->csv->row, cell);
        movetext_comment(&sheet->movetext, scan.at, scan.end);
    }
}

static void take_moves(Sheet *sheet, unsigned number) {
    Record *record = sheet->record;
    const CsvRow *row = &sheet->csv->row;
    const uint32_t *cells = sheet->layout->moves;
    bool first = holds_moves(sheet, cells[0]);
    bool second = holds_moves(sheet, cells[1]);
    bool halved = !first && second && sheet->rows == 0 && *cell_at(sheet, cells[0]).at != '?';
    sheet->rows++;
    if (first || second) {
        settle_gap(sheet);
        rows_number(&sheet->movetext.levels->rows, (MoveNumber){number, halved, '.'},
                    row->cells[sheet->layout->number].place);
        sheet->movetext.scanner.row = number;
    }
    if (!halved)
        take_cell(sheet, cells[0]);
    for (uint32_t cell = 0; cell < row->filled || cell <= cells[1]; cell++) {
        if (cell == cells[1])
            take_cell(sheet, cell);
        else if (cell != cells[0] && cell != sheet->layout->number && !csv_is_empty(row, cell))
            take_margin(sheet, cell);
    }
    if (halved)
        record->turn = opponent(sheet->layout->opener);
    if (halved && csv_is_empty(row, cells[0]) && record->notation == NOTATION_PAIRS)
        reading_note(
            sheet->reading, row->text.place,
            "the first move is blank, so the second player is taken to start; write ?? for a move that is not known");
    /* A row that is only numbered makes the next one's number wrong, if there is a next. */
    sheet->gap.line *= first || second;
}

static void take_players(Sheet *sheet) {
    static const char *const tags[] = {[BOTTOM] = "bottom", [TOP] = "top"};
    Csv *csv = sheet->csv;
    FOR_EACH_SIDE (side) {
        Scan name = csv_text(&csv->row, sheet->layout->moves[side]);
        if (!scan_done(&name))
            record_give_tag(sheet->record, tags[side], name);
    }
}

/* It gives the result or the rules, in its last cell. */
static void take_footer(Sheet *sheet) {
    const CsvRow *row = &sheet->csv->row;
    uint32_t first = 0;
    while (csv_is_empty(row, first))
        first++;
    const ColumnName *name = column_named(csv_at(row, first), csv_length(row, first));
    for (uint32_t cell = first + (name != NULL); cell < row->filled; cell++)
        (name && name->field == FIELD_RULES ? csv_take_rules
                                            : csv_take_result)(cell_at(sheet, cell), sheet->record);
}

void csv_read_sheet(Reading *reading, Csv *csv) {
    Record *record = &reading->record;
    const SheetLayout *layout = &reading->slice.layout;
    const CsvRow *row = &csv->row;
    Sheet sheet = {reading, record, csv, .layout = layout};
    Scan text = reading->slice.text;
    if (layout->opener == TOP)
        record->turn = TOP;
    reading_use_notation(reading, reading->moves_as);
    movetext_begin(&sheet.movetext, record, MAIN_LINE);
    for (bool is_header = layout->has_header; csv_row_next(&csv->row, &text, layout->separator) &&
                                              !row->failed && csv_row_check(row, &record->fault);
         is_header = false) {
        unsigned number = sheet_row_number(row, layout);
        if (is_header && layout->names_players)
            take_players(&sheet);
        else if (!is_header && number > 0)
            take_moves(&sheet, number);
        else if (!is_header && !sheet_row_is_empty(row))
            take_footer(&sheet);
    }
    movetext_end(&sheet.movetext);
    if (record->notation != NOTATION_POST)
        reading_check_rows(reading, &sheet.movetext.levels->rows);
    record->fallback = notation_rules(record->notation);
}
