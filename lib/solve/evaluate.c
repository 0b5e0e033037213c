#include "solve/evaluate.h"

static int zone_of(int pits, int index) {
    return pits == 1 ? ZONES - 1 : (index * (ZONES - 1) + (pits - 1) / 2) / (pits - 1);
}

int held_feature(Setting setting, int index) {
    return FEATURE_HELD + zone_of(setting.pits, index);
}

/* Where a stone falls that goes `steps` on from the first pit of a row. */
static int aim_of(Setting setting, int steps) {
    int pits = setting.pits;
    int stores = setting.rules->value[KEY_STORES];
    steps %= 2 * pits + stores;
    if (steps < pits)
        return zone_of(pits, steps);
    steps -= pits + (stores > 0);
    return steps < 0 ? 2 * ZONES : ZONES + zone_of(pits, steps < pits ? steps : pits - 1);
}

int pit_features(Setting setting, int index, int stones, Feature features[MOST_PIT_FEATURES]) {
    const uint16_t *keys = setting.rules->value;
    int zone = zone_of(setting.pits, index);
    int ring = 2 * setting.pits + keys[KEY_STORES] - (keys[KEY_ORIGIN] == ORIGIN_SKIP);
    int steps = stones - (keys[KEY_ORIGIN] == ORIGIN_FIRST && stones > 1);
    int count = 0;
    if (stones < 3 || steps > ring)
        features[count++] = (Feature){
            (stones < 3 ? FEATURE_FEW + stones * ZONES : FEATURE_LAPS) + zone, WEIGHT_ONE};
    if (keys[KEY_MAKES] && rules_make(setting.rules, (unsigned)stones + 1))
        features[count++] = (Feature){FEATURE_RIPE + zone, WEIGHT_ONE};
    if (stones == 0)
        return count;
    int all = setting.total < BOARD_STONES ? setting.total : BOARD_STONES;
    features[count++] = (Feature){FEATURE_SHARE + zone, WEIGHT_ONE * 2 * ZONES * stones / all};
    features[count++] = (Feature){(steps > ring ? FEATURE_LAP_AIM : FEATURE_AIM) +
                                      aim_of(setting, index + (steps - 1) % ring + 1),
                                  WEIGHT_ONE};
    return count;
}

static Sums weigh(const Weights *weights, int row, const Feature *features, int count) {
    Sums sums;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        int sum = 0;
        for (int i = 0; i < count; i++)
            sum += weights->input[row][features[i].number][neuron] * features[i].amount;
        sums.each[neuron] =
            (int16_t)((sum + (sum < 0 ? -WEIGHT_ONE : WEIGHT_ONE) / 2) / WEIGHT_ONE);
    }
    return sums;
}

void evaluator_init(Evaluator *evaluator, Setting setting, const Weights *weights) {
    evaluator->setting = setting;
    evaluator->weights = *weights;
    for (int index = 0; index < setting.pits; index++) {
        for (int row = OWN; row <= OTHER_SIDE; row++) {
            Feature features[MOST_PIT_FEATURES] = {{held_feature(setting, index), WEIGHT_ONE}};
            evaluator->held[row][index] = weigh(weights, row, features, 1);
            for (int stones = 0; stones <= setting.total && stones <= BOARD_STONES; stones++)
                evaluator->pit[stones][index][row] =
                    weigh(weights, row, features, pit_features(setting, index, stones, features));
        }
    }
}

/* MOST_WEIGHT keeps the sums of the largest board within their 16 bits. */
static inline void add(Sums *sums, const Sums *more) {
    for (size_t i = 0; i < COUNT_OF(sums->lanes); i++)
        sums->lanes[i] += more->lanes[i];
}

int evaluate(const Evaluator *evaluator, const Board *board) {
    const Weights *weights = &evaluator->weights;
    unsigned goal = evaluator->setting.rules->value[KEY_GOAL];
    if (goal != GOAL_MOST)
        return (board->stones[OWN] - board->stones[OTHER_SIDE]) *
               (goal == GOAL_CLEAR ? -STONE : STONE) / 2;

    Sums sums;
    memcpy(&sums, weights->bias, sizeof sums);
    for (int index = 0; index < evaluator->setting.pits; index++) {
        add(&sums, &evaluator->pit[board->row[OWN][index]][index][OWN]);
        add(&sums, &evaluator->pit[board->row[OTHER_SIDE][index]][index][OTHER_SIDE]);
    }
    for (int row = OWN; row <= OTHER_SIDE; row++)
        for (unsigned held = board->held[row]; held; held &= held - 1)
            add(&sums, &evaluator->held[row][__builtin_ctz(held)]);
    for (size_t i = 0; i < COUNT_OF(sums.lanes); i++)
        sums.lanes[i] &= sums.lanes[i] > 0;
    int output = weights->tempo * WEIGHT_ONE;
    for (int neuron = 0; neuron < NEURONS; neuron++)
        output += sums.each[neuron] * weights->output[neuron];
    return (int)((int64_t)output * evaluator->setting.total * STONE /
                 ((int64_t)WEIGHT_ONE * WEIGHT_ONE * USUAL_STONES));
}
