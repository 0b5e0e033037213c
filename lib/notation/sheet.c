#include "notation/sheet.h"

#include "notation/bao.h"
#include "notation/census.h"
#include "notation/results.h"

/* White and South move first wherever their column is. Of Top and Bottom, the left one does. */
SheetLayout sheet_layout(const Header *header, const CsvRow *row) {
    uint32_t sides[2] = {[BOTTOM] = header->tag[TAG_BOTTOM], [TOP] = header->tag[TAG_TOP]};
    uint32_t moves = header->column[FIELD_MOVES];
    SheetLayout layout = {header->separator, .moves = {1, 2}};
    layout.names_players = sides[BOTTOM] == NO_COLUMN || sides[TOP] == NO_COLUMN;
    if (!layout.names_players) {
        layout.opener =
            sides[TOP] < sides[BOTTOM] && to_lower(*csv_at(row, sides[TOP])) == 't' ? TOP : BOTTOM;
        layout.moves[0] = sides[layout.opener];
        layout.moves[1] = sides[opponent(layout.opener)];
        while (layout.number == sides[BOTTOM] || layout.number == sides[TOP])
            layout.number++;
    }
    layout.has_header = row->filled > 2 && !csv_is_empty(row, 1) &&
                        header->tag[TAG_ROUND] == NO_COLUMN &&
                        (moves == NO_COLUMN || moves == layout.number);
    return layout;
}

static Scan cell_text_of(const CsvRow *row, uint32_t cell) {
    const char *at = csv_is_empty(row, cell) ? "" : csv_at(row, cell);
    return (Scan){at, at + csv_length(row, cell), at, .ascii = true};
}

unsigned sheet_row_number(const CsvRow *row, const SheetLayout *layout) {
    Scan scan = cell_text_of(row, layout->number);
    unsigned number;
    if (scan_number(&scan, &number) && !scan_text(&scan, ".0") && !scan_text(&scan, "."))
        scan_text(&scan, ")");
    return row->count > 1 && scan_done(&scan) ? number : 0;
}

static bool is_move(const CsvRow *row, uint32_t cell) {
    Scan scan = cell_text_of(row, cell);
    Ply ply;
    return is_pair_move(scan.at) || is_post_move(scan.at) || is_letter_move(scan.at) ||
           is_square_move(scan.at) || (bao_scan(&scan, &ply) && bao_is_signed(&ply));
}

bool sheet_row_fits(const CsvRow *row, const SheetLayout *layout) {
    unsigned number = row->count > 2 ? sheet_row_number(row, layout) : 0;
    return number > 0 &&
           is_move(row, layout->moves[0]) + is_move(row, layout->moves[1]) > (number > 1);
}

/* Tabs also part the rows of PGN, and a longer run between commas is an engine's. */
bool sheet_row_can_start(const CsvRow *row) {
    bool goes_on = is_move(row, 3) || (csv_length(row, 3) == 1 && is_digit(*csv_at(row, 3)));
    return row->cells->quoted || row->separator == '|' ||
           (sheet_row_number(row, &(SheetLayout){0}) == 1 &&
            is_one_of(row->separator, goes_on ? ";" : ";,"));
}

bool row_is_rule(const CsvRow *row) {
    return row->filled > 0 && row->separator == '|' &&
           row->text.at + strspn(row->text.at, "|-: ") >= row->text.end;
}

bool sheet_row_is_empty(const CsvRow *row) {
    return row->filled == 0 || strncmp(row->text.at, "# ", 2) == 0 || row_is_rule(row);
}

bool sheet_row_is_footer(const CsvRow *row) {
    uint32_t first = 0;
    while (csv_is_empty(row, first))
        first++;
    const ColumnName *name = column_named(csv_at(row, first), csv_length(row, first));
    Scan text = cell_text_of(row, first);
    Result result;
    return first + 1 == row->filled
               ? result_scan(&text, &result) && text.at >= text.end
               : name && (name->field == FIELD_RESULT || name->field == FIELD_RULES);
}

Header row_split_best(CsvRow *row, Scan line, const ColumnMap *map) {
    Header best = {0};
    for (const char *sign = *line.at == '|' ? "|" : "|;\t,"; *sign; sign++) {
        if (!memchr(line.at, *sign, (size_t)(line.end - line.at)) && (sign[1] || best.separator))
            continue;
        csv_row_split(row, line, *sign);
        Header header = header_of(row, map);
        if (sheet_row_fits(row, &(SheetLayout){.moves = {1, 2}}))
            return header;
        if (!best.separator ||
            2 * header.known + (header.count > 2) > 2 * best.known + (best.count > 2))
            best = header;
    }
    if (row->separator != best.separator)
        csv_row_split(row, line, best.separator);
    return best;
}

bool row_is_plainly_one(const CsvRow *row, const Header *header) {
    uint32_t moves = header->column[FIELD_MOVES];
    if (strncmp(row->text.at + (*row->text.at == '['), "{\"", 2) == 0 || row->open)
        return row->open && !is_one_of(*row->text.at, "[{");
    return row->count > 1 && row->count == header->count && moves != NO_COLUMN &&
           (csv_is_empty(row, moves) ||
            (row->cells[moves].quoted &&
             strcspn(csv_at(row, moves), "0123456789\n") < csv_length(row, moves)));
}

uint32_t row_find_moves(CsvRow *row, const Header *header, bool or_one) {
    for (uint32_t cell = 0; cell < row->count; cell++) {
        Census census = census_text(csv_scan(row, cell));
        bool is_round = cell == header->tag[TAG_ROUND]; /* as in 4.1.2 */
        if ((census.run && census.words < census.plies && !is_round) ||
            (or_one && census.count[TOKEN_SURE]))
            return cell;
    }
    return NO_COLUMN;
}
