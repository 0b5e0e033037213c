#include "solve/features.h"

/* After a run for each count come these, each with a feature for every zone. */
enum {
    RUN_LAPS,                  /* it would go right round */
    RUN_RIPE,                  /* one more stone makes a count that is captured */
    RUN_SHARE,                 /* how many stones it has, as a share of them all */
    RUN_HELD,                  /* the row's owner has claimed such a pit */
    RUN_AIM,                   /* where its last stone would fall, in either row */
    RUN_LAP_AIM = RUN_AIM + 2, /* the same, after going round */
    PLAIN_RUNS = RUN_LAP_AIM + 2,
    RUN_REACHED = PLAIN_RUNS, /* it is under threat */
    RUN_PRIZE,                /* of capture */
    RUN_PRIZE_SHARE,
    RUN_THIRD, /* of being made three, as a tuzdyk is */
    ALL_RUNS,
};

/* And then these. */
enum { AIM_STORE, LAP_AIM_STORE, SCORE };

static int single(Grain grain, int which) {
    return (grain.counts + (grain.large ? ALL_RUNS : PLAIN_RUNS)) * grain.zones + which;
}

int features_count(Grain grain) {
    return single(grain, SCORE + (grain.large ? KNOTS : 0));
}

static int zone_of(Setting setting, int index) {
    int last = setting.pits - 1;
    return last ? (index * (setting.grain.zones - 1) + last / 2) / last : setting.grain.zones - 1;
}

static Feature in_run(Setting setting, int run, int index, int amount) {
    return (Feature){(setting.grain.counts + run) * setting.grain.zones + zone_of(setting, index),
                     amount};
}

/* Where the last stone of a handful falls. */
typedef struct Aim {
    int row; /* OWN, OTHER_SIDE, or below 0 for the store */
    int index;
    int laps;
} Aim;

static Aim aim_of(Setting setting, int index, int stones) {
    const uint16_t *keys = setting.rules->value;
    int pits = setting.pits;
    int holes = 2 * pits + keys[KEY_STORES];
    int ring = holes - (keys[KEY_ORIGIN] == ORIGIN_SKIP);
    int steps = stones - (keys[KEY_ORIGIN] == ORIGIN_FIRST && stones > 1);
    int laps = (steps - 1) / ring;
    int hole = (index + steps - laps * ring) % holes;
    if (hole < pits)
        return (Aim){OWN, hole, laps};
    hole -= pits + (keys[KEY_STORES] > 0);
    return (Aim){hole < 0 ? -1 : OTHER_SIDE, hole < pits ? hole : pits - 1, laps};
}

uint32_t pit_threats(Setting setting, int index, int stones) {
    Aim aim = stones ? aim_of(setting, index, stones) : (Aim){0};
    if (aim.row != OTHER_SIDE || aim.laps > 1)
        return 0;
    return (uint32_t)(aim.laps ? BRINGS_TWO : BRINGS_ONE) << THREAT_BITS * aim.index;
}

static int all_stones(Setting setting) {
    return setting.total < 1 ? 1 : setting.total < PACKED_STONES ? setting.total : PACKED_STONES;
}

static int share_of(Setting setting, int stones) {
    return WEIGHT_ONE * 12 * stones / all_stones(setting);
}

static bool is_ripe(Setting setting, int stones, int brought) {
    return setting.rules->value[KEY_MAKES] &&
           rules_make(setting.rules, (unsigned)(stones + brought));
}

static int threat_features(Setting setting, int index, int stones, unsigned threat,
                           Feature *features) {
    bool one = threat & BRINGS_ONE;
    bool two = threat & BRINGS_TWO;
    int count = 0;
    if ((one && is_ripe(setting, stones, 1)) || (two && is_ripe(setting, stones, 2))) {
        features[count++] = in_run(setting, RUN_PRIZE, index, WEIGHT_ONE);
        features[count++] = in_run(setting, RUN_PRIZE_SHARE, index, share_of(setting, stones));
    } else if (threat) {
        bool third = (one && stones == 2) || (two && stones == 1);
        features[count++] = in_run(setting, third ? RUN_THIRD : RUN_REACHED, index, WEIGHT_ONE);
    }
    return count;
}

int pit_features(Setting setting, int index, int stones, unsigned threat, Feature *features) {
    Grain grain = setting.grain;
    int count = threat_features(setting, index, stones, threat, features);
    if (stones < grain.counts)
        features[count++] = in_run(setting, stones - grain.counts, index, WEIGHT_ONE);
    if (is_ripe(setting, stones, 1))
        features[count++] = in_run(setting, RUN_RIPE, index, WEIGHT_ONE);
    if (stones == 0)
        return count;
    Aim aim = aim_of(setting, index, stones);
    if (aim.laps)
        features[count++] = in_run(setting, RUN_LAPS, index, WEIGHT_ONE);
    features[count++] = in_run(setting, RUN_SHARE, index, share_of(setting, stones));
    features[count++] =
        aim.row < 0
            ? (Feature){single(grain, aim.laps ? LAP_AIM_STORE : AIM_STORE), WEIGHT_ONE}
            : in_run(setting, (aim.laps ? RUN_LAP_AIM : RUN_AIM) + aim.row, aim.index, WEIGHT_ONE);
    return count;
}

int held_features(Setting setting, int index, Feature *features) {
    *features = in_run(setting, RUN_HELD, index, WEIGHT_ONE);
    return 1;
}

static int between_knots(int first, int part, int whole, Feature *features) {
    int place = WEIGHT_ONE * (KNOTS - 1) * (part < whole ? part : whole) / whole;
    int knot = part < whole ? place / WEIGHT_ONE : KNOTS - 2;
    features[1] = (Feature){first + knot + 1, place - knot * WEIGHT_ONE};
    features[0] = (Feature){first + knot, WEIGHT_ONE - features[1].amount};
    return 2;
}

/* The scores bear on the rest of a game only if they can end it. */
int score_features(Setting setting, int score, Feature *features) {
    if (!setting.grain.large || !setting.rules->value[KEY_MAJORITY])
        return 0;
    return between_knots(single(setting.grain, SCORE), 2 * score, all_stones(setting), features);
}

int stage_features(Setting setting, int stones, Feature *features) {
    return between_knots(0, stones, all_stones(setting), features);
}
