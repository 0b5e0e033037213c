/* Finds a table's rows, and its end. */
#include "format/ask.h"
#include "format/csv/csv.h"
#include "notation/play.h"
#include "notation/ply.h"

typedef enum Shape { SHAPE_WORDS, SHAPE_POST, SHAPE_FIGURES, SHAPE_LETTER, SHAPE_UNKNOWN } Shape;

static Shape word_shape(const char *at) {
    return is_post_move(at)     ? SHAPE_POST
           : is_digit(*at)      ? SHAPE_FIGURES
           : is_letter_move(at) ? SHAPE_LETTER
           : *at == '?'         ? SHAPE_UNKNOWN
                                : SHAPE_WORDS;
}

/* Whether a list of moves or counts goes on from the end of a cell into the next. */
static bool runs_into_next(const CsvRow *row, uint32_t cell) {
    if (csv_is_empty(row, cell) || csv_is_empty(row, cell + 1) || row->cells[cell + 1].quoted)
        return false;
    const char *from = csv_row_text(row) + row->cells[cell].from;
    const char *word = csv_row_text(row) + row->cells[cell].to - 1;
    while (word > from && is_alnum(word[-1]))
        word--;
    const CsvCell *next = &row->cells[cell + 1];
    Shape shape = word_shape(csv_row_text(row) + next->from);
    return shape == SHAPE_UNKNOWN || (shape != SHAPE_WORDS && shape == word_shape(word));
}

static bool starts_bracket(const CsvRow *row) {
    char first = csv_row_text(row)[row->cells->from];
    return !row->cells->quoted && (first == '{' || first == '[' || first == '<');
}

static bool holds_one_move(const CsvRow *row, uint32_t cell) {
    if (csv_is_empty(row, cell) || row->cells[cell].quoted)
        return false;
    const char *text = csv_row_text(row) + row->cells[cell].from;
    return is_post_move(text) && !memchr(text, ' ', row->cells[cell].to - row->cells[cell].from);
}

/* Reads a row. Someone who types it may leave out the quotes round T4,T1,B5. */
static bool read_row(Csv *csv, Source *source, Fault *fault) {
    CsvRow *row = &csv->row;
    uint32_t first = csv->header.column[FIELD_MOVES];
    uint32_t last = first;
    csv->joined = false;
    if (!csv_row_read(row, source, csv->separator, fault))
        return false;
    if (csv->separator != ',' || !holds_one_move(row, first) || starts_bracket(row) ||
        (first > 0 && runs_into_next(row, first - 1)))
        return true;
    while (runs_into_next(row, last))
        last++;
    csv_row_join(row, first, last);
    csv->joined = last > first && row->count > 1;
    return true;
}

/* Whether the separators of a row may rather be those of a record of another format. */
static bool may_run_on(const Csv *csv) {
    const CsvRow *row = &csv->row;
    uint32_t column = csv->header.column[FIELD_MOVES];
    const char *text = csv_row_text(row);
    const CsvCell *moves = &row->cells[column];
    size_t length = moves->to - moves->from;
    if (row->count == 1 || starts_bracket(row))
        return true;
    if (moves->quoted || length == 0)
        return false;
    /* A result is figures too, but follows more than a word. */
    bool is_word = !memchr(text + moves->from, ' ', length);
    bool is_listed = is_word || (column + 1 < row->count && !is_digit(text[moves[1].from]));
    return (is_listed && runs_into_next(row, column)) ||
           (is_word && column > 0 && runs_into_next(row, column - 1)) ||
           strcspn(text + moves->from, "=|:{}[]\n") < length;
}

static bool names_moves(const CsvRow *row) {
    for (uint32_t i = 0; i < row->count; i++) {
        char first = to_lower(csv_row_text(row)[row->cells[i].from]);
        const ColumnName *name =
            first == 'm' || first == 'n' || first == '\xD0' ? csv_cell_name(row, i) : NULL;
        if (name && (name->field == FIELD_MOVES || name->field == FIELD_NOTATION))
            return true;
    }
    return false;
}

/* Whether a row has the header's shape, and moves or nothing where those belong. */
static bool is_plain_row(const Csv *csv) {
    const CsvRow *row = &csv->row;
    uint32_t column = csv->header.column[FIELD_MOVES];
    if (csv->joined)
        return true;
    if (row->count != csv->header.count || may_run_on(csv))
        return false;
    const char *moves = csv_row_text(row) + row->cells[column].from;
    if (csv_is_empty(row, column) || is_post_move(moves) || *moves == '[')
        return true;
    return !names_moves(row);
}

/* Whether the next row is one beyond doubt. The cursor and the row stay as they are. */
static bool row_follows(Source *source, Csv *csv) {
    Cursor start = csv->row.start;
    Fault fault = {0};
    bool more;
    do
        more = read_row(csv, source, &fault);
    while (more && csv->row.filled == 0 && source_kept_length(source) < SOURCE_CHUNK);
    bool follows = more && !fault.code && csv->row.filled > 1 && is_plain_row(csv);
    if (fault.code == FAULT_NO_MEMORY)
        source_give_up(source);
    source_seek(source, start);
    read_row(csv, source, &fault);
    return follows;
}

typedef enum RowKind { ROW_GAME, ROW_NOTHING, ROW_LABEL, ROW_OUTSIDE } RowKind;

/* A row that is in doubt belongs to the table if the table goes on below it. */
static RowKind judge_odd_row(Reading *reading, Csv *csv) {
    Source *source = &reading->source;
    const CsvRow *row = &csv->row;
    Cursor after = source->cursor;
    Look line;
    SheetLayout layout;
    bool alone;
    source_seek(source, row->start);
    look_at(&line, source, 0);
    bool is_new = header_separator(look_scan(&line), &alone) || score_sheet_starts(&line, &layout);
    bool is_foreign = !is_new && format_interrupting(reading, &line);
    source_seek(source, after);
    if (is_new)
        return ROW_OUTSIDE;
    if (is_comment(line.text) && row->count != csv->header.count)
        return ROW_NOTHING;
    if ((is_foreign || (row->count == 1 && csv->header.count > 1)) && !row_follows(source, csv))
        return ROW_OUTSIDE;
    return ROW_GAME;
}

static bool names_player(const Csv *csv, const char *side) {
    uint32_t tag;
    return keyset_find(&csv->header.names, side, strlen(side), &tag) &&
           !csv_is_empty(&csv->row, csv->header.tag_columns[tag]);
}

/* A row without moves is a game if it says what only a game has. Otherwise it is a label, such as
 * "Round 2" or "Total", unless moves have slipped into another column. */
static RowKind judge_moveless_row(Reading *reading, Csv *csv) {
    const CsvRow *row = &csv->row;
    const uint32_t *column = csv->header.column;
    if (!csv_is_empty(row, column[FIELD_RULES]) || !csv_is_empty(row, column[FIELD_START]))
        return ROW_GAME;
    for (uint32_t i = 0; i < row->filled && i < csv->header.count; i++) {
        if (i != column[FIELD_FINAL] && play_find(csv_scan(row, i, &csv->cell))) {
            fault_set(&reading->record.fault, FAULT_SYNTAX, row->cells[i].place,
                      "these moves are in cell %u, but the header has them in cell %u", i + 1,
                      column[FIELD_MOVES] + 1);
            return ROW_GAME;
        }
    }
    bool has_players = names_player(csv, "top") && names_player(csv, "bottom");
    return has_players || !csv_is_empty(row, column[FIELD_RESULT]) ||
                   row->filled > csv->header.count
               ? ROW_GAME
               : ROW_LABEL;
}

static RowKind judge_row(Reading *reading, Csv *csv) {
    const Fault *fault = &reading->record.fault;
    if (csv->row.filled == 0 && !fault->code)
        return ROW_NOTHING;
    if (fault->code == FAULT_NO_MEMORY)
        return ROW_GAME;
    RowKind kind = !fault->code && is_plain_row(csv) ? ROW_GAME : judge_odd_row(reading, csv);
    bool moveless = csv_is_empty(&csv->row, csv->header.column[FIELD_MOVES]);
    return kind == ROW_GAME && moveless && !fault->code ? judge_moveless_row(reading, csv) : kind;
}

bool csv_read_table(Reading *reading, Csv *csv) {
    Source *source = &reading->source;
    Record *record = &reading->record;
    const CsvRow *row = &csv->row;
    for (RowKind kind = ROW_NOTHING; kind != ROW_GAME;) {
        source_keep(source);
        fault_clear(&record->fault);
        record->place = source->cursor.place;
        if (!read_row(csv, source, &record->fault))
            return csv->in_table = source->overflowed;
        kind = judge_row(reading, csv);
        if (kind == ROW_LABEL)
            reading_note(reading, record->place, "this row holds no game, and is left out");
        if (kind == ROW_OUTSIDE) {
            source_seek(source, row->start);
            fault_clear(&record->fault);
            return csv->in_table = false;
        }
    }
    reading->original.kept = true;
    if (row->filled > csv->header.count)
        fault_set(&record->fault, FAULT_SYNTAX, row->cells[csv->header.count].place,
                  "this row has %u cells, and the header %u; a cell with a '%s' in it needs quotes",
                  row->filled, csv->header.count, quote(&csv->separator, 1).text);
    else if (row->count <= csv->header.column[FIELD_MOVES])
        fault_set(&record->fault, FAULT_SYNTAX, record->place,
                  "this row has %u cell%s, and the moves belong in cell %u", row->count,
                  plural(row->count), csv->header.column[FIELD_MOVES] + 1);
    if (!record->fault.code)
        csv_take_game(reading, csv);
    return true;
}
