/* Reads a YAML stream one record at a time: a document, or an item of a document that is a list. */
#ifndef DOCUMENT_YAML_STREAM_H
#define DOCUMENT_YAML_STREAM_H

#include "document/builder.h"
#include "input/source.h"

/* All zeros is a stream at its start. */
typedef struct YamlStream {
    Builder builder; /* its tree is the record */
    Source *source;
    Place place;     /* of the record */
    bool in_list;    /* the record is an item of a list, and its text is not kept */
    bool has_marker; /* the document begins with --- or a directive */
    bool started;    /* the document's first line has been read */
    bool in_directives;
    bool at_end; /* the document's text has all been read */
    bool closed; /* and the parser has had the marker after it */
    bool in_document;
    bool skip_rest;
    size_t record_bytes;
    Fault refusal; /* why the parser was given no more text */
} YamlStream;

/* Whether a first line looks like YAML: a marker, a list, a bracket, or a key and a colon. */
bool yaml_starts_here(Scan line);

/* Reads the next record's tree, or sets the fault. False at the end of the input. */
bool yaml_stream_next(YamlStream *stream, Source *source, Fault *fault);

#endif
