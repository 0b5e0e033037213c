/* Builds trees from libyaml's events, expanding aliases within the limits on a record. */
#ifndef DOCUMENT_BUILDER_H
#define DOCUMENT_BUILDER_H

#include <yaml.h>

#include "base/bounds.h"
#include "base/keyset.h"
#include "document/tree.h"

/* YAML has its own use for these signs, so where they are marks they reach the parser as characters
 * that Unicode sets aside for a program's own use. */
#define DISGUISED_SIGNS "!?*"
enum { FIRST_DISGUISE = 0xFDD0 };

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
    bool broken;     /* the parser cannot go on */
    Place origin;    /* where the parser's first character is in the input */
    uint32_t margin; /* what was taken off each later line */
    const Buffer *text;
    bool has_disguises;
    uint32_t last_foreign; /* the last node with text beyond ASCII */
    Tree tree;
    Tree anchored;
    KeySet anchor_names;
    Anchor *anchors;
    uint32_t anchor_capacity;
} Builder;

/* Starts on one document, whose text must stay as it is. */
bool builder_open(Builder *builder, const Buffer *text, Place origin, uint32_t margin,
                  Fault *fault);
void builder_forget_anchors(Builder *builder);

/* Checks that nothing follows the value, and closes the parser. */
void builder_finish(Builder *builder, Fault *fault);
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
