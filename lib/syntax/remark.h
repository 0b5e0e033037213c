/* Our own remark on a diagram, such as "Top to move; rules: kalah". */
#ifndef SYNTAX_REMARK_H
#define SYNTAX_REMARK_H

#include "record/scene.h"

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
