/* Where each kind of record ends. Each takes one into the slice, from its first line on. */
#ifndef STREAM_ENDS_H
#define STREAM_ENDS_H

#include "stream/shapes.h"

void take_typed(Segmenter *segmenter, Look *line);
void take_yaml(Segmenter *segmenter, Piece piece);
void take_json(Segmenter *segmenter);
void take_diagram(Segmenter *segmenter, Piece piece);
void take_header(Segmenter *segmenter, const Look *line);
void take_strange_table(Segmenter *segmenter, const Look *line);
void take_sheet(Segmenter *segmenter, const Look *line);

/* Takes the line at the cursor if it is a row of the table that is open. */
bool take_row(Segmenter *segmenter);

/* Passes what lies between values of JSON. True if the cursor is then at one, or at a fault. */
bool pass_to_json(Segmenter *segmenter);

/* Whether a line at the margin is YAML, if YAML stands above it. */
bool is_more_yaml(Segmenter *segmenter, const Look *line);

#endif
