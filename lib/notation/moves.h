/* Movetext: the one reader of moves and all that stands among them, in any notation and format. */
#ifndef NOTATION_MOVES_H
#define NOTATION_MOVES_H

#include "notation/positions.h"
#include "notation/rows.h"
#include "notation/scanner.h"

/* Reads a string of moves into a line of the record. It may have several lines. Unless the record
 * has moves already, or is in digits, numbers or Bao's, the moves set its notation. False if it has
 * a fault. */
bool moves_parse(Scan text, Record *record, uint32_t line);

/* Moves the places of the game's moves and fault, from a string as it was `read` to the same as it
 * was `written`: folded, or with escapes. */
void moves_relocate(Record *record, Scan read, Scan written);

/* Figures that are neither pairs nor numbered may be counted in many ways, so they are a fault that
 * names the `option` by which the user can say. */
void moves_refuse_bare_figures(Record *record, const char *option);

/* The main line or an open variation. Its last move's words wait at the top of two stacks. */
typedef struct Level {
    uint32_t line; /* for a variation, 0 until its first move */
    Place opened;
    size_t comment_start;
    size_t marks_start;
    Rows rows;
} Level;

/* Reads one tag, from its bracket on, in the text as it was written. */
typedef void TagReader(void *context, Scan tag);

typedef struct Movetext {
    Record *record;
    TagReader *read_tag; /* NULL where there can be none */
    void *context;
    Scanner scanner; /* for strings, which come without their tokens */
    Tokens own;
    const char *text;  /* of the tokens that are being taken */
    const Token *last; /* of those */
    Scan scan;         /* at the one in hand */
    Scan written;      /* the same text with its look-alikes, no further on */
    Buffer comments;
    Buffer marks;

    int depth;
    unsigned wrappers; /* brackets that were opened before the first move */
    Place wrapped;
    unsigned commas; /* since the last move */
    Place second_comma;
    unsigned to_flag; /* moves that are near the start of a line that a comma joined on */
    bool has_tags;
    bool has_notation;
    bool has_moves;
    bool has_result;
    bool is_command;   /* it has an engine's words */
    bool stopped;      /* by a full stop */
    bool spaced;       /* a blank has stood between two moves */
    Spelling spelling; /* of its start */
    Place first;       /* of its first token that is no comment */
    Place rules_end;   /* if that is the name of rules */
    Level levels[MAX_NESTING + 1];
} Movetext;

/* Reads a line of the record from any number of texts, with their tokens or without. A comment goes
 * to the last move. */
void movetext_begin(Movetext *movetext, Record *record, uint32_t line);
void movetext_take(Movetext *movetext, const Tokens *tokens, Scan written);
void movetext_read(Movetext *movetext, Scan text);
void movetext_comment(Movetext *movetext, const char *text, const char *end);
void movetext_unread(Movetext *movetext, Form form, Place place, const char *text, size_t length);
void movetext_end(Movetext *movetext);

#endif
