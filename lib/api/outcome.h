#ifndef API_OUTCOME_H
#define API_OUTCOME_H

#include "mancala.h"
#include "record/record.h"

static inline MancalaOutcome public_outcome(Outcome outcome) {
    static const MancalaOutcome outcomes[BOTH_LOSE + 1] = {
        [BOTTOM_WINS] = MANCALA_BOTTOM_WINS, [TOP_WINS] = MANCALA_TOP_WINS, [DRAWN] = MANCALA_DRAW};
    return outcomes[outcome];
}

#endif
