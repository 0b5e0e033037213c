/* The ways to spell a move. */
#ifndef RECORD_SPELLING_H
#define RECORD_SPELLING_H

#include "record/bao_move.h"
#include "rules/game.h"

typedef enum Notation {
    NOTATION_POST,    /* T4: the side, and the steps to its store */
    NOTATION_LETTERS, /* c: sowing order, capitals for Bottom */
    NOTATION_DIGITS,  /* 3: sowing order */
    NOTATION_PAIRS,   /* 30: the same, and then the pit reached */
    NOTATION_SQUARES, /* c1f2: the file from the left and the row, played and reached */
    NOTATION_NUMBERS, /* 9: each row numbered on from its first pit, as a Numbering says */
    NOTATION_BAO,     /* 7L*: as Bao's players do, which takes the board to read or write */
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

/* Letters and squares end at p. */
static inline bool lacks_letters(Notation notation, Geometry geometry) {
    return (notation == NOTATION_LETTERS || notation == NOTATION_SQUARES) &&
           geometry_side_pits(geometry) > MAX_PITS;
}

/* All that it takes to spell the moves on one board. */
typedef struct Dialect {
    Notation notation;
    Geometry geometry;
    Numbering numbering;
} Dialect;

/* How a notation numbers the pits of a row: a pit's place in sowing order is base + step * its
 * number. */
typedef struct Scale {
    int base;
    int step;
} Scale;

static inline Scale dialect_scale(Dialect dialect, Side side) {
    const Numbering *numbering = &dialect.numbering;
    int pits = geometry_side_pits(dialect.geometry);
    if (dialect.notation == NOTATION_POST || dialect.notation == NOTATION_BAO ||
        (dialect.notation == NOTATION_SQUARES && side == TOP))
        return (Scale){pits, -1};
    if (dialect.notation != NOTATION_NUMBERS)
        return (Scale){-1, 1};
    return (Scale){
        numbering->round_the_board ? -1 - (pits + 1) * (int)side : -numbering->first[side], 1};
}

/* The pit with this number in a side's half, or NO_HOLE. */
static inline Hole dialect_pit(Dialect dialect, Side side, int number) {
    Scale scale = dialect_scale(dialect, side);
    int place = scale.base + scale.step * number;
    return geometry_pit(dialect.geometry, side, geometry_side_pits(dialect.geometry) - place);
}

static inline int dialect_number(Dialect dialect, Hole pit) {
    Scale scale = dialect_scale(dialect, hole_side(pit));
    int place = geometry_side_pits(dialect.geometry) - geometry_number(dialect.geometry, pit);
    return (place - scale.base) * scale.step;
}

/* How the hole that a move reached is claimed: as a square, or else as the second digit of a pair.
 * A store is 0. */
static inline int dialect_landing(Dialect dialect, Hole last) {
    if (hole_is_store(last))
        return 0;
    if (dialect.notation == NOTATION_SQUARES)
        return square_landing(hole_side(last), dialect_number(dialect, last));
    return dialect_number((Dialect){NOTATION_DIGITS, .geometry = dialect.geometry}, last);
}

/* Spells a pit from its parts as written, on the board or not. `number` is below 1,000. */
static inline Label spell_number(Notation notation, Side side, int number) {
    Label label = {{0}};
    char *out = label.text;
    if (notation == NOTATION_LETTERS || notation == NOTATION_SQUARES) {
        *out++ = (char)((side == TOP || notation == NOTATION_SQUARES ? 'a' : 'A') + number - 1);
        *out = (char)(notation == NOTATION_SQUARES ? '1' + (int)side : 0);
        return label;
    }
    if (notation == NOTATION_POST || notation == NOTATION_BAO)
        *out++ = side == TOP ? 'T' : 'B';
    if (number >= 100)
        *out++ = (char)('0' + number / 100);
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out = (char)('0' + number % 10);
    return label;
}

/* Each adds to a move's spelling: its choices, as in B3r or B14x5x12, or the landing, where the
 * notation has one. */
Label spell_choices(Label move, Choices choices);
Label spell_landing(Notation notation, Label move, int landing);

#define SWAP_WORD "swap"

/* The post's name of each side's pits, by their numbers. To copy one is faster than to spell it. */
extern const Label post_names[2][2 * MAX_PITS + 1];

/* A move without its landing. Bao's cannot be told from the move alone, and are as the post's. */
static inline Label spell_move(Dialect dialect, Move move) {
    if (move_is_swap(move))
        return (Label){SWAP_WORD};
    Hole pit = move_pit(move);
    if (dialect.notation == NOTATION_POST && move_is_plain(move))
        return post_names[hole_side(pit)][geometry_number(dialect.geometry, pit)];
    Label label = spell_number(dialect.notation, hole_side(pit), dialect_number(dialect, pit));
    return move_is_plain(move) ? label : spell_choices(label, move_choices(move));
}

/* The move that an event tells of, with its landing. */
Label spell_event(Dialect dialect, const Event *event);

/* A legal move of a game, with all that its notation tells of it. */
Label spell_legal(Dialect dialect, const Game *game, Move move);

/* "Bottom" or "Top"; in Bao's notation, "South" or "North". */
const char *spell_side(Dialect dialect, Side side);

/* A pit as a picture labels it, and a hole as a sentence names it: "T4", "Top's 3", "Top's store".
 */
Label spell_pit(Dialect dialect, Hole pit);
Label spell_hole(Dialect dialect, Hole hole);

#endif
