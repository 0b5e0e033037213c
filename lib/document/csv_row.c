/* libcsv is not used: it gives no places, and cannot take back a quote that was never closed. */
#include "document/csv_row.h"

#include <stdlib.h>

#include "document/csv_cell.h"

enum { MAX_CELLS = 16384 };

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

CsvSpan csv_span(const char *at, const char *end, char separator) {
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

/* Reads on to the line in which a quote closes its cell. False if none does, or if the next quote
 * rather opens a cell of a later row. */
static bool find_closing_line(Source *source, char separator, Scan *line) {
    const char *close = NULL;
    while (!close) {
        source_next_line(source);
        if (!source_line(source, line))
            return false;
        close = closing_quote(line->at, line->end);
    }
    close = after_padding(close + 1, line->end, separator);
    return close == line->end || *close == separator;
}

static void add_cell(CsvRow *row, CsvSpan span, Place place, Fault *fault) {
    const char *text = csv_row_text(row);
    if (row->count == MAX_CELLS) {
        fault_set(fault, FAULT_LIMIT, place, "the row is over the limit of 16,384 cells");
        return;
    }
    CsvCell *cells = array_room(row->cells, row->count, &row->capacity, sizeof *cells);
    if (!cells) {
        fault_no_memory(fault, place);
        return;
    }
    row->cells = cells;
    cells[row->count++] = (CsvCell){(uint32_t)(span.from - text), (uint32_t)(span.to - text),
                                    (uint32_t)(span.stop - text), place, span.quoted};
    if (span.from < span.to)
        row->filled = row->count;
}

bool csv_row_read(CsvRow *row, Source *source, char separator, Fault *fault) {
    Scan line;
    row->source = source;
    row->start = source->cursor;
    row->count = row->filled = 0;
    if (!source_line(source, &line))
        return false;
    for (const char *at = line.at; at <= line.end;) {
        CsvSpan span = csv_span(at, line.end, separator);
        line.at = span.from;
        Place place = scan_place(&line);
        if (span.open) {
            size_t offset = (size_t)(at - csv_row_text(row));
            Cursor opened = source->cursor;
            if (!find_closing_line(source, separator, &line)) {
                source_seek(source, opened);
                source_line(source, &line);
                place.column--;
                fault_set(fault, FAULT_SYNTAX, place, "this quote is never closed");
                break;
            }
            span = csv_span(csv_row_text(row) + offset, line.end, separator);
        }
        add_cell(row, span, place, fault);
        at = span.stop + 1;
    }
    source_next_line(source);
    return true;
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
    *row = (CsvRow){0};
}

static const char *unquoted(const CsvCell *cell, Buffer *buffer) {
    char *out =
        cell->quoted && buffer->length > 0 ? memchr(buffer->data, '"', buffer->length) : NULL;
    if (out) {
        for (const char *at = out, *end = buffer->data + buffer->length; at < end;
             at += 1 + (*at == '"'))
            *out++ = *at;
        buffer->length = (size_t)(out - buffer->data);
    }
    return csv_unguarded(buffer_string(buffer));
}

Scan csv_scan(const CsvRow *row, uint32_t cell, Buffer *buffer) {
    const CsvCell *span = &row->cells[cell];
    buffer->length = 0;
    buffer_add(buffer, csv_row_text(row) + span->from, span->to - span->from);
    Scan scan = scan_string(unquoted(span, buffer), span->place);
    scan.ascii = !row->source->decoder.saw_non_ascii;
    scan_blanks(&scan);
    return scan;
}

const char *csv_text(const CsvRow *row, uint32_t cell, uint64_t table, Buffer *buffer) {
    const CsvCell *span = &row->cells[cell];
    const char *text = csv_row_text(row);
    buffer->length = 0;
    if (span->quoted || row->source->cleaner.count == 0) {
        source_add_text_of(row->source, table, text + span->from, text + span->to, buffer);
        return unquoted(span, buffer);
    }
    /* What looks like padding in the clean text may have been a sign. */
    uint32_t from = cell > 0 ? span[-1].stop + 1 : 0;
    source_add_text_of(row->source, table, text + from, text + span->stop, buffer);
    while (buffer->length > 0 && is_blank(buffer->data[buffer->length - 1]))
        buffer->length--;
    text = buffer_string(buffer);
    return csv_unguarded(text + strspn(text, " \t"));
}
