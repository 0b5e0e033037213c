/* Rows of cells, written as aligned text, CSV, JSON or Markdown. */
#ifndef TABLE_SHEET_H
#define TABLE_SHEET_H

#include "base/buffer.h"

typedef enum Style { STYLE_TEXT, STYLE_CSV, STYLE_JSON, STYLE_MARKDOWN } Style;
typedef enum Align { ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct Column {
    size_t name; /* an offset in the sheet's names */
    size_t name_length;
    size_t width;
    Align align;
} Column;

/* Set the first three, and leave the rest zero. */
typedef struct Sheet {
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
} Sheet;

void sheet_free(Sheet *sheet);

/* Whether the sheet is read by people rather than by programs. */
static inline bool sheet_is_aligned(const Sheet *sheet) {
    return sheet->style == STYLE_TEXT || sheet->style == STYLE_MARKDOWN;
}

/* Adds a column. Its name needs no escapes in any style. */
void sheet_column(Sheet *sheet, const char *name, Align align);

/* A whole table. Each row is asked for twice, in order: to be measured, and to be written. */
typedef void SheetRows(Sheet *sheet, void *context);
void sheet_table(Sheet *sheet, SheetRows *rows, void *context);

/* For rows that are written as they come: measure some, leave room for others, and write the
 * heading. A later cell that is too wide widens its column from there on. */
void sheet_measure(Sheet *sheet, SheetRows *rows, void *context);
void sheet_widen(Sheet *sheet, uint32_t column, size_t width);
void sheet_heading(Sheet *sheet);

/* Each adds the next cell of a row. Text may be anyone's. Plain text is our own: ASCII that is no
 * formula, with no quote, backslash or markup but |. A figure is a number as JSON spells it. */
void sheet_text(Sheet *sheet, const char *text);
void sheet_plain(Sheet *sheet, const char *text, size_t length);
void sheet_figure(Sheet *sheet, const char *figure);
void sheet_number(Sheet *sheet, uint64_t number);

/* Cells that hold nothing, and that JSON leaves out. */
void sheet_skip(Sheet *sheet, uint32_t count);
void sheet_end_row(Sheet *sheet);

/* Writes what is held back. False if anything has failed. */
bool sheet_flush(Sheet *sheet);

#endif
