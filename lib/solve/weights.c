/* The fitted weights, by the kind of game. `make fit` writes the files that are included here. */
#include "solve/evaluate.h"
#include "solve/kind.h"

static const Weights twos_and_threes = {
#include "solve/weights/twos-and-threes.inc"
};

static const Weights evens = {
#include "solve/weights/evens.inc"
};

static const Weights stores = {
#include "solve/weights/stores.inc"
};

static const Weights stores_without_sweep = {
#include "solve/weights/stores-without-sweep.inc"
};

static const Weights stores_and_relays = {
#include "solve/weights/stores-and-relays.inc"
};

static const Weights others = {
#include "solve/weights/others.inc"
};

static const Weights twos_and_threes_6 = {
#include "solve/weights/twos-and-threes-6.inc"
};

static const Weights evens_9 = {
#include "solve/weights/evens-9.inc"
};

static const Weights stores_6 = {
#include "solve/weights/stores-6.inc"
};

const Weights *weights_for(const Rules *rules) {
    static const Weights *const fitted[KINDS] = {[KIND_TWOS_AND_THREES] = &twos_and_threes,
                                                 [KIND_EVENS] = &evens,
                                                 [KIND_STORES] = &stores,
                                                 [KIND_STORES_WITHOUT_SWEEP] =
                                                     &stores_without_sweep,
                                                 [KIND_STORES_AND_RELAYS] = &stores_and_relays};
    return fitted[kind_of(rules)] ? fitted[kind_of(rules)] : &others;
}

const Weights *weights_for_board(const Rules *rules, int pits, int total) {
    static const struct {
        const Weights *weights;
        int pits;
        int least;
        int most;
    } fine[KINDS] = {[KIND_TWOS_AND_THREES] = {&twos_and_threes_6, 6, 48, 48},
                     [KIND_EVENS] = {&evens_9, 9, 162, 162},
                     [KIND_STORES] = {&stores_6, 6, 48, 72}};
    Kind kind = kind_of(rules);
    bool fits = fine[kind].pits == pits && total >= fine[kind].least && total <= fine[kind].most;
    return fits ? fine[kind].weights : weights_for(rules);
}

/* Between people, a tuzdyk that the other side has yet to match wins far more games than it does in
 * self-play. Weights that are being fitted get no bonus, as they would learn to undo it. */
int weights_tuzdyk_bonus(const Weights *weights) {
    return weights == &evens_9 ? STONE / 5 : 0;
}
