#include "document/sink.h"

#include <stdio.h>

#include "base/json.h"
#include "input/decode.h"

enum { LINE_WIDTH = 76 };

static int append(void *context, unsigned char *bytes, size_t size) {
    buffer_add(context, (const char *)bytes, size);
    return 1;
}

/* Emits an event that libyaml has just `made`, or failed to make. */
static void emit(Sink *sink, int made, yaml_event_t *event) {
    if (made && sink->out->failed)
        yaml_event_delete(event);
    else if (!made || !yaml_emitter_emit(&sink->emitter, event))
        sink->out->failed = true;
}

void sink_open(Sink *sink, Syntax syntax, bool escape_all, Buffer *out) {
    sink->out = out;
    sink->syntax = syntax;
    sink->escape_all = escape_all;
    sink->separator = 0;
    sink->line_start = 0;
    if (syntax == SYNTAX_JSON)
        return;
    yaml_event_t event;
    out->failed |= !yaml_emitter_initialize(&sink->emitter);
    yaml_emitter_set_output(&sink->emitter, append, out);
    yaml_emitter_set_unicode(&sink->emitter, !escape_all);
    yaml_emitter_set_width(&sink->emitter, LINE_WIDTH);
    emit(sink, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(sink, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 0), &event);
}

void sink_close(Sink *sink) {
    if (sink->syntax == SYNTAX_JSON) {
        buffer_char(sink->out, '\n');
        return;
    }
    yaml_event_t event;
    emit(sink, yaml_document_end_event_initialize(&event, 1), &event);
    emit(sink, yaml_stream_end_event_initialize(&event), &event);
    yaml_emitter_delete(&sink->emitter);
}

static void separate(Sink *sink) {
    if (sink->separator)
        buffer_char(sink->out, sink->separator);
    sink->separator = ',';
}

/* An event costs libyaml more than all the rest of a move's way from input to output. So it writes
 * an empty list, which is opened again here and filled as it would fill it. */
static void begin_words(Sink *sink) {
    Buffer *out = sink->out;
    sink_begin(sink, NODE_LIST, LAYOUT_FLOW);
    sink_end(sink, NODE_LIST);
    if (out->failed || !yaml_emitter_flush(&sink->emitter) || out->failed)
        return;
    sink->separator = 0;
    sink->line_start = --out->length;
    while (out->data[sink->line_start - 1] != '\n')
        sink->line_start--;
}

void sink_open_words(Sink *sink, const char *opening, Buffer *out) {
    sink->out = out;
    sink->syntax = SYNTAX_YAML;
    sink->separator = 0;
    sink->line_start = out->length + 1;
    buffer_text(out, opening);
}

void sink_begin(Sink *sink, NodeKind kind, Layout layout) {
    yaml_event_t event;
    bool flow = layout == LAYOUT_FLOW;
    if (sink->syntax == SYNTAX_JSON) {
        separate(sink);
        buffer_char(sink->out, kind == NODE_LIST ? '[' : '{');
        sink->separator = 0;
    } else if (layout == LAYOUT_WORDS) {
        begin_words(sink);
    } else if (kind == NODE_LIST) {
        yaml_sequence_style_t style = flow ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
        emit(sink, yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, style), &event);
    } else {
        yaml_mapping_style_t style = flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
        emit(sink, yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, style), &event);
    }
}

void sink_end(Sink *sink, NodeKind kind) {
    yaml_event_t event;
    if (sink->syntax == SYNTAX_JSON || sink->line_start) {
        buffer_char(sink->out, kind == NODE_LIST ? ']' : '}');
        sink->separator = ',';
        sink->line_start = 0;
    } else if (kind == NODE_LIST) {
        emit(sink, yaml_sequence_end_event_initialize(&event), &event);
    } else {
        emit(sink, yaml_mapping_end_event_initialize(&event), &event);
    }
}

static void emit_scalar(Sink *sink, const char *text, yaml_scalar_style_t style) {
    yaml_event_t event;
    emit(sink,
         yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1,
                                      style),
         &event);
}

/* Numbers, dates, times and nulls start with a digit or a sign, so only these words are left. */
static bool may_be_retyped(const char *text) {
    static const char *const words[] = {"y",   "n",    "yes",   "no",  "on",
                                        "off", "true", "false", "null"};
    size_t length = strlen(text);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (text_is(text, length, words[i]))
            return true;
    return !is_letter(*text) && (unsigned char)*text < 0x80;
}

static bool has_controls(const char *text) {
    for (const char *end = text + strlen(text); text < end;)
        if (is_control(utf8_next(&text, end)))
            return true;
    return false;
}

void sink_text(Sink *sink, const char *text) {
    if (sink->syntax == SYNTAX_JSON) {
        separate(sink);
        json_add_string(sink->out, text, sink->escape_all ? is_special_space : NULL);
    } else {
        bool quoted = may_be_retyped(text) || has_controls(text);
        emit_scalar(sink, text, quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
    }
}

void sink_key(Sink *sink, const char *key) {
    sink_text(sink, key);
    sink->separator = ':';
}

static void sink_literal(Sink *sink, const char *text) {
    if (sink->syntax == SYNTAX_JSON) {
        separate(sink);
        buffer_text(sink->out, text);
    } else {
        emit_scalar(sink, text, YAML_PLAIN_SCALAR_STYLE);
    }
}

void sink_number(Sink *sink, long long number) {
    char text[24];
    (void)snprintf(text, sizeof text, "%lld", number);
    sink_literal(sink, text);
}

/* Without %f, which takes its point from the locale. */
void sink_fraction(Sink *sink, double fraction) {
    char text[24];
    int parts = (int)(1000 * fraction + 0.5);
    (void)snprintf(text, sizeof text, "%d.%03d", parts / 1000, parts % 1000);
    sink_literal(sink, text);
}

void sink_bool(Sink *sink, bool value) {
    sink_literal(sink, value ? "true" : "false");
}

void sink_null(Sink *sink) {
    sink_literal(sink, "null");
}

void sink_word(Sink *sink, const char *word) {
    bool quoted = sink->syntax == SYNTAX_JSON;
    if (!quoted && !sink->line_start) {
        emit_scalar(sink, word, YAML_PLAIN_SCALAR_STYLE);
        return;
    }
    char *start = buffer_room(sink->out, LONGEST_WORD + 4);
    if (!start)
        return;
    char *out = start;
    if (sink->separator)
        *out++ = sink->separator;
    if (quoted) {
        *out++ = '"';
    } else if (sink->separator) {
        if (sink->out->length - sink->line_start >= LINE_WIDTH) {
            sink->line_start = sink->out->length + 2;
            *out++ = '\n';
            *out++ = ' ';
        }
        *out++ = ' ';
    }
    while (*word)
        *out++ = *word++;
    if (quoted)
        *out++ = '"';
    sink->out->length += (size_t)(out - start);
    sink->separator = ',';
}

void sink_text_field(Sink *sink, const char *key, const char *text) {
    sink_key(sink, key);
    sink_text(sink, text);
}

void sink_number_field(Sink *sink, const char *key, long long number) {
    sink_key(sink, key);
    sink_number(sink, number);
}

static bool is_count(const char *text) {
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && text[digits] == '\0' && (digits == 1 || *text != '0');
}

static void sink_node(Sink *sink, const Tree *tree, const Node *node);

static void sink_pairs(Sink *sink, const Tree *tree, const Node *map, const char *left_out) {
    for (const Node *key = map + 1; key < map + map->size; key += key->size + key[key->size].size) {
        if (left_out && strcmp(node_text(tree, key), left_out) == 0)
            continue;
        if (sink->syntax == SYNTAX_JSON)
            sink_key(sink, node_text(tree, key));
        else
            sink_node(sink, tree, key);
        sink_node(sink, tree, key + key->size);
    }
}

static void sink_node(Sink *sink, const Tree *tree, const Node *node) {
    const char *text = node_text(tree, node);
    if (node->kind != NODE_TEXT) {
        /* Inside brackets, libyaml would turn an empty value into an empty string. */
        bool flat = node->kind == NODE_LIST;
        FOR_EACH_CHILD (child, node)
            flat &= child->kind == NODE_TEXT;
        sink_begin(sink, node->kind, flat ? LAYOUT_FLOW : LAYOUT_BLOCK);
        if (node->kind == NODE_MAP)
            sink_pairs(sink, tree, node, NULL);
        else
            FOR_EACH_CHILD (item, node)
                sink_node(sink, tree, item);
        sink_end(sink, node->kind);
    } else if (node->plain && sink->syntax == SYNTAX_YAML) {
        emit_scalar(sink, text, YAML_ANY_SCALAR_STYLE);
    } else if (node_is_null(tree, node)) {
        sink_null(sink);
    } else if (node->plain && is_count(text)) {
        sink_literal(sink, text);
    } else {
        sink_text(sink, text);
    }
}

void sink_write_tree(Syntax syntax, const Tree *tree, const char *key, const char *value,
                     Buffer *out) {
    Sink sink;
    sink_open(&sink, syntax, sink_needs_escapes(&tree->text), out);
    if (tree->nodes->kind == NODE_MAP) {
        sink_begin(&sink, NODE_MAP, LAYOUT_BLOCK);
        if (value)
            sink_text_field(&sink, key, value);
        sink_pairs(&sink, tree, tree->nodes, value ? key : NULL);
        sink_end(&sink, NODE_MAP);
    } else {
        sink_node(&sink, tree, tree->nodes);
    }
    sink_close(&sink);
}

bool sink_needs_escapes(const Buffer *text) {
    if (text->length == 0)
        return false;
    for (const char *at = text->data, *end = at + text->length; at < end;) {
        uint32_t character = utf8_next(&at, end);
        if (is_special_space(character) || (is_control(character) && character > 0xFF))
            return true;
    }
    return false;
}
