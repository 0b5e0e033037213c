/* Finds the end of a JSON value, and copies it as YAML would have it. */
#ifndef DOCUMENT_JSON_COPY_H
#define DOCUMENT_JSON_COPY_H

#include "document/boundary.h"
#include "document/builder.h"

/* YAML takes a longer key only after a question mark. */
enum { LONGEST_SIMPLE_KEY = 1000 };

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

/* The first byte from `*ahead` on that is no white space, or -1. It moves `*ahead` past that. */
int json_next_sign(Source *source, size_t *ahead);

/* Copies a bracketed value up to its end, or up to the limit on a record. */
bool json_copy_value(JsonStream *stream, Source *source, Fault *fault);

#endif
