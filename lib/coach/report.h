/* An analysis for people and for programs. */
#ifndef COACH_REPORT_H
#define COACH_REPORT_H

#include "document/sink.h"
#include "record/spelling.h"
#include "solve/analysis.h"

void analysis_write_text(Buffer *out, const Analysis *analysis, Dialect dialect);

/* Which move of which record a position comes before, both counted from 1; or zeros. */
typedef struct Whence {
    size_t record;
    size_t ply;
} Whence;

void analysis_write_keyed(Buffer *out, Syntax syntax, const Analysis *analysis, Dialect dialect,
                          Whence whence);

#endif
