/* Splits CSV into rows and cells, each with its place. It knows nothing of any game. */
#ifndef DOCUMENT_CSV_ROW_H
#define DOCUMENT_CSV_ROW_H

#include "input/margin.h"

/* A cell without its quotes and the blanks round it, counted from the start of its row. */
typedef struct CsvCell {
    uint32_t from;
    uint32_t to;
    uint32_t stop; /* the separator after it, or the end of the row */
    Place place;
    bool quoted;
} CsvCell;

/* All zeros is a row that can be split into. */
typedef struct CsvRow {
    Scan text;
    char separator;
    CsvCell *cells;
    uint32_t count;
    uint32_t filled; /* the count without the empty cells at the end */
    uint32_t capacity;
    Buffer room;   /* for the text of one cell */
    bool open;     /* the last cell's quote is not closed */
    bool too_wide; /* it has more cells than the limit */
    bool failed;   /* for want of memory; this stays */
} CsvRow;

/* Splits a row, which may have several lines. Bars also stand at both ends, as in Markdown,
 * and then bold is no part of a cell. */
void csv_row_split(CsvRow *row, Scan text, char separator);
void csv_row_free(CsvRow *row);

/* Takes and splits a text's next row, which ends with the first line that leaves no quote open. */
bool csv_row_next(CsvRow *row, Scan *text, char separator);

/* Sets the fault if the row is open or too wide, and then returns false. */
bool csv_row_check(const CsvRow *row, Fault *fault);

/* The last line of a row whose `first` is split and open: the last of the next `lines` that closes
 * a cell. If the row's separator is 0, the one after its first cell becomes that. */
Piece csv_row_end(CsvRow *row, Source *source, Piece first, uint32_t lines);

/* Makes one cell of those from `first` to `last`, none of which is quoted or empty. */
void csv_row_join(CsvRow *row, uint32_t first, uint32_t last);

static inline const char *csv_at(const CsvRow *row, uint32_t cell) {
    return row->text.at + row->cells[cell].from;
}

/* A cell that the row does not reach is empty too. */
static inline size_t csv_length(const CsvRow *row, uint32_t cell) {
    return cell < row->count ? row->cells[cell].to - row->cells[cell].from : 0;
}

static inline bool csv_is_empty(const CsvRow *row, uint32_t cell) {
    return csv_length(row, cell) == 0;
}

/* A cursor on a copy of a cell's text without its doubled quotes, until the next. */
Scan csv_text(CsvRow *row, uint32_t cell);

/* The same for a cell that is notation: without look-alikes, or blanks in front. */
Scan csv_scan(CsvRow *row, uint32_t cell);

#endif
