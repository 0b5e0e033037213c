/* The end of a score sheet, a table or a row. */
#include "stream/segmenter.h"

/* Moves on to the next line and splits it. False at the end of the input. */
static bool split_below(Segmenter *segmenter, char separator, Piece *piece) {
    if (!piece_at(&segmenter->source, piece->next, segmenter->quotes, piece))
        return false;
    csv_row_split(&segmenter->row, piece_text(&segmenter->source, piece), separator);
    return segmenter->row.count > 0;
}

/* Takes the row that was just split, which may go on over so many lines. */
static void take_cells(Segmenter *segmenter, Piece *piece, uint32_t lines) {
    if (segmenter->row.open)
        *piece = csv_row_end(&segmenter->row, &segmenter->source, *piece, lines);
    take_through(segmenter, piece);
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
        take_cells(segmenter, &piece, UINT32_MAX);
    }
}

void take_table(Segmenter *segmenter, const Look *line) {
    Slice *slice = &segmenter->reading->slice;
    const CsvRow *row = &segmenter->row;
    char separator = line->layout.separator;
    Piece piece = {.next = segmenter->source.cursor};
    take_start(segmenter, line->kind == LINE_SHEET ? SLICE_SHEET : SLICE_TABLE);
    segmenter->quotes = line->piece.quotes;
    slice->layout = line->layout;
    if (!split_below(segmenter, separator, &piece))
        return;
    take_cells(segmenter, &piece, HEADER_BREAKS);
    if (line->kind == LINE_HEADER) {
        slice->kind = SLICE_HEADER;
        segmenter->header = line->header;
        /* Markdown has a rule below it. */
        if (separator == '|' && split_below(segmenter, '|', &piece) && row_is_rule(row))
            take_through(segmenter, &piece);
    } else if (line->kind == LINE_SHEET) {
        take_sheet(segmenter, &line->layout, piece);
    } else {
        while (split_below(segmenter, separator, &piece) &&
               (row->count == line->header.count || row->open))
            take_cells(segmenter, &piece, UINT32_MAX);
    }
}

/* Whether a line below a table's header is a record of another format, or a heading. */
static bool is_foreign(const Header *header, const Look *line, uint32_t cells) {
    const Census *census = &line->census;
    const unsigned *count = census->count;
    LineKind kind = line->kind;
    bool fits = cells == header->count;
    bool anew = census_starts_anew(census);
    bool moves_lead = header->column[FIELD_MOVES] == 0;
    if (kind == LINE_REMARK || kind == LINE_RULES || kind == LINE_COMMENT || kind == LINE_SHEET)
        return !fits;
    if (kind != LINE_PLAY)
        return kind == LINE_FENCE || kind == LINE_MARKER || line->key.is_ended ||
               (cells == 1 && !fits) || (kind >= LINE_TAG && kind != LINE_STRANGE_HEADER);
    if (cells == 1 && !fits)
        return !moves_lead || anew || census->number.value || line->label;
    if (census->words > 0 || (fits && (line->label || count[TOKEN_QUOTE])))
        return false;
    /* Its commas are those of rules, a position or a list. */
    bool is_own = !moves_lead &&
                  (anew || census->first.kind == TOKEN_SURE || census->first.kind == TOKEN_NUMBER);
    return (anew && header->separator == ',' && count[TOKEN_COMMA] + 1 < cells) ||
           (is_own && (!fits || (census->listed && count[TOKEN_SURE] >= count[TOKEN_COMMA])));
}

bool take_row(Segmenter *segmenter) {
    const Header *header = &segmenter->header;
    const CsvRow *row = &segmenter->row;
    Piece piece = {.end = segmenter->source.cursor.offset, .next = segmenter->source.cursor};
    Piece above = piece;
    if (!header->separator || !split_below(segmenter, header->separator, &piece) || !row->filled)
        return false;
    if (!row_is_plainly_one(row, header)) {
        uint32_t cells = row->count;
        Look line = {.piece = above};
        if (!look_ahead(segmenter, 0, &line) || is_foreign(header, &line, cells) ||
            !split_below(segmenter, header->separator, &above))
            return false;
    }
    take_start(segmenter, SLICE_ROW);
    take_cells(segmenter, &piece, UINT32_MAX);
    return true;
}
