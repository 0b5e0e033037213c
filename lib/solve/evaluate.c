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
    evaluator->stones = total < PACKED_STONES ? total : PACKED_STONES;
    /* With a debt, a pit may have more than all the stones. */
    int most = rules->value[KEY_MANDARIN] ? PACKED_STONES : evaluator->stones;
    const Feature whole = {0, WEIGHT_ONE};
    Sums tempo = weigh(weights, last + ROW_TEMPO, &whole, 1);
    evaluator->scale =
        ((int64_t)total * STONE << 32) / ((int64_t)WEIGHT_ONE * WEIGHT_ONE * USUAL_STONES);
    evaluator->tuzdyk_bonus =
        rules->value[KEY_CLAIM] == CLAIM_TUZDYK ? weights_tuzdyk_bonus(weights) : 0;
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

static inline int within_table(const Evaluator *evaluator, int stones) {
    return stones < 0 ? 0 : stones < evaluator->stones ? stones : evaluator->stones;
}

/* It is compiled once for each size, which keeps the sums in registers. */
__attribute__((always_inline)) static inline int run_network(const Evaluator *evaluator,
                                                             const Packed *board, bool large) {
    int neurons = grain_neurons((Grain){.large = large});
    int pits = evaluator->setting.pits;
    const uint8_t *own = &board->stones.in[hole_at(board->turn, 0)];
    const uint8_t *other = &board->stones.in[hole_at(opponent(board->turn), 0)];
    uint32_t own_threats = 0;
    uint32_t other_threats = 0;
    for (int index = 0; large && index < pits; index++) {
        other_threats |= evaluator->threats[index][own[index]];
        own_threats |= evaluator->threats[index][other[index]];
    }
    Sums sums = evaluator->bias;
    for (int index = 0; index < pits; index++) {
        add(&sums, &evaluator->pit[OWN][index][own[index]][own_threats % THREATS], neurons);
        add(&sums, &evaluator->pit[OTHER_SIDE][index][other[index]][other_threats % THREATS],
            neurons);
        own_threats >>= THREAT_BITS;
        other_threats >>= THREAT_BITS;
    }
#pragma GCC unroll 2
    for (int row = OWN; row <= OTHER_SIDE; row++) {
        if (large)
            add(&sums,
                &evaluator->score[within_table(evaluator, board->score[row ^ board->turn])][row],
                neurons);
        for (unsigned held = board->held[row ^ board->turn]; held; held &= held - 1)
            add(&sums, &evaluator->held[row][hole_index(first_pit(held))], neurons);
    }
    int stage =
        within_table(evaluator, evaluator->stones - board->score[BOTTOM] - board->score[TOP]);
    const Sums *weights = &evaluator->output[stage];
    int output = evaluator->tempo[stage];
    for (int neuron = 0; neuron < neurons; neuron++)
        output += (int16_t)(sums.each[neuron] > 0 ? sums.each[neuron] : 0) * weights->each[neuron];
    int tuzdyks = large ? !!board->held[board->turn] - !!board->held[!board->turn] : 0;
    return (int)(output * evaluator->scale / ((int64_t)1 << 32)) +
           tuzdyks * evaluator->tuzdyk_bonus * stage;
}

int evaluate(const Evaluator *evaluator, const Packed *board) {
    return evaluator->setting.grain.large ? run_network(evaluator, board, true)
                                          : run_network(evaluator, board, false);
}

Packed evaluated_view(const Game *game) {
    const Position *position = &game->position;
    int whole = game->total > PACKED_STONES ? game->total : PACKED_STONES;
    Packed board = packed_of(game);
    FOR_EACH_SIDE (side) {
        board.score[side] = (int16_t)(board.score[side] * PACKED_STONES / whole);
        FOR_EACH_PIT (pit, geometry_front(position->geometry, side))
            board.stones.in[pit] =
                (uint8_t)((position_free(position, pit) * PACKED_STONES + whole - 1) / whole);
    }
    return board;
}
