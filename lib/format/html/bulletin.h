/* A game as it is printed, or shown without scripts: heading, moves, comments and diagrams. */
#ifndef FORMAT_HTML_BULLETIN_H
#define FORMAT_HTML_BULLETIN_H

#include "format/format.h"

/* The players, or what else names the game, as text that is safe in a page. */
void bulletin_title(Buffer *out, const Record *record);

void bulletin_write(Writing *writing, const Verdict *verdict);

#endif
