/* What mail and Markdown put round a record: quoting, backticks and fences. */
#ifndef INPUT_MARGIN_H
#define INPUT_MARGIN_H

#include "input/source.h"

/* A line without its margins, or a part of one that belongs to another record than the rest. */
typedef struct Piece {
    Cursor text; /* after the quoting */
    uint64_t end;
    Cursor next;
    unsigned quotes;
    bool leads; /* its line */
} Piece;

enum { ANY_QUOTES = 64 };

/* Finds the piece at a cursor, taking off no more than so many > signs, and any backticks that
 * close those that are open. False at the end of the input. */
bool piece_at(Source *source, Cursor at, unsigned quotes, Piece *piece);

/* Its text, until the next read. It need not end at a newline. */
static inline Scan piece_text(const Source *source, const Piece *piece) {
    const char *at = source_at(source, piece->text.offset);
    return (Scan){at, source_at(source, piece->end), at, piece->text.place,
                  !source->decoder.saw_non_ascii};
}

/* The same from its first sign on and without look-alikes, until the next such call. */
Scan piece_plain(Source *source, const Piece *piece);

/* Moves on to the next piece, and gives that text of it. False at the end of the input. */
bool piece_below(Source *source, unsigned quotes, Piece *piece, Scan *text);

/* Ends it at a column, so that the rest of the line is the next piece. */
void piece_cut(const Source *source, Piece *piece, uint32_t column);

/* If it starts with backticks or a fence, which then open or close, cuts it after them and any
 * language. */
bool piece_is_fence(const Source *source, Piece *piece);

/* Pieces put together with blanks for their margins, so that every place stays as it was. */
typedef struct Passage {
    Buffer text;
    Place start; /* line 0 while it is empty */
    Place end;
} Passage;

static inline void passage_clear(Passage *passage) {
    buffer_clear(&passage->text);
    passage->start.line = 0;
}

void passage_add(Passage *passage, Scan line);

/* Adds a piece and passes it. Sets the fault if it is no text, or too much for one record. */
void passage_take(Passage *passage, Source *source, const Piece *piece, Fault *fault);

/* Valid until the passage changes. */
Scan passage_scan(Passage *passage, const Source *source);

#endif
