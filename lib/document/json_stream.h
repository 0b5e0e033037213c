/* Reads a JSON stream one record at a time: a value, or an item of a list. */
#ifndef DOCUMENT_JSON_STREAM_H
#define DOCUMENT_JSON_STREAM_H

#include "document/boundary.h"
#include "document/builder.h"

/* All zeros is a stream at its start. Set its boundary if other formats may follow. */
typedef struct JsonStream {
    Builder builder; /* its tree is the record */
    Buffer value;    /* the record's text, as YAML would have it */
    Place place;     /* of the record */
    Boundary boundary;
    uint64_t start; /* of the record, or of the list that it is in */
    Place list_place;
    uint32_t last_line; /* where the last record ended */
    bool in_list;
    bool skip_rest; /* the cursor is inside a value that was refused */

    /* Where the splitter is in the value. */
    size_t depth;
    bool in_string;
    bool indented;
    size_t margin; /* the indent of its first line */
    char last_sign;
    size_t after_sign; /* where that ends in `value` */
    bool line_between; /* and whether a line has ended since */
    size_t string_start;
    int columns_owed;
} JsonStream;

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
