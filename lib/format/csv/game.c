/* Makes a record of a row's cells. */
#include "format/csv/csv.h"
#include "format/keyed/keyed.h"
#include "format/pgn/pgn.h"
#include "notation/moves.h"
#include "notation/positions.h"

/* People put these in a cell to say that there is nothing to put. */
static bool says_nothing(Scan scan) {
    return !scan_char(&scan, '?') && !scan_char(&scan, '-') ? scan_done(&scan)
                                                            : scan_rest_is_empty(&scan);
}

void csv_take_result(Csv *csv, uint32_t cell, Record *record) {
    Scan scan = csv_scan(&csv->row, cell, &csv->cell);
    const ColumnName *side = column_named(scan.at, (size_t)(scan.end - scan.at));
    /* The winner may be named as the column of that player is. */
    if (side && side->tag && (strcmp(side->tag, "top") == 0 || strcmp(side->tag, "bottom") == 0))
        scan = scan_string(side->tag, scan.place);
    if (!says_nothing(scan) && !keyed_parse_result(scan, record))
        fault_set(
            &record->fault, FAULT_SYNTAX, scan.place,
            "a result is 1-0, 0-1, 1/2-1/2, top, bottom, draw, unfinished or a score such as 25-23, not '%s'",
            quote_string(scan.at).text);
}

void csv_take_rules(Csv *csv, uint32_t cell, Record *record) {
    Scan scan = csv_scan(&csv->row, cell, &csv->cell);
    if (!says_nothing(scan))
        variant_read(record, scan.at, scan.place);
}

static void take_position(Csv *csv, uint32_t cell, StatedPosition *stated, Fault *fault) {
    Scan scan = csv_scan(&csv->row, cell, &csv->cell);
    if (!says_nothing(scan))
        position_parse(scan, stated, fault);
}

static TextRef take_text(Csv *csv, uint32_t cell, Record *record) {
    const char *text = csv_text(&csv->row, cell, csv->header.start, &csv->cell);
    return record_add_text(record, text, strlen(text));
}

/* The tree of the JSON object in a cell; NULL, with the fault set, if it holds anything else. */
static const Tree *take_json(Csv *csv, uint32_t cell, Fault *fault) {
    Source source;
    Place place = csv->row.cells[cell].place;
    const char *text = csv_text(&csv->row, cell, csv->header.start, &csv->cell);
    Memory memory = {text, strlen(text)};
    source_init(&source, supply_from_memory(&memory));
    source.cursor.place = place;
    json_stream_value(&csv->json, &source, fault);
    if (source.error) {
        fault_clear(fault);
        fault_no_memory(fault, place);
    }
    source_free(&source);
    return fault->code ? NULL : &csv->json.builder.tree;
}

static void take_tag(Csv *csv, uint32_t tag, Record *record) {
    uint32_t column = csv->header.tag_columns[tag];
    const char *name = keyset_key(&csv->header.names, tag);
    if (!csv_is_empty(&csv->row, column))
        record_add_tag(record, name, strlen(name), take_text(csv, column, record));
}

typedef struct MoreTags {
    Csv *csv;
    const Tree *tree;
    Record *record;
} MoreTags;

/* A null only says where a tag that has a column comes. A cell that is filled in goes first. */
static bool take_more_tag(void *context, const Node *key, const Node *value, bool merged) {
    const MoreTags *more = context;
    Record *record = more->record;
    const char *name = node_text(more->tree, key);
    const char *text = node_text(more->tree, value);
    uint32_t tag;
    (void)merged;
    if (keyset_find(&more->csv->header.names, name, strlen(name), &tag))
        take_tag(more->csv, tag, record);
    if (node_expect(value, NODE_TEXT, "a tag's value is text", &record->fault) &&
        !node_is_null(more->tree, value))
        record_add_tag(record, name, strlen(name), record_add_text(record, text, strlen(text)));
    return !record->fault.code;
}

static void take_tags(Csv *csv, Record *record) {
    uint32_t cell = csv->header.column[FIELD_MORE_TAGS];
    const Tree *tree = csv_is_empty(&csv->row, cell) ? NULL : take_json(csv, cell, &record->fault);
    if (tree && node_expect(tree->nodes, NODE_MAP, "more tags are a JSON object", &record->fault))
        tree_visit_pairs(tree, tree->nodes, take_more_tag, &(MoreTags){csv, tree, record},
                         &record->fault);
    for (uint32_t tag = 0; tag < csv->header.names.count; tag++)
        take_tag(csv, tag, record);
}

static void take_moves(Csv *csv, uint32_t cell, Record *record) {
    Scan scan = csv_scan(&csv->row, cell, &csv->cell);
    if (*scan.at == '[') {
        const Tree *tree = take_json(csv, cell, &record->fault);
        if (tree)
            keyed_read_moves(&(Keyed){tree, record, &record->fault, NULL}, tree->nodes);
    } else if (!says_nothing(scan)) {
        moves_parse(scan, record, MAIN_LINE);
    }
    record->fallback = notation_rules(record->notation);
}

void csv_take_game(Reading *reading, Csv *csv) {
    static const Field order[] = {FIELD_RULES, FIELD_COMMENT, FIELD_START,      FIELD_RESULT,
                                  FIELD_MOVES, FIELD_FINAL,   FIELD_END_COMMENT};
    Record *record = &reading->record;
    Fault *fault = &record->fault;
    take_tags(csv, record);
    for (size_t i = 0; i < COUNT_OF(order) && !fault->code; i++) {
        Field field = order[i];
        uint32_t cell = csv->header.column[field];
        if (csv_is_empty(&csv->row, cell))
            continue;
        if (field == FIELD_RULES)
            csv_take_rules(csv, cell, record);
        else if (field == FIELD_RESULT)
            csv_take_result(csv, cell, record);
        else if (field == FIELD_MOVES)
            take_moves(csv, cell, record);
        else if (field == FIELD_START || field == FIELD_FINAL)
            take_position(csv, cell, field == FIELD_START ? &record->start : &record->final, fault);
        else
            *(field == FIELD_COMMENT ? &record->comment : &record->end_comment) =
                take_text(csv, cell, record);
    }
}
