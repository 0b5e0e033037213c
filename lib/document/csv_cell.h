/* One cell of CSV, which a spreadsheet shows as the text that it is. */
#ifndef DOCUMENT_CSV_CELL_H
#define DOCUMENT_CSV_CELL_H

#include "base/text.h"

/* Excel reads a file as UTF-8 only if it starts with this. */
#define CSV_UTF8_MARK "\xEF\xBB\xBF"

/* Adds text as a cell, in quotes if need be. What would be a formula gets an apostrophe in front,
 * so write a number of your own, which may be negative, without this. Control characters but for
 * newline and tab become U+FFFD. */
void csv_add_cell(Buffer *out, const char *text);

/* The text of a cell without that apostrophe. */
const char *csv_unguarded(const char *text);

#endif
