/* A document exactly as we write the simplest ones, which passes libyaml by. */
#ifndef DOCUMENT_YAML_TIGHT_H
#define DOCUMENT_YAML_TIGHT_H

#include "document/tree.h"

/* Builds the tree of a mapping whose values are words, lists of words in brackets, or mappings of
 * words. It stops at the first line that is no more of it, and is false if one was half so. */
bool yaml_read_tight(Scan *text, Tree *tree);

#endif
