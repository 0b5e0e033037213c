/* What the writers of tags and of movetext share. */
#ifndef FORMAT_PGN_PAGE_H
#define FORMAT_PGN_PAGE_H

#include "format/pgn/pgn.h"

typedef struct Page {
    Writing *writing;
    Buffer *out;
    const Verdict *verdict;
    const Record *record;
    Notation notation; /* pairs for pgn, letters for ogn, squares for playstrategy */
    size_t line_start; /* where the current line begins in the output */
    bool glued;        /* the next token follows without a space */
} Page;

void pgn_write_tags(Page *page);

/* Whether the game starts as Aualé takes it to when there is no FEN. */
bool auale_knows_start(const Verdict *verdict);

/* Notes what Aualé would misread in the record's ogn, and how to leave that out. */
void auale_check(const Writing *writing, const Verdict *verdict);

#endif
