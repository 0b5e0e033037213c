/* Rules as a YAML or JSON mapping: {base: kalah, relay: last, layout: [4, 4, 5]}. */
#ifndef CATALOG_RULES_MAP_H
#define CATALOG_RULES_MAP_H

#include "catalog/catalog.h"
#include "document/tree.h"

/* Reads such a mapping, or rules as text. */
bool rules_from_node(const Tree *tree, const Node *node, Rules *rules, Fault *fault);

/* Reads a file that holds one such value. */
bool rules_from_file(const char *path, Rules *rules, Fault *fault);

#endif
