/* Reads the moves of a record in YAML or JSON: one string, or a list with notes and variations. */
#include "notation/moves.h"
#include "format/keyed/keyed.h"

/* A place in a text, moved on a byte at a time. */
typedef struct Walk {
    const char *at;
    Place place;
} Walk;

static void step(Walk *walk) {
    walk->place = *walk->at++ == '\n'
                      ? (Place){walk->place.line + 1, 1}
                      : (Place){walk->place.line, walk->place.column + starts_character(*walk->at)};
}

static bool is_before(Place place, Place other) {
    return place.line < other.line || (place.line == other.line && place.column < other.column);
}

/* Goes on in both texts to the `wanted` place of the folded one, and gives the written one's. */
static Place unfold(Walk *folded, Walk *written, const char *end, Place wanted) {
    for (; *folded->at; step(folded)) {
        if (is_space(*folded->at))
            continue;
        while (written->at + 1 < end && *written->at != *folded->at)
            step(written);
        if (!is_before(folded->place, wanted))
            break;
        if (written->at + 1 < end)
            step(written);
    }
    return written->place;
}

/* A string that spans lines has been folded, so its moves are looked up in the text as written. */
static void place_folded_moves(const Keyed *keyed, const Node *node) {
    const Source *source = keyed->source;
    Record *record = keyed->record;
    Scan scan = node_scan(keyed->tree, node);
    Walk folded = {scan.at, scan.place};
    Walk written = {source_text_at(source, source->kept.offset), source->kept.place};
    const char *end = written.at + source_kept_length(source);
    while (written.at + 1 < end && is_before(written.place, node->place))
        step(&written);
    for (bool header = *written.at == '|' || *written.at == '>'; header && written.at + 1 < end;
         step(&written))
        header = *written.at != '\n';
    for (uint32_t i = 0; i < record->main.count; i++) {
        Ply *ply = &record->main.moves[i];
        Note *note = record_note(record, ply).row_due ? record_annotate(record, ply) : NULL;
        if (note)
            note->row_place = unfold(&folded, &written, end, note->row_place);
        ply->place = unfold(&folded, &written, end, ply->place);
    }
    if (record->fault.code)
        record->fault.place = unfold(&folded, &written, end, record->fault.place);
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

/* One word that is no move is kept, for the referee to report. */
static bool read_one_move(const Keyed *keyed, const Node *node, uint32_t line) {
    Scan scan = node_scan(keyed->tree, node);
    size_t length = (size_t)(scan.end - scan.at);
    if (move_parse(scan, keyed->record, line))
        return true;
    if (keyed->fault->code != FAULT_SYNTAX || length == 0 || strcspn(scan.at, " \t\n,;!?") < length)
        return false;
    fault_clear(keyed->fault);
    return record_add_unread(keyed->record, line, scan.place, FORM_GARBLED, scan.at, length);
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
    return (gap_length(scan.at) == length && !closes ? move_parse
                                                     : moves_parse)(scan, keyed->record, line);
}

static bool read_moves(const Keyed *keyed, const Node *node, uint32_t line, int depth) {
    if (node->kind == NODE_TEXT) {
        bool sound = moves_parse(node_scan(keyed->tree, node), keyed->record, line);
        if (node->spans_lines && keyed->source && line == MAIN_LINE)
            place_folded_moves(keyed, node);
        return sound;
    }
    if (!node_expect(node, NODE_LIST, "moves are a list or one string", keyed->fault))
        return false;
    FOR_EACH_CHILD (item, node) {
        if (keyed_read_tight_item(keyed, item, line)) {
            if (keyed->fault->code)
                return false;
            continue;
        }
        if (item->kind == NODE_TEXT ? !read_item(keyed, item, line, item + 1 == node + node->size)
                                    : !read_annotated_move(keyed, item, line, depth))
            return false;
    }
    return true;
}

bool keyed_read_moves(const Keyed *keyed, const Node *node) {
    bool sound = read_moves(keyed, node, MAIN_LINE, 0);
    keyed->record->fallback = notation_rules(keyed->record->notation);
    return sound;
}
