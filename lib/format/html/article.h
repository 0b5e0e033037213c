/* A game or a puzzle as it is printed, or shown without scripts: heading, moves and diagrams. */
#ifndef FORMAT_HTML_ARTICLE_H
#define FORMAT_HTML_ARTICLE_H

#include "format/format.h"

void article_write(Writing *writing, const Verdict *verdict);

#endif
