/* The four ways to spell a move. */
#ifndef RECORD_SPELLING_H
#define RECORD_SPELLING_H

#include "rules/game.h"

typedef enum Notation {
    NOTATION_POST,    /* T4: the side, and the steps to its store */
    NOTATION_LETTERS, /* c: sowing order, capitals for Bottom */
    NOTATION_DIGITS,  /* 3: sowing order */
    NOTATION_PAIRS,   /* 30: the same, and then the pit reached */
    NOTATION_SQUARES, /* c1f2: the file from the left and the row, played and reached */
    NOTATION_NUMBERS, /* 9: each row numbered on from its first pit, as a Numbering says */
} Notation;

/* The number of each side's first pit. Equal ones leave the side implied. */
typedef struct Numbering {
    uint8_t first[2];
    bool round_the_board; /* instead: from 1, stores included, so Top's depend on the board */
} Numbering;

/* A landing as squares claim it: the row, and the file counted from 1. */
static inline uint8_t square_landing(Side row, int file) {
    return (uint8_t)(MAX_PITS * (int)row + file);
}

enum { MAX_DIGIT_PITS = 9 };

/* The index of the pit that a notation calls `number`. It may be off the board. */
static inline int notation_index(Notation notation, int pits, int number) {
    return notation == NOTATION_POST ? pits - number : number - 1;
}

static inline int notation_number(Notation notation, int pits, int index) {
    return notation == NOTATION_POST ? pits - index : index + 1;
}

/* The second digit of a pair. */
static inline int notation_landing(Hole last) {
    return last.index == STORE ? 0 : last.index + 1;
}

enum { NO_LANDING = -1 };

/* Spells a move from its parts as written, legal or not. `number` is below 100. */
static inline Label notation_spell(Notation notation, Side side, int number, int landing) {
    Label label = {{0}};
    char *out = label.text;
    if (notation == NOTATION_LETTERS) {
        *out = (char)((side == TOP ? 'a' : 'A') + number - 1);
        return label;
    }
    if (notation == NOTATION_POST)
        *out++ = side == TOP ? 'T' : 'B';
    if (number >= 10)
        *out++ = (char)('0' + number / 10);
    *out++ = (char)('0' + number % 10);
    if (notation == NOTATION_PAIRS && landing >= 0 && landing <= MAX_DIGIT_PITS)
        *out = (char)('0' + landing);
    return label;
}

/* Spells the move that an event tells of. */
Label notation_of_event(Notation notation, int pits, const Event *event);

#endif
