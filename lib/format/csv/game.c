/* Makes a record of a row's cells. */
#include "document/json.h"
#include "format/csv/csv.h"
#include "format/heading.h"
#include "format/keyed/keyed.h"
#include "format/pgn/pgn.h"
#include "notation/moves.h"
#include "notation/positions.h"
#include "notation/results.h"

/* People put these in a cell to say that there is nothing to put. */
static bool says_nothing(Scan scan) {
    return !scan_char(&scan, '?') && !scan_char(&scan, '-') ? scan_done(&scan)
                                                            : scan_rest_is_empty(&scan);
}

void csv_take_result(Scan scan, Record *record) {
    if (says_nothing(scan) || result_parse(scan, record))
        return;
    /* The winner may be named as the column of that player is. */
    const ColumnName *name = column_named(scan.at, (size_t)(scan.end - scan.at));
    if (name && column_side(name) != NO_SIDE)
        result_parse(scan_string(name->tag, scan.place), record);
    else
        fault_set(
            &record->fault, FAULT_SYNTAX, scan.place,
            "a result is 1-0, 0-1, 1/2-1/2, top, bottom, draw, unfinished or a score such as 25-23, not '%s'",
            quote_string(scan.at).text);
}

void csv_take_rules(Scan scan, Record *record) {
    if (!says_nothing(scan))
        variant_read(record, scan.at, scan.place);
}

/* A row that is being read. */
typedef struct TableRow {
    Reading *reading;
    Record *record;
    Csv *csv;
    CsvRow *cells;
    const Header *header;
} TableRow;

static TextRef take_text(const TableRow *row, uint32_t cell) {
    Scan text = csv_text(row->cells, cell);
    return record_add_text(row->record, text.at, (size_t)(text.end - text.at));
}

static void take_tag(const TableRow *row, uint32_t tag) {
    uint32_t column = row->csv->tag_columns[tag];
    const char *name = keyset_key(&row->csv->names, tag);
    bool is_player = column == row->header->tag[TAG_BOTTOM] || column == row->header->tag[TAG_TOP];
    if (is_player && csv_length(row->cells, column) == 1 && *csv_at(row->cells, column) == '?' &&
        csv_is_empty(row->cells, row->header->column[FIELD_MOVES]))
        row->record->player_unknown = true;
    else if (!csv_is_empty(row->cells, column))
        record_add_tag(row->record, name, strlen(name), take_text(row, column));
}

/* A null only says where a tag that has a column comes. A cell that is filled in goes first. */
static bool take_more_tag(void *context, const Node *key, const Node *value, bool merged) {
    const TableRow *row = context;
    const Tree *tree = &row->csv->json;
    Record *record = row->record;
    const char *name = node_text(tree, key);
    const char *text = node_text(tree, value);
    uint32_t tag;
    (void)merged;
    if (keyset_find(&row->csv->names, name, strlen(name), &tag))
        take_tag(row, tag);
    if (node_expect(value, NODE_TEXT, "a tag's value is text", &record->fault) &&
        !node_is_null(tree, value))
        record_give_tag(record, name, scan_string(text, value->place));
    return !record->fault.code;
}

static void take_tags(TableRow *row) {
    uint32_t cell = row->header->column[FIELD_MORE_TAGS];
    Tree *tree = &row->csv->json;
    Fault *fault = &row->record->fault;
    if (!csv_is_empty(row->cells, cell) && json_read(csv_text(row->cells, cell), tree, fault) &&
        node_expect(tree->nodes, NODE_MAP, "more tags are a JSON object", fault))
        tree_visit_pairs(tree, tree->nodes, take_more_tag, row, fault);
    for (uint32_t tag = 0; tag < row->csv->names.count; tag++)
        if (!csv_is_empty(row->cells, row->csv->tag_columns[tag]))
            take_tag(row, tag);
}

static void take_moves(const TableRow *row, uint32_t cell) {
    Record *record = row->record;
    Tree *tree = &row->csv->json;
    Scan text = csv_text(row->cells, cell);
    const char *at = csv_at(row->cells, cell);
    Scan written = {at, at + csv_length(row->cells, cell), at, text.place, text.ascii};
    if (*text.at != '[' && !says_nothing(text))
        keyed_parse_moves(row->reading, text);
    else if (*text.at == '[' && json_read(text, tree, &record->fault))
        keyed_read_moves(&(Keyed){tree, record, &record->fault, .reading = row->reading},
                         tree->nodes);
    if (text.end - text.at != written.end - written.at)
        moves_relocate(record, text, written);
}

static void take_rules(Csv *csv, Scan scan, Record *record) {
    size_t length = (size_t)(scan.end - scan.at);
    if (length > 0 && strcmp(scan.at, csv->spelling) == 0)
        record->named = csv->rules;
    else
        csv_take_rules(scan, record);
    if (length < sizeof csv->spelling && !record->fault.code) {
        memcpy(csv->spelling, scan.at, length + 1);
        csv->rules = record->named;
    }
}

static void take_field(const TableRow *row, Field field, uint32_t cell) {
    Record *record = row->record;
    if (field == FIELD_MOVES) {
        take_moves(row, cell);
        return;
    }
    Scan scan = csv_scan(row->cells, cell);
    if (field == FIELD_RULES)
        take_rules(row->csv, scan, record);
    else if (field == FIELD_RESULT)
        csv_take_result(scan, record);
    else if (field == FIELD_COMMENT || field == FIELD_END_COMMENT)
        *(field == FIELD_COMMENT ? &record->comment : &record->end_comment) = take_text(row, cell);
    else if (!says_nothing(scan))
        position_parse(scan, field == FIELD_START ? &record->start : &record->final,
                       &record->fault);
}

static bool holds_one_move(const CsvRow *cells, uint32_t cell) {
    return !csv_is_empty(cells, cell) && !cells->cells[cell].quoted &&
           (is_post_move(csv_at(cells, cell)) || *csv_at(cells, cell) == '?') &&
           !memchr(csv_at(cells, cell), ' ', csv_length(cells, cell));
}

/* A row without moves is a game if it says what only a game has. Otherwise it is a label, such as
 * "Round 2" or "Total", unless moves stand in another column. */
static bool is_game(const TableRow *row) {
    CsvRow *cells = row->cells;
    const uint32_t *column = row->header->column;
    if (!csv_is_empty(cells, column[FIELD_MOVES]) ||
        (column[FIELD_MOVES] != NO_COLUMN &&
         (!csv_is_empty(cells, column[FIELD_RULES]) || !csv_is_empty(cells, column[FIELD_START]))))
        return true;
    bool is_label = csv_is_empty(cells, column[FIELD_RESULT]) &&
                    (csv_is_empty(cells, row->header->tag[TAG_BOTTOM]) ||
                     csv_is_empty(cells, row->header->tag[TAG_TOP]));
    uint32_t cell = row_find_moves(cells, row->header, is_label);
    if (cell != NO_COLUMN)
        fault_set(
            &row->record->fault, FAULT_SYNTAX, cells->cells[cell].place,
            "these moves are in cell %u, which is not that of the moves; --columns moves=NAME names it",
            cell + 1);
    return cell != NO_COLUMN || !is_label;
}

bool csv_read_row(Reading *reading, Csv *csv) {
    static const Field order[] = {FIELD_RULES, FIELD_COMMENT, FIELD_START,      FIELD_RESULT,
                                  FIELD_MOVES, FIELD_FINAL,   FIELD_END_COMMENT};
    Record *record = &reading->record;
    CsvRow *cells = reading->slice.row;
    const Header *header = reading->slice.header;
    TableRow row = {reading, record, csv, cells, header};
    uint32_t moves = header->column[FIELD_MOVES];
    uint32_t last = moves;
    /* Someone who types a row may leave out the quotes round T4,T1,B5. */
    while (cells->separator == ',' && holds_one_move(cells, last) &&
           holds_one_move(cells, last + 1))
        last++;
    if (last > moves)
        csv_row_join(cells, moves, last);
    if (csv->layout.has_header && sheet_row_fits(cells, &csv->layout))
        return !fault_set(
            &record->fault, FAULT_SYNTAX, record->place,
            "this could be a row of a score sheet, but the first under its header is none");
    if (row_is_rule(cells) || !is_game(&row)) {
        reading_note(reading, record->place, "this row holds no game, and is left out");
        return false;
    }
    if (cells->filled > header->count)
        fault_set(&record->fault, FAULT_SYNTAX, cells->cells[header->count].place,
                  "this row has %u cells, and the header %u; a cell with a '%s' in it needs quotes",
                  cells->filled, header->count, quote(&cells->separator, 1).text);
    else if (moves != NO_COLUMN && cells->count <= moves)
        fault_set(&record->fault, FAULT_SYNTAX, record->place,
                  "this row has %u cell%s, and the moves belong in cell %u", cells->count,
                  plural(cells->count), moves + 1);
    if (!record->fault.code)
        take_tags(&row);
    for (size_t i = 0; i < COUNT_OF(order) && !record->fault.code; i++)
        if (!csv_is_empty(cells, header->column[order[i]]))
            take_field(&row, order[i], header->column[order[i]]);
    if (csv->games++ == 0 && csv->heading_length > 0) {
        Scan heading = scan_string(buffer_string(&csv->header), csv->heading_place);
        heading.end = heading.at + csv->heading_length;
        heading_read(reading, heading);
    }
    return true;
}
