#include "catalog/rules_map.h"
#include "format/keyed/keyed.h"
#include "notation/cells.h"
#include "notation/entry.h"
#include "notation/positions.h"
#include "notation/results.h"

enum { VERSION, RULES, TAGS, COMMENT, START, MOVES, FINAL, RESULT, END_COMMENT };

static const char *const side_keys[] = {[BOTTOM] = "bottom", [TOP] = "top", "turn"};

bool keyed_read_text(const Keyed *keyed, const Node *node, const char *what, TextRef *text) {
    if (!node)
        return true;
    if (!node_expect(node, NODE_TEXT, what, keyed->fault))
        return false;
    const char *value = node_text(keyed->tree, node);
    *text = record_add_text(keyed->record, value, strlen(value));
    return true;
}

static bool read_tag(void *context, const Node *key, const Node *value, bool merged) {
    const Keyed *keyed = context;
    const char *name = node_text(keyed->tree, key);
    TextRef text = 0;
    return keyed_read_text(keyed, value, "a tag's value is text", &text) &&
           (record_add_tag(keyed->record, name, strlen(name), text) || merged ||
            fault_set(keyed->fault, FAULT_SYNTAX, key->place, "the tag '%s' is given twice",
                      quote_string(name).text));
}

/* In {event: Cup, round 2}, the words after the comma are a tag without a value. */
static void note_split_tag(const Reading *reading, const Tree *tree, const Node *tags) {
    for (const Node *key = tags + 1; key < tags + tags->size; key += 1 + key[1].size) {
        if (key > tags + 1 && key[1].plain && !*node_text(tree, key + 1) && key[-1].plain &&
            key[-1].place.line == key->place.line) {
            reading_note(
                reading, key->place,
                "this is a tag of its own, with no value; inside braces, text with a comma needs quotes");
            return;
        }
    }
}

static bool read_cell(const Keyed *keyed, const Node *node, Cell *cell) {
    if (!node_expect(node, NODE_TEXT, "a count is a number", keyed->fault))
        return false;
    Scan scan = node_scan(keyed->tree, node);
    Scan whole = scan;
    if (!cell_scan(&scan, cell, keyed->fault))
        return false;
    scan_text(&scan, ".0"); /* as data tools write a whole number */
    return scan_done(&scan) || scan_expected(&whole, keyed->fault, "a count of stones");
}

static bool read_half(const Keyed *keyed, const Node *half, Cells *row, Cell *store) {
    static const char *const keys[] = {"store", "pits"};
    const Node *fields[COUNT_OF(keys)];
    *store = (Cell){.place = half->place};
    if (!node_expect(half, NODE_MAP, "a side is {store: N, pits: [...]}", keyed->fault) ||
        !tree_fields(keyed->tree, half, keys, COUNT_OF(keys), fields, keyed->fault) ||
        (fields[0] && !read_cell(keyed, fields[0], store)))
        return false;
    if (!fields[1])
        return fault_set(keyed->fault, FAULT_SYNTAX, half->place, "this side has no 'pits'");
    if (!node_expect(fields[1], NODE_LIST, "'pits' is a list of counts", keyed->fault))
        return false;
    FOR_EACH_CHILD (pit, fields[1]) {
        Cell cell;
        if (!read_cell(keyed, pit, &cell) || !cells_add(row, cell, keyed->fault))
            return false;
    }
    return true;
}

static bool read_turn(const Keyed *keyed, const Node *node, Side *turn) {
    const char *text = node_text(keyed->tree, node);
    FOR_EACH_SIDE (side)
        if (text_is(text, strlen(text), side_keys[side]))
            *turn = side;
    return *turn != NO_SIDE ||
           fault_set(keyed->fault, FAULT_SYNTAX, node->place, "'turn' is top or bottom, not '%s'",
                     quote_string(text).text);
}

static bool read_position(const Keyed *keyed, const Node *node, StatedPosition *stated) {
    if (!node)
        return true;
    if (node->kind == NODE_TEXT)
        return position_parse(node_scan(keyed->tree, node), stated, keyed->fault);
    const Node *fields[COUNT_OF(side_keys)];
    Cells rows[2];
    Parts parts = {.place = node->place, .turn = NO_SIDE};
    if (!node_expect(node, NODE_MAP, "a position is one line, or has turn, top and bottom",
                     keyed->fault) ||
        !tree_fields(keyed->tree, node, side_keys, COUNT_OF(side_keys), fields, keyed->fault) ||
        (fields[2] && !read_turn(keyed, fields[2], &parts.turn)))
        return false;
    FOR_EACH_SIDE (side) {
        if (!fields[side])
            return fault_set(keyed->fault, FAULT_SYNTAX, node->place, "this position has no '%s'",
                             side_keys[side]);
        rows[side].count = 0;
        if (!read_half(keyed, fields[side], &rows[side], &parts.store[side]))
            return false;
        parts.row[side] = rows[side].cell;
        parts.pits[side] = rows[side].count;
    }
    return parts_assemble(&parts, stated, keyed->fault);
}

static bool read_score(const Keyed *keyed, const Node *node, Result *result) {
    const Node *fields[2];
    if (!node_expect(node, NODE_MAP, "a result is a word or {top: N, bottom: N}", keyed->fault) ||
        !tree_fields(keyed->tree, node, side_keys, 2, fields, keyed->fault))
        return false;
    FOR_EACH_SIDE (side) {
        Cell cell = {.markings = 1U << TUZDYK};
        if (fields[side] && !read_cell(keyed, fields[side], &cell))
            return false;
        if (cell.markings || cell.count < 0)
            return fault_set(keyed->fault, FAULT_SYNTAX, node->place,
                             "this score has no number for '%s'", side_keys[side]);
        result->score[side] = (unsigned)cell.count;
    }
    result->scored = true;
    result->outcome = outcome_of_score(result->score[BOTTOM], result->score[TOP]);
    return true;
}

static bool read_result(const Keyed *keyed, const Node *node) {
    Record *record = keyed->record;
    if (node->kind == NODE_TEXT) {
        Scan scan = node_scan(keyed->tree, node);
        scan.place = node->place;
        return result_parse(scan, record) ||
               fault_set(
                   keyed->fault, FAULT_SYNTAX, node->place,
                   "a result is top, bottom, draw, unfinished or {top: N, bottom: N}, not '%s'",
                   quote_string(scan.at).text);
    }
    record->result.place = node->place;
    return read_score(keyed, node, &record->result);
}

/* Rules could go over the old ones, or before the first key. */
static RulesSlot find_rules_slot(const Tree *tree) {
    const Node *root = tree->nodes;
    const Node *first = root + 1;
    for (const Node *key = first; key < root + root->size; key += 1 + key[1].size) {
        const Node *value = key + 1;
        if (strcmp(node_text(tree, key), "rules") != 0)
            continue;
        if (node_is_null(tree, value) || value->kind != NODE_TEXT)
            return (RulesSlot){0};
        const char *mark = value->plain ? "\"" : "";
        return (RulesSlot){mark, mark, node_scan(tree, value).place, 0, node_text(tree, value)};
    }
    if (root->size == 1)
        return (RulesSlot){0};
    /* A block mapping starts at its first key, and a flow mapping at its brace. */
    if (root->place.line == first->place.line && root->place.column == first->place.column)
        return (RulesSlot){first->place.column > 1 ? NULL : "rules: ", "\n", root->place, 0, ""};
    return (RulesSlot){first->plain ? "{rules: \"" : "{\"rules\":\"", "\",", root->place, 0, "{"};
}

void keyed_read(Reading *reading, const Tree *tree) {
    Record *record = &reading->record;
    Keyed keyed = {tree, record, &record->fault, .reading = reading};
    const Node *root = tree->nodes;
    const Node *fields[RECORD_KEYS];
    if (record->fault.code)
        return;
    reading->original.tree = tree;
    if (!node_expect(root, NODE_MAP, "a record is a mapping with keys such as 'moves'",
                     keyed.fault) ||
        !tree_check_version(tree, root, keyed.fault) ||
        !tree_fields(tree, root, record_keys, RECORD_KEYS, fields, keyed.fault))
        return;
    reading->original.rules = find_rules_slot(tree);
    bool sound =
        (!fields[RULES] || rules_from_node(tree, fields[RULES], &record->named, keyed.fault)) &&
        (!fields[TAGS] ||
         (node_expect(fields[TAGS], NODE_MAP, "'tags' is a mapping", keyed.fault) &&
          tree_visit_pairs(tree, fields[TAGS], read_tag, &keyed, keyed.fault))) &&
        keyed_read_text(&keyed, fields[COMMENT], "a comment is text", &record->comment) &&
        read_position(&keyed, fields[START], &record->start) &&
        (!fields[RESULT] || read_result(&keyed, fields[RESULT])) &&
        (!fields[MOVES] || keyed_read_moves(&keyed, fields[MOVES])) &&
        read_position(&keyed, fields[FINAL], &record->final);
    if (sound && fields[TAGS])
        note_split_tag(reading, tree, fields[TAGS]);
    if (sound)
        keyed_read_text(&keyed, fields[END_COMMENT], "a comment is text", &record->end_comment);
}
