/* The end of a diagram, a score sheet or a row of a table. */
#include "notation/outline.h"
#include "notation/remark.h"
#include "notation/results.h"
#include "stream/ends.h"

/* Words beside a diagram are ignored, but not JSON that cat has joined on to its last line. */
static void take_drawn_line(Segmenter *segmenter, Piece *piece) {
    Scan text = look_plain(segmenter, piece);
    while (!scan_done(&text) && (text.at[0] != '{' || text.at[1] != '"'))
        text.at++;
    if (!scan_done(&text))
        piece_cut(&segmenter->source, piece, scan_place(&text).column);
    take_piece(segmenter, piece);
}

void take_diagram(Segmenter *segmenter, Piece piece) {
    Scan text = look_plain(segmenter, &piece);
    DiagramOutline outline = {0};
    take_start(segmenter, SLICE_DIAGRAM);
    for (bool more = true; more && diagram_goes_on(&outline, text);
         more = look_below(segmenter, &piece, &text))
        take_drawn_line(segmenter, &piece);
}

/* Takes a row, with the lines of its quoted cells. A quote that is never closed costs its line. */
static void take_cells(Segmenter *segmenter, Piece piece, char separator) {
    Source *source = &segmenter->source;
    CsvRow *row = &segmenter->row;
    for (bool open = row->open; take_piece(segmenter, &piece), open;) {
        Piece last = piece;
        Closing closing = STAYS_OPEN;
        while (closing == STAYS_OPEN && last.end - piece.end < MAX_RECORD_BYTES &&
               piece_at(source, last.next, piece.quotes, 0, &last))
            closing = csv_closing(piece_text(source, &last), separator);
        if (closing != CLOSES_CELL)
            return;
        while (source->cursor.offset < last.start.offset &&
               piece_at(source, source->cursor, last.quotes, 0, &piece))
            take_piece(segmenter, &piece);
        piece = last;
        open = false;
        for (Scan text = piece_text(source, &piece); !scan_done(&text); text.at++)
            open ^= *text.at == '"';
        open = !open;
    }
}

/* Splits the line at the cursor. False at the end of the input. */
static bool split_next(Segmenter *segmenter, unsigned quotes, char separator, Piece *piece) {
    Source *source = &segmenter->source;
    if (!piece_at(source, source->cursor, quotes, segmenter->ticks, piece))
        return false;
    csv_row_split(&segmenter->row, piece_text(source, piece), separator);
    return segmenter->row.count > 0;
}

void take_header(Segmenter *segmenter, const Look *line) {
    Piece piece;
    segmenter->header = line->header;
    segmenter->quotes = line->piece.quotes;
    take_start(segmenter, SLICE_HEADER);
    segmenter->in_table = true;
    if (split_next(segmenter, segmenter->quotes, line->header.separator, &piece))
        take_cells(segmenter, piece, line->header.separator);
    if (line->header.separator == '|' && split_next(segmenter, segmenter->quotes, '|', &piece) &&
        segmenter->row.filled > 0 && sheet_row_is_empty(&segmenter->row))
        take_piece(segmenter, &piece);
}

void take_strange_table(Segmenter *segmenter, const Look *line) {
    char separator = line->header.separator;
    Scan names = look_plain(segmenter, &line->piece);
    take_start(segmenter, SLICE_JUNK);
    fault_set(
        &segmenter->reading->record.fault, FAULT_UNKNOWN_FORMAT, names.place,
        "no column of the table '%s' is known to hold the moves; say which is which with --columns moves=NAME,bottom=NAME,top=NAME,result=NAME",
        quote(names.at, (size_t)(names.end - names.at)).text);
    for (Piece piece; split_next(segmenter, line->piece.quotes, separator, &piece) &&
                      (segmenter->row.count == line->header.count || segmenter->row.open);)
        take_cells(segmenter, piece, separator);
}

/* Whether a line below a table's header is a record of another format, or a heading. */
static bool is_foreign(const Segmenter *segmenter, const Sorted *line) {
    const Census *census = &line->census;
    const Header *header = &segmenter->header;
    bool fits = segmenter->row.count == header->count;
    bool moves_lead = header->column[FIELD_MOVES] == 0;
    if (line->kind == LINE_REMARK || line->kind == LINE_SHEET || line->kind == LINE_COMMENT)
        return !fits;
    if (line->kind == LINE_FENCE || line->kind == LINE_MARKER ||
        (line->kind == LINE_RULES && !fits) ||
        (line->kind > LINE_COMMENT && line->kind != LINE_PLAY && line->kind != LINE_STRANGE_HEADER))
        return true;
    if (segmenter->row.count == 1 && !fits)
        return !moves_lead || line->kind != LINE_PLAY || starts_anew(line) ||
               census->number.value || line->label;
    if (line->kind != LINE_PLAY || census->words > 0 || census->first.kind == TOKEN_COMMA ||
        (fits && (line->label || census_has(census, TOKEN_QUOTE))))
        return false;
    /* Its commas are those of rules, a position or a list. */
    if (starts_anew(line) && header->separator == ',' && census->commas + 1 < segmenter->row.count)
        return true;
    bool is_sure = starts_anew(line) || (census->first.kind == TOKEN_MOVE &&
                                         census->first.likeness == LIKE_NOTHING_ELSE);
    return !moves_lead && (fits ? is_sure && census->listed && census->sure >= census->commas
                                : is_sure || census->number.value);
}

bool take_row(Segmenter *segmenter) {
    const Header *header = &segmenter->header;
    const CsvRow *row = &segmenter->row;
    uint32_t moves = header->column[FIELD_MOVES];
    Piece piece;
    Look line;
    if (!split_next(segmenter, segmenter->quotes, header->separator, &piece) || row->filled == 0)
        return false;
    /* No other format has empty or quoted cells just there, but for JSON and a header. */
    bool is_sure =
        strncmp(row->text.at + (*row->text.at == '['), "{\"", 2) != 0 &&
        (row->count > 1 || row->open) &&
        (row->open || (row->count == header->count && moves != NO_COLUMN &&
                       (csv_is_empty(row, moves) ||
                        (row->cells[moves].quoted &&
                         (is_post_move(csv_at(row, moves)) ||
                          strcspn(csv_at(row, moves), "0123456789") < csv_length(row, moves))))));
    if (!is_sure) {
        look_at(segmenter, segmenter->source.cursor, NULL, &line);
        split_next(segmenter, segmenter->quotes, header->separator, &piece);
        if (is_foreign(segmenter, &line.sorted))
            return false;
    }
    take_start(segmenter, SLICE_ROW);
    take_cells(segmenter, piece, header->separator);
    return true;
}

/* A last row gives the result or the rules, with or without saying so. */
static bool is_footer(const CsvRow *row) {
    uint32_t first = 0;
    while (csv_is_empty(row, first))
        first++;
    const ColumnName *name = column_named(csv_at(row, first), csv_length(row, first));
    Scan text = row->text;
    text.at = text.counted = csv_at(row, first);
    Result result;
    return first + 1 == row->filled
               ? result_scan(&text, &result) &&
                     text.at >= csv_at(row, first) + csv_length(row, first)
               : name && (name->field == FIELD_RESULT || name->field == FIELD_RULES);
}

void take_sheet(Segmenter *segmenter, const Look *line) {
    Source *source = &segmenter->source;
    const SheetLayout *layout = &line->layout;
    const CsvRow *row = &segmenter->row;
    Cursor end = source->cursor;
    bool has_rows = false;
    bool first = true;
    take_start(segmenter, SLICE_SHEET);
    segmenter->reading->slice.layout = *layout;
    for (Piece piece; source->cursor.offset - end.offset < SOURCE_CHUNK &&
                      split_next(segmenter, line->piece.quotes, layout->separator, &piece);
         first = false) {
        unsigned number = first && layout->has_header ? 0 : sheet_row_number(row, layout);
        if (!first && sheet_row_is_empty(row)) {
            source->cursor = piece.next;
            continue;
        }
        if (!first && (number ? number == 1 && has_rows : !is_footer(row)))
            break;
        has_rows |= number > 0;
        bool open = row->open;
        source->cursor = end;
        for (Piece above; source->cursor.offset < piece.start.offset &&
                          piece_at(source, source->cursor, line->piece.quotes, 0, &above);)
            take_piece(segmenter, &above);
        segmenter->row.open = open;
        take_cells(segmenter, piece, layout->separator);
        end = source->cursor;
    }
    source->cursor = end;
}
