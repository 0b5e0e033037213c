/* Reads a table's header, and finds its rows and its end. */
#include <stdio.h>

#include "format/ask.h"
#include "format/csv/csv.h"
#include "notation/play.h"
#include "notation/ply.h"

static bool add_tag_column(CsvHeader *header, const char *name, uint32_t column) {
    char numbered[256];
    uint32_t *columns = array_room(header->tag_columns, header->names.count, &header->tag_capacity,
                                   sizeof *columns);
    if (!columns)
        return false;
    header->tag_columns = columns;
    columns[header->names.count] = column;
    KeyStatus status = *name ? keyset_add(&header->names, name, strlen(name), NULL) : KEY_PRESENT;
    /* A column without a name of its own is told by its number. */
    for (uint32_t number = column + 1; status == KEY_PRESENT; number++) {
        (void)snprintf(numbered, sizeof numbered, "%s %u",
                       *name ? quote_string(name).text : "column", number);
        status = keyset_add(&header->names, numbered, strlen(numbered), NULL);
    }
    return status == KEY_ADDED;
}

static const ColumnName *cell_name(const CsvRow *row, uint32_t cell) {
    const CsvCell *span = &row->cells[cell];
    return column_named(csv_row_text(row) + span->from, span->to - span->from);
}

static void assign_fields(CsvHeader *header, const CsvRow *row) {
    for (Field field = FIELD_TAG; field < FIELD_COUNT; field++)
        header->column[field] = NO_COLUMN;
    for (uint32_t i = row->count; i-- > 0;) {
        const ColumnName *name = cell_name(row, i);
        if (name)
            header->column[name->field] = i;
    }
    if (header->column[FIELD_NOTATION] != NO_COLUMN)
        header->column[FIELD_MOVES] = header->column[FIELD_NOTATION];
}

bool csv_open_table(Reading *reading, Csv *csv) {
    Source *source = &reading->source;
    CsvHeader *header = &csv->header;
    CsvRow *row = &csv->row;
    Fault *fault = &reading->record.fault;
    if (!csv_row_read(row, source, csv->separator, fault) || fault->code)
        return false;
    header->start = row->start.offset;
    header->count = row->count;
    assign_fields(header, row);
    keyset_truncate(&header->names, 0);
    buffer_clear(&header->text);
    source_add_text(source, csv_row_text(row), csv_row_text(row) + row->cells[row->count - 1].stop,
                    &header->text);
    bool sound = !header->text.failed;
    for (uint32_t i = 0; i < row->count && sound; i++) {
        const ColumnName *known = cell_name(row, i);
        if (known && known->field != FIELD_TAG && header->column[known->field] == i &&
            (known->field != FIELD_MOVES || header->column[FIELD_NOTATION] == NO_COLUMN))
            continue;
        const char *name = csv_text(row, i, header->start, &csv->cell);
        if (known && known->tag &&
            !keyset_find(&header->names, known->tag, strlen(known->tag), NULL))
            name = known->tag;
        sound = !csv->cell.failed && add_tag_column(header, name, i);
    }
    csv->in_table = sound;
    return sound || fault_no_memory(fault, row->start.place);
}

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

/* Whether the separators of a row may rather be those of a record of another format. */
static bool may_run_on(const Csv *csv) {
    const CsvRow *row = &csv->row;
    uint32_t column = csv->header.column[FIELD_MOVES];
    const char *text = csv_row_text(row);
    const CsvCell *moves = &row->cells[column];
    size_t length = moves->to - moves->from;
    char first = text[row->cells->from];
    if (row->count == 1 || (!row->cells->quoted && (first == '{' || first == '[' || first == '<')))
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
            first == 'm' || first == 'n' || first == '\xD0' ? cell_name(row, i) : NULL;
        if (name && (name->field == FIELD_MOVES || name->field == FIELD_NOTATION))
            return true;
    }
    return false;
}

/* Whether a row has the header's shape, and moves or nothing where those belong. */
static bool is_plain_row(const Csv *csv) {
    const CsvRow *row = &csv->row;
    uint32_t column = csv->header.column[FIELD_MOVES];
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
        more = csv_row_read(&csv->row, source, csv->separator, &fault);
    while (more && csv->row.filled == 0 && source_kept_length(source) < SOURCE_CHUNK);
    bool follows = more && !fault.code && csv->row.filled > 1 && is_plain_row(csv);
    if (fault.code == FAULT_NO_MEMORY)
        source_give_up(source);
    source_seek(source, start);
    csv_row_read(&csv->row, source, csv->separator, &fault);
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
        if (!csv_row_read(&csv->row, source, csv->separator, &record->fault))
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
