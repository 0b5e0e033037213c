/* Rules in plain words, made from their keys. */
#ifndef CATALOG_DESCRIBE_H
#define CATALOG_DESCRIBE_H

#include "catalog/catalog.h"

/* A line, without its newline: the board, the kind of sowing and capture, and any other names. */
void rules_sum_up(Buffer *out, const Rules *rules);

/* Paragraphs: enough for two people with a board to play. */
void rules_describe(Buffer *out, const Rules *rules);

#endif
