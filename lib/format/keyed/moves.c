/* Reads the moves of a record in YAML or JSON: one string, or a list with notes and variations. */
#include "notation/moves.h"
#include "format/keyed/keyed.h"
#include "notation/tight.h"

/* Comments keep their look-alikes, so movetext is given as it was written. */
static Scan node_written(const Tree *tree, const Node *node) {
    return scan_string(node_text(tree, node), node_scan(tree, node).place);
}

/* A string that was folded or escaped is looked up in the text as written. */
static void relocate(const Keyed *keyed, const Node *node) {
    Scan written = keyed->reading->slice.text;
    scan_skip_to(&written, scan_find(written, node->place));
    if (is_one_of(*written.at, "|>"))
        scan_skip_to(&written, written.at + strcspn(written.at, "\n"));
    moves_relocate(keyed->record, node_written(keyed->tree, node), written);
}

static bool read_marks(const Keyed *keyed, const Node *node, TextRef *marks) {
    if (!node)
        return true;
    const char *text = node_text(keyed->tree, node);
    size_t length = marks_find_bad(&text);
    if (length > 0)
        return fault_set(keyed->fault, FAULT_SYNTAX, node->place,
                         "'%s' is no mark such as !? or $1; words belong in 'comment'",
                         quote(text, length).text);
    return keyed_read_text(keyed, node, "'marks' is text such as \"!?\"", marks);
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

/* A word that is no move is kept, for the referee to report. */
static bool read_one_move(const Keyed *keyed, const Node *node, uint32_t line) {
    Record *record = keyed->record;
    Scan scan = node_scan(keyed->tree, node);
    size_t length = (size_t)(scan.end - scan.at);
    uint32_t count = record_line(record, line)->count;
    if (length > 0 && gap_length(scan.at) == length)
        return record_add_unread(record, line, scan.place, FORM_UNKNOWN, scan.at, length);
    if (strcspn(scan.at, " \t\n,;!?${") == length && !moves_parse(scan, record, line))
        return false;
    return record_line(record, line)->count == count + 1 ||
           scan_expected(&scan, keyed->fault, "one move such as T4");
}

static bool read_annotated_move(const Keyed *keyed, const Node *node, uint32_t line, int depth) {
    static const char *const keys[] = {"move", "marks", "comment", "variations"};
    const Node *fields[COUNT_OF(keys)];
    if (!node_expect(node, NODE_MAP, "a move is T4 or {move: T4, ...}", keyed->fault) ||
        !tree_fields(keyed->tree, node, keys, COUNT_OF(keys), fields, keyed->fault))
        return false;
    if (!fields[0])
        return fault_set(keyed->fault, FAULT_SYNTAX, node->place, "this item has no 'move'");
    if (!node_expect(fields[0], NODE_TEXT, "'move' is one move", keyed->fault) ||
        !read_one_move(keyed, fields[0], line))
        return false;
    Note *note = record_annotate(keyed->record, record_last_move(keyed->record, line));
    return note && read_marks(keyed, fields[1], &note->marks) &&
           keyed_read_text(keyed, fields[2], "a comment is text", &note->comment) &&
           (!fields[3] || read_variations(keyed, fields[3], line, depth));
}

/* An item may hold several moves. A "??" is a move that nobody knows, unless it closes the list. */
static bool read_item(const Keyed *keyed, const Node *item, uint32_t line, bool last) {
    Scan scan = node_scan(keyed->tree, item);
    size_t length = (size_t)(scan.end - scan.at);
    if (length == 0)
        return fault_set(keyed->fault, FAULT_SYNTAX, item->place, "this item has no move");
    bool closes = last && (strcmp(scan.at, "??") == 0 || strcmp(scan.at, ".") == 0);
    if (gap_length(scan.at) == length && !closes)
        return read_one_move(keyed, item, line);
    return moves_parse(node_written(keyed->tree, item), keyed->record, line);
}

static bool read_moves(const Keyed *keyed, const Node *node, uint32_t line, int depth) {
    Record *record = keyed->record;
    if (node->kind == NODE_TEXT)
        return moves_parse(node_written(keyed->tree, node), record, line);
    if (!node_expect(node, NODE_LIST, "moves are a list or one string", keyed->fault))
        return false;
    FOR_EACH_CHILD (item, node) {
        const char *text = node_text(keyed->tree, item);
        Place place = {item->place.line, item->place.column + !item->plain};
        /* Nearly all are such as T4, and pass the scanner by. */
        if (is_post_move(text) && !text[2] && record->notation == NOTATION_POST
                ? !record_add_move(record, line, place, post_side(text), (unsigned)(text[1] - '0'))
            : item->kind == NODE_TEXT ? !read_item(keyed, item, line, item + 1 == node + node->size)
                                      : !read_annotated_move(keyed, item, line, depth))
            return false;
    }
    return true;
}

static void end_moves(Reading *reading) {
    Record *record = &reading->record;
    if (reading->moves_as != &format_pgn)
        moves_refuse_bare_figures(record, "--moves-as");
    record->fallback = notation_rules(record->notation);
}

/* A whole list exactly as we write it in a cell. */
static bool parse_tight(Record *record, Scan text) {
    if (tight_list(&text, record, MAIN_LINE) && tight_move(&text, record, MAIN_LINE, '\0'))
        return true;
    record->main.count = record->move_total = 0;
    return false;
}

void keyed_parse_moves(Reading *reading, Scan text) {
    if (!reading->moves_as && parse_tight(&reading->record, text))
        return;
    reading_use_notation(reading, reading->moves_as);
    moves_parse(text, &reading->record, MAIN_LINE);
    end_moves(reading);
}

bool keyed_read_moves(const Keyed *keyed, const Node *node) {
    if (node->kind == NODE_TEXT) {
        keyed_parse_moves(keyed->reading, node_written(keyed->tree, node));
        if (node->respelt)
            relocate(keyed, node);
        return !keyed->fault->code;
    }
    reading_use_notation(keyed->reading, keyed->reading->moves_as);
    read_moves(keyed, node, MAIN_LINE, 0);
    end_moves(keyed->reading);
    return !keyed->fault->code;
}
