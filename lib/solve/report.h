/* An analysis for people and for programs. */
#ifndef SOLVE_REPORT_H
#define SOLVE_REPORT_H

#include "document/sink.h"
#include "record/spelling.h"
#include "solve/analysis.h"

void analysis_write_text(Buffer *out, const Analysis *analysis, Dialect dialect);
void analysis_write_keyed(Buffer *out, Syntax syntax, const Analysis *analysis, Dialect dialect);

#endif
