/* The record as keys and values, which YAML and JSON share. */
#ifndef FORMAT_KEYED_KEYED_H
#define FORMAT_KEYED_KEYED_H

#include "document/sink.h"
#include "format/format.h"

/* Fills the record from a tree, and says how it can be passed through. */
void keyed_read(Reading *reading, const Tree *tree);

/* Whether the word is one of a record's keys. */
bool keyed_is_key(const char *word, size_t length);

void keyed_write(Writing *writing, const Record *record, Syntax syntax);

#endif
