/* What the evaluation sees of a two-row board. Any rules give each feature a meaning. */
#ifndef SOLVE_FEATURES_H
#define SOLVE_FEATURES_H

#include "packed/packed.h"

/* Features are those of the side to move, or of the other. */
enum { OWN, OTHER_SIDE };

enum { WEIGHT_ONE = 128, FEW_NEURONS = 16, MOST_NEURONS = 32 };

/* How finely a network sees. The games that are most played can afford a larger one. */
typedef struct Grain {
    int zones;  /* a row of any length is divided into so many */
    int counts; /* each count of stones below this is a feature of its own */
    bool large; /* it has more neurons, and sees threats and the scores */
} Grain;

static inline int grain_neurons(Grain grain) {
    return grain.large ? MOST_NEURONS : FEW_NEURONS;
}

typedef struct Setting {
    const Rules *rules;
    int pits;
    int total;
    Grain grain;
} Setting;

typedef struct Feature {
    int number;
    int amount; /* in parts of WEIGHT_ONE */
} Feature;

enum { MOST_FEATURES = 7 };

/* A share of all the stones is told by the two nearest of this many evenly spaced features. */
enum { KNOTS = 5 };

/* A pit's threat has a bit for each of these: a handful from the other row would end in it, and
 * bring it one stone; or two. */
enum { BRINGS_ONE = 1, BRINGS_TWO = 2, THREATS = 4, THREAT_BITS = 2 };

/* How many features one side has. */
int features_count(Grain grain);

/* The threats of a pit's stones to the other row, with THREAT_BITS for each index. */
uint32_t pit_threats(Setting setting, int index, int stones);

/* These list features, and return how many there are. The last numbers them from 0 to KNOTS - 1,
 * for a position with so many stones still in play. */
int pit_features(Setting setting, int index, int stones, unsigned threat, Feature *features);
int held_features(Setting setting, int index, Feature *features);
int score_features(Setting setting, int score, Feature *features);
int stage_features(Setting setting, int stones, Feature *features);

#endif
