#include "document/yaml_stream.h"

bool yaml_is_marker(const char *line) {
    return (strncmp(line, "---", 3) == 0 || strncmp(line, "...", 3) == 0) &&
           (is_space(line[3]) || !line[3]);
}

bool yaml_is_entry(const char *line) {
    if ((*line == '-' || *line == '?' || *line == ':') && (is_space(line[1]) || !line[1]))
        return true;
    const char *at = line + (*line == '"' || *line == '\'');
    const char *name = at;
    while (is_name_character(*at) || *at == '<' || (unsigned char)*at >= 0x80)
        at++;
    if (at == name)
        return false;
    at += name > line && *at == *line;
    while (is_blank(*at))
        at++;
    return *at == ':';
}

bool yaml_is_item(const char *line) {
    return *line == '-' && (is_space(line[1]) || !line[1]);
}

bool yaml_opens_block(Scan line) {
    while (line.end > line.at && is_one_of(line.end[-1], "+-123456789 "))
        line.end--;
    return line.end - line.at > 2 && is_one_of(line.end[-1], "|>") && line.end[-2] == ' ';
}

bool yaml_closes_bracket(Scan line) {
    int open = 0;
    for (; !scan_done(&line); line.at++)
        open += is_one_of(*line.at, "[{") - is_one_of(*line.at, "]}");
    return open < 0;
}

void yaml_stream_free(YamlStream *stream) {
    builder_free(&stream->builder);
    buffer_free(&stream->text);
}

/* Whether one of those signs is a mark such as !?, and no tag, alias or explicit key. */
static bool is_mark(const char *line, const char *at) {
    size_t length = *at == '*' ? 1 : strspn(at, "!?");
    char next = at[length + strspn(at + length, " \t")];
    if (at[length] && !is_one_of(at[length], " \t\n,]}"))
        return false;
    return length > 1 || *at == '*' || !next || is_one_of(next, "\n#$,]}") ||
           (*at == '?' && at - line > 1 && at[-2] == ':');
}

static void add_line(YamlStream *stream, Scan line) {
    const char *copied = line.at;
    for (const char *at = line.at; (at += strcspn(at, DISGUISED_SIGNS "\n")) < line.end; at++) {
        if (*at && (at == line.at || is_one_of(at[-1], " \t[,")) && is_mark(line.at, at)) {
            buffer_span(&stream->text, copied, at);
            utf8_add(&stream->text,
                     FIRST_DISGUISE + (uint32_t)(strchr(DISGUISED_SIGNS, *at) - DISGUISED_SIGNS));
            stream->builder.has_disguises = true;
            copied = at + 1;
        }
    }
    buffer_span(&stream->text, copied, line.end);
    buffer_char(&stream->text, '\n');
}

void yaml_open(YamlStream *stream, Scan text, size_t margin, bool more, Fault *fault) {
    Builder *builder = &stream->builder;
    builder_close(builder);
    buffer_clear(&stream->text);
    builder->has_disguises = stream->in_list = false;
    scan_blanks(&text);
    stream->place = scan_place(&text);
    for (Scan line; scan_line(&text, &line);) {
        for (size_t i = 0; i < margin && *line.at == ' '; i++)
            line.at++;
        add_line(stream, line);
    }
    if (!more)
        builder_forget_anchors(builder);
    if (stream->text.failed)
        fault_no_memory(fault, stream->place);
    else
        builder_open(builder, &stream->text, stream->place, (uint32_t)margin, fault);
}

bool yaml_next(YamlStream *stream, Fault *fault) {
    Builder *builder = &stream->builder;
    yaml_event_t event;
    tree_clear(&builder->tree);
    bool found = builder->open && builder_value_event(builder, &event, fault);
    if (found && event.type == YAML_SEQUENCE_START_EVENT && !stream->in_list) {
        stream->in_list = true;
        yaml_event_delete(&event);
        found = builder_value_event(builder, &event, fault);
    }
    found = found && event.type != YAML_STREAM_END_EVENT && event.type != YAML_SEQUENCE_END_EVENT;
    if (found) {
        stream->place = builder_place(builder, event.start_mark);
        builder_build(builder, &event, fault);
    }
    if (!found || !stream->in_list || builder->broken)
        builder_finish(builder, fault);
    return found || fault->code;
}
