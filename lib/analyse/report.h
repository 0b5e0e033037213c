/* An analysis for people and for programs. */
#ifndef ANALYSE_REPORT_H
#define ANALYSE_REPORT_H

#include "analyse/analyse.h"
#include "document/sink.h"
#include "record/notation.h"

/* Moves are spelt in `notation`. */
void analysis_write_text(Buffer *out, const Analysis *analysis, const Game *game,
                         Notation notation);
void analysis_write_keyed(Buffer *out, Syntax syntax, const Analysis *analysis, const Game *game,
                          Notation notation);

#endif
