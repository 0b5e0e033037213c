#include "table/sheet.h"

#include <errno.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/json.h"
#include "document/csv_cell.h"

enum { HELD_BACK = 32 * 1024, LEAST_MARKDOWN_WIDTH = 3 };

void sheet_free(Sheet *sheet) {
    free(sheet->columns);
    buffer_free(&sheet->names);
    buffer_free(&sheet->out);
    buffer_free(&sheet->scratch);
}

void sheet_column(Sheet *sheet, const char *name, Align align) {
    Column *columns = array_room(sheet->columns, sheet->count, &sheet->capacity, sizeof *columns);
    Column column = {sheet->names.length, strlen(name), strlen(name), align};
    if (sheet->style == STYLE_MARKDOWN && column.width < LEAST_MARKDOWN_WIDTH)
        column.width = LEAST_MARKDOWN_WIDTH;
    buffer_text(&sheet->names, name);
    if (columns)
        sheet->columns = columns;
    if (columns && !sheet->names.failed)
        columns[sheet->count++] = column;
    else
        sheet->error = ENOMEM;
}

static void add_repeated(Buffer *out, char c, size_t count) {
    char *room = buffer_room(out, count);
    if (room) {
        memset(room, c, count);
        out->length += count;
    }
}

static void add_aligned(Sheet *sheet, const char *text, size_t length, size_t width) {
    Column *column = &sheet->columns[sheet->at++];
    bool first = column == sheet->columns;
    size_t lead = sheet->style == STYLE_TEXT ? (first ? 0 : 2) : strlen(first ? "| " : " | ");
    if (column->width < width)
        column->width = width;
    size_t padding = column->width - width;
    char *room = buffer_room(&sheet->out, lead + padding + length);
    if (!room)
        return;
    memset(room, ' ', lead + padding + length);
    if (sheet->style == STYLE_MARKDOWN)
        room[lead - 2] = '|';
    memcpy(room + lead + (column->align == ALIGN_RIGHT ? padding : 0), text, length);
    sheet->out.length += lead + padding + length;
}

/* Adds what stands before a cell of CSV or JSON, and returns room for `length` bytes after it. */
static inline char *begin_data(Sheet *sheet, size_t length) {
    const Column *column = &sheet->columns[sheet->at];
    char *room = buffer_room(&sheet->out, column->name_length + length + strlen(",\"\":"));
    bool first = sheet->at++ == 0;
    if (!room)
        return NULL;
    if (sheet->style == STYLE_JSON) {
        *room++ = first ? '{' : ',';
        *room++ = '"';
        memcpy(room, sheet->names.data + column->name, column->name_length);
        room += column->name_length;
        *room++ = '"';
        *room++ = ':';
    } else if (!first) {
        *room++ = ',';
    }
    sheet->out.length = (size_t)(room - sheet->out.data);
    return room;
}

static void add_ascii(Sheet *sheet, const char *text, size_t length, bool quoted) {
    if (sheet_is_aligned(sheet)) {
        add_aligned(sheet, text, length, length);
        return;
    }
    char *room = begin_data(sheet, length + 2);
    if (!room)
        return;
    room[0] = room[length + 1] = '"';
    memcpy(room + quoted, text, length);
    sheet->out.length += quoted ? length + 2 : length;
}

/* A colon, an at sign and the stop after www would make a link or an emoji. */
static void escape_markdown(Buffer *out, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        char c = text[i];
        bool links = c == '.' && i >= 3 && text_is(text + i - 3, 3, "www");
        if (c == '<' || c == '>' || c == '&') {
            buffer_text(out, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
            continue;
        }
        if (links || (!is_alnum(c) && is_one_of(c, "\\`*_[]|~#!$:@^{}")))
            buffer_char(out, '\\');
        buffer_char(out, c);
    }
}

static size_t display_width(const char *text, const char *end) {
    size_t width = 0;
    while (text < end)
        width += (size_t)utf8proc_charwidth((utf8proc_int32_t)utf8_next(&text, end));
    return width;
}

static void add_shown(Sheet *sheet, const char *text) {
    Buffer *cell = &sheet->scratch;
    size_t start = 0;
    cell->length = 0;
    text_add_safe(cell, text, strlen(text));
    /* The room is for the longest escapes, so that the text does not move while it is read. */
    if (sheet->style == STYLE_MARKDOWN && buffer_room(cell, cell->length * strlen("&amp;"))) {
        start = cell->length;
        escape_markdown(cell, cell->data, start);
    }
    const char *shown = buffer_string(cell);
    if (cell->failed)
        sheet->error = ENOMEM;
    else
        add_aligned(sheet, shown + start, cell->length - start,
                    display_width(shown + start, shown + cell->length));
}

void sheet_text(Sheet *sheet, const char *text) {
    if (sheet->error)
        return;
    if (sheet_is_aligned(sheet)) {
        add_shown(sheet, text);
        return;
    }
    begin_data(sheet, 0);
    if (sheet->style == STYLE_JSON) {
        json_add_string(&sheet->out, text, NULL);
        return;
    }
    csv_add_cell(&sheet->out, text);
    for (; *text && sheet->measuring; text++)
        sheet->beyond_ascii |= (unsigned char)*text >= 0x80;
}

static void add_with_bars_escaped(Sheet *sheet, const char *text, size_t length) {
    sheet->scratch.length = 0;
    char *start = buffer_room(&sheet->scratch, 2 * length);
    if (!start) {
        sheet->error = ENOMEM;
        return;
    }
    char *out = start;
    for (const char *end = text + length; text < end; *out++ = *text++)
        if (*text == '|')
            *out++ = '\\';
    add_ascii(sheet, start, (size_t)(out - start), false);
}

void sheet_plain(Sheet *sheet, const char *text, size_t length) {
    if (sheet->error)
        return;
    if (sheet->style == STYLE_MARKDOWN)
        add_with_bars_escaped(sheet, text, length);
    else
        add_ascii(sheet, text, length, sheet->style == STYLE_JSON || memchr(text, ',', length));
}

void sheet_figure(Sheet *sheet, const char *figure) {
    if (!sheet->error)
        add_ascii(sheet, figure, strlen(figure), false);
}

void sheet_number(Sheet *sheet, uint64_t number) {
    char digits[24];
    char *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    if (!sheet->error)
        add_ascii(sheet, first, (size_t)(digits + sizeof digits - first), false);
}

void sheet_skip(Sheet *sheet, uint32_t count) {
    if (sheet_is_aligned(sheet)) {
        for (; count > 0 && !sheet->error; count--)
            add_aligned(sheet, "", 0, 0);
        return;
    }
    if (sheet->style == STYLE_CSV)
        add_repeated(&sheet->out, ',', count);
    sheet->at += count;
}

void sheet_end_row(Sheet *sheet) {
    if (sheet->style == STYLE_MARKDOWN || sheet->style == STYLE_JSON)
        buffer_text(&sheet->out, sheet->style == STYLE_JSON ? "}" : " |");
    buffer_end_line(&sheet->out);
    sheet->at = 0;
    if (sheet->measuring)
        sheet->out.length = 0;
    else if (sheet->out.length > HELD_BACK)
        sheet_flush(sheet);
}

bool sheet_flush(Sheet *sheet) {
    Buffer *out = &sheet->out;
    if (out->failed && !sheet->error)
        sheet->error = ENOMEM;
    errno = 0;
    if (!sheet->error && out->length > 0 && !sheet->write(sheet->context, out->data, out->length))
        sheet->error = errno ? errno : EIO;
    out->length = 0;
    return !sheet->error;
}

static void add_rule(Sheet *sheet) {
    for (const Column *column = sheet->columns; column < sheet->columns + sheet->count; column++) {
        buffer_text(&sheet->out, column == sheet->columns ? "| " : " | ");
        add_repeated(&sheet->out, '-', column->width - 1);
        buffer_char(&sheet->out, column->align == ALIGN_RIGHT ? ':' : '-');
    }
    sheet_end_row(sheet);
}

void sheet_heading(Sheet *sheet) {
    if (sheet->error || sheet->style == STYLE_JSON)
        return;
    /* A spreadsheet needs the mark for such text, and other programs do better without it. */
    if (sheet->beyond_ascii)
        buffer_text(&sheet->out, CSV_UTF8_MARK);
    for (const Column *column = sheet->columns; column < sheet->columns + sheet->count; column++)
        add_ascii(sheet, sheet->names.data + column->name, column->name_length, false);
    sheet_end_row(sheet);
    if (sheet->style == STYLE_MARKDOWN)
        add_rule(sheet);
}

void sheet_measure(Sheet *sheet, SheetRows *rows, void *context) {
    if (!sheet_flush(sheet) || sheet->style == STYLE_JSON)
        return;
    sheet->measuring = true;
    rows(sheet, context);
    sheet->measuring = false;
}

void sheet_widen(Sheet *sheet, uint32_t column, size_t width) {
    if (column < sheet->count && sheet->columns[column].width < width)
        sheet->columns[column].width = width;
}

void sheet_table(Sheet *sheet, SheetRows *rows, void *context) {
    sheet_measure(sheet, rows, context);
    sheet_heading(sheet);
    rows(sheet, context);
}
