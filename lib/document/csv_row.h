/* Splits CSV into rows and cells, each with its place. It knows nothing of any game. */
#ifndef DOCUMENT_CSV_ROW_H
#define DOCUMENT_CSV_ROW_H

#include "input/source.h"

/* A cell in a text, without its quotes and the blanks round it. */
typedef struct CsvSpan {
    const char *from;
    const char *to;
    const char *stop; /* the separator after it, or the end of the text */
    bool quoted;
    bool open; /* its quote is not closed in the text */
} CsvSpan;

/* The cell at `at`. If text follows its closing quote, the quotes are part of the text. */
CsvSpan csv_span(const char *at, const char *end, char separator);

/* The same, counted from the start of its row, since the window may move. */
typedef struct CsvCell {
    uint32_t from;
    uint32_t to;
    uint32_t stop;
    Place place;
    bool quoted;
} CsvCell;

/* All zeros is a row that can be read into. */
typedef struct CsvRow {
    const Source *source;
    Cursor start;
    CsvCell *cells;
    uint32_t count;
    uint32_t filled; /* the count without the empty cells at the end */
    uint32_t capacity;
} CsvRow;

/* Reads the row at the cursor, which may have several lines. A quote that is never closed sets the
 * fault, and costs only its row. False at the end of the input, or if the source overflows. */
bool csv_row_read(CsvRow *row, Source *source, char separator, Fault *fault);
void csv_row_free(CsvRow *row);

/* Makes one cell of those from `first` to `last`, none of which is quoted or empty. */
void csv_row_join(CsvRow *row, uint32_t first, uint32_t last);

static inline const char *csv_row_text(const CsvRow *row) {
    return source_text_at(row->source, row->start.offset);
}

/* A cell that the row does not reach is empty too. */
static inline bool csv_is_empty(const CsvRow *row, uint32_t cell) {
    return cell >= row->count || row->cells[cell].from == row->cells[cell].to;
}

/* A cursor on a cell that is notation. It uses `buffer`, as does the next function. */
Scan csv_scan(const CsvRow *row, uint32_t cell, Buffer *buffer);

/* A cell's words as they were written, in the table that starts at the offset `table`. */
const char *csv_text(const CsvRow *row, uint32_t cell, uint64_t table, Buffer *buffer);

#endif
