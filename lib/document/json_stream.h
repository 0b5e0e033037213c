/* Reads a JSON stream one record at a time: a value, or an item of a list. */
#ifndef DOCUMENT_JSON_STREAM_H
#define DOCUMENT_JSON_STREAM_H

#include "document/builder.h"
#include "input/source.h"

/* All zeros is a stream at its start. */
typedef struct JsonStream {
    Builder builder; /* its tree is the record */
    Buffer value;    /* the record's text, as YAML would have it */
    Place place;     /* of the record */
    Place list_place;
    bool in_list;
    bool skip_rest; /* the cursor is inside a value that was refused */

    /* Where the splitter is in the value. */
    size_t depth;
    bool in_string;
    bool indented;
    char last_sign;
    size_t string_start;
    int columns_owed;
} JsonStream;

/* Whether the input goes on with {" or [{", white space aside. An empty record or list counts. */
bool json_starts_here(Source *source);

/* Reads the next record's tree, or sets the fault. False at the end of the input. */
bool json_stream_next(JsonStream *stream, Source *source, Fault *fault);
void json_stream_free(JsonStream *stream);

#endif
