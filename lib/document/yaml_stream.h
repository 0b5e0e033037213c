/* Reads a YAML stream one record at a time: a document, or an item of a document that is a list. */
#ifndef DOCUMENT_YAML_STREAM_H
#define DOCUMENT_YAML_STREAM_H

#include "document/builder.h"
#include "document/yaml_text.h"

/* All zeros is a stream at its start. Set the text's boundary if other formats may follow. */
typedef struct YamlStream {
    Builder builder; /* its tree is the record */
    YamlText text;
    Place place; /* of the record */
    bool in_document;
} YamlStream;

/* Whether a first line looks like YAML: a marker, a list, a bracket, or a key and a colon. */
static inline bool yaml_starts_here(const char *line) {
    return is_one_of(*line, "{[") || yaml_is_marker(line) || yaml_is_entry(line);
}

/* Reads the next record's tree, or sets the fault. False if the document held no more. */
bool yaml_stream_next(YamlStream *stream, Source *source, Fault *fault);

/* The same for an input that is all YAML. False only at its end. */
bool yaml_stream_next_of_all(YamlStream *stream, Source *source, Fault *fault);

/* Whether the cursor is still inside the document of the last record. */
static inline bool yaml_stream_goes_on(const YamlStream *stream) {
    return stream->in_document || (stream->text.started && !stream->text.at_end);
}

void yaml_stream_free(YamlStream *stream);

#endif
