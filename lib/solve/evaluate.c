#include "solve/evaluate.h"

/* The sum of some rows from `first` on. */
static Sums weigh(const Weights *weights, int first, const Feature *features, int count) {
    int neurons = grain_neurons(weights->grain);
    int exact[MOST_NEURONS] = {0};
    Sums sums;
    for (int i = 0; i < count; i++)
        for (int neuron = 0; neuron < neurons; neuron++)
            exact[neuron] += weights->numbers[(first + features[i].number) * neurons + neuron] *
                             features[i].amount;
    for (int neuron = 0; neuron < MOST_NEURONS; neuron++)
        sums.each[neuron] =
            (int16_t)((exact[neuron] + (exact[neuron] < 0 ? -WEIGHT_ONE : WEIGHT_ONE) / 2) /
                      WEIGHT_ONE);
    return sums;
}

static void weigh_side(Evaluator *evaluator, const Weights *weights, int row, int most) {
    Setting setting = evaluator->setting;
    int first = row * features_count(setting.grain);
    Feature features[MOST_FEATURES];
    for (int stones = 0; stones <= most; stones++)
        evaluator->score[stones][row] =
            weigh(weights, first, features, score_features(setting, stones, features));
    for (int index = 0; index < setting.pits; index++) {
        evaluator->held[row][index] =
            weigh(weights, first, features, held_features(setting, index, features));
        for (int stones = 0; stones <= most; stones++) {
            evaluator->threats[index][stones] = pit_threats(setting, index, stones);
            for (unsigned threat = 0; threat < (setting.grain.large ? THREATS : 1); threat++)
                evaluator->pit[row][index][stones][threat] =
                    weigh(weights, first, features,
                          pit_features(setting, index, stones, threat, features));
        }
    }
}

void evaluator_init(Evaluator *evaluator, const Rules *rules, int pits, int total,
                    const Weights *weights) {
    Setting setting = evaluator->setting = (Setting){rules, pits, total, weights->grain};
    int last = 2 * features_count(setting.grain);
    int most = total < BOARD_STONES ? total : BOARD_STONES;
    const Feature whole = {0, WEIGHT_ONE};
    Sums tempo = weigh(weights, last + ROW_TEMPO, &whole, 1);
    evaluator->scale =
        ((int64_t)total * STONE << 32) / ((int64_t)WEIGHT_ONE * WEIGHT_ONE * USUAL_STONES);
    evaluator->bias = weigh(weights, last + ROW_BIAS, &whole, 1);
    weigh_side(evaluator, weights, OWN, most);
    weigh_side(evaluator, weights, OTHER_SIDE, most);
    for (int stones = 0; stones <= most; stones++) {
        Feature knots[MOST_FEATURES];
        int count = stage_features(setting, stones, knots);
        evaluator->output[stones] = weigh(weights, last + ROW_OUTPUT, knots, count);
        evaluator->tempo[stones] = 0;
        for (int i = 0; i < count; i++)
            evaluator->tempo[stones] += tempo.each[knots[i].number] * knots[i].amount;
    }
}

static inline void add(Sums *sums, const Sums *more, int neurons) {
#pragma GCC unroll 4
    for (size_t i = 0; i < (size_t)neurons * sizeof(int16_t) / sizeof(Lanes); i++)
        sums->lanes[i] += more->lanes[i];
}

static inline int within_table(int stones) {
    return stones < 0 ? 0 : stones < BOARD_STONES ? stones : BOARD_STONES;
}

/* It is compiled once for each size, which keeps the sums in registers. */
__attribute__((always_inline)) static inline int
run_network(const Evaluator *evaluator, const Board *board, bool large) {
    int neurons = grain_neurons((Grain){.large = large});
    int pits = evaluator->setting.pits;
    uint32_t own_threats = 0;
    uint32_t other_threats = 0;
    for (int index = 0; large && index < pits; index++) {
        other_threats |= evaluator->threats[index][board->row[OWN][index]];
        own_threats |= evaluator->threats[index][board->row[OTHER_SIDE][index]];
    }
    Sums sums = evaluator->bias;
    for (int index = 0; index < pits; index++) {
        add(&sums, &evaluator->pit[OWN][index][board->row[OWN][index]][own_threats % THREATS],
            neurons);
        add(&sums,
            &evaluator->pit[OTHER_SIDE][index][board->row[OTHER_SIDE][index]]
                           [other_threats % THREATS],
            neurons);
        own_threats >>= THREAT_BITS;
        other_threats >>= THREAT_BITS;
    }
#pragma GCC unroll 2
    for (int row = OWN; row <= OTHER_SIDE; row++) {
        if (large)
            add(&sums, &evaluator->score[within_table(board->score[row])][row], neurons);
        for (unsigned held = board->held[row]; held; held &= held - 1)
            add(&sums, &evaluator->held[row][__builtin_ctz(held)], neurons);
    }
    int stage = within_table(board->stones[OWN] + board->stones[OTHER_SIDE]);
    const Sums *weights = &evaluator->output[stage];
    int output = evaluator->tempo[stage];
    for (int neuron = 0; neuron < neurons; neuron++)
        output += (int16_t)(sums.each[neuron] > 0 ? sums.each[neuron] : 0) * weights->each[neuron];
    return (int)(output * evaluator->scale / ((int64_t)1 << 32));
}

int evaluate(const Evaluator *evaluator, const Board *board) {
    unsigned goal = evaluator->setting.rules->value[KEY_GOAL];
    if (goal != GOAL_MOST)
        return (board->stones[OWN] - board->stones[OTHER_SIDE]) *
               (goal == GOAL_CLEAR ? -STONE : STONE) / 2;
    return evaluator->setting.grain.large ? run_network(evaluator, board, true)
                                            : run_network(evaluator, board, false);
}
