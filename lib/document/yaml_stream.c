/* The parser is given one document at a time. So a broken one costs only the parser, which is then
 * made anew. */
#include "document/yaml_stream.h"

void yaml_stream_free(YamlStream *stream) {
    builder_free(&stream->builder);
    buffer_free(&stream->text.piece);
}

static bool give_up_document(YamlStream *stream, Fault *fault) {
    YamlText *text = &stream->text;
    if (text->refusal.code != FAULT_NONE)
        *fault = text->refusal;
    else if (stream->builder.parser.error == YAML_READER_ERROR)
        yaml_text_explain(text, fault);
    if (fault->place.line == 0)
        fault->place = stream->place;
    fault_append(fault, "; the rest of this document is skipped");
    tree_clear(&stream->builder.tree);
    builder_close(&stream->builder);
    stream->in_document = false;
    text->started = true;
    text->in_list |= fault->code == FAULT_LIMIT;
    if (!text->in_list || boundary_can_retreat(&text->boundary))
        yaml_text_pass_rest(text, true);
    return true;
}

static bool open_document(YamlStream *stream, Source *source, Fault *fault) {
    if (!yaml_text_open(&stream->text, source))
        return false;
    stream->place = source->cursor.place;
    stream->in_document = true;
    if (stream->builder.open && stream->place.column == 1 && source_has(source, "---\n")) {
        builder_resume(&stream->builder, stream->place);
    } else {
        builder_close(&stream->builder);
        builder_open(&stream->builder, yaml_text_feed, &stream->text, stream->place, fault);
    }
    return true;
}

static bool close_document(YamlStream *stream, Fault *fault) {
    stream->in_document = false;
    return builder_end_document(&stream->builder, fault);
}

bool yaml_stream_next(YamlStream *stream, Source *source, Fault *fault) {
    Builder *builder = &stream->builder;
    YamlText *text = &stream->text;
    if (!stream->in_document && yaml_stream_goes_on(stream)) {
        yaml_text_pass_rest(text, false);
        return false;
    }
    if (!stream->in_document && !open_document(stream, source, fault))
        return false;
    yaml_event_t event;
    bool sound = builder_value_event(builder, &event, fault);
    if (sound && event.type == YAML_SEQUENCE_START_EVENT && !text->in_list) {
        text->in_list = true;
        yaml_event_delete(&event);
        sound = builder_value_event(builder, &event, fault);
    }
    if (!sound)
        return give_up_document(stream, fault);
    if (event.type == YAML_STREAM_END_EVENT) {
        builder_close(builder);
        stream->in_document = false;
        return false;
    }
    if (event.type == YAML_SEQUENCE_END_EVENT)
        return !close_document(stream, fault) && give_up_document(stream, fault);

    stream->place = builder_place(builder, event.start_mark);
    builder_build(builder, &event, fault);
    if (builder->broken || (!text->in_list && !close_document(stream, fault)))
        return give_up_document(stream, fault);
    text->record_bytes = 0;
    text->boundary.retreat = (Cursor){0};
    /* An empty document, as after a last ---, holds no record. */
    return text->in_list || fault->code || !node_is_null(&builder->tree, builder->tree.nodes);
}

bool yaml_stream_next_of_all(YamlStream *stream, Source *source, Fault *fault) {
    while (!yaml_stream_next(stream, source, fault))
        if (source_peek(source, 0) < 0)
            return false;
    return true;
}
