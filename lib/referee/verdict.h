/* What the referee found of one record under one set of rules. */
#ifndef REFEREE_VERDICT_H
#define REFEREE_VERDICT_H

#include "record/record.h"

/* All zeros is a verdict that can be given. To programs, a record is one with its verdict. */
typedef struct MancalaRecord {
    const Record *record;
    Rules rules;
    bool has_start; /* unless it has, the fault is all there is to know */
    Position start;
    /* The rest is of the legal part: the main line, up to a move of its own that is at fault. */
    uint32_t length;
    Position final;
    Ending ending;
    Outcome outcome;  /* by the board, else as claimed, else UNFINISHED */
    unsigned reached; /* a bit for each pattern of the referee's watch that the game met */
    bool all_plain;   /* no move, in any line, is a swap, has choices, or is from the other half */
    bool has_doubts;  /* some legal move of Bao's has a sign in vain */
    Buffer moves;     /* the Move that each Ply stands for, line after line */
    Buffer movers;    /* and a byte for the side that played each */
    Buffer
        starts; /* a uint32_t for each variation: where its moves begin, or 0 if it is not legal */
    Fault fault;
} Verdict;

void verdict_free(Verdict *verdict);

static inline uint32_t verdict_offset(const Verdict *verdict, uint32_t line) {
    return line == MAIN_LINE ? 0 : ((const uint32_t *)(const void *)verdict->starts.data)[line - 1];
}

/* Whether a variation was reached, and found legal. */
static inline bool verdict_has_line(const Verdict *verdict, uint32_t variation) {
    return verdict->has_start && verdict_offset(verdict, variation) > 0;
}

/* The moves of the main line, or of such a variation. */
static inline const Move *verdict_line(const Verdict *verdict, uint32_t line) {
    return (const Move *)verdict->moves.data + verdict_offset(verdict, line);
}

static inline Side verdict_mover(const Verdict *verdict, uint32_t line, uint32_t index) {
    return (Side)verdict->movers.data[verdict_offset(verdict, line) + index];
}

/* A notation on the game's board. */
static inline Dialect verdict_dialect(const Verdict *verdict, Notation notation) {
    return (Dialect){notation, verdict->start.geometry, verdict->record->numbering};
}

/* The notation of a game's players; and that for people: the record's own, or else the players'. */
Notation habit_notation(const Rules *rules, Geometry geometry);
Notation verdict_notation(const Verdict *verdict);

/* Whether the game starts from its rules' standard board, with `first` to move. */
bool verdict_starts_as_usual(const Verdict *verdict, Side first);

static inline Outcome outcome_of_winner(Side winner) {
    return winner == BOTTOM ? BOTTOM_WINS : winner == TOP ? TOP_WINS : DRAWN;
}

/* Whether the winner of a finished game cannot be told from its last position. */
bool winner_is_hidden(const Rules *rules, const Position *position);

#endif
