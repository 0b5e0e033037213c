/* The evaluation in floating point, and gradient descent on it by Adam. */
#include <math.h>

#include "match/fit.h"

enum { PARAMETERS = sizeof(Network) / sizeof(float), BATCH = 256 };

_Static_assert(sizeof(Weights) == PARAMETERS * sizeof(int16_t), "the two are laid out alike");

typedef union Vector {
    Network network;
    float each[PARAMETERS];
} Vector;

void network_of(const Weights *weights, Random *random, Network *network) {
    static const Weights zeros;
    bool blank = memcmp(weights, &zeros, sizeof zeros) == 0;
    int16_t numbers[PARAMETERS];
    Vector vector;
    memcpy(numbers, weights, sizeof numbers);
    for (int i = 0; i < PARAMETERS; i++)
        vector.each[i] =
            (float)(blank ? (int)random_below(random, 25) - 12 : numbers[i]) / WEIGHT_ONE;
    *network = vector.network;
    for (int neuron = 0; blank && neuron < NEURONS; neuron++) {
        network->bias[neuron] = 0.3F;
        network->output[neuron] = neuron % 2 ? 0.5F : -0.5F;
    }
}

void network_round(const Network *network, Weights *weights) {
    Vector vector = {*network};
    int16_t numbers[PARAMETERS];
    for (int i = 0; i < PARAMETERS; i++)
        numbers[i] = (int16_t)lrintf(vector.each[i] * WEIGHT_ONE);
    memcpy(weights, numbers, sizeof numbers);
}

typedef struct Pass {
    Feature features[2][MAX_PITS * (MOST_PIT_FEATURES + 1)];
    int count[2];
    float sums[NEURONS];
    float error;
} Pass;

static void add_scaled(float *restrict sums, const float *restrict more, float factor) {
    for (int neuron = 0; neuron < NEURONS; neuron++)
        sums[neuron] += factor * more[neuron];
}

static void forward(const Network *network, const Sample *sample, Pass *pass) {
    memcpy(pass->sums, network->bias, sizeof pass->sums);
    for (int row = OWN; row <= OTHER_SIDE; row++) {
        Feature *features = pass->features[row];
        int count = 0;
        for (int index = 0; index < sample->setting->pits; index++) {
            count += pit_features(*sample->setting, index, sample->board.row[row][index],
                                  features + count);
            if (sample->board.held[row] >> index & 1)
                features[count++] = (Feature){held_feature(*sample->setting, index), WEIGHT_ONE};
        }
        for (int i = 0; i < count; i++)
            add_scaled(pass->sums, network->input[row][features[i].number],
                       (float)features[i].amount / WEIGHT_ONE);
        pass->count[row] = count;
    }
    pass->error = network->tempo - sample->target;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        pass->sums[neuron] = pass->sums[neuron] > 0 ? pass->sums[neuron] : 0;
        pass->error += pass->sums[neuron] * network->output[neuron];
    }
}

static void backward(const Network *network, const Pass *pass, float error, Network *slope) {
    float blame[NEURONS];
    for (int neuron = 0; neuron < NEURONS; neuron++)
        blame[neuron] = pass->sums[neuron] > 0 ? error * network->output[neuron] : 0;
    slope->tempo += error;
    add_scaled(slope->output, pass->sums, error);
    add_scaled(slope->bias, blame, 1);
    for (int row = OWN; row <= OTHER_SIDE; row++)
        for (const Feature *feature = pass->features[row];
             feature < pass->features[row] + pass->count[row]; feature++)
            add_scaled(slope->input[row][feature->number], blame,
                       (float)feature->amount / WEIGHT_ONE);
}

double network_error(const Network *network, const Sample *samples, size_t count) {
    double squares = 0;
    double importance = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        Pass pass;
        forward(network, sample, &pass);
        squares += sample->importance * pass.error * pass.error;
        importance += sample->importance;
    }
    return sqrt(squares / importance);
}

void network_train(Network *network, const Sample *samples, size_t count, int steps,
                   Random *random) {
    const float limit = (float)MOST_WEIGHT / WEIGHT_ONE;
    Vector weights = {*network};
    Vector mean = {0};
    Vector square = {0};
    for (int step = 1; step <= steps; step++) {
        Vector slope = {0};
        /* Neighbours are from one game, but a few of them at once spare the cache many misses. */
        for (size_t i = 0, at = 0; i < BATCH; i++, at++) {
            Pass pass;
            at = i % 4 ? at % count : random_below(random, (unsigned)count);
            forward(&weights.network, &samples[at], &pass);
            backward(&weights.network, &pass, samples[at].importance * pass.error / BATCH,
                     &slope.network);
        }
        float rate =
            0.004F * (1 - (float)step / (float)steps) * sqrtf(1 - powf(0.999F, (float)step));
        for (size_t i = 0; i < PARAMETERS; i++) {
            /* The pull towards zero empties the weights of features that never occur. */
            float gradient = slope.each[i] + 1e-5F * weights.each[i] + 1e-12F;
            float most = i < offsetof(Network, output) / sizeof(float) ? limit : 4 * limit;
            mean.each[i] += 0.1F * (gradient - mean.each[i]);
            square.each[i] += 0.001F * (gradient * gradient - square.each[i]);
            float next = weights.each[i] - rate * mean.each[i] / (sqrtf(square.each[i]) + 1e-6F);
            weights.each[i] = next > most ? most : next < -most ? -most : next;
        }
    }
    *network = weights.network;
}
