/* libcsv is not used: it gives no places, and cannot take back a quote that was never closed. */
#include "document/csv_row.h"

#include <stdlib.h>

#include "base/bounds.h"
#include "document/csv_cell.h"
#include "input/lookalike.h"

enum { MOST_CELLS = 16384 };

typedef struct CsvSpan {
    const char *from;
    const char *to;
    const char *stop;
    bool quoted;
    bool open;
} CsvSpan;

static const char *after_padding(const char *at, const char *end, char separator) {
    while (at < end && is_blank(*at) && *at != separator)
        at++;
    return at;
}

/* The first quote that is not doubled, or NULL. */
static const char *closing_quote(const char *at, const char *end) {
    while ((at = memchr(at, '"', (size_t)(end - at))) && at + 1 < end && at[1] == '"')
        at += 2;
    return at;
}

/* If text follows its closing quote, the quotes are part of the text. */
static CsvSpan csv_span(const char *at, const char *end, char separator) {
    if (at < end && *at == separator)
        return (CsvSpan){at, at, at, false, false};
    at = after_padding(at, end, separator);
    if (at < end && *at == '"') {
        const char *close = closing_quote(at + 1, end);
        const char *stop = close ? after_padding(close + 1, end, separator) : end;
        if (stop == end || *stop == separator)
            return (CsvSpan){at + 1, close ? close : end, stop, true, !close};
    }
    const char *stop = at;
    while (stop < end && *stop != separator)
        stop++;
    const char *to = stop;
    while (to > at && is_blank(to[-1]))
        to--;
    return (CsvSpan){at, to, stop, false, false};
}

/* What a further line does to a quote that is open. */
typedef enum Closing { CLOSES_NO_CELL, STAYS_OPEN, OPENS_ANOTHER, CLOSES_ROW } Closing;

static Closing csv_closing(Scan line, char separator) {
    const char *close = closing_quote(line.at, line.end);
    if (!close)
        return STAYS_OPEN;
    close = after_padding(close + 1, line.end, separator);
    if (close < line.end && *close != separator)
        return CLOSES_NO_CELL;
    CsvSpan span = {.stop = close};
    while (span.stop < line.end)
        span = csv_span(span.stop + 1, line.end, separator);
    return span.open ? OPENS_ANOTHER : CLOSES_ROW;
}

Piece csv_row_end(CsvRow *row, Source *source, Piece first, uint32_t lines) {
    Piece end = first;
    Closing closing = STAYS_OPEN;
    for (Piece last = first; (closing == STAYS_OPEN || closing == OPENS_ANOTHER) && lines-- > 0 &&
                             last.end - first.end < MAX_RECORD_BYTES &&
                             piece_at(source, last.next, first.quotes, &last);) {
        Scan line = piece_text(source, &last);
        const char *close = row->separator ? NULL : closing_quote(line.at, line.end);
        if (close)
            row->separator = (char)(is_one_of(close[1], ";\t") ? close[1] : ',');
        closing = csv_closing(line, row->separator);
        end = closing > STAYS_OPEN ? last : end;
    }
    return end;
}

void csv_row_split(CsvRow *row, Scan text, char separator) {
    const char *start = text.at;
    bool one_line = !memchr(start, '\n', (size_t)(text.end - start));
    row->text = text;
    row->separator = separator;
    row->count = row->filled = 0;
    if (separator == '|') {
        text.at = after_padding(text.at, text.end, 0);
        text.at += text.at < text.end && *text.at == '|';
        while (text.end > text.at && is_blank(text.end[-1]))
            text.end--;
        text.end -= text.end > text.at && text.end[-1] == '|';
    }
    for (const char *at = text.at; at <= text.end && !(row->too_wide = row->count == MOST_CELLS);) {
        CsvSpan span = csv_span(at, text.end, separator);
        if (separator == '|' && span.to - span.from > 4 && memcmp(span.from, "**", 2) == 0 &&
            memcmp(span.to - 2, "**", 2) == 0) {
            span.from += 2;
            span.to -= 2;
        }
        if (row->count == row->capacity) {
            CsvCell *cells = array_room(row->cells, row->count, &row->capacity, sizeof *cells);
            row->failed |= !cells;
            if (!cells)
                return;
            row->cells = cells;
        }
        if (one_line)
            text.at = span.from;
        else
            scan_skip_to(&text, span.from);
        row->cells[row->count++] =
            (CsvCell){(uint32_t)(span.from - start), (uint32_t)(span.to - start),
                      (uint32_t)(span.stop - start), scan_place(&text), span.quoted};
        row->filled = span.from < span.to ? row->count : row->filled;
        row->open = span.open;
        at = span.stop + 1;
    }
}

bool csv_row_next(CsvRow *row, Scan *text, char separator) {
    Scan first, line;
    if (!scan_line(text, &first))
        return false;
    csv_row_split(row, first, separator);
    for (Closing closing; row->open && scan_line(text, &line) &&
                          (closing = csv_closing(line, separator)) != CLOSES_NO_CELL;) {
        first.end = line.end;
        if (closing == CLOSES_ROW || scan_done(text))
            csv_row_split(row, first, separator);
    }
    return true;
}

bool csv_row_check(const CsvRow *row, Fault *fault) {
    if (!row->open && !row->too_wide)
        return true;
    Place place = row->cells[row->count - 1].place;
    place.column -= row->open;
    return row->open
               ? fault_set(fault, FAULT_SYNTAX, place, "this quote is never closed")
               : fault_set(fault, FAULT_LIMIT, place, "the row is over the limit of 16,384 cells");
}

void csv_row_join(CsvRow *row, uint32_t first, uint32_t last) {
    CsvCell *cells = row->cells;
    cells[first].to = cells[last].to;
    cells[first].stop = cells[last].stop;
    memmove(cells + first + 1, cells + last + 1, (row->count - last - 1) * sizeof *cells);
    row->count -= last - first;
    row->filled -= last - first;
}

void csv_row_free(CsvRow *row) {
    free(row->cells);
    buffer_free(&row->room);
    *row = (CsvRow){0};
}

Scan csv_text(CsvRow *row, uint32_t cell) {
    const CsvCell *span = &row->cells[cell];
    Buffer *buffer = &row->room;
    buffer_clear(buffer);
    buffer_add(buffer, csv_at(row, cell), csv_length(row, cell));
    char *out =
        span->quoted && buffer->length > 0 ? memchr(buffer->data, '"', buffer->length) : NULL;
    if (out) {
        for (const char *at = out, *end = buffer->data + buffer->length; at < end;
             at += 1 + (*at == '"'))
            *out++ = *at;
        buffer->length = (size_t)(out - buffer->data);
    }
    Scan scan = scan_string(csv_unguarded(buffer_string(buffer)), span->place);
    scan.ascii = row->text.ascii;
    row->failed |= buffer->failed;
    return scan;
}

Scan csv_scan(CsvRow *row, uint32_t cell) {
    Scan scan = csv_text(row, cell);
    if (!scan.ascii && !scan_done(&scan)) {
        char *text = row->room.data + (scan.at - row->room.data);
        size_t length = lookalikes_replace(text, (size_t)(scan.end - scan.at));
        text[length] = '\0';
        scan.end = text + length;
    }
    scan_blanks(&scan);
    return scan;
}
