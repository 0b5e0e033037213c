#include "document/yaml_tight.h"

static inline Node *add(Scan *text, Tree *tree, const char *end) {
    Node *node = tree_add(tree, text->at, (size_t)(end - text->at));
    if (node) {
        node->place = (Place){text->place.line, (uint32_t)(text->at - text->counted) + 1};
        node->plain = true;
    }
    text->at = end;
    return node;
}

static inline bool add_word(Scan *text, Tree *tree) {
    const char *end = text->at;
    while (is_alnum(*end))
        end++;
    return end > text->at && add(text, tree, end);
}

static void end_line(Scan *text) {
    text->counted = ++text->at;
    text->place.line++;
}

static bool add_words(Scan *text, Tree *tree) {
    const char *end = text->at;
    while (is_name_character(*end) || is_one_of(*end, " ,=."))
        end++;
    return is_alnum(*text->at) && end[-1] != ' ' && add(text, tree, end);
}

static bool add_items(Scan *text, Tree *tree) {
    for (text->at++; add_word(text, tree);) {
        if (*text->at != ',')
            return scan_char(text, ']');
        if (*++text->at == '\n')
            end_line(text);
        if (*text->at != ' ')
            return false;
        while (*text->at == ' ')
            text->at++;
    }
    return false;
}

static bool add_collection(Scan *text, Tree *tree, NodeKind kind, size_t indent);

static bool add_pairs(Scan *text, Tree *tree, size_t indent) {
    for (text->at += indent;; text->at += indent) {
        if (!add_word(text, tree) || !scan_char(text, ':'))
            return false;
        if (indent == 0 && strncmp(text->at, "\n  ", 3) == 0) {
            end_line(text);
            if (!add_collection(text, tree, NODE_MAP, 2))
                return false;
        } else if (scan_char(text, ' ') &&
                   (*text->at == '[' && indent == 0 ? add_collection(text, tree, NODE_LIST, 0)
                                                    : add_words(text, tree)) &&
                   *text->at == '\n') {
            end_line(text);
        } else {
            return false;
        }
        if (strncmp(text->at, "  ", indent) != 0 || !is_letter(text->at[indent]))
            return true;
    }
}

static bool add_collection(Scan *text, Tree *tree, NodeKind kind, size_t indent) {
    uint32_t number = tree->count;
    Node *node = add(text, tree, text->at);
    if (!node)
        return false;
    *node = (Node){{node->place.line, node->place.column + (uint32_t)indent},
                   1,
                   node->text,
                   .kind = (uint8_t)kind};
    bool sound = kind == NODE_LIST ? add_items(text, tree) : add_pairs(text, tree, indent);
    tree->nodes[number].size = tree->count - number;
    return sound;
}

bool yaml_read_tight(Scan *text, Tree *tree) {
    tree_clear(tree);
    return add_collection(text, tree, NODE_MAP, 0);
}
