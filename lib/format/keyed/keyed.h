/* The record as keys and values, which YAML and JSON share. */
#ifndef FORMAT_KEYED_KEYED_H
#define FORMAT_KEYED_KEYED_H

#include "document/sink.h"
#include "format/format.h"

/* Fills the record from a tree, and says how it can be passed through. */
void keyed_read(Reading *reading, const Tree *tree);

void keyed_write(Writing *writing, const Verdict *verdict, Syntax syntax);

/* The rest serves a spreadsheet's cells too. */

typedef struct Keyed {
    const Tree *tree;
    Record *record;
    Fault *fault;
    Reading *reading;
} Keyed;

/* Adds a node's text, if there is a node. The fault reads "WHAT, not a list". */
bool keyed_read_text(const Keyed *keyed, const Node *node, const char *what, TextRef *text);

/* Reads the game's moves from a list or a string, whose notation gives the usual rules. */
bool keyed_read_moves(const Keyed *keyed, const Node *node);

/* The same for a string that is no node. */
void keyed_parse_moves(Reading *reading, Scan text);

/* Whether the start is stated, or says what nothing else would. */
bool keyed_needs_start(const Verdict *verdict);

/* Whether any move of a line has marks, a comment or variations. */
bool keyed_has_notes(const Record *record, uint32_t line_number);
void keyed_write_moves(Sink *sink, const Verdict *verdict, uint32_t line_number);

#endif
