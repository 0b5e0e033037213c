/* Openings: matching one that the user typed, and counting those of many games. */
#ifndef SELECT_OPENING_H
#define SELECT_OPENING_H

#include "referee/verdict.h"

/* Reduces moves in any notation to words with one space after each, without numbers or claims. */
bool opening_parse(const char *text, Buffer *words, Fault *fault);

/* Digits are read as the record spells its moves: as pairs for pgn, and else one by one. */
bool opening_matches(const char *words, const Verdict *verdict);

typedef struct OpeningRow {
    size_t name; /* an offset in the table's names, which grows with the order of arrival */
    uint64_t games;
    uint64_t wins; /* for the side that moved first */
    uint64_t draws;
    uint64_t losses;
} OpeningRow;

/* Set `length`, and leave the rest zero. */
typedef struct OpeningTable {
    uint32_t length;
    KeySet keys;
    OpeningRow *rows;
    uint32_t capacity;
    Buffer names;
    Buffer scratch;
} OpeningTable;

/* Sets the record's fault if memory runs out. */
void openings_add(OpeningTable *table, Verdict *verdict);

/* Writes the table, commonest first. Nothing can be added after that. */
void openings_write(OpeningTable *table, Buffer *out);
void openings_free(OpeningTable *table);

#endif
