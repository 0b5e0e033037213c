/* Where a document or a value must end because something else begins. */
#ifndef DOCUMENT_BOUNDARY_H
#define DOCUMENT_BOUNDARY_H

#include "input/source.h"

typedef enum Stranger {
    NO_STRANGER,
    STRANGER,         /* a record of another format */
    INDENTED_STRANGER /* one that is written with an indent, so that it may stand at any depth */
} Stranger;

/* All zeros is an input that holds nothing else. */
typedef struct Boundary {
    Stranger (*find)(void *context); /* what starts in the line at the source's cursor */
    void *context;
    /* A line inside brackets or quotes that looks like a record. If they turn out to be broken,
     * it was one, and reading goes back to it. Line 0 for none. */
    Cursor retreat;
} Boundary;

static inline Stranger boundary_find(const Boundary *boundary) {
    return boundary->find ? boundary->find(boundary->context) : NO_STRANGER;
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
