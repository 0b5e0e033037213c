#include "document/json.h"

#include <stdlib.h>

#include "base/bounds.h"

typedef struct Json {
    Scan scan;
    Tree *tree;
    Fault *fault;
} Json;

/* The quoting of mail may start any line. */
static inline void skip_spaces(Scan *scan) {
    while (scan->at < scan->end && (*scan->at <= ' ' ? is_space(*scan->at) : *scan->at == '>'))
        scan_skip_to(scan, scan->at + 1);
}

static bool expected(Json *json, const char *what) {
    Scan *scan = &json->scan;
    if (scan_done(scan))
        return fault_set(json->fault, FAULT_SYNTAX, json->tree->nodes->place,
                         "bad syntax: this record's bracket is never closed");
    return fault_set(json->fault, FAULT_SYNTAX, scan_place(scan),
                     "bad syntax: expected %s, found '%s'", what, scan_quote(scan).text);
}

/* Takes \uXXXX. */
static bool scan_code(Scan *scan, uint32_t *code) {
    char digits[5] = {0};
    if (scan->end - scan->at < 6 || scan->at[0] != '\\' || scan->at[1] != 'u')
        return false;
    memcpy(digits, scan->at + 2, 4);
    *code = (uint32_t)strtoul(digits, NULL, 16);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 && (scan->at += 6);
}

static bool read_escape(Json *json) {
    static const char letters[] = "\"'\\/bfnrt";
    static const char meanings[] = "\"'\\/\b\f\n\r\t";
    Scan ahead = json->scan;
    uint32_t code = 0xD800;
    uint32_t low;
    if (ahead.end - ahead.at > 1 && is_one_of(ahead.at[1], letters)) {
        code = (uint32_t)meanings[strchr(letters, ahead.at[1]) - letters];
        ahead.at += 2;
    } else if (!scan_code(&ahead, &code)) {
        return expected(json, "an escape such as \\n or \\u00E9");
    } else if ((code & 0xFC00) == 0xD800 && scan_code(&ahead, &low) && (low & 0xFC00) == 0xDC00) {
        code = join_surrogates(code, low);
    }
    if (code == 0)
        return fault_set(json->fault, FAULT_SYNTAX, scan_place(&json->scan), HOLDS_NUL);
    if (code >= 0xD800 && code <= 0xDFFF)
        return expected(json, "both halves of a character");
    utf8_add(&json->tree->text, code);
    json->scan = ahead;
    return true;
}

/* Adds to the last node's text what follows its first escape or foreign character. */
static bool read_rest_of_string(Json *json, char mark) {
    Scan *scan = &json->scan;
    Tree *tree = json->tree;
    tree->text.length--;
    while (scan_done(scan) || *scan->at != mark) {
        if (scan_done(scan) || *scan->at == '\n')
            return fault_set(json->fault, FAULT_SYNTAX, scan_place(scan),
                             "bad syntax: the line ends inside a string");
        tree->nodes[tree->count - 1].respelt |= *scan->at == '\\';
        if (*scan->at != '\\')
            buffer_char(&tree->text, *scan->at++);
        else if (!read_escape(json))
            return false;
    }
    scan->at++;
    buffer_char(&tree->text, '\0');
    return (!tree->text.failed && tree_add_twin(tree)) || fault_no_memory(json->fault, scan->place);
}

static inline bool read_text(Json *json) {
    Scan *scan = &json->scan;
    Place place = scan_place(scan);
    char mark = *scan->at;
    bool plain = mark != '"' && mark != '\'';
    const char *from = scan->at + !plain;
    const char *to = from;
    if (plain)
        while (to < scan->end && (is_name_character(*to) || is_one_of(*to, "+.")))
            to++;
    else
        while (to < scan->end && *to != mark && (signed char)*to >= ' ' && *to != '\\')
            to++;
    if (plain && to == from)
        return expected(json, "a value");
    Node *node = tree_add(json->tree, from, (size_t)(to - from));
    if (!node)
        return fault_no_memory(json->fault, place);
    node->place = place;
    node->plain = plain;
    scan->at = to;
    return plain || (to < scan->end && scan_char(scan, mark)) || read_rest_of_string(json, mark);
}

static inline bool take(Scan *scan, char sign) {
    skip_spaces(scan);
    return !scan_done(scan) && scan_char(scan, sign);
}

static bool read_collection(Json *json, Nesting nesting);

static inline bool read_value(Json *json, Nesting nesting) {
    skip_spaces(&json->scan);
    if (scan_done(&json->scan))
        return expected(json, "a value");
    return *json->scan.at == '{' || *json->scan.at == '[' ? read_collection(json, nesting)
                                                          : read_text(json);
}

static bool read_collection(Json *json, Nesting nesting) {
    Scan *scan = &json->scan;
    Place place = scan_place(scan);
    NodeKind kind = *scan->at++ == '{' ? NODE_MAP : NODE_LIST;
    char close = kind == NODE_MAP ? '}' : ']';
    uint32_t number = json->tree->count;
    if (!nesting_enter(&nesting, kind))
        return fault_set(json->fault, FAULT_LIMIT, place, OVER_NESTING);
    Node *node = tree_add(json->tree, "", 0);
    if (!node)
        return fault_no_memory(json->fault, place);
    node->place = place;
    node->kind = (uint8_t)kind;
    for (bool more = true; !take(scan, close); more = take(scan, ',')) {
        if (!more)
            return expected(json, kind == NODE_MAP ? "',' or '}'" : "',' or ']'");
        if (!read_value(json, nesting) ||
            (kind == NODE_MAP &&
             !(take(scan, ':') ? read_value(json, nesting) : expected(json, "':'"))))
            return false;
    }
    json->tree->nodes[number].size = json->tree->count - number;
    return true;
}

bool json_read(Scan text, Tree *tree, Fault *fault) {
    Json json = {text, tree, fault};
    tree_clear(tree);
    skip_spaces(&json.scan);
    if (scan_done(&json.scan) || !is_one_of(*json.scan.at, "{["))
        return fault_set(fault, FAULT_SYNTAX, text.place,
                         "expected JSON, which starts with { or [");
    if (!read_collection(&json, (Nesting){0}))
        return false;
    skip_spaces(&json.scan);
    return scan_done(&json.scan) || expected(&json, "nothing after the closing bracket");
}

uint64_t json_find_end(Source *source) {
    const Cursor start = source->cursor;
    uint64_t other = 0;
    uint64_t line = 0; /* the start of this one, until it has had a sign */
    int depth = 0;
    int quote = 0;
    bool broken = false;
    bool after_value = false;
    uint64_t at = start.offset;
    for (int byte, before = 0; !(broken && other); before = byte, at++) {
        if ((byte = source_peek(source, at)) < 0 || at - start.offset > MAX_RECORD_BYTES)
            return other ? other : at;
        if (byte == '\n') {
            broken |= quote != 0;
            quote = 0;
            line = at + 1;
        } else if (quote) {
            at += byte == '\\' && source_peek(source, at + 1) != '\n';
            quote = byte == quote ? 0 : quote;
        } else if (!is_blank((char)byte) && byte != '>') {
            bool opens = byte == '{' || byte == '[';
            bool parts = is_one_of((char)byte, ",:]}");
            if (line && !other && !parts &&
                (at - line < start.place.column || !(opens || byte == '"' || is_digit((char)byte))))
                other = line;
            line = 0;
            if (depth == 0 && (parts || at - start.offset > ANY_QUOTES) && at > start.offset)
                return at;
            depth += opens - (byte == '}' || byte == ']');
            if (depth <= 0 && (byte == '}' || byte == ']'))
                return at + 1;
            broken |= depth > MAX_BRACKETS ||
                      (after_value && !parts && (opens || !is_alnum((char)before)));
            after_value = !opens && byte != ',' && byte != ':';
            quote = byte == '"' || byte == '\'' ? byte : 0;
        }
    }
    return other;
}
