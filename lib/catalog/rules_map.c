#include "catalog/rules_map.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "catalog/rules_text.h"
#include "document/yaml_stream.h"
#include "input/margin.h"

typedef struct Mapping {
    const Tree *tree;
    Fault *fault;
    Rules base;
    Rules own;
    Place places[KEY_COUNT];
    Buffer text;
} Mapping;

/* A list is read as the text that has slashes between its items. */
static bool join_value(Mapping *mapping, const Node *value) {
    buffer_clear(&mapping->text);
    if (value->kind != NODE_LIST) {
        buffer_text(&mapping->text, node_text(mapping->tree, value));
        return node_expect(value, NODE_TEXT, "a rule's value is a word, a number or a list",
                           mapping->fault);
    }
    FOR_EACH_CHILD (item, value) {
        if (!node_expect(item, NODE_TEXT, "a rule's list holds numbers", mapping->fault))
            return false;
        buffer_printf(&mapping->text, "%s%s", item == value + 1 ? "" : "/",
                      node_text(mapping->tree, item));
    }
    buffer_text(&mapping->text, value->size == 1 ? "none" : "");
    return true;
}

static bool read_pair(void *context, const Node *name, const Node *value, bool merged) {
    Mapping *mapping = context;
    Fault *fault = mapping->fault;
    const char *word = node_text(mapping->tree, name);
    if (text_is(word, strlen(word), "base")) {
        if (mapping->base.set)
            return merged || fault_set(fault, FAULT_BAD_RULES, name->place, "base is given twice");
        return node_expect(value, NODE_TEXT, "'base' is a name such as kalah", fault) &&
               rules_from_node(mapping->tree, value, &mapping->base, fault);
    }
    RuleKey key = rule_key_named(word, strlen(word), name->place, fault);
    if (key == KEY_COUNT || !join_value(mapping, value))
        return false;
    if (merged && rules_state(&mapping->own, key))
        return true;
    Scan scan = scan_string(buffer_string(&mapping->text), value->place);
    mapping->places[key] = name->place;
    if (mapping->text.failed)
        return fault_no_memory(fault, value->place);
    return rules_scan_value(&scan, key, &mapping->own, fault) &&
           (scan_done(&scan) ||
            fault_set(fault, FAULT_BAD_RULES, value->place, "'%s' is no value of %s",
                      quote_string(mapping->text.data).text, word));
}

bool rules_from_node(const Tree *tree, const Node *node, Rules *rules, Fault *fault) {
    if (node->kind == NODE_TEXT)
        return rules_parse(node_scan(tree, node).at, node_scan(tree, node).place, rules, fault);
    Mapping mapping = {.tree = tree, .fault = fault};
    bool sound = node_expect(node, NODE_MAP,
                             "rules are text such as \"kalah,stones=6\", or a mapping", fault) &&
                 tree_visit_pairs(tree, node, read_pair, &mapping, fault);
    buffer_free(&mapping.text);
    if (!sound)
        return false;
    *rules = mapping.base.set ? mapping.base : rules_of(&rule_sets[CUSTOM]);
    for (RuleKey key = 0; key < KEY_COUNT; key++) {
        if (rules_state(&mapping.own, key))
            rules_copy_key(rules, &mapping.own, key);
        else
            mapping.places[key] = node->place;
    }
    rules->stated |= mapping.own.stated;
    return rules_finish(rules, node->place, mapping.places, fault);
}

typedef struct RulesFile {
    int fd;
    Passage text;
    YamlStream stream;
    Source source;
} RulesFile;

static ssize_t read_file(void *context, char *bytes, size_t size) {
    return read(((const RulesFile *)context)->fd, bytes, size);
}

#define MORE_THAN_ONE "the file holds more than one set of rules"

static bool read_document(RulesFile *file, Rules *rules, Fault *fault) {
    const Tree *tree = &file->stream.builder.tree;
    Source *source = &file->source;
    bool has_keys = false;
    for (Piece piece; !fault->code && piece_at(source, source->cursor, 0, &piece);) {
        Scan line = piece_text(source, &piece);
        if (has_keys && *line.at == '-' && yaml_is_marker(line.at))
            return fault_set(fault, FAULT_BAD_RULES, line.place, MORE_THAN_ONE);
        has_keys |= !scan_rest_is_empty(&line) && yaml_is_entry(line.at);
        if (piece_is_fence(source, &piece))
            source_pass(source, piece.next);
        else
            passage_take(&file->text, source, &piece, fault);
    }
    Scan text = passage_scan(&file->text, source);
    if (file->text.text.failed)
        source_give_up(source);
    if (!fault->code)
        yaml_open(&file->stream, text, strspn(text.at, " "), false, fault);
    if (!yaml_next(&file->stream, fault))
        return fault_set(fault, FAULT_BAD_RULES, (Place){1, 1}, "the file holds no rules");
    if (fault->code || !rules_from_node(tree, tree->nodes, rules, fault))
        return false;
    return !yaml_next(&file->stream, fault) ||
           fault_set(fault, FAULT_BAD_RULES, file->stream.place, MORE_THAN_ONE);
}

bool rules_from_file(const char *path, Rules *rules, Fault *fault) {
    RulesFile file = {.fd = open(path, O_RDONLY | O_CLOEXEC)};
    int error = file.fd < 0 ? errno : 0;
    if (!error) {
        source_init(&file.source, (Supply){.read = read_file, .context = &file});
        read_document(&file, rules, fault);
        error = file.source.error;
        yaml_stream_free(&file.stream);
        buffer_free(&file.text.text);
        source_free(&file.source);
        close(file.fd);
    }
    if (error) {
        fault_clear(fault);
        fault_set(fault, FAULT_BAD_RULES, (Place){0}, "cannot read %s: %s", quote_string(path).text,
                  strerror(error));
    }
    return fault->code == FAULT_NONE;
}
