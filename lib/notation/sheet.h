/* The shapes of the rows of a score sheet, and of a table of games. */
#ifndef NOTATION_SHEET_H
#define NOTATION_SHEET_H

#include "notation/columns.h"

typedef struct SheetLayout {
    char separator;
    bool has_header;
    bool names_players; /* in place of the sides */
    Side opener;
    uint32_t number;
    uint32_t moves[2]; /* in the order of play */
} SheetLayout;

/* The columns under a header, which is split in `row`; no `has_header` if it cannot be a sheet's.
 */
SheetLayout sheet_layout(const Header *header, const CsvRow *row);

/* The number of a row, or 0 if that cell is none. */
unsigned sheet_row_number(const CsvRow *row, const SheetLayout *layout);

/* Whether a row has a number and moves; and whether such a row, with no header, is no list. */
bool sheet_row_fits(const CsvRow *row, const SheetLayout *layout);
bool sheet_row_can_start(const CsvRow *row);

/* Whether a row is the rule below a header in Markdown; and whether it is that, a comment or empty.
 */
bool row_is_rule(const CsvRow *row);
bool sheet_row_is_empty(const CsvRow *row);

/* Whether one that is not empty gives the result or the rules, with or without saying so. */
bool sheet_row_is_footer(const CsvRow *row);

/* Splits a line by the separator that gives a row of a sheet, or else the most known names. */
Header row_split_best(CsvRow *row, Scan line, const ColumnMap *map);

/* Whether a row of a table has quoted or empty cells where no other format would. */
bool row_is_plainly_one(const CsvRow *row, const Header *header);

/* The first cell that holds a list of moves, or with `or_one` a sure move; else NO_COLUMN. */
uint32_t row_find_moves(CsvRow *row, const Header *header, bool or_one);

#endif
