/* Builds trees from libyaml's events, expanding aliases within the limits on a record. */
#ifndef DOCUMENT_BUILDER_H
#define DOCUMENT_BUILDER_H

#include <yaml.h>

#include "base/bounds.h"
#include "base/keyset.h"
#include "document/tree.h"

/* A variation takes three brackets (a move, its variations, one of them) but is one level. So a
 * level is a list directly in a list, or a mapping in a mapping, and brackets have their own cap.
 */
enum { MAX_BRACKETS = 3 * MAX_NESTING + 8 };

/* What an anchor names. Anchors outlive a record, as items of one list may share them. */
typedef struct Anchor {
    uint32_t node;
    size_t weight;
    int depth;
} Anchor;

/* All zeros is a builder with nothing open. */
typedef struct Builder {
    yaml_parser_t parser;
    bool open;
    bool broken;  /* the parser cannot go on */
    Place origin; /* where the parser's first character is in the input */
    size_t marker_line;
    uint32_t last_foreign; /* the last node with text beyond ASCII */
    Tree tree;
    Tree anchored;
    KeySet anchor_names;
    Anchor *anchors;
    uint32_t anchor_capacity;
} Builder;

/* Starts on one document, whose text comes from `read`. */
bool builder_open(Builder *builder, yaml_read_handler_t *read, void *context, Place origin,
                  Fault *fault);

/* Takes the end of a document, which must be an explicit marker. After that the same parser can
 * resume, on a document that starts with ---. */
bool builder_end_document(Builder *builder, Fault *fault);
void builder_resume(Builder *builder, Place origin);

void builder_close(Builder *builder);
void builder_free(Builder *builder);

/* Takes the next event that starts or ends a value, or ends the stream. On bad syntax, sets the
 * fault ahead of any other and `broken`. */
bool builder_value_event(Builder *builder, yaml_event_t *event, Fault *fault);

Place builder_place(const Builder *builder, yaml_mark_t mark);

/* Builds the tree of the value that starts with `event`, which it deletes. After a fault the
 * parser is still past the value, unless it is `broken`. */
bool builder_build(Builder *builder, yaml_event_t *event, Fault *fault);

#endif
