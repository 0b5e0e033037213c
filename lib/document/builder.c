#include "document/builder.h"

#include <stdlib.h>

void builder_forget_anchors(Builder *builder) {
    tree_clear(&builder->anchored);
    keyset_truncate(&builder->anchor_names, 0);
}

bool builder_open(Builder *builder, const Buffer *text, Place origin, uint32_t margin,
                  Fault *fault) {
    builder->origin = origin;
    builder->margin = margin;
    builder->text = text;
    builder->open = yaml_parser_initialize(&builder->parser);
    builder->broken = !builder->open;
    if (!builder->open)
        return fault_no_memory(fault, origin);
    yaml_parser_set_input_string(&builder->parser,
                                 (const yaml_char_t *)(text->data ? text->data : ""), text->length);
    yaml_parser_set_encoding(&builder->parser, YAML_UTF8_ENCODING);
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
                   (mark.line == 0 ? builder->origin.column : builder->margin + 1) +
                       (uint32_t)mark.column};
}

static void report_syntax(Builder *builder, Fault *fault) {
    const yaml_parser_t *parser = &builder->parser;
    builder->broken = true;
    fault_clear(fault);
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        fault_no_memory(fault, builder_place(builder, parser->mark));
        return;
    }
    if (parser->error == YAML_READER_ERROR) {
        Scan text = {builder->text->data, NULL, builder->text->data, {0, 0}, false};
        Place place = scan_place_of(text, text.at + parser->problem_offset);
        fault_set(fault, FAULT_SYNTAX,
                  builder_place(builder, (yaml_mark_t){0, place.line, place.column - !!place.line}),
                  "YAML allows the control character \\x%02X only as an escape in double quotes",
                  (unsigned)parser->problem_value);
        return;
    }
    fault_set(
        fault, FAULT_SYNTAX, builder_place(builder, parser->problem_mark), "bad syntax: %s",
        strstr(parser->problem, "<document start>")
            ? "this is no part of the record before it; check its indent, or start a new record with ---"
            : parser->problem);
    if (parser->context && strcmp(parser->context, "while scanning for the next token") != 0)
        fault_append(fault, " %s that starts on line %u", parser->context,
                     builder_place(builder, parser->context_mark).line);
    else if (parser->context)
        fault_append(fault,
                     " (indent with spaces, not tabs, and quote text that starts with a sign)");
}

static inline bool next_event(Builder *builder, yaml_event_t *event, Fault *fault) {
    if (yaml_parser_parse(&builder->parser, event))
        return true;
    report_syntax(builder, fault);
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

void builder_finish(Builder *builder, Fault *fault) {
    yaml_event_t event;
    if (builder->open && builder_value_event(builder, &event, fault)) {
        if (event.type != YAML_STREAM_END_EVENT && event.type != YAML_NO_EVENT)
            fault_set(fault, FAULT_SYNTAX, builder_place(builder, event.start_mark),
                      "bad syntax: this is no part of the record before it; check its indent");
        yaml_event_delete(&event);
    }
    builder_close(builder);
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

/* NULL once there is a fault; from then on, events are only passed. */
static inline Node *add_node(Builder *builder, const yaml_event_t *event, const char *text,
                             size_t length, Fault *fault) {
    if (fault->code != FAULT_NONE)
        return NULL;
    Place place = builder_place(builder, event->start_mark);
    bool fits = tree_weight(&builder->tree) + length <= MAX_RECORD_BYTES;
    Node *node = fits ? tree_add(&builder->tree, text, length) : NULL;
    if (node)
        node->place = place;
    else if (fits)
        fault_no_memory(fault, place);
    else
        fault_set(fault, FAULT_LIMIT, place, OVER_RECORD_BYTES);
    return node;
}

static inline bool is_ascii(const char *text, size_t length) {
    unsigned bits = (unsigned char)text[0];
    /* A character beyond ASCII has two such bytes at least. */
    for (size_t i = 2; i < length; i += 2)
        bits |= (unsigned char)text[i];
    return bits < 0x80;
}

/* The last node's text goes beyond ASCII, where it may hold a disguise or look-alikes. */
__attribute__((cold)) static bool settle_foreign(Builder *builder, const Node *node) {
    Buffer *all = &builder->tree.text;
    char *out = all->data + node->text;
    for (const char *at = out, *end = all->data + all->length; at < end;) {
        const char *from = at;
        uint32_t sign = utf8_next(&at, end) - FIRST_DISGUISE;
        if (builder->has_disguises && sign < strlen(DISGUISED_SIGNS))
            *out++ = DISGUISED_SIGNS[sign];
        else
            while (from < at)
                *out++ = *from++;
    }
    all->length = (size_t)(out - all->data);
    builder->last_foreign = builder->tree.count - 1;
    return tree_add_twin(&builder->tree);
}

__attribute__((always_inline)) static inline void
build_scalar(Builder *builder, const yaml_event_t *event, Fault *fault) {
    const char *text = (const char *)event->data.scalar.value;
    const char *tag = (const char *)event->data.scalar.tag;
    size_t length = event->data.scalar.length;
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    /* A tag of the author's own on nothing at all was meant as text. */
    if (tag && *tag == '!' && plain && length == 0)
        length = strlen(text = tag);
    Node *node = add_node(builder, event, text, length, fault);
    if (!node)
        return;
    node->plain = plain;
    node->respelt = event->end_mark.line != event->start_mark.line;
    if (!plain && memchr(text, '\0', length))
        fault_set(fault, FAULT_SYNTAX, node->place, HOLDS_NUL);
    else if (!is_ascii(text, length) && !settle_foreign(builder, node))
        fault_no_memory(fault, node->place);
    else if (event->data.scalar.anchor)
        keep_anchor(builder, (const char *)event->data.scalar.anchor, builder->tree.count - 1,
                    fault);
}

static void build_collection(Builder *builder, const yaml_event_t *event, Nesting nesting,
                             Fault *fault);

/* A call for each scalar would cost a hundredth of the time that YAML takes. */
__attribute__((always_inline)) static inline void build_node(Builder *builder, yaml_event_t *event,
                                                             const Nesting *nesting, Fault *fault) {
    if (event->type == YAML_SCALAR_EVENT)
        build_scalar(builder, event, fault);
    else if (event->type != YAML_ALIAS_EVENT)
        build_collection(builder, event, *nesting, fault);
    else if (fault->code == FAULT_NONE)
        expand_alias(builder, (const char *)event->data.alias.anchor,
                     builder_place(builder, event->start_mark), *nesting, fault);
    yaml_event_delete(event);
}

static void build_collection(Builder *builder, const yaml_event_t *event, Nesting nesting,
                             Fault *fault) {
    NodeKind kind = event->type == YAML_SEQUENCE_START_EVENT ? NODE_LIST : NODE_MAP;
    if (!nesting_enter(&nesting, kind)) {
        builder->broken = true;
        fault_clear(fault);
        fault_set(fault, FAULT_LIMIT, builder_place(builder, event->start_mark), OVER_NESTING);
        return;
    }
    uint32_t number = builder->tree.count;
    add_node(builder, event, "", 0, fault);
    yaml_event_t child;
    while (!builder->broken && next_event(builder, &child, fault) &&
           child.type != YAML_SEQUENCE_END_EVENT && child.type != YAML_MAPPING_END_EVENT)
        build_node(builder, &child, &nesting, fault);
    if (fault->code != FAULT_NONE)
        return;
    builder->tree.nodes[number].kind = (uint8_t)kind;
    builder->tree.nodes[number].size = builder->tree.count - number;
    bool flow = kind == NODE_LIST ? event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE
                                  : event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    if (flow && builder->last_foreign > number)
        node_check_quotes(&builder->tree, &builder->tree.nodes[number], fault);
    const yaml_char_t *anchor =
        kind == NODE_LIST ? event->data.sequence_start.anchor : event->data.mapping_start.anchor;
    if (anchor)
        keep_anchor(builder, (const char *)anchor, number, fault);
}

bool builder_build(Builder *builder, yaml_event_t *event, Fault *fault) {
    tree_clear(&builder->tree);
    builder->last_foreign = 0;
    build_node(builder, event, &(Nesting){0}, fault);
    if (fault->code != FAULT_NONE)
        tree_clear(&builder->tree);
    return fault->code == FAULT_NONE;
}
