/* Spreadsheets: a table with a game in each row, or the score sheet of one game. */
#ifndef FORMAT_CSV_CSV_H
#define FORMAT_CSV_CSV_H

#include "format/format.h"

/* The table that is being read. */
typedef struct Csv {
    KeySet names;          /* of its tags */
    uint32_t *tag_columns; /* by the number of their names */
    uint32_t tag_capacity;
    Buffer header; /* as it was written, below its heading */
    size_t heading_length;
    Place heading_place;
    uint64_t games;     /* so far; the first has the heading */
    SheetLayout layout; /* that its header would give a score sheet */
    CsvRow row;         /* of a score sheet */
    char spelling[64];  /* of the last rules that a row gave, which most rows repeat */
    Rules rules;
    Tree json; /* of a cell */
} Csv;

void csv_read_header(Reading *reading, Csv *csv);

/* False if the row holds no game. */
bool csv_read_row(Reading *reading, Csv *csv);
void csv_read_sheet(Reading *reading, Csv *csv);

/* Each reads a cell's text into the record. */
void csv_take_result(Scan scan, Record *record);
void csv_take_rules(Scan scan, Record *record);

void csv_pass(const Reading *reading, Scan text, const char *rules, Buffer *above, Buffer *out);
void csv_write(Writing *writing, const Verdict *verdict);

#endif
