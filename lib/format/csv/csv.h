/* Spreadsheets: a table with a game in each row, or the score sheet of one game. */
#ifndef FORMAT_CSV_CSV_H
#define FORMAT_CSV_CSV_H

#include "document/csv_row.h"
#include "document/json_stream.h"
#include "format/csv/columns.h"
#include "format/format.h"

enum { NO_COLUMN = INT32_MAX };

typedef struct CsvHeader {
    uint64_t start;
    uint32_t count;
    uint32_t column[FIELD_COUNT]; /* of each field but the tags */
    KeySet names;
    uint32_t *tag_columns; /* by the number of their names */
    uint32_t tag_capacity;
    Buffer text; /* as it was written */
} CsvHeader;

/* The reader's state. */
typedef struct Csv {
    char separator;
    bool in_table; /* or else the last record was a score sheet */
    CsvHeader header;
    CsvRow row;
    bool joined; /* its moves were cells of their own */
    Buffer cell;
    Buffer remark;   /* beside a row of a score sheet */
    JsonStream json; /* for a cell that holds JSON */
} Csv;

/* What a cell would mean in a header, as column_named has it. */
const ColumnName *csv_cell_name(const CsvRow *row, uint32_t cell);

/* Reads the header at the cursor, and starts a table. False if it has a fault. */
bool csv_open_table(Reading *reading, Csv *csv);

/* Reads the next game. False if the table holds no more. */
bool csv_read_table(Reading *reading, Csv *csv);

/* Fills the record from the row that has been read. */
void csv_take_game(Reading *reading, Csv *csv);

/* The columns of a score sheet. */
typedef struct SheetLayout {
    char separator;
    bool has_header;
    Side opener; /* whose the first moves are, if the header says */
    uint32_t number;
    uint32_t moves[2]; /* in the order of play */
    Notation notation;
} SheetLayout;

enum { SHEET_COLUMNS = 3 };

/* Whether a score sheet starts at the line. */
bool score_sheet_starts(const Look *line, SheetLayout *layout);

/* Whether a cell is a move number, and which. */
bool score_sheet_number(const char *from, const char *to, unsigned *number);
void score_sheet_read(Reading *reading, Csv *csv, SheetLayout layout);

/* Each reads a cell of the row, which is not empty, into the record. */
void csv_take_result(Csv *csv, uint32_t cell, Record *record);
void csv_take_rules(Csv *csv, uint32_t cell, Record *record);

void csv_pass(const Reading *reading, const Csv *csv, const char *rules, Buffer *above,
              Buffer *out);
void csv_write(Writing *writing, const Verdict *verdict);

#endif
