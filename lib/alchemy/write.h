/* Writes refereed games of Alchemy. */
#ifndef ALCHEMY_WRITE_H
#define ALCHEMY_WRITE_H

#include "alchemy/record.h"

void alchemy_write_moves(Buffer *out, const AlchemyRecord *record);
void alchemy_write_yaml(Buffer *out, const AlchemyRecord *record);

/* The legal moves, one a line. */
void alchemy_write_legal(Buffer *out, const Grid *grid);

/* A position as a record without moves. It owns no memory. */
AlchemyRecord alchemy_record_of(const Grid *grid);

#endif
