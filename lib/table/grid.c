#include "table/grid.h"

#include <errno.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/json.h"
#include "document/csv_cell.h"
#include "format/svg/markup.h"

/* A cell over WIDEST_COLUMN juts out, so that one row cannot make all the others long. */
enum { HELD_BACK = 32 * 1024, LEAST_MARKDOWN_WIDTH = 3, WIDEST_COLUMN = 250 };

void grid_free(Grid *grid) {
    free(grid->columns);
    buffer_free(&grid->names);
    buffer_free(&grid->out);
    buffer_free(&grid->scratch);
}

void grid_column(Grid *grid, const char *name, Align align) {
    Column *columns = array_room(grid->columns, grid->count, &grid->capacity, sizeof *columns);
    Column column = {grid->names.length, strlen(name), strlen(name), align};
    if (grid->style == STYLE_MARKDOWN && column.width < LEAST_MARKDOWN_WIDTH)
        column.width = LEAST_MARKDOWN_WIDTH;
    buffer_text(&grid->names, name);
    if (columns)
        grid->columns = columns;
    if (columns && !grid->names.failed)
        columns[grid->count++] = column;
    else
        grid->error = ENOMEM;
}

static void add_repeated(Buffer *out, char c, size_t count) {
    char *room = buffer_room(out, count);
    if (room) {
        memset(room, c, count);
        out->length += count;
    }
}

static void add_aligned(Grid *grid, const char *text, size_t length, size_t width) {
    Column *column = &grid->columns[grid->at++];
    bool first = column == grid->columns;
    size_t lead = grid->style == STYLE_TEXT ? (first ? 0 : 2) : strlen(first ? "| " : " | ");
    if (column->width < width && width <= WIDEST_COLUMN)
        column->width = width;
    size_t padding = column->width > width ? column->width - width : 0;
    char *room = buffer_room(&grid->out, lead + padding + length);
    if (!room)
        return;
    memset(room, ' ', lead + padding + length);
    if (grid->style == STYLE_MARKDOWN)
        room[lead - 2] = '|';
    memcpy(room + lead + (column->align == ALIGN_RIGHT ? padding : 0), text, length);
    grid->out.length += lead + padding + length;
}

/* Adds what stands before a cell of CSV or JSON, and returns room for `length` bytes after it. */
static inline char *begin_data(Grid *grid, size_t length) {
    const Column *column = &grid->columns[grid->at];
    char *room = buffer_room(&grid->out, column->name_length + length + strlen(",\"\":"));
    bool first = grid->at++ == 0;
    if (!room)
        return NULL;
    if (grid->style == STYLE_JSON) {
        *room++ = first ? '{' : ',';
        *room++ = '"';
        memcpy(room, grid->names.data + column->name, column->name_length);
        room += column->name_length;
        *room++ = '"';
        *room++ = ':';
    } else if (!first) {
        *room++ = ',';
    }
    grid->out.length = (size_t)(room - grid->out.data);
    return room;
}

static void add_element(Grid *grid, const char *name, const char *markup, size_t length) {
    const Column *column = &grid->columns[grid->at++];
    buffer_printf(&grid->out, "%s<%s%s>%.*s</%s>", column == grid->columns ? "<tr>" : "", name,
                  column->align == ALIGN_LEFT ? " class=\"name\"" : "", (int)length, markup, name);
}

void grid_markup(Grid *grid, const char *markup) {
    if (!grid->error)
        add_element(grid, "td", markup, strlen(markup));
}

static void add_ascii(Grid *grid, const char *text, size_t length, bool quoted) {
    if (grid->style == STYLE_HTML) {
        add_element(grid, "td", text, length);
        return;
    }
    if (grid_is_aligned(grid)) {
        add_aligned(grid, text, length, length);
        return;
    }
    char *room = begin_data(grid, length + 2);
    if (!room)
        return;
    room[0] = room[length + 1] = '"';
    memcpy(room + quoted, text, length);
    grid->out.length += quoted ? length + 2 : length;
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

static void add_shown(Grid *grid, const char *text) {
    Buffer *cell = &grid->scratch;
    size_t start = 0;
    cell->length = 0;
    text_add_safe(cell, text, strlen(text));
    /* The room is for the longest escapes, so that the text does not move while it is read. */
    if (grid->style == STYLE_MARKDOWN && buffer_room(cell, cell->length * strlen("&amp;"))) {
        start = cell->length;
        escape_markdown(cell, cell->data, start);
    }
    const char *shown = buffer_string(cell);
    if (cell->failed)
        grid->error = ENOMEM;
    else
        add_aligned(grid, shown + start, cell->length - start,
                    display_width(shown + start, shown + cell->length));
}

void grid_text(Grid *grid, const char *text) {
    if (grid->error)
        return;
    if (grid_is_aligned(grid)) {
        add_shown(grid, text);
        return;
    }
    if (grid->style == STYLE_HTML) {
        buffer_clear(&grid->scratch);
        markup_text(&grid->scratch, text);
        grid_markup(grid, buffer_string(&grid->scratch));
        grid->out.failed |= grid->scratch.failed;
        return;
    }
    begin_data(grid, 0);
    if (grid->style == STYLE_JSON) {
        json_add_string(&grid->out, text, NULL);
        return;
    }
    csv_add_cell(&grid->out, text);
    for (; *text && grid->measuring; text++)
        grid->beyond_ascii |= (unsigned char)*text >= 0x80;
}

static void add_with_bars_escaped(Grid *grid, const char *text, size_t length) {
    grid->scratch.length = 0;
    char *start = buffer_room(&grid->scratch, 2 * length);
    if (!start) {
        grid->error = ENOMEM;
        return;
    }
    char *out = start;
    for (const char *end = text + length; text < end; *out++ = *text++)
        if (*text == '|')
            *out++ = '\\';
    add_ascii(grid, start, (size_t)(out - start), false);
}

void grid_plain(Grid *grid, const char *text, size_t length) {
    if (grid->error)
        return;
    if (grid->style == STYLE_MARKDOWN)
        add_with_bars_escaped(grid, text, length);
    else
        add_ascii(grid, text, length, grid->style == STYLE_JSON || memchr(text, ',', length));
}

void grid_figure(Grid *grid, const char *figure) {
    if (!grid->error)
        add_ascii(grid, figure, strlen(figure), false);
}

void grid_number(Grid *grid, uint64_t number) {
    char digits[24];
    char *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    if (!grid->error)
        add_ascii(grid, first, (size_t)(digits + sizeof digits - first), false);
}

void grid_skip(Grid *grid, uint32_t count) {
    if (grid_is_for_people(grid)) {
        for (; count > 0 && !grid->error; count--)
            add_ascii(grid, "", 0, false);
        return;
    }
    if (grid->style == STYLE_CSV)
        add_repeated(&grid->out, ',', count);
    grid->at += count;
}

void grid_end_row(Grid *grid) {
    static const char *const ends[] = {[STYLE_TEXT] = "",
                                       [STYLE_CSV] = "",
                                       [STYLE_JSON] = "}",
                                       [STYLE_MARKDOWN] = " |",
                                       [STYLE_HTML] = "</tr>"};
    buffer_text(&grid->out, ends[grid->style]);
    buffer_end_line(&grid->out);
    grid->at = 0;
    if (grid->measuring)
        grid->out.length = 0;
    else if (grid->out.length > HELD_BACK)
        grid_flush(grid);
}

bool grid_flush(Grid *grid) {
    Buffer *out = &grid->out;
    if (out->failed && !grid->error)
        grid->error = ENOMEM;
    errno = 0;
    if (!grid->error && out->length > 0 && !grid->write(grid->context, out->data, out->length))
        grid->error = errno ? errno : EIO;
    out->length = 0;
    return !grid->error;
}

static void add_rule(Grid *grid) {
    for (const Column *column = grid->columns; column < grid->columns + grid->count; column++) {
        buffer_text(&grid->out, column == grid->columns ? "| " : " | ");
        add_repeated(&grid->out, '-', column->width - 1);
        buffer_char(&grid->out, column->align == ALIGN_RIGHT ? ':' : '-');
    }
    grid_end_row(grid);
}

void grid_heading(Grid *grid) {
    if (grid->error || grid->style == STYLE_JSON)
        return;
    /* A spreadsheet needs the mark for such text, and other programs do better without it. */
    if (grid->beyond_ascii)
        buffer_text(&grid->out, CSV_UTF8_MARK);
    for (const Column *column = grid->columns; column < grid->columns + grid->count; column++)
        if (grid->style == STYLE_HTML)
            add_element(grid, "th", grid->names.data + column->name, column->name_length);
        else
            add_ascii(grid, grid->names.data + column->name, column->name_length, false);
    grid_end_row(grid);
    if (grid->style == STYLE_MARKDOWN)
        add_rule(grid);
}

void grid_measure(Grid *grid, GridRows *rows, void *context) {
    if (!grid_flush(grid) || grid->style == STYLE_JSON || grid->style == STYLE_HTML)
        return;
    grid->measuring = true;
    rows(grid, context);
    grid->measuring = false;
}

void grid_widen(Grid *grid, uint32_t column, size_t width) {
    if (column < grid->count && grid->columns[column].width < width)
        grid->columns[column].width = width;
}

void grid_table(Grid *grid, GridRows *rows, void *context) {
    grid_measure(grid, rows, context);
    bool page = grid->style == STYLE_HTML;
    buffer_text(&grid->out, page ? "<div class=\"wide\" tabindex=\"0\"><table><thead>" : "");
    grid_heading(grid);
    buffer_text(&grid->out, page ? "</thead><tbody>\n" : "");
    rows(grid, context);
    buffer_text(&grid->out, page ? "</tbody></table></div>\n" : "");
    grid->count = 0;
}
