#include "document/builder.h"

#include <stdlib.h>

typedef struct Nesting {
    NodeKind parent;
    int levels;
    int brackets;
} Nesting;

bool builder_open(Builder *builder, yaml_read_handler_t *read, void *context, Place origin,
                  Fault *fault) {
    builder->origin = origin;
    builder->open = yaml_parser_initialize(&builder->parser);
    builder->broken = !builder->open;
    if (!builder->open)
        return fault_no_memory(fault, origin);
    yaml_parser_set_input(&builder->parser, read, context);
    yaml_parser_set_encoding(&builder->parser, YAML_UTF8_ENCODING);
    tree_clear(&builder->anchored);
    keyset_truncate(&builder->anchor_names, 0);
    return true;
}

void builder_close(Builder *builder) {
    if (builder->open)
        yaml_parser_delete(&builder->parser);
    builder->open = false;
}

void builder_free(Builder *builder) {
    builder_close(builder);
    tree_free(&builder->tree);
    tree_free(&builder->anchored);
    keyset_free(&builder->anchor_names);
    free(builder->anchors);
}

Place builder_place(const Builder *builder, yaml_mark_t mark) {
    return (Place){builder->origin.line + (uint32_t)mark.line,
                   (mark.line == 0 ? builder->origin.column : 1) + (uint32_t)mark.column};
}

static bool next_event(Builder *builder, yaml_event_t *event, Fault *fault) {
    const yaml_parser_t *parser = &builder->parser;
    if (yaml_parser_parse(&builder->parser, event))
        return true;
    builder->broken = true;
    fault_clear(fault);
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        return fault_no_memory(fault, builder->origin);
    bool placed = parser->error != YAML_READER_ERROR;
    fault_set(fault, FAULT_SYNTAX,
              builder_place(builder, placed ? parser->problem_mark : parser->mark),
              "bad syntax: %s", parser->problem);
    if (parser->context && strcmp(parser->context, "while scanning for the next token") != 0)
        fault_append(fault, " %s that starts on line %u", parser->context,
                     builder_place(builder, parser->context_mark).line);
    else if (parser->context)
        fault_append(fault,
                     " (indent with spaces, not tabs, and quote text that starts with a sign)");
    return false;
}

bool builder_value_event(Builder *builder, yaml_event_t *event, Fault *fault) {
    while (!builder->broken && next_event(builder, event, fault)) {
        if (event->type != YAML_STREAM_START_EVENT && event->type != YAML_DOCUMENT_START_EVENT &&
            event->type != YAML_DOCUMENT_END_EVENT)
            return true;
        yaml_event_delete(event);
    }
    return false;
}

static int depth_of(const Node *node) {
    int deepest = 0;
    FOR_EACH_CHILD (child, node) {
        int depth = depth_of(child);
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest + (node->kind != NODE_TEXT);
}

static void keep_anchor(Builder *builder, const char *name, uint32_t node, Fault *fault) {
    Place place = builder->tree.nodes[node].place;
    size_t before = tree_weight(&builder->anchored);
    size_t least = 3 * (size_t)builder->tree.nodes[node].size;
    if (before + least + builder->anchor_names.bytes.length > MAX_RECORD_BYTES) {
        fault_set(fault, FAULT_LIMIT, place,
                  "this document's anchors and aliases are over the limit of 16 MiB");
        return;
    }
    uint32_t number;
    uint32_t copy = builder->anchored.count;
    Anchor *anchors = array_room(builder->anchors, builder->anchor_names.count,
                                 &builder->anchor_capacity, sizeof *anchors);
    if (anchors)
        builder->anchors = anchors;
    if (anchors && tree_copy(&builder->anchored, &builder->tree, node) &&
        keyset_add(&builder->anchor_names, name, strlen(name), &number) != KEY_NO_MEMORY)
        anchors[number] = (Anchor){copy, tree_weight(&builder->anchored) - before,
                                   depth_of(&builder->tree.nodes[node])};
    else
        fault_no_memory(fault, place);
}

static void expand_alias(Builder *builder, const char *name, Place place, Nesting nesting,
                         Fault *fault) {
    uint32_t number;
    if (!keyset_find(&builder->anchor_names, name, strlen(name), &number)) {
        fault_set(fault, FAULT_SYNTAX, place, "the alias *%s has no finished anchor before it",
                  quote_string(name).text);
        return;
    }
    const Anchor *anchor = &builder->anchors[number];
    if (tree_weight(&builder->tree) + anchor->weight > MAX_RECORD_BYTES)
        fault_set(fault, FAULT_LIMIT, place, OVER_RECORD_BYTES " once its aliases are expanded");
    else if (nesting.brackets + anchor->depth > MAX_BRACKETS)
        fault_set(fault, FAULT_LIMIT, place, OVER_NESTING " once its aliases are expanded");
    else if (!tree_copy(&builder->tree, &builder->anchored, anchor->node))
        fault_no_memory(fault, place);
}

static void add_node(Builder *builder, Node node, const char *text, size_t length, Fault *fault) {
    if (fault->code != FAULT_NONE)
        return;
    if (tree_weight(&builder->tree) + length > MAX_RECORD_BYTES)
        fault_set(fault, FAULT_LIMIT, node.place, OVER_RECORD_BYTES);
    else if (!node.plain && memchr(text, '\0', length))
        fault_set(fault, FAULT_SYNTAX, node.place, HOLDS_NUL);
    else if (!tree_add(&builder->tree, node, text, length))
        fault_no_memory(fault, node.place);
}

static void build_node(Builder *builder, yaml_event_t *event, Nesting nesting, Fault *fault);

static void build_collection(Builder *builder, Node node, Nesting nesting, Fault *fault) {
    nesting =
        (Nesting){node.kind, nesting.levels + (nesting.parent == node.kind), nesting.brackets + 1};
    if (nesting.levels > MAX_NESTING || nesting.brackets > MAX_BRACKETS) {
        builder->broken = true;
        fault_clear(fault);
        fault_set(fault, FAULT_LIMIT, node.place, OVER_NESTING);
        return;
    }
    uint32_t number = builder->tree.count;
    add_node(builder, node, "", 0, fault);
    yaml_event_t child;
    while (!builder->broken && next_event(builder, &child, fault) &&
           child.type != YAML_SEQUENCE_END_EVENT && child.type != YAML_MAPPING_END_EVENT)
        build_node(builder, &child, nesting, fault);
    if (fault->code == FAULT_NONE)
        builder->tree.nodes[number].size = builder->tree.count - number;
}

static void build_node(Builder *builder, yaml_event_t *event, Nesting nesting, Fault *fault) {
    Node node = {.place = builder_place(builder, event->start_mark), .size = 1};
    uint32_t number = builder->tree.count;
    const yaml_char_t *anchor = NULL;
    if (event->type == YAML_SCALAR_EVENT) {
        anchor = event->data.scalar.anchor;
        node.plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        node.spans_lines = event->end_mark.line != event->start_mark.line;
        add_node(builder, node, (const char *)event->data.scalar.value, event->data.scalar.length,
                 fault);
    } else if (event->type != YAML_ALIAS_EVENT) {
        bool is_list = event->type == YAML_SEQUENCE_START_EVENT;
        anchor = is_list ? event->data.sequence_start.anchor : event->data.mapping_start.anchor;
        node.kind = is_list ? NODE_LIST : NODE_MAP;
        build_collection(builder, node, nesting, fault);
    } else if (fault->code == FAULT_NONE) {
        expand_alias(builder, (const char *)event->data.alias.anchor, node.place, nesting, fault);
    }
    if (anchor && fault->code == FAULT_NONE)
        keep_anchor(builder, (const char *)anchor, number, fault);
    yaml_event_delete(event);
}

bool builder_build(Builder *builder, yaml_event_t *event, Fault *fault) {
    tree_clear(&builder->tree);
    build_node(builder, event, (Nesting){NODE_TEXT, 0, 0}, fault);
    if (fault->code != FAULT_NONE)
        tree_clear(&builder->tree);
    return fault->code == FAULT_NONE;
}
