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

const Weights *weights_for(const Rules *rules) {
    static const Weights *const fitted[KINDS] = {[KIND_TWOS_AND_THREES] = &twos_and_threes,
                                                 [KIND_EVENS] = &evens,
                                                 [KIND_STORES] = &stores,
                                                 [KIND_STORES_WITHOUT_SWEEP] =
                                                     &stores_without_sweep,
                                                 [KIND_STORES_AND_RELAYS] = &stores_and_relays};
    return fitted[kind_of(rules)] ? fitted[kind_of(rules)] : &others;
}
