/* One analysis in the making: what is known of each legal move, and the ways to learn more. */
#ifndef SOLVE_INQUIRY_H
#define SOLVE_INQUIRY_H

#include "solve/analysis.h"
#include "solve/crew.h"

typedef struct Candidate {
    Move move;
    bool wanted;  /* its value is needed even if it is not the best */
    bool at_most; /* the score is only a bound */
    int order;    /* among equals */
    int score;
    int lowest; /* the proven range of its value, in stones */
    int highest;
} Candidate;

typedef struct Inquiry {
    Crew *crew;
    Game game;
    int count;
    Candidate *moves; /* the likeliest first */
} Inquiry;

static inline bool candidate_is_exact(const Candidate *candidate) {
    return candidate->lowest == candidate->highest;
}

/* Asks about the game after a move, but from the side of its mover. False if there was no answer.
 */
bool inquiry_ask(Crew *crew, Job *job, Question question, Move move, Bound *answer);

/* Estimates the moves anew, and says whether it got through them. If not, the order is all that may
 * have changed, and for the better. */
bool inquiry_estimate(Inquiry *inquiry, int depth);

typedef enum Proof { PROOF_DONE, PROOF_TOO_DEEP, PROOF_CUT_SHORT } Proof;

/* Tries to prove the value of the position, and then those of the wanted moves. */
Proof inquiry_prove(Inquiry *inquiry, int depth);

/* Tries to prove just who wins, in the same order, which may take far less. */
void inquiry_decide(Inquiry *inquiry, int depth);

/* Sets the analysis's values from what is known. */
void inquiry_conclude(const Inquiry *inquiry, Analysis *analysis);

/* The line of one of those moves, of at most `most`. If it is exact, that was proven at
 * `proof_depth`. */
void inquiry_follow(const Inquiry *inquiry, int proof_depth, int most, ValuedMove first,
                    Sequel *line);

#endif
