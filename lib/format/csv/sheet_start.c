/* Tells where a score sheet starts, and how its columns lie. */
#include "format/csv/csv.h"
#include "notation/ply.h"

bool score_sheet_number(const char *from, const char *to, unsigned *number) {
    Scan scan = {.at = from, .end = to};
    if (!scan_number(&scan, number) || *number == 0)
        return false;
    return scan_done(&scan) ||
           ((scan_text(&scan, ".0") || scan_text(&scan, ".") || scan_text(&scan, ")")) &&
            scan_done(&scan));
}

static bool spans_move(CsvSpan span) {
    return span.from < span.to && (is_pair_move(span.from) || is_post_move(span.from) ||
                                   is_letter_move(span.from) || is_square_move(span.from));
}

static bool spans_gap(CsvSpan span) {
    return span.from + gap_length(span.from) >= span.to;
}

/* Splits off the first cells. False if the line has too few. */
static bool split(const Look *line, char separator, CsvSpan *cells) {
    const char *end = line->text + line->length;
    size_t count = 0;
    for (const char *at = line->text; at <= end && count < SHEET_COLUMNS; count++) {
        cells[count] = csv_span(at, end, separator);
        at = cells[count].stop + 1;
    }
    return count == SHEET_COLUMNS;
}

/* The row's number, or 0 if the cells are not those of a row with a move. It sets the notation. */
static unsigned row_number(const CsvSpan *cells, SheetLayout *layout) {
    unsigned number;
    CsvSpan first = cells[layout->moves[0]];
    CsvSpan second = cells[layout->moves[1]];
    if (!score_sheet_number(cells[layout->number].from, cells[layout->number].to, &number) ||
        !(spans_move(first) ? spans_move(second) || spans_gap(second)
                            : spans_gap(first) && spans_move(second)))
        return 0;
    notation_at(spans_move(first) ? first.from : second.from, &layout->notation);
    return number;
}

/* The same for the row that starts a sheet. Row 1 may hold slips, if row 2 shows what it is. */
static unsigned first_row_number(const Look *line, const CsvSpan *cells, SheetLayout *layout) {
    CsvSpan next[SHEET_COLUMNS];
    Look below;
    unsigned number = row_number(cells, layout);
    if (number > 0)
        return number;
    return score_sheet_number(cells[layout->number].from, cells[layout->number].to, &number) &&
           number == 1 && look_below(line, &below) && split(&below, layout->separator, next) &&
           row_number(next, layout) == 2;
}

static Side side_named(CsvSpan span) {
    const ColumnName *name = column_named(span.from, (size_t)(span.to - span.from));
    if (name && name->tag && strcmp(name->tag, "top") == 0)
        return TOP;
    return name && name->tag && strcmp(name->tag, "bottom") == 0 ? BOTTOM : NO_SIDE;
}

/* White and South move first wherever their column is. Of Top and Bottom, the left one does. */
static bool read_header(const CsvSpan *cells, SheetLayout *layout) {
    uint32_t column[2] = {NO_COLUMN, NO_COLUMN};
    for (uint32_t i = 0; i < SHEET_COLUMNS; i++) {
        Side side = side_named(cells[i]);
        if (side != NO_SIDE)
            column[side] = i;
    }
    if (column[BOTTOM] == NO_COLUMN || column[TOP] == NO_COLUMN)
        return false;
    bool top_first = column[TOP] < column[BOTTOM] && to_lower(*cells[column[TOP]].from) == 't';
    layout->has_header = true;
    layout->opener = top_first ? TOP : BOTTOM;
    layout->moves[0] = column[layout->opener];
    layout->moves[1] = column[opponent(layout->opener)];
    layout->number = 0 + 1 + 2 - column[BOTTOM] - column[TOP];
    return true;
}

static bool starts_with(const Look *line, SheetLayout *layout) {
    CsvSpan cells[SHEET_COLUMNS];
    Look below;
    if (!split(line, layout->separator, cells))
        return false;
    unsigned number = first_row_number(line, cells, layout);
    if (number == 0) {
        /* With a column of moves after the sides, these are the players of a table's games. */
        Scan rest = {.at = cells[1].stop + 1, .end = line->text + line->length};
        bool alone;
        return read_header(cells, layout) && !header_separator(rest, &alone) &&
               look_further(line, &below) && split(&below, layout->separator, cells) &&
               first_row_number(&below, cells, layout) > 0;
    }
    if (layout->separator == ';' || cells[0].quoted)
        return true;
    /* pgn reads bare numbers between tabs, and a longer run between commas is an engine's. */
    const char *rest = cells[2].stop + strspn(cells[2].stop, ", ");
    return layout->separator == ',' && number == 1 && !(is_digit(*rest) && !strpbrk(rest, "-:"));
}

bool score_sheet_starts(const Look *line, SheetLayout *layout) {
    for (const char *separator = ";,\t"; *separator; separator++) {
        *layout = (SheetLayout){*separator, .opener = NO_SIDE, .moves = {1, 2}};
        if (memchr(line->text, *separator, line->length) && starts_with(line, layout))
            return true;
    }
    return false;
}
