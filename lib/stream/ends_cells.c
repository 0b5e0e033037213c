/* The end of a score sheet, a table or a row. */
#include "stream/ends.h"

/* Moves on to the next line and splits it. False at the end of the input. */
static bool split_below(Segmenter *segmenter, char separator, Piece *piece) {
    if (!piece_at(&segmenter->source, piece->next, segmenter->quotes, piece))
        return false;
    csv_row_split(&segmenter->row, piece_text(&segmenter->source, piece), separator);
    return segmenter->row.count > 0;
}

/* Takes that row, with the lines of its quoted cells. A quote that is never closed costs its line.
 */
static void take_cells(Segmenter *segmenter, Piece *piece) {
    Source *source = &segmenter->source;
    Piece last = *piece;
    Closing closing = segmenter->row.open ? STAYS_OPEN : CLOSES_CELL;
    while (closing == STAYS_OPEN && last.end - piece->end < MAX_RECORD_BYTES &&
           piece_at(source, last.next, segmenter->quotes, &last))
        closing = csv_closing(piece_text(source, &last), segmenter->row.separator);
    *piece = closing == CLOSES_CELL ? last : *piece;
    take_through(segmenter, piece, segmenter->quotes);
}

static void take_sheet(Segmenter *segmenter, const SheetLayout *layout, Piece piece) {
    const CsvRow *row = &segmenter->row;
    bool has_rows = !layout->has_header;
    while (piece.next.offset - segmenter->source.cursor.offset < SOURCE_CHUNK &&
           split_below(segmenter, layout->separator, &piece)) {
        unsigned number = sheet_row_number(row, layout);
        if (sheet_row_is_empty(row))
            continue;
        if (number ? number == 1 && has_rows : !sheet_row_is_footer(row))
            return;
        has_rows |= number > 0;
        take_cells(segmenter, &piece);
    }
}

void take_table(Segmenter *segmenter, const Look *line) {
    Slice *slice = &segmenter->reading->slice;
    const CsvRow *row = &segmenter->row;
    char separator = line->layout.separator;
    Piece piece = {.next = segmenter->source.cursor};
    take_start(segmenter, line->kind == LINE_SHEET    ? SLICE_SHEET
                          : line->kind == LINE_HEADER ? SLICE_HEADER
                                                      : SLICE_TABLE);
    segmenter->quotes = line->piece.quotes;
    slice->layout = line->layout;
    if (!split_below(segmenter, separator, &piece))
        return;
    take_cells(segmenter, &piece);
    if (line->kind == LINE_HEADER) {
        segmenter->header = line->header;
        /* Markdown has a rule below it. */
        if (separator == '|' && split_below(segmenter, '|', &piece) && row->filled > 0 &&
            sheet_row_is_empty(row))
            take_cells(segmenter, &piece);
    } else if (line->kind == LINE_SHEET) {
        take_sheet(segmenter, &line->layout, piece);
    } else {
        while (split_below(segmenter, separator, &piece) &&
               (row->count == line->header.count || row->open))
            take_cells(segmenter, &piece);
    }
}

/* Whether a line below a table's header is a record of another format, or a heading. */
static bool is_foreign(const Segmenter *segmenter, const Look *line, uint32_t cells) {
    const Census *census = &line->census;
    const Header *header = &segmenter->header;
    bool fits = cells == header->count;
    bool moves_lead = header->column[FIELD_MOVES] == 0;
    bool anew = census_starts_anew(census);
    if (line->kind == LINE_REMARK || line->kind == LINE_RULES || line->kind == LINE_COMMENT ||
        line->kind == LINE_SHEET)
        return !fits;
    if (line->kind != LINE_PLAY)
        return line->kind == LINE_FENCE || line->kind == LINE_MARKER || line->key.is_ended ||
               (cells == 1 && !fits) ||
               (line->kind >= LINE_TAG && line->kind != LINE_STRANGE_HEADER);
    if (cells == 1 && !fits)
        return !moves_lead || anew || census->number.value || line->label;
    if (census->words > 0 || census->first.kind == TOKEN_COMMA ||
        (fits && (line->label || census->count[TOKEN_QUOTE])))
        return false;
    /* Its commas are those of rules, a position or a list. */
    if (anew && header->separator == ',' && census->count[TOKEN_COMMA] + 1 < cells)
        return true;
    bool is_sure = anew || census->first.kind == TOKEN_SURE;
    return !moves_lead && (fits ? is_sure && census->listed &&
                                      census->count[TOKEN_SURE] >= census->count[TOKEN_COMMA]
                                : is_sure || census->number.value);
}

bool take_row(Segmenter *segmenter) {
    char separator = segmenter->header.separator;
    const CsvRow *row = &segmenter->row;
    Look line;
    Piece piece = line.piece =
        (Piece){.end = segmenter->source.cursor.offset, .next = segmenter->source.cursor};
    if (!separator || !split_below(segmenter, separator, &piece) || row->filled == 0)
        return false;
    if (!row_is_plainly_one(row, &segmenter->header)) {
        if (look_ahead(segmenter, 0, &line) && is_foreign(segmenter, &line, row->count))
            return false;
        /* Looking ahead may have moved the text. */
        segmenter->row.text = piece_text(&segmenter->source, &piece);
    }
    take_start(segmenter, SLICE_ROW);
    take_cells(segmenter, &piece);
    return true;
}
