/* The one segmenter: it alone says where a record starts and ends, by the grammar in
 * mancala-formats(5). */
#ifndef STREAM_SEGMENTER_H
#define STREAM_SEGMENTER_H

#include "format/format.h"
#include "notation/census.h"
#include "notation/entry.h"

/* Set `reading` and `fresh`, and start `source`; the rest starts as zeros. */
typedef struct Segmenter {
    Reading *reading;
    Source source;
    Scanner fresh; /* as it is at the start of a record */
    Passage whole; /* the heading and the record */
    size_t heading_length;
    Tokens tokens, ahead;
    CsvRow row;
    KeySet tags;
    Rules rules;    /* that the heading names */
    bool has_rules; /* some heading has */
    SliceKind last;
    uint32_t last_line; /* of the last slice; 0 before the first */
    unsigned commas;    /* in that, if it was a list on one line */
    Place list;         /* where the list of JSON that is open starts */
    bool in_items;      /* of a list in YAML */
    unsigned quotes;    /* of the table that is open */
    Header header;      /* the same; it has no separator if none is */
} Segmenter;

/* Cuts the next slice into the reading, whose record is clear. False at the end of the input. */
bool segment(Segmenter *segmenter);
void segmenter_free(Segmenter *segmenter);

/* ---- What its parts share ---- */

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

/* Sorts the line at a cursor, in the `game` that is open, if any. False at the end of input. */
bool look_at(Segmenter *segmenter, Cursor at, const Scanner *game, Tokens *tokens, Look *line);

/* The same for the next line whose kind has no bit in `skip`, if that is near. */
bool look_ahead(Segmenter *segmenter, unsigned skip, Look *line);

#define MARGIN " \t>"
enum { HEADER_BREAKS = 32 };

bool json_starts(Source *source, uint64_t offset, bool in_game);
bool diagram_starts(Source *source, Piece piece);

/* Says that the heading has been taken, and what follows is a record of this kind. */
void take_start(Segmenter *segmenter, SliceKind kind);

/* Takes a piece into the slice, and any lines above it. */
void take_through(Segmenter *segmenter, const Piece *piece);

/* Each takes a record of one kind, to its end. The last two are false if none is at the cursor. */
void take_typed(Segmenter *segmenter, Look *line);
void take_yaml(Segmenter *segmenter, Piece piece);
void take_table(Segmenter *segmenter, const Look *line); /* a header, or a whole score sheet */
bool take_json(Segmenter *segmenter);
bool take_row(Segmenter *segmenter);

#endif
