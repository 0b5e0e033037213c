/* The lines that show in their shape, and not in their tokens: JSON, diagrams and tables. */
#include "notation/outline.h"
#include "stream/segmenter.h"

/* In a game, only a key and its colon tell it from a comment. */
bool json_starts(Source *source, uint64_t offset, bool in_game) {
    int sign = source_take_sign(source, &offset, MARGIN);
    if (sign == '[' && (sign = source_take_sign(source, &offset, MARGIN "\n")) == ']')
        return !in_game;
    if (sign != '{' || (sign = source_take_sign(source, &offset, MARGIN "\n")) == '}')
        return sign == '}' && !in_game;
    if (sign != '"' || !in_game)
        return sign == '"';
    while (is_name_character((char)(sign = source_peek(source, offset++))))
        continue;
    return sign == '"' && source_take_sign(source, &offset, " ") == ':';
}

bool diagram_starts(Source *source, Piece piece) {
    Scan text = piece_plain(source, &piece);
    DiagramLine kind = diagram_line(text);
    if (kind == DIAGRAM_SHORTHAND)
        return true;
    for (int i = 0;
         i < 2 && kind == DIAGRAM_LABELS && piece_below(source, ANY_QUOTES, &piece, &text); i++)
        kind = diagram_line(text);
    return kind == DIAGRAM_BORDER && piece_below(source, ANY_QUOTES, &piece, &text) &&
           diagram_line(text) == DIAGRAM_ROW;
}

/* What a line of names is shows in the row below it. */
static LineKind sort_names(Segmenter *segmenter, Look *line, Piece piece) {
    CsvRow *row = &segmenter->row;
    const Header *header = &line->header;
    uint32_t moves = header->column[FIELD_MOVES];
    Scan text = row->text;
    bool is_wide = row->filled > 2;
    bool is_full = !csv_is_empty(row, 1) && (row->separator == '|' || row->cells[1].quoted ||
                                             text.at[row->cells->stop + 1] != ' ');
    line->layout = sheet_layout(header, row);
    for (int i = 0; i < 3 && (i == 0 || sheet_row_is_empty(row)); i++) {
        bool found = piece_below(&segmenter->source, line->piece.quotes, &piece, &text);
        csv_row_split(row, found ? text : scan_string("", text.place), header->separator);
    }
    if (line->layout.has_header && sheet_row_fits(row, &line->layout))
        return LINE_SHEET;
    if (moves != NO_COLUMN && (header->count > 1 || header->known > 1 ||
                               segmenter->reading->asked || (row->count > 0 && row->cells->quoted)))
        return LINE_HEADER;
    if (!line->layout.names_players && header->column[FIELD_RESULT] != NO_COLUMN)
        return row_find_moves(row, header, false) == NO_COLUMN ? LINE_HEADER : LINE_STRANGE_HEADER;
    return is_full && (row->count == header->count || row->open) &&
                   census_text(row->text).words > 0 &&
                   (is_wide || row_find_moves(row, header, false) != NO_COLUMN) &&
                   header_of(row, segmenter->reading->columns).column[FIELD_MOVES] == NO_COLUMN
               ? LINE_STRANGE_HEADER
               : line->kind;
}

/* Its kind stays if no table starts at it. */
static LineKind sort_cells(Segmenter *segmenter, Look *line) {
    enum { MANY = 4 };
    const Census *census = &line->census;
    Source *source = &segmenter->source;
    CsvRow *row = &segmenter->row;
    const ColumnMap *map = segmenter->reading->columns;
    Piece piece = line->piece;
    line->header = row_split_best(row, piece_plain(source, &piece), map);
    if (row->open) {
        if (row->count == 1 && row->separator != '|')
            row->separator = '\0';
        piece = csv_row_end(row, source, piece, HEADER_BREAKS);
        piece.text = line->piece.text;
        csv_row_split(row, piece_plain(source, &piece),
                      (char)(row->separator ? row->separator : ','));
        line->header = header_of(row, map);
    }
    line->layout = (SheetLayout){row->separator, .moves = {1, 2}};
    if (row->count == 0 || (line->kind == LINE_REMARK && csv_length(row, 0) > 1))
        return line->kind;
    if (sheet_row_fits(row, &line->layout))
        return sheet_row_can_start(row) ? LINE_SHEET : line->kind;
    bool is_play = census->count[TOKEN_SURE] || (census->run && census->first.kind != TOKEN_WORD);
    bool has_names = line->header.column[FIELD_MOVES] != NO_COLUMN ||
                     (row->count > 1 && (line->kind != LINE_PLAY || census->words > 0));
    return has_names && (!is_play || line->header.known >= MANY)
               ? sort_names(segmenter, line, piece)
               : line->kind;
}

static bool may_be_cells(const Segmenter *segmenter, const Look *line, bool tagged) {
    const Format *asked = segmenter->reading->asked;
    const Census *census = &line->census;
    const unsigned *count = census->count;
    TokenKind first = census->first.kind;
    bool is_pgn = tagged && (census->number.value || count[TOKEN_COMMENT] || count[TOKEN_UNCLOSED]);
    bool is_typed = first == TOKEN_POSITION || first == TOKEN_SURE || line->kind == LINE_TAG ||
                    (first == TOKEN_RULES && !census->words) ||
                    (first == TOKEN_NUMBER && census->first.sign == ':');
    return (!asked || asked == &format_csv) && line->kind != LINE_BLANK &&
           line->kind != LINE_COMMENT && line->kind != LINE_YAML && !line->key.is_ended &&
           !is_one_of(line->sign, "{%") && !is_pgn && (line->label || !is_typed);
}

bool look_at(Segmenter *segmenter, Cursor at, const Scanner *game, Tokens *tokens, Look *line) {
    Source *source = &segmenter->source;
    Piece piece;
    if (!piece_at(source, at, ANY_QUOTES, &piece))
        return false;
    *line = (Look){piece, LINE_FENCE, .scanner = game ? *game : segmenter->fresh};
    if (piece_is_fence(source, &line->piece))
        return true;
    Scanner *scanner = &line->scanner;
    bool tagged = scanner->tagged;
    scanner->mid_line = game && !piece.leads;
    scanner->comment_below = tagged &&
                             memchr(source_at(source, at.offset), ';', piece.end - at.offset) &&
                             source_peek(source, piece.next.offset) == ';';
    /* A game's first comment may look like any record, but has the game after it. */
    bool may_start =
        !scanner->mid_line && (!game || game->moves > 0 || game->last == TOKEN_RESULT ||
                               source_peek(source, piece.end - (piece.end > at.offset)) == '}');
    line->kind = may_start && json_starts(source, at.offset, game) ? LINE_JSON
                 : piece.leads && diagram_starts(source, piece)    ? LINE_DIAGRAM
                                                                   : LINE_PLAY;
    if (line->kind != LINE_PLAY)
        return true;
    Scan text = piece_plain(source, &piece);
    line->sign = *text.at;
    bool is_comment = *text.at == '{' && game && (tagged || (game->row > 0 && text.end[-1] != '}'));
    sort_line(line, text, tokens);
    if (line->key.is_record && !line->key.is_entry && !is_comment)
        line->kind = LINE_YAML;
    if ((piece.leads || !game) && may_be_cells(segmenter, line, tagged))
        line->kind = sort_cells(segmenter, line);
    text = piece_text(source, &piece);
    if ((line->kind < LINE_WRECK && source_blame(source, text, &(Fault){0})) ||
        (!game && starts_foreign_file(text.at, (size_t)(text.end - text.at))))
        line->kind = LINE_WRECK;
    if (line->cut && line->kind <= LINE_PLAY)
        piece_cut(source, &line->piece, line->cut);
    return true;
}

bool look_ahead(Segmenter *segmenter, unsigned skip, Look *line) {
    uint64_t furthest = line->piece.end + SOURCE_CHUNK;
    do {
        tokens_clear(&segmenter->ahead);
        if (line->piece.end > furthest ||
            !look_at(segmenter, line->piece.next, NULL, &segmenter->ahead, line))
            return false;
    } while (skip >> line->kind & 1);
    return true;
}

void take_start(Segmenter *segmenter, SliceKind kind) {
    segmenter->reading->slice.kind = kind;
    segmenter->heading_length = segmenter->whole.text.length;
    if (kind != SLICE_ROW)
        segmenter->header.separator = '\0';
}

void take_through(Segmenter *segmenter, const Piece *piece) {
    Source *source = &segmenter->source;
    Fault *fault = &segmenter->reading->record.fault;
    for (Piece above; source->cursor.place.line < piece->text.place.line &&
                      piece_at(source, source->cursor, piece->quotes, &above);)
        passage_take(&segmenter->whole, source, &above, fault);
    passage_take(&segmenter->whole, source, piece, fault);
}
