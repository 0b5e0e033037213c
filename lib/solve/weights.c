/* The fitted weights, by the kind of game. `make fit` writes the files that are included here. */
#include "solve/evaluate.h"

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
    const uint16_t *keys = rules->value;
    if (keys[KEY_STORES] && keys[KEY_RELAY])
        return &stores_and_relays;
    if (keys[KEY_STORES])
        return keys[KEY_SWEEP] == SWEEP_NONE ? &stores_without_sweep : &stores;
    if (keys[KEY_RELAY] || keys[KEY_DIRECTION] || keys[KEY_MAKES_ROW] != ROW_OTHER)
        return &others;
    if (keys[KEY_MAKES] == MAKES_EVEN)
        return &evens;
    return rules->makes == (1U << 2 | 1U << 3) ? &twos_and_threes : &others;
}
