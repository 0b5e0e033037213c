/* Where a document or a value must end because something else begins. */
#ifndef DOCUMENT_BOUNDARY_H
#define DOCUMENT_BOUNDARY_H

#include "input/source.h"

/* What would cut a document off at a line. */
typedef enum Stranger {
    STRANGER_INDENTED, /* a record that is written with an indent, and so may stand at any depth */
    STRANGER_RECORD,   /* any record of another format */
    STRANGER_HEADED,   /* or a heading above one */
} Stranger;

/* All zeros is an input that holds nothing else. */
typedef struct Boundary {
    bool (*find)(void *context, Stranger kind); /* in the line at the source's cursor */
    void *context;
    /* A line inside brackets or quotes that looks like a record. If they turn out to be broken,
     * it was one, and reading goes back to it. Line 0 for none. */
    Cursor retreat;
} Boundary;

static inline bool boundary_find(const Boundary *boundary, Stranger kind) {
    return boundary->find && boundary->find(boundary->context, kind);
}

static inline bool boundary_can_retreat(const Boundary *boundary) {
    return boundary->retreat.place.line > 0;
}

/* Goes back if there is such a line, and says so. */
static inline bool boundary_retreat(Boundary *boundary, Source *source) {
    if (!boundary_can_retreat(boundary))
        return false;
    source_seek(source, boundary->retreat);
    boundary->retreat = (Cursor){0};
    return true;
}

#endif
