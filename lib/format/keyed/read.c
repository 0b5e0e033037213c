#include "catalog/rules_map.h"
#include "format/keyed/keyed.h"
#include "notation/cells.h"
#include "notation/moves.h"
#include "notation/positions.h"

typedef struct Keyed {
    const Tree *tree;
    Record *record;
    Fault *fault;
    const Source *source; /* if the record's text is kept there */
} Keyed;

enum { VERSION, RULES, TAGS, COMMENT, START, MOVES, FINAL, RESULT, END_COMMENT };

const char *const record_keys[RECORD_KEYS] = {"version", "rules", "tags",   "comment",    "start",
                                              "moves",   "final", "result", "end-comment"};

static const char *const side_keys[] = {[BOTTOM] = "bottom", [TOP] = "top", "turn"};

bool keyed_is_key(const char *word, size_t length) {
    for (size_t i = 0; i < RECORD_KEYS; i++)
        if (strncmp(word, record_keys[i], length) == 0 && record_keys[i][length] == '\0')
            return true;
    return false;
}

static bool read_text(const Keyed *keyed, const Node *node, const char *what, TextRef *text) {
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
    return read_text(keyed, value, "a tag's value is text", &text) &&
           (record_add_tag(keyed->record, name, strlen(name), text) || merged ||
            fault_set(keyed->fault, FAULT_SYNTAX, key->place, "the tag '%s' is given twice",
                      quote_string(name).text));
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

static bool read_move_text(const Keyed *keyed, const Node *node, uint32_t line) {
    return moves_parse(node_scan(keyed->tree, node), keyed->record, line);
}

/* A string that spans lines has been folded, so its moves are looked up in the text as written. */
static void place_folded_moves(const Keyed *keyed, const Node *node) {
    const Source *source = keyed->source;
    const char *at = source_text_at(source, source->kept.offset);
    const char *end = at + source_kept_length(source);
    Line *line = &keyed->record->main;
    Place place = source->kept.place;
    for (uint32_t i = 0; at + 1 < end && i < line->count; at++) {
        bool inside = place.line > node->place.line ||
                      (place.line == node->place.line && place.column >= node->place.column);
        if (inside && is_post_move(at))
            line->moves[i++].place = place;
        place = *at == '\n' ? (Place){place.line + 1, 1}
                            : (Place){place.line, place.column + starts_character(*at)};
    }
}

static bool read_marks(const Keyed *keyed, const Node *node, TextRef *marks) {
    if (!node)
        return true;
    const char *text = node_text(keyed->tree, node);
    for (size_t length; (length = text_next_word(&text)) > 0; text += length)
        if (strspn(text, "!?") != length &&
            (*text != '$' || length == 1 || strspn(text + 1, "0123456789") != length - 1))
            return fault_set(keyed->fault, FAULT_SYNTAX, node->place,
                             "'%s' is no mark such as !? or $1; words belong in 'comment'",
                             quote(text, length).text);
    return read_text(keyed, node, "'marks' is text such as \"!?\"", marks);
}

static bool read_moves(const Keyed *keyed, const Node *node, uint32_t line, int depth);

static bool read_variations(const Keyed *keyed, const Node *list, uint32_t line, int depth) {
    if (!node_expect(list, NODE_LIST, "'variations' is a list of move lists", keyed->fault))
        return false;
    FOR_EACH_CHILD (item, list) {
        if (depth == MAX_NESTING)
            return fault_set(keyed->fault, FAULT_LIMIT, item->place, OVER_NESTING);
        uint32_t variation =
            record_add_variation(keyed->record, record_last_move(keyed->record, line));
        if (!variation || !read_moves(keyed, item, variation, depth + 1))
            return false;
        if (record_line(keyed->record, variation)->count == 0)
            return fault_set(keyed->fault, FAULT_SYNTAX, item->place,
                             "this variation has no moves");
    }
    return true;
}

static bool read_annotated_move(const Keyed *keyed, const Node *node, uint32_t line, int depth) {
    static const char *const keys[] = {"move", "marks", "comment", "variations"};
    const Node *fields[COUNT_OF(keys)];
    if (!node_expect(node, NODE_MAP, "a move is T4 or {move: T4, ...}", keyed->fault) ||
        !tree_fields(keyed->tree, node, keys, COUNT_OF(keys), fields, keyed->fault))
        return false;
    if (!fields[0])
        return fault_set(keyed->fault, FAULT_SYNTAX, node->place, "this item has no 'move'");
    Scan scan = node_scan(keyed->tree, fields[0]);
    if (!node_expect(fields[0], NODE_TEXT, "'move' is one move", keyed->fault) ||
        !move_parse(scan, keyed->record, line))
        return false;
    Note *note = record_annotate(keyed->record, record_last_move(keyed->record, line));
    return note && read_marks(keyed, fields[1], &note->marks) &&
           read_text(keyed, fields[2], "a comment is text", &note->comment) &&
           (!fields[3] || read_variations(keyed, fields[3], line, depth));
}

static bool read_moves(const Keyed *keyed, const Node *node, uint32_t line, int depth) {
    if (node->kind == NODE_TEXT) {
        bool sound = read_move_text(keyed, node, line);
        if (node->spans_lines && keyed->source && line == MAIN_LINE)
            place_folded_moves(keyed, node);
        return sound;
    }
    if (!node_expect(node, NODE_LIST, "moves are a list or one string", keyed->fault))
        return false;
    FOR_EACH_CHILD (item, node) {
        const char *text = node_text(keyed->tree, item);
        if (is_post_move(text) && text[2] == '\0') {
            Place place = {item->place.line, item->place.column + !item->plain};
            if (!record_add_move(keyed->record, line, place, post_side(text),
                                 (unsigned)(text[1] - '0')))
                return false;
            continue;
        }
        if (item->kind == NODE_TEXT && *text == '\0')
            return fault_set(keyed->fault, FAULT_SYNTAX, item->place, "this item has no move");
        if (item->kind == NODE_TEXT ? !read_move_text(keyed, item, line)
                                    : !read_annotated_move(keyed, item, line, depth))
            return false;
    }
    return true;
}

static bool read_score(const Keyed *keyed, const Node *node, Result *result) {
    const Node *fields[2];
    if (!node_expect(node, NODE_MAP, "a result is a word or {top: N, bottom: N}", keyed->fault) ||
        !tree_fields(keyed->tree, node, side_keys, 2, fields, keyed->fault))
        return false;
    FOR_EACH_SIDE (side) {
        Cell cell = {.tuzdyk = true};
        if (fields[side] && !read_cell(keyed, fields[side], &cell))
            return false;
        if (cell.tuzdyk)
            return fault_set(keyed->fault, FAULT_SYNTAX, node->place,
                             "this score has no number for '%s'", side_keys[side]);
        result->score[side] = cell.count;
    }
    result->scored = true;
    result->outcome = outcome_of_score(result->score[BOTTOM], result->score[TOP]);
    return true;
}

static bool read_result(const Keyed *keyed, const Node *node) {
    Result *result = &keyed->record->result;
    result->place = node->place;
    if (node->kind != NODE_TEXT)
        return read_score(keyed, node, result);
    const char *text = node_text(keyed->tree, node);
    for (Outcome outcome = BOTTOM_WINS; outcome <= UNFINISHED; outcome++)
        if (text_is(text, strlen(text), outcome_word(outcome)) ||
            strcmp(text, outcome_figures(outcome)) == 0)
            result->outcome = outcome;
    return result->outcome != NO_OUTCOME ||
           fault_set(keyed->fault, FAULT_SYNTAX, node->place,
                     "a result is top, bottom, draw, unfinished or {top: N, bottom: N}, not '%s'",
                     quote_string(text).text);
}

/* Finds where rules could go in the record's own text: over the old ones, or before the first key.
 */
static void find_rules_place(const Tree *tree, Original *original) {
    const Node *root = tree->nodes;
    const Node *first = root + 1;
    for (const Node *key = first; key < root + root->size; key += 1 + key[1].size) {
        if (strcmp(node_text(tree, key), "rules") != 0)
            continue;
        original->rules.place = node_scan(tree, key + 1).place;
        original->rules.replaced = node_text(tree, key + 1);
        original->rules.before = original->rules.after = key[1].plain ? "\"" : "";
        if (node_is_null(tree, key + 1) || key[1].kind != NODE_TEXT)
            original->rules.before = NULL;
        return;
    }
    if (root->size == 1)
        return;
    /* A block mapping starts at its first key, and a flow mapping at its brace. */
    bool block = root->place.line == first->place.line && root->place.column == first->place.column;
    if (block && first->place.column > 1)
        return;
    original->rules.place = root->place;
    original->rules.replaced = block ? "" : "{";
    original->rules.before = block ? "rules: " : "{\"rules\":\"";
    original->rules.after = block ? "\n" : "\",";
}

void keyed_read(Reading *reading, const Tree *tree) {
    Record *record = &reading->record;
    Keyed keyed = {tree, record, &record->fault, reading->original.kept ? &reading->source : NULL};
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
    find_rules_place(tree, &reading->original);
    bool sound =
        (!fields[RULES] || rules_from_node(tree, fields[RULES], &record->named, keyed.fault)) &&
        (!fields[TAGS] ||
         (node_expect(fields[TAGS], NODE_MAP, "'tags' is a mapping", keyed.fault) &&
          tree_visit_pairs(tree, fields[TAGS], read_tag, &keyed, keyed.fault))) &&
        read_text(&keyed, fields[COMMENT], "a comment is text", &record->comment) &&
        read_position(&keyed, fields[START], &record->start) &&
        (!fields[MOVES] || read_moves(&keyed, fields[MOVES], MAIN_LINE, 0)) &&
        read_position(&keyed, fields[FINAL], &record->final) &&
        (!fields[RESULT] || read_result(&keyed, fields[RESULT]));
    if (sound)
        read_text(&keyed, fields[END_COMMENT], "a comment is text", &record->end_comment);
}
