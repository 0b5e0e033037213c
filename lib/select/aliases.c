#include "select/aliases.h"

#include <errno.h>
#include <stdio.h>
#include <yaml.h>

#include "base/text.h"

typedef struct AliasReader {
    Names *names;
    Fault *fault;
    yaml_parser_t parser;
    yaml_event_t event;
} AliasReader;

static Place place_of(yaml_mark_t mark) {
    return (Place){(uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

static bool next_event(AliasReader *reader) {
    yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(parser, &reader->event))
        return true;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        return fault_no_memory(reader->fault, (Place){0});
    if (parser->error == YAML_READER_ERROR)
        return fault_set(reader->fault, FAULT_SYNTAX, (Place){0},
                         "byte %zu is not text in UTF-8; save the aliases in that encoding",
                         parser->problem_offset + 1);
    return fault_set(reader->fault, FAULT_SYNTAX, place_of(parser->problem_mark), "bad syntax: %s",
                     parser->problem);
}

static bool refuse_shape(AliasReader *reader) {
    return fault_set(reader->fault, FAULT_SYNTAX, place_of(reader->event.start_mark),
                     "expected a name and its other spellings, as in 'Ann Lee: [Lee A, A. Lee]'");
}

static const char *event_text(const AliasReader *reader) {
    return (const char *)reader->event.data.scalar.value;
}

static bool take_name(AliasReader *reader, uint32_t *number) {
    if (reader->event.type != YAML_SCALAR_EVENT)
        return refuse_shape(reader);
    return names_add(reader->names, event_text(reader), number) ||
           fault_no_memory(reader->fault, (Place){0});
}

/* Names are numbered as they come, so one that was there before has a lower number than `count`. */
static bool take_alias(AliasReader *reader, uint32_t head) {
    Names *names = reader->names;
    uint32_t count = names->keys.count;
    uint32_t alias = NO_NAME;
    if (!take_name(reader, &alias))
        return false;
    if (alias == count)
        names_join(names, head, alias);
    return alias == count || alias == head || alias == NO_NAME ||
           fault_set(reader->fault, FAULT_SYNTAX, place_of(reader->event.start_mark),
                     "'%s' cannot be both '%s' and '%s'", quote_string(event_text(reader)).text,
                     quote_string(names_shown(names, alias)).text,
                     quote_string(names_shown(names, head)).text);
}

static bool take_entry(AliasReader *reader) {
    uint32_t head = NO_NAME;
    if (!take_name(reader, &head) || (head == NO_NAME && !refuse_shape(reader)) ||
        !next_event(reader))
        return false;
    if (reader->event.type != YAML_SEQUENCE_START_EVENT)
        return take_alias(reader, head);
    while (next_event(reader) && reader->event.type != YAML_SEQUENCE_END_EVENT &&
           take_alias(reader, head))
        continue;
    return !reader->fault->code;
}

static void take_stream(AliasReader *reader) {
    while (!reader->fault->code && next_event(reader) &&
           reader->event.type != YAML_STREAM_END_EVENT) {
        if (reader->event.type != YAML_DOCUMENT_START_EVENT || !next_event(reader))
            continue;
        if (reader->event.type == YAML_MAPPING_START_EVENT)
            while (next_event(reader) && reader->event.type != YAML_MAPPING_END_EVENT &&
                   take_entry(reader))
                continue;
        else if (reader->event.type != YAML_SCALAR_EVENT || *event_text(reader))
            refuse_shape(reader);
    }
}

/* Reads the file, or the text if that is NULL. */
static bool read_aliases(Names *names, FILE *file, const char *text, Fault *fault) {
    AliasReader reader = {.names = names, .fault = fault};
    if (!yaml_parser_initialize(&reader.parser))
        return fault_no_memory(fault, (Place){0});
    if (file)
        yaml_parser_set_input_file(&reader.parser, file);
    else
        yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, strlen(text));
    take_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return !fault->code;
}

bool aliases_from_text(Names *names, const char *text, Fault *fault) {
    return read_aliases(names, NULL, text, fault);
}

static void name_file(Fault *fault, const char *path) {
    Fault bare = *fault;
    fault_clear(fault);
    fault_set(fault, bare.code, bare.place, "%s", quote_string(path).text);
    if (bare.place.line > 0)
        fault_append(fault, ":%u:%u", bare.place.line, bare.place.column);
    fault_append(fault, ": %s", bare.message);
}

bool aliases_from_file(Names *names, const char *path, Fault *fault) {
    FILE *file = fopen(path, "rb");
    if (file && !read_aliases(names, file, "", fault) && fault->code == FAULT_SYNTAX)
        name_file(fault, path);
    if (!file || ferror(file)) {
        int error = errno;
        fault_clear(fault);
        fault_set(fault, error == ENOMEM ? FAULT_NO_MEMORY : FAULT_IO, (Place){0},
                  "cannot read %s: %s", quote_string(path).text, strerror(error));
    }
    if (file)
        (void)fclose(file);
    return !fault->code;
}
