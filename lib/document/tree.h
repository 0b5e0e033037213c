/* One YAML or JSON value as a flat tree. It knows nothing of any game. */
#ifndef DOCUMENT_TREE_H
#define DOCUMENT_TREE_H

#include "base/bounds.h"
#include "input/scan.h"

typedef enum NodeKind { NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

/* A node's children follow it; a mapping's are keys and values by turns. */
typedef struct Node {
    Place place;
    uint32_t size; /* this node and all below it */
    uint32_t text; /* an offset in the tree's text */
    uint8_t kind;
    bool plain;    /* written without quotes */
    bool respelt;  /* folded or escaped, so the places in it are not those of the input */
    bool has_twin; /* its text is followed by the same without look-alikes */
} Node;

/* All zeros is an empty tree. The first node is the root. */
typedef struct Tree {
    Node *nodes;
    uint32_t count;
    uint32_t capacity;
    Buffer text;
} Tree;

#define FOR_EACH_CHILD(child, parent) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */             \
    for (const Node *child = (parent) + 1; child < (parent) + (parent)->size; child += child->size)

/* A variation takes three brackets (a move, its variations, one of them) but is one level. So a
 * level is a list directly in a list, or a mapping in a mapping, and brackets have their own cap.
 */
enum { MAX_BRACKETS = 3 * MAX_NESTING + 8 };

/* All zeros is outside any collection. */
typedef struct Nesting {
    NodeKind parent;
    int levels;
    int brackets;
} Nesting;

/* False if a collection there would be over the limit. */
static inline bool nesting_enter(Nesting *nesting, NodeKind kind) {
    *nesting = (Nesting){kind, nesting->levels + (nesting->parent == kind), nesting->brackets + 1};
    return nesting->levels <= MAX_NESTING && nesting->brackets <= MAX_BRACKETS;
}

void tree_clear(Tree *tree);
void tree_free(Tree *tree);

bool tree_grow(Tree *tree);

/* Adds a text node for the caller to fill in further. NULL if memory ran out. */
static inline Node *tree_add(Tree *tree, const char *text, size_t length) {
    char *room = buffer_room(&tree->text, length);
    if (!room || (tree->count == tree->capacity && !tree_grow(tree)))
        return NULL;
    Node *node = &tree->nodes[tree->count++];
    *node = (Node){.size = 1, .text = (uint32_t)tree->text.length};
    tree->text.length += length + 1;
    memcpy(room, text, length);
    room[length] = '\0';
    return node;
}

/* Gives the last node its twin, if it needs one. False if memory ran out. */
bool tree_add_twin(Tree *tree);

/* Adds a copy of a node of another tree, and all below it. */
bool tree_copy(Tree *tree, const Tree *from, uint32_t node);

/* The least that the tree would take as text; what the limit on a record is held against. */
static inline size_t tree_weight(const Tree *tree) {
    return tree->text.length + 2 * (size_t)tree->count;
}

static inline const char *node_text(const Tree *tree, const Node *node) {
    return tree->text.data + node->text;
}

/* Whether the node is missing, or is YAML's or JSON's null. */
bool node_is_null(const Tree *tree, const Node *node);

/* Checks a node's kind. The fault reads "WHAT, not a list". */
bool node_expect(const Node *node, NodeKind kind, const char *what, Fault *fault);

/* A cursor on a text node that is notation, not words, placed in the input. */
Scan node_scan(const Tree *tree, const Node *node);

/* Refuses a collection in brackets in which a comma has split a text in curly quotes. */
bool node_check_quotes(const Tree *tree, const Node *collection, Fault *fault);

/* Gets each key and value of a mapping; `merged` for those that come by a "<<" key. */
typedef bool PairVisitor(void *context, const Node *key, const Node *value, bool merged);
bool tree_visit_pairs(const Tree *tree, const Node *map, PairVisitor *visit, void *context,
                      Fault *fault);

/* Sorts a mapping's values by the `names` of its keys; NULL where a key is absent or null.
 * Any other key is a fault that names the nearest one. */
bool tree_fields(const Tree *tree, const Node *map, const char *const *names, size_t count,
                 const Node **values, Fault *fault);

/* Refuses a mapping whose `version` is later than 1, whatever else it holds. */
bool tree_check_version(const Tree *tree, const Node *map, Fault *fault);

#endif
