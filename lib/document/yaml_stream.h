/* Reads YAML one record at a time: a document, or an item of a document that is a list. */
#ifndef DOCUMENT_YAML_STREAM_H
#define DOCUMENT_YAML_STREAM_H

#include "document/builder.h"

/* All zeros is a stream at its start. */
typedef struct YamlStream {
    Builder builder; /* its tree is the record */
    Buffer text;     /* as the parser is given it */
    Place place;     /* of the record */
    bool in_list;
} YamlStream;

/* Whether a line, without its indent, starts with a key and a colon or with a list's dash; with
 * that dash; and with --- or ... as a word of its own. */
bool yaml_is_entry(const char *line);
bool yaml_is_item(const char *line);
bool yaml_is_marker(const char *line);

/* Whether it ends in the | or > of a block of text; and whether it closes a bracket from above. */
bool yaml_opens_block(Scan line);
bool yaml_closes_bracket(Scan line);

/* Starts on one document, without its markers, whose later lines are all indented by `margin`. With
 * `more`, it is more of the last one, and has its anchors. */
void yaml_open(YamlStream *stream, Scan text, size_t margin, bool more, Fault *fault);

/* Reads the next record's tree, or sets the fault. False if the document held no more. */
bool yaml_next(YamlStream *stream, Fault *fault);

void yaml_stream_free(YamlStream *stream);

#endif
