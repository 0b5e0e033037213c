#include "stream/shapes.h"

#include "document/yaml_stream.h"
#include "notation/census.h"
#include "notation/outline.h"
#include "notation/words.h"

bool json_starts(Segmenter *segmenter, uint64_t offset, bool in_game) {
    enum { LONGEST_KEY = 1024 };
    int sign = source_peek(&segmenter->source, offset++);
    if (sign == '[' && (sign = look_for_sign(segmenter, &offset)) == ']')
        return !in_game;
    offset += sign == '{' && source_peek(&segmenter->source, offset - 1) != '{';
    if (sign != '{' || (sign = look_for_sign(segmenter, &offset)) == '}')
        return sign == '}' && !in_game;
    /* Among JSON a key needs no quotes. Words after quoted ones make a comment in braces. */
    bool quoted = sign == '"';
    uint64_t end = offset + LONGEST_KEY;
    while ((sign = source_peek(&segmenter->source, ++offset)) > 0 && offset < end && sign != '\n' &&
           (quoted ? sign != '"' && !(in_game && sign == '}') : is_name_character((char)sign)))
        offset += sign == '\\';
    if (!quoted)
        return segmenter->last == SLICE_JSON && sign == ':' && !in_game;
    while (sign > 0 && sign != '\n' && offset < end &&
           is_blank((char)(sign = source_peek(&segmenter->source, ++offset))))
        continue;
    return in_game ? sign == ':' : !is_letter((char)sign) && sign != '}';
}

bool diagram_starts(Segmenter *segmenter, Piece piece) {
    Scan text = look_plain(segmenter, &piece);
    DiagramLine kind = diagram_line(text);
    if (kind == DIAGRAM_SHORTHAND)
        return true;
    for (int i = 0; i < 2 && kind == DIAGRAM_LABELS && look_below(segmenter, &piece, &text); i++)
        kind = diagram_line(text);
    return kind == DIAGRAM_BORDER && look_below(segmenter, &piece, &text) &&
           diagram_line(text) == DIAGRAM_ROW;
}

static bool is_move(const CsvRow *row, uint32_t cell) {
    const char *at = csv_is_empty(row, cell) ? "" : csv_at(row, cell);
    return is_pair_move(at) || is_post_move(at) || is_letter_move(at) || is_square_move(at) ||
           bao_move_end(at);
}

static bool is_sheet_row(const CsvRow *row, const SheetLayout *layout) {
    unsigned number = sheet_row_number(row, layout);
    unsigned moves = is_move(row, layout->moves[0]) + is_move(row, layout->moves[1]);
    return row->count > 2 && number > 0 && moves > (number > 1);
}

/* White and South move first wherever their column is. Of Top and Bottom, the left one does. */
static SheetLayout layout_under(const Header *header, const CsvRow *row) {
    uint32_t sides[2] = {[BOTTOM] = header->tag[TAG_BOTTOM], [TOP] = header->tag[TAG_TOP]};
    SheetLayout layout = {header->separator, true, .names_players = true, .moves = {1, 2}};
    if (sides[BOTTOM] == NO_COLUMN || sides[TOP] == NO_COLUMN)
        return layout;
    layout.names_players = false;
    layout.opener =
        sides[TOP] < sides[BOTTOM] && to_lower(*csv_at(row, sides[TOP])) == 't' ? TOP : BOTTOM;
    layout.moves[0] = sides[layout.opener];
    layout.moves[1] = sides[opponent(layout.opener)];
    while (layout.number == sides[BOTTOM] || layout.number == sides[TOP])
        layout.number++;
    return layout;
}

static bool has_moves_in_a_cell(const CsvRow *row, Buffer *room) {
    for (uint32_t cell = 0; cell < row->count; cell++)
        if (census_text(csv_scan(row, cell, room)).run)
            return true;
    return false;
}

/* What a line of names is shows in the row below it. */
static LineKind sort_names(Segmenter *segmenter, Look *line, bool spaced) {
    CsvRow *row = &segmenter->row;
    const Header *header = &line->header;
    uint32_t moves = header->column[FIELD_MOVES];
    Piece piece = line->piece;
    Scan text;
    line->layout = layout_under(header, row);
    bool is_full = row->filled > 2 && !csv_is_empty(row, 1);
    bool found = look_below(segmenter, &piece, &text);
    for (int i = 0; i < 2 && found; i++) {
        csv_row_split(row, text, header->separator);
        found = !sheet_row_is_empty(row) || look_below(segmenter, &piece, &text);
    }
    if (found && is_full && is_sheet_row(row, &line->layout) &&
        header->tag[TAG_ROUND] == NO_COLUMN && (moves == NO_COLUMN || moves == line->layout.number))
        return LINE_SHEET;
    if (moves != NO_COLUMN && (header->count > 1 || (found && row->cells->quoted)))
        return LINE_HEADER;
    Census below = found ? census_text(text) : (Census){0};
    if (!line->layout.names_players && header->column[FIELD_RESULT] != NO_COLUMN)
        return found && has_moves_in_a_cell(row, &segmenter->bare.text) ? LINE_STRANGE_HEADER
                                                                        : LINE_HEADER;
    return found && is_full && !spaced && (row->count == header->count || row->open) &&
                   below.words > 0
               ? LINE_STRANGE_HEADER
               : LINE_BLANK;
}

/* LINE_BLANK if no table with this separator starts at the line. */
static LineKind sort_cells(Segmenter *segmenter, Look *line, char separator) {
    enum { MANY = 4 };
    const Sorted *sorted = &line->sorted;
    CsvRow *row = &segmenter->row;
    Scan text = look_plain(segmenter, &line->piece);
    size_t length = (size_t)(text.end - text.at);
    if (separator == '|' ? *text.at != '|'
                         : !memchr(text.at, separator, length) && separator != ',')
        return LINE_BLANK;
    csv_row_split(row, text, separator);
    line->layout = (SheetLayout){separator, .moves = {1, 2}};
    if (row->count == 0 || (sorted->kind == LINE_REMARK && csv_length(row, 0) > 1))
        return LINE_BLANK;
    /* Tabs also part the rows of PGN, and a longer run between commas is an engine's. */
    if (is_sheet_row(row, &line->layout))
        return row->cells->quoted || separator == ';' || separator == '|' ||
                       (separator == ',' && sheet_row_number(row, &line->layout) == 1 &&
                        !is_move(row, 3) && !(csv_length(row, 3) == 1 && is_digit(*csv_at(row, 3))))
                   ? LINE_SHEET
                   : LINE_BLANK;
    line->header = header_of(row, segmenter->reading->columns);
    bool spaced = row->count > 1 && separator != '|' && text.at[row->cells->stop + 1] == ' ' &&
                  !row->cells[1].quoted;
    bool has_moves = line->header.column[FIELD_MOVES] != NO_COLUMN;
    if (line->header.known < MANY &&
        (sorted->census.sure > 0 ||
         (sorted->census.run && sorted->census.first.kind != TOKEN_WORD) ||
         (spaced && line->header.known == 1 && !is_upper(*text.at))))
        return LINE_BLANK;
    if (row->count == 1 && has_moves && (segmenter->reading->asked || line->header.known > 1))
        return LINE_HEADER;
    return has_moves || (row->count > 2 && (sorted->kind != LINE_PLAY || sorted->census.words > 0))
               ? sort_names(segmenter, line, spaced)
               : LINE_BLANK;
}

bool look_at(Segmenter *segmenter, Cursor at, const Scanner *scanner, Look *line) {
    Source *source = &segmenter->source;
    const Format *asked = segmenter->reading->asked;
    Sorted *sorted = &line->sorted;
    if (!piece_at(source, at, ANY_QUOTES, line->ticks = segmenter->ticks, &line->piece))
        return false;
    *sorted = (Sorted){.kind = LINE_FENCE};
    if (piece_is_fence(source, &line->piece, &line->ticks))
        return true;
    uint64_t offset = line->piece.text.offset;
    while (is_blank((char)source_peek(source, offset)))
        offset++;
    sorted->kind = LINE_JSON;
    bool is_comment = scanner && scanner->moves == 0 && scanner->last != TOKEN_RESULT &&
                      *source_at(source, line->piece.end - (line->piece.end > offset)) != '}';
    if (!is_comment && json_starts(segmenter, offset, scanner))
        return true;
    sorted->kind = LINE_DIAGRAM;
    if (diagram_starts(segmenter, line->piece))
        return true;
    Scanner start = scanner ? *scanner : segmenter->fresh;
    start.scan = look_plain(segmenter, &line->piece);
    start.mid_line = start.resumes = scanner && at.place.column > 1;
    *sorted = sort_line(start);
    char sign = *start.scan.at;
    bool may_be_cells =
        (!asked || asked == &format_csv) && sorted->kind != LINE_BLANK &&
        sorted->kind != LINE_TAG && sorted->kind != LINE_KEY && !sorted->is_ended && sign != '{' &&
        sign != '%' &&
        !(sorted->census.first.kind == TOKEN_NUMBER && sorted->census.number.sign == ':') &&
        !(start.tagged && sorted->census.number.value > 0) &&
        !(sign == ';' && start.scan.at[1] == ' ') &&
        (sorted->label || sorted->census.first.kind != TOKEN_POSITION);
    for (const char *separator = "|;\t,"; *separator && may_be_cells; separator++) {
        LineKind kind = sort_cells(segmenter, line, *separator);
        if (kind != LINE_BLANK) {
            sorted->kind = kind;
            sorted->label = 0;
            return true;
        }
    }
    Fault blame;
    if (sorted->kind < LINE_WRECK && source_blame(source, piece_text(source, &line->piece), &blame))
        sorted->kind = LINE_WRECK;
    return true;
}
