#include "alchemy/read.h"

#include "input/lookalike.h"

void alchemy_open(AlchemyReader *reader, Supply supply, const char *encoding, AlchemyInput input,
                  bool diagonals) {
    memset(reader, 0, offsetof(AlchemyReader, source));
    reader->input = input;
    reader->diagonals = diagonals;
    source_init(&reader->source, supply);
    reader->source.decoder.encoding = encoding;
}

void alchemy_close(AlchemyReader *reader) {
    alchemy_free(&reader->record);
    yaml_stream_free(&reader->yaml);
    buffer_free(&reader->line);
    buffer_free(&reader->document.text);
    source_free(&reader->source);
}

/* [no-diagonals] [draw=CARD | POSITION] MOVES */
static bool read_line(Scan *line, AlchemyRecord *record) {
    scan_blanks(line);
    if (scan_word(line, NO_DIAGONALS_WORD))
        record->start.diagonals = false;
    scan_blanks(line);
    if (scan_word(line, "draw")) {
        if (!scan_spaced(line, '='))
            return scan_expected(line, &record->fault, "'=', as in draw=S*");
        if (!alchemy_scan_draw(line, record))
            return false;
    } else if (grid_starts_here(line)) {
        record->has_start = true;
        if (!grid_scan(line, &record->start, &record->fault))
            return false;
    }
    return alchemy_scan_steps(line, record);
}

typedef struct Document {
    const Tree *tree;
    AlchemyRecord *record;
} Document;

static bool scan_node(const Document *document, const Node *node, Scan *scan) {
    *scan = node_scan(document->tree, node);
    return node_expect(node, NODE_TEXT, "this is text", &document->record->fault);
}

static bool expect_end(Scan *scan, Fault *fault) {
    return scan_done(scan) || scan_expected(scan, fault, "nothing more");
}

static bool read_grid(const Document *document, const Node *node, Grid *grid) {
    Scan scan;
    Fault *fault = &document->record->fault;
    return scan_node(document, node, &scan) && grid_scan(&scan, grid, fault) &&
           expect_end(&scan, fault);
}

static bool read_steps(const Document *document, const Node *node) {
    Scan scan;
    if (node->kind != NODE_LIST)
        return scan_node(document, node, &scan) && alchemy_scan_steps(&scan, document->record);
    FOR_EACH_CHILD (item, node)
        if (!scan_node(document, item, &scan) || !alchemy_scan_steps(&scan, document->record))
            return false;
    return true;
}

static bool read_diagonals(const Document *document, const Node *node) {
    Scan scan = node_scan(document->tree, node);
    bool no = scan_word(&scan, "no") || scan_word(&scan, "false");
    document->record->start.diagonals = !no;
    if (!no && !scan_word(&scan, "yes") && !scan_word(&scan, "true"))
        return scan_expected(&scan, &document->record->fault, "true or false");
    return expect_end(&scan, &document->record->fault);
}

static bool read_result(const Document *document, const Node *node) {
    AlchemyRecord *record = document->record;
    Scan scan = node_scan(document->tree, node);
    record->result_place = node->place;
    for (record->claimed_winner = RED; record->claimed_winner <= NO_COLOR; record->claimed_winner++)
        if (scan_word(&scan, alchemy_result_word(record->claimed_winner)))
            return expect_end(&scan, &record->fault);
    return scan_expected(&scan, &record->fault, "red, black or unfinished");
}

static bool read_document(const Tree *tree, AlchemyRecord *record) {
    enum { VERSION, DIAGONALS, DRAW, START, MOVES, FINAL, RESULT, KEYS };
    static const char *const keys[KEYS] = {"version", "diagonals", "draw",  "start",
                                           "moves",   "final",     "result"};
    const Node *fields[KEYS];
    Document document = {tree, record};
    Fault *fault = &record->fault;
    Scan scan;
    if (!node_expect(tree->nodes, NODE_MAP, "a record is a mapping with keys such as 'moves'",
                     fault) ||
        !tree_check_version(tree, tree->nodes, fault) ||
        !tree_fields(tree, tree->nodes, keys, KEYS, fields, fault))
        return false;
    if (fields[DRAW] && fields[START])
        return fault_set(fault, FAULT_SYNTAX, fields[START]->place,
                         "a record has 'draw' or 'start', not both");
    record->has_start = fields[START];
    if (fields[FINAL])
        record->final_place = fields[FINAL]->place;
    return (!fields[DIAGONALS] || read_diagonals(&document, fields[DIAGONALS])) &&
           (!fields[DRAW] || (scan_node(&document, fields[DRAW], &scan) &&
                              alchemy_scan_draw(&scan, record) && expect_end(&scan, fault))) &&
           (!fields[START] || read_grid(&document, fields[START], &record->start)) &&
           (!fields[MOVES] || read_steps(&document, fields[MOVES])) &&
           (!fields[FINAL] || read_grid(&document, fields[FINAL], &record->claimed_final)) &&
           (!fields[RESULT] || read_result(&document, fields[RESULT]));
}

static bool starts_game(Scan line) {
    return scan_word(&line, NO_DIAGONALS_WORD) || scan_text(&line, "draw=") ||
           grid_starts_here(&line);
}

static bool starts_document(const AlchemyReader *reader, const char *line) {
    return reader->input == ALCHEMY_YAML ||
           (reader->input == ALCHEMY_DETECT &&
            (is_one_of(*line, "{[%") || yaml_is_marker(line) || yaml_is_entry(line)));
}

/* Starts on the document at the cursor. It ends at a marker or a fence, or above a game. */
static void open_document(AlchemyReader *reader, Fault *fault) {
    YamlStream *stream = &reader->yaml;
    Source *source = &reader->source;
    Passage *document = &reader->document;
    size_t margin = 0;
    unsigned quotes = ANY_QUOTES;
    Piece piece;
    passage_clear(document);
    while (piece_at(source, source->cursor, quotes, &piece)) {
        Scan sign = piece_text(source, &piece);
        bool empty = scan_rest_is_empty(&sign);
        uint32_t column = scan_place(&sign).column;
        if (document->start.line) {
            if (!empty && column <= margin + 1 &&
                (yaml_is_marker(sign.at) ||
                 (reader->input == ALCHEMY_DETECT && starts_game(sign)) ||
                 piece_is_fence(source, &piece)))
                break;
        } else if (empty || *sign.at == '%' || piece_is_fence(source, &piece) ||
                   yaml_is_marker(sign.at)) {
            if (yaml_is_marker(sign.at))
                piece_cut(source, &piece, column + 3);
            source_pass(source, piece.next);
            continue;
        } else {
            margin = piece.leads ? column - 1 : 0;
            quotes = piece.quotes;
        }
        passage_take(document, source, &piece, fault);
    }
    if (document->text.failed)
        source_give_up(source);
    builder_close(&stream->builder);
    if (!fault->code)
        yaml_open(stream, passage_scan(document, source), margin, false, fault);
}

/* False at the end of the input. */
static bool read_record(AlchemyReader *reader) {
    Source *source = &reader->source;
    AlchemyRecord *record = &reader->record;
    Piece piece;
    while (!yaml_next(&reader->yaml, &record->fault)) {
        source->kept = source->cursor.offset;
        if (source->error || !piece_at(source, source->cursor, ANY_QUOTES, &piece))
            return false;
        Scan line = lookalikes_fold(piece_text(source, &piece), &reader->line);
        bool empty = piece_is_fence(source, &piece) || scan_rest_is_empty(&line);
        if (reader->line.failed)
            source_give_up(source);
        if (!empty && starts_document(reader, line.at)) {
            open_document(reader, &record->fault);
            continue;
        }
        source->cursor = piece.next;
        record->place = piece.text.place;
        if (source_blame(source, piece_text(source, &piece), &record->fault))
            return true;
        if (!empty) {
            read_line(&line, record);
            return true;
        }
    }
    record->place = reader->yaml.place;
    if (!record->fault.code)
        read_document(&reader->yaml.builder.tree, record);
    return true;
}

const AlchemyRecord *alchemy_next(AlchemyReader *reader) {
    AlchemyRecord *record = &reader->record;
    alchemy_clear(record, reader->diagonals);
    if (!read_record(reader))
        return NULL;
    if (!record->fault.code)
        alchemy_judge(record);
    return record;
}
