#include "document/tree.h"

#include <stdlib.h>

#include "base/nearest.h"
#include "input/lookalike.h"

void tree_clear(Tree *tree) {
    tree->count = 0;
    buffer_clear(&tree->text);
}

void tree_free(Tree *tree) {
    free(tree->nodes);
    buffer_free(&tree->text);
    *tree = (Tree){0};
}

bool tree_grow(Tree *tree) {
    Node *nodes = array_room(tree->nodes, tree->count, &tree->capacity, sizeof *nodes);
    if (nodes)
        tree->nodes = nodes;
    return nodes != NULL;
}

bool tree_add_twin(Tree *tree) {
    Node *node = &tree->nodes[tree->count - 1];
    size_t length = strlen(node_text(tree, node));
    char *twin = buffer_room(&tree->text, length);
    if (!twin)
        return false;
    memcpy(twin, node_text(tree, node), length);
    size_t shorter = lookalikes_replace(twin, length);
    twin[shorter] = '\0';
    node->has_twin = shorter < length;
    tree->text.length += node->has_twin ? shorter + 1 : 0;
    return true;
}

bool tree_copy(Tree *tree, const Tree *from, uint32_t node) {
    for (uint32_t i = node; i < node + from->nodes[node].size; i++) {
        const char *text = node_text(from, &from->nodes[i]);
        Node *copy = tree_add(tree, text, strlen(text));
        if (!copy)
            return false;
        uint32_t offset = copy->text;
        *copy = from->nodes[i];
        copy->text = offset;
        if (copy->has_twin && !tree_add_twin(tree))
            return false;
    }
    return true;
}

bool node_is_null(const Tree *tree, const Node *node) {
    if (!node || node->kind != NODE_TEXT || !node->plain)
        return !node;
    const char *text = node_text(tree, node);
    return *text == '\0' || strcmp(text, "~") == 0 || text_is(text, strlen(text), "null");
}

bool node_expect(const Node *node, NodeKind kind, const char *what, Fault *fault) {
    static const char *const kinds[] = {"a single value", "a list", "a mapping"};
    return node->kind == kind ||
           fault_set(fault, FAULT_SYNTAX, node->place, "%s, not %s", what, kinds[node->kind]);
}

Scan node_scan(const Tree *tree, const Node *node) {
    Place place = {node->place.line, node->place.column + !node->plain};
    const char *text = node_text(tree, node);
    return scan_string(node->has_twin ? text + strlen(text) + 1 : text, place);
}

typedef struct CurlyQuotes {
    bool opened;
    uint32_t odd; /* the last of them, if one has no partner */
} CurlyQuotes;

/* Which of them opens differs from language to language, so they are only counted. */
static CurlyQuotes curly_quotes(const char *text) {
    CurlyQuotes found = {0};
    bool single = false;
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        bool first = at == text;
        uint32_t c = utf8_next(&at, end);
        bool is_double = (c >= 0x201C && c <= 0x201E) || c == 0xAB || c == 0xBB;
        /* The closing single quote is an apostrophe too, unless it comes last. */
        bool is_single = c == 0x2018 || (c == 0x2019 && (single || at == end));
        single ^= is_single;
        if (is_double || is_single)
            found.odd = found.odd ? 0 : c;
        found.opened |= first && (is_double || is_single);
    }
    return found;
}

bool node_check_quotes(const Tree *tree, const Node *collection, Fault *fault) {
    const Node *open = NULL;
    uint32_t opener = 0;
    FOR_EACH_CHILD (child, collection) {
        uint32_t odd = child->plain ? curly_quotes(node_text(tree, child)).odd : 0;
        if (!odd)
            continue;
        if (open && odd != opener)
            return fault_set(
                fault, FAULT_SYNTAX, open->place,
                "curly quotes do not hold text together, so the comma splits '%s' from '%s'; use straight quotes",
                quote_string(node_text(tree, open)).text,
                quote_string(node_text(tree, child)).text);
        open = child;
        opener = odd;
    }
    return true;
}

typedef struct Visit {
    const Tree *tree;
    PairVisitor *visit;
    void *context;
    Fault *fault;
} Visit;

static bool is_merge_key(const Tree *tree, const Node *key) {
    return key->plain && strcmp(node_text(tree, key), "<<") == 0;
}

static bool visit_map(const Visit *visit, const Node *map, bool merged);

static bool visit_merged(const Visit *visit, const Node *value) {
    if (value->kind != NODE_LIST)
        return node_expect(value, NODE_MAP, "'<<' merges a mapping", visit->fault) &&
               visit_map(visit, value, true);
    FOR_EACH_CHILD (item, value)
        if (!visit_merged(visit, item))
            return false;
    return true;
}

/* A mapping's own keys come first, so that they win over merged ones. */
static bool visit_map(const Visit *visit, const Node *map, bool merged) {
    const Node *merge = NULL;
    for (const Node *key = map + 1; key < map + map->size; key += 1 + key[1].size) {
        if (!node_expect(key, NODE_TEXT, "a key is a word", visit->fault))
            return false;
        if (is_merge_key(visit->tree, key) && !merge)
            merge = key + 1;
        else if (!visit->visit(visit->context, key, key + 1, merged))
            return false;
    }
    return !merge || visit_merged(visit, merge);
}

bool tree_visit_pairs(const Tree *tree, const Node *map, PairVisitor *visit, void *context,
                      Fault *fault) {
    return visit_map(&(Visit){tree, visit, context, fault}, map, false);
}

typedef struct Fields {
    const Tree *tree;
    const char *const *names;
    size_t count;
    const Node **values;
    Fault *fault;
} Fields;

static bool sort_field(void *context, const Node *key, const Node *value, bool merged) {
    const Fields *fields = context;
    const char *name = node_text(fields->tree, key);
    for (size_t i = 0; i < fields->count; i++) {
        if (strcmp(name, fields->names[i]) != 0)
            continue;
        if (fields->values[i])
            return merged ||
                   fault_set(fields->fault, FAULT_SYNTAX, key->place,
                             "the key '%s' is given twice; a new record starts with ---", name);
        fields->values[i] = value;
        return true;
    }
    Nearest nearest = {.typed = name, .length = strlen(name)};
    for (size_t i = 0; i < fields->count; i++)
        nearest_offer(&nearest, fields->names[i]);
    bool bare = value->plain && *node_text(fields->tree, value) == '\0';
    fault_set(fields->fault, FAULT_UNKNOWN_KEY, key->place, "unknown key '%s'; ",
              quote_string(name).text);
    if (nearest.word)
        fault_append(fields->fault, "did you mean '%s'?", nearest.word);
    for (size_t i = 0; !nearest.word && i < fields->count; i++)
        fault_append(fields->fault, "%s%s%s", i == 0 ? "the keys here are " : "", fields->names[i],
                     i + 1 < fields->count ? ", " : ".");
    if (key->plain && curly_quotes(name).opened)
        fault_append(fields->fault, " Only straight quotes are quotes.");
    else if (bare)
        fault_append(fields->fault, " Inside braces, text with a comma needs quotes.");
    return false;
}

bool tree_fields(const Tree *tree, const Node *map, const char *const *names, size_t count,
                 const Node **values, Fault *fault) {
    for (size_t i = 0; i < count; i++)
        values[i] = NULL;
    if (!tree_visit_pairs(tree, map, sort_field, &(Fields){tree, names, count, values, fault},
                          fault))
        return false;
    for (size_t i = 0; i < count; i++)
        if (node_is_null(tree, values[i]))
            values[i] = NULL;
    return true;
}

static bool check_version(void *context, const Node *key, const Node *value, bool merged) {
    const Fields *fields = context;
    (void)merged;
    if (strcmp(node_text(fields->tree, key), "version") != 0 || node_is_null(fields->tree, value))
        return true;
    const char *text = node_text(fields->tree, value);
    return strcmp(text, "1") == 0 || strcmp(text, "1.0") == 0 ||
           fault_set(fields->fault, FAULT_VERSION, value->place,
                     "the record is of version %s, and this release reads version 1",
                     *text ? quote_string(text).text : "(none)");
}

bool tree_check_version(const Tree *tree, const Node *map, Fault *fault) {
    return tree_visit_pairs(tree, map, check_version, &(Fields){.tree = tree, .fault = fault},
                            fault);
}
