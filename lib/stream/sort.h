/* Sorts one line by its tokens. */
#ifndef STREAM_SORT_H
#define STREAM_SORT_H

#include "notation/census.h"

typedef enum LineKind {
    LINE_BLANK,
    LINE_REMARK, /* after # */
    LINE_FENCE,
    LINE_TRIM,   /* a rule of dashes, or a comment after % */
    LINE_MARKER, /* YAML's */
    LINE_WORDS,
    LINE_RULES,  /* alone */
    LINE_RESULT, /* alone */
    LINE_WRECK,  /* no play, and no heading either */
    /* These start records. */
    LINE_COMMENT,
    LINE_TAG,
    LINE_PLAY,
    LINE_KEY,
    LINE_JSON,
    LINE_DIAGRAM,
    LINE_SHEET,
    LINE_HEADER,
    LINE_STRANGE_HEADER, /* of a table whose columns are not known */
} LineKind;

typedef struct Sorted {
    LineKind kind;
    Census census;    /* of what follows its label */
    Scanner scanner;  /* at its end */
    uint32_t label;   /* the column after that, or 0 */
    bool is_bullet;   /* the label is no more than that */
    bool names_game;  /* or it is such as "Game 2" */
    bool may_be_move; /* a label and a short word */
    bool is_entry;    /* as "White: Ann" is */
    bool is_ended;    /* by a semicolon, as Bao's are */
    bool is_keyed;    /* it has the form of a line of YAML, and no capital */
} Sorted;

/* Sorts the scanner's text, which has no look-alikes and starts at a sign. */
Sorted sort_line(Scanner scanner);

/* Whether it starts with the rules or position of a record of its own. */
static inline bool starts_anew(const Sorted *line) {
    TokenKind first = line->census.first.kind;
    return first == TOKEN_RULES || first == TOKEN_POSITION || first == TOKEN_KEYWORD;
}

#endif
