/* The evaluation in floating point, and gradient descent on it by Adam. */
#include <math.h>

#include "match/fit.h"

enum { BATCH = 1024 };

/* Chances decide games, but say nothing of one that is decided; so the margin counts a little. */
static const float share_of_margin = 0.02F;

static const float most_weight = 4;

void lesson_init(Lesson *lesson, Grain grain) {
    const Rules *rules = &lesson->rules;
    Setting setting = {rules, rules->value[KEY_PITS], rules_stones(rules), grain};
    lesson->setting = setting;
    for (int index = 0; index < setting.pits; index++) {
        for (int stones = 0; stones <= PACKED_STONES; stones++) {
            lesson->threats[index][stones] = grain.large ? pit_threats(setting, index, stones) : 0;
            for (unsigned threat = 0; threat < THREATS; threat++) {
                FeatureList *list = &lesson->pit[index][stones][threat];
                list->count = pit_features(setting, index, stones, threat, list->each);
            }
        }
    }
}

bool network_init(Network *network, Grain grain, const Weights *weights, Random *random) {
    bool same = grain.zones == weights->grain.zones && grain.counts == weights->grain.counts &&
                grain.large == weights->grain.large;
    int neurons = grain_neurons(grain);
    int last = 2 * features_count(grain);
    network->grain = grain;
    for (int row = 0; row < last + LAST_ROWS; row++) {
        for (int neuron = 0; neuron < neurons; neuron++) {
            int number = same                      ? weights->numbers[row * neurons + neuron]
                         : row < last              ? (int)random_below(random, 17) - 8
                         : row == last + ROW_BIAS  ? WEIGHT_ONE / 3
                         : row == last + ROW_TEMPO ? 0
                                                   : WEIGHT_ONE * (neuron % 2 * 2 - 1) / 3;
            network->weights[row][neuron] = (float)number / WEIGHT_ONE;
        }
    }
    return same;
}

void network_round(const Network *network, int16_t *numbers) {
    for (int row = 0; row < weights_rows(network->grain); row++)
        for (int neuron = 0; neuron < grain_neurons(network->grain); neuron++)
            *numbers++ = (int16_t)lrintf(network->weights[row][neuron] * WEIGHT_ONE);
}

typedef struct Pass {
    Feature inputs[2 * (MAX_PITS + 1) * (MOST_FEATURES + 1)]; /* numbered by their rows */
    int count;
    Feature knots[2];
    int last; /* the first of the last rows */
    float sums[MOST_NEURONS];
    float outputs[MOST_NEURONS];
    float error; /* of the chances */
    float blame; /* the slope of the loss at the output */
} Pass;

static inline void add_scaled(float *restrict sums, const float *restrict more, float factor) {
    for (int neuron = 0; neuron < MOST_NEURONS; neuron++)
        sums[neuron] += factor * more[neuron];
}

static inline float amount_of(Feature feature) {
    return (float)feature.amount / WEIGHT_ONE;
}

static void list_inputs(const Sample *sample, Pass *pass) {
    const Lesson *lesson = sample->lesson;
    const Packed *board = &sample->board;
    int each_side = features_count(lesson->setting.grain);
    Feature *next = pass->inputs;
    for (int row = OWN; row <= OTHER_SIDE; row++) {
        Feature *first = next;
        Side side = (Side)(row ^ board->turn);
        const uint8_t *stones = &board->stones.in[hole_at(side, 0)];
        uint32_t threats = 0;
        for (int index = 0; index < lesson->setting.pits; index++)
            threats |= lesson->threats[index][board->stones.in[hole_at(opponent(side), index)]];
        for (int index = 0; index < lesson->setting.pits; index++, threats >>= THREAT_BITS) {
            const FeatureList *list = &lesson->pit[index][stones[index]][threats % THREATS];
            memcpy(next, list->each, sizeof list->each);
            next += list->count;
        }
        FOR_EACH_PIT (pit, board->held[side])
            next += held_features(lesson->setting, hole_index(pit), next);
        next += score_features(lesson->setting, board->score[side], next);
        for (; first < next; first++)
            first->number += row * each_side;
    }
    pass->last = 2 * each_side;
    *next++ = (Feature){pass->last + ROW_BIAS, WEIGHT_ONE};
    pass->count = (int)(next - pass->inputs);
    stage_features(lesson->setting,
                   lesson->setting.total - board->score[BOTTOM] - board->score[TOP], pass->knots);
}

static void forward(const Network *network, const Sample *sample, Pass *pass) {
    const Setting *setting = &sample->lesson->setting;
    const Packed *board = &sample->board;
    float sums[MOST_NEURONS] = {0};
    float output = 0;
    list_inputs(sample, pass);
    for (int i = 0; i < pass->count; i++)
        add_scaled(sums, network->weights[pass->inputs[i].number], amount_of(pass->inputs[i]));
    memset(pass->outputs, 0, sizeof pass->outputs);
    for (size_t i = 0; i < COUNT_OF(pass->knots); i++) {
        Feature knot = pass->knots[i];
        add_scaled(pass->outputs, network->weights[pass->last + ROW_OUTPUT + knot.number],
                   amount_of(knot));
        output += network->weights[pass->last + ROW_TEMPO][knot.number] * amount_of(knot);
    }
    for (int neuron = 0; neuron < MOST_NEURONS; neuron++) {
        pass->sums[neuron] = sums[neuron] > 0 ? sums[neuron] : 0;
        output += pass->sums[neuron] * pass->outputs[neuron];
    }
    float unit = (float)setting->total / USUAL_STONES;
    float spread = sample_spread(setting, board);
    float margin = unit * output + (float)(board->score[board->turn] - board->score[!board->turn]);
    pass->error = 1 / (1 + expf(-margin / spread)) - sample->chances;
    pass->blame =
        (pass->error + share_of_margin * (margin - sample->margin) / spread) * unit / spread;
}

static void backward(Network *network, const Pass *pass) {
    float blame[MOST_NEURONS];
    for (int neuron = 0; neuron < MOST_NEURONS; neuron++)
        blame[neuron] = pass->sums[neuron] > 0 ? pass->blame * pass->outputs[neuron] : 0;
    for (size_t i = 0; i < COUNT_OF(pass->knots); i++) {
        Feature knot = pass->knots[i];
        add_scaled(network->slope[pass->last + ROW_OUTPUT + knot.number], pass->sums,
                   pass->blame * amount_of(knot));
        network->slope[pass->last + ROW_TEMPO][knot.number] += pass->blame * amount_of(knot);
    }
    for (int i = 0; i < pass->count; i++)
        add_scaled(network->slope[pass->inputs[i].number], blame, amount_of(pass->inputs[i]));
}

double network_error(const Network *network, const Sample *samples, size_t count) {
    double squares = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        Pass pass;
        forward(network, sample, &pass);
        squares += pass.error * pass.error;
    }
    return sqrt(squares / (double)count);
}

static void step(Network *network, float rate) {
    int rows = weights_rows(network->grain);
    int neurons = grain_neurons(network->grain);
    rate *= sqrtf(1 - powf(0.999F, (float)++network->steps));
    for (int row = 0; row < rows; row++) {
        for (int neuron = 0; neuron < neurons; neuron++) {
            float *weight = &network->weights[row][neuron];
            float *mean = &network->mean[row][neuron];
            float *square = &network->square[row][neuron];
            /* The pull towards zero empties the weights of features that hardly occur. */
            float gradient = network->slope[row][neuron] / BATCH + 2e-6F * *weight + 1e-12F;
            *mean += 0.1F * (gradient - *mean);
            *square += 0.001F * (gradient * gradient - *square);
            *weight -= rate * *mean / (sqrtf(*square) + 1e-6F);
            *weight = fmaxf(-most_weight, fminf(*weight, most_weight));
            network->slope[row][neuron] = 0;
        }
    }
}

void network_train(Network *network, const Sample *samples, size_t count, size_t draws, float rate,
                   Random *random) {
    const Sample *next = samples;
    for (size_t i = 1; i <= draws; i++) {
        const Sample *sample = next;
        Pass pass;
        next = &samples[random_below(random, (unsigned)count)];
        __builtin_prefetch(next);
        __builtin_prefetch(&next->chances);
        forward(network, sample, &pass);
        backward(network, &pass);
        if (i % BATCH == 0)
            step(network, rate);
    }
}
