/* Sorts one line by its tokens. */
#ifndef STREAM_SORT_H
#define STREAM_SORT_H

#include "notation/census.h"
#include "notation/entry.h"
#include "notation/sheet.h"

typedef enum LineKind {
    LINE_BLANK,
    LINE_REMARK, /* after # */
    LINE_FENCE,
    LINE_TRIM,   /* a rule of dashes, or a comment after % */
    LINE_MARKER, /* YAML's */
    LINE_WORDS,
    LINE_RULES,   /* alone */
    LINE_RESULT,  /* alone */
    LINE_WRECK,   /* no play, and no heading either */
    LINE_COMMENT, /* this and the rest start records */
    LINE_TAG,
    LINE_PLAY,
    LINE_YAML,
    LINE_JSON,
    LINE_DIAGRAM,
    LINE_SHEET,
    LINE_HEADER,
    LINE_STRANGE_HEADER, /* of a table whose columns are not known */
} LineKind;

typedef struct Look {
    Piece piece;
    LineKind kind;
    char sign;       /* its first */
    Scanner scanner; /* at its end */
    Census census;   /* of what follows its label */
    uint32_t label;  /* the column after that, or 0 */
    uint32_t cut;    /* the column at which another record starts, or 0 */
    bool is_bullet;  /* the label is no more than that */
    KeyLine key;
    Header header;
    SheetLayout layout;
} Look;

/* Sorts a text that has no look-alikes and starts at a sign. The line has its scanner. */
void sort_line(Look *line, Scan text, Tokens *tokens);

#endif
