/* Our own remark on a diagram, such as "Top to move; rules: kalah". */
#ifndef NOTATION_REMARK_H
#define NOTATION_REMARK_H

#include "referee/scene.h"

#define RULES_REMARK "rules: "

/* "Top to move", "Top wins 25-23" or "Draw 24-24", and any result that the board does not show. */
void remark_write_status(Buffer *out, const Scene *scene);

/* A clause that names the rules, unless they are the post's. */
void remark_write_rules(Buffer *out, const Scene *scene);

/* The status, and what else it takes to read the position back. */
void remark_write(Buffer *out, const Scene *scene);

/* Reads the rest of a line into the record if it starts with our remark. Prose is left alone. */
bool remark_scan(Scan line, Record *record);

#endif
