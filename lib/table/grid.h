/* Rows of cells, written as aligned text, CSV, JSON, Markdown or HTML. */
#ifndef TABLE_GRID_H
#define TABLE_GRID_H

#include "base/buffer.h"

typedef enum Style { STYLE_TEXT, STYLE_CSV, STYLE_JSON, STYLE_MARKDOWN, STYLE_HTML } Style;
typedef enum Align { ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct Column {
    size_t name; /* an offset in the grid's names */
    size_t name_length;
    size_t width;
    Align align;
} Column;

/* Set the first three, and leave the rest zero. */
typedef struct Grid {
    Style style;
    bool (*write)(void *context, const char *bytes, size_t length);
    void *context;
    int error; /* the errno of the first failure, after which nothing is written */

    Column *columns;
    uint32_t count;
    uint32_t capacity;
    uint32_t at; /* the column of the next cell */
    Buffer names;
    Buffer out;
    Buffer scratch;
    bool measuring;    /* cells only widen their columns */
    bool beyond_ascii; /* some cell was */
} Grid;

void grid_free(Grid *grid);

static inline bool grid_is_for_people(const Grid *grid) {
    return grid->style != STYLE_CSV && grid->style != STYLE_JSON;
}

static inline bool grid_is_aligned(const Grid *grid) {
    return grid->style == STYLE_TEXT || grid->style == STYLE_MARKDOWN;
}

/* Adds a column. Its name needs no escapes in any style. */
void grid_column(Grid *grid, const char *name, Align align);

/* A whole table. Each row is asked for twice, in order: to be measured, and to be written.
 * Another table may follow it. */
typedef void GridRows(Grid *grid, void *context);
void grid_table(Grid *grid, GridRows *rows, void *context);

/* For rows that are written as they come: measure some, leave room for others, and write the
 * heading. A later cell that is too wide widens its column from there on. */
void grid_measure(Grid *grid, GridRows *rows, void *context);
void grid_widen(Grid *grid, uint32_t column, size_t width);
void grid_heading(Grid *grid);

/* Each adds the next cell of a row. Text may be anyone's. Plain text is our own: ASCII that is no
 * formula, with no quote, backslash or markup but |. A figure is a number as JSON spells it. */
void grid_text(Grid *grid, const char *text);
void grid_plain(Grid *grid, const char *text, size_t length);
void grid_figure(Grid *grid, const char *figure);
void grid_number(Grid *grid, uint64_t number);

/* A cell of a page, as HTML. GAME_LINK takes the number of a game in that page, and its result. */
void grid_markup(Grid *grid, const char *markup);
#define GAME_LINK "<a href=\"#game=%u\">%s</a>"

/* Cells that hold nothing, and that JSON leaves out. */
void grid_skip(Grid *grid, uint32_t count);
void grid_end_row(Grid *grid);

/* Writes what is held back. False if anything has failed. */
bool grid_flush(Grid *grid);

#endif
