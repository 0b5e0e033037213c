/* What the page says of a game as a whole: its players, tags and result. */
#ifndef FORMAT_HTML_HEADING_H
#define FORMAT_HTML_HEADING_H

#include "referee/scene.h"

/* The tag in which an annotated game keeps its graph. */
#define CHANCES_TAG "chances"

/* The side's own name, if the record has none for its player. */
const char *heading_player(const Record *record, Dialect dialect, Side side);

/* What a puzzle asks for; NULL for a game, or for a puzzle with no good answer. */
const char *puzzle_task(const Verdict *verdict);

/* These two add plain text: what names the game, and a sentence on how it stands at its end. */
void heading_title(Buffer *out, Dialect dialect, const Verdict *verdict);
void heading_status(Buffer *out, Dialect dialect, const Verdict *verdict);

/* Adds the <header> of the page's article with that number. The script makes its list from these.
 */
void heading_write(Buffer *out, Dialect dialect, const Verdict *verdict, uint64_t number);

#endif
