/* Reads a JSON stream one record at a time: a value, or an item of a list. */
#ifndef DOCUMENT_JSON_STREAM_H
#define DOCUMENT_JSON_STREAM_H

#include "document/json_copy.h"

/* Whether the input `ahead` goes on with {" or [{", white space aside. An empty record or list
 * counts. */
bool json_starts_here(Source *source, size_t ahead);

/* Reads the next record's tree, or sets the fault. False if the line or the list held no more. */
bool json_stream_next(JsonStream *stream, Source *source, Fault *fault);

/* Builds the tree of an input that is one object or list, or sets the fault. */
void json_stream_value(JsonStream *stream, Source *source, Fault *fault);

/* Whether the cursor is still inside the line or the list of the last record. */
static inline bool json_stream_goes_on(const JsonStream *stream, const Source *source) {
    return stream->in_list || stream->skip_rest || stream->last_line == source->cursor.place.line;
}

void json_stream_free(JsonStream *stream);

#endif
