/* What mail and Markdown put round a record: quoting, backticks and fences. */
#ifndef INPUT_MARGIN_H
#define INPUT_MARGIN_H

#include "input/source.h"

/* A line without its margins, or a part of one that belongs to another record than the rest. */
typedef struct Piece {
    Cursor start;
    Cursor text; /* after the quoting */
    uint64_t end;
    Cursor next;
    unsigned quotes;
} Piece;

enum { ANY_QUOTES = 64 };

/* Finds the piece at a cursor, taking off no more than so many > signs, and any backticks that
 * close the `ticks` that are open. False at the end of the input. */
bool piece_at(Source *source, Cursor at, unsigned quotes, size_t ticks, Piece *piece);

/* Its text, until the next read. It need not end at a newline. */
static inline Scan piece_text(const Source *source, const Piece *piece) {
    const char *at = source_at(source, piece->text.offset);
    return (Scan){at, source_at(source, piece->end), at, piece->text.place,
                  !source->decoder.saw_non_ascii};
}

/* The cursor at one of its columns. */
Cursor piece_cursor(const Source *source, const Piece *piece, uint32_t column);

/* Ends it there, so that the rest of the line is the next piece. */
void piece_cut(const Source *source, Piece *piece, uint32_t column);

/* If it starts with backticks or a fence, cuts it after them and any language, and opens or closes
 * `ticks`. */
bool piece_is_fence(const Source *source, Piece *piece, size_t *ticks);

/* Pieces put together with blanks for their margins, so that every place stays as it was. */
typedef struct Passage {
    Buffer text;
    Place start;
    Place end;
} Passage;

static inline void passage_clear(Passage *passage) {
    buffer_clear(&passage->text);
    passage->start.line = 0;
}

void passage_add(Passage *passage, Scan line);

/* Valid until the passage changes. */
Scan passage_scan(Passage *passage, const Source *source);

#endif
