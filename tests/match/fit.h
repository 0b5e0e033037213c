/* Fits the evaluation's weights to games that the engine plays against itself. */
#ifndef MATCH_FIT_H
#define MATCH_FIT_H

#include "solve/analyse.h"
#include "support/random.h"

/* A quiet position, and what its mover went on to win, as in a game of USUAL_STONES. */
typedef struct Sample {
    Board board;
    const Setting *setting;
    float target;
    float importance;
} Sample;

enum { LONGEST_GAME = 400 };

/* Plays one game, and returns how many samples it gave. */
int self_play(Analyser *analyser, const Setting *setting, Random *random,
              Sample samples[LONGEST_GAME]);

/* The weights before they are rounded. */
typedef struct Network {
    float input[2][ROW_FEATURES][NEURONS];
    float bias[NEURONS];
    float output[NEURONS];
    float tempo;
} Network;

/* Weights that are all zero could never learn, and so become random ones. */
void network_of(const Weights *weights, Random *random, Network *network);
void network_round(const Network *network, Weights *weights);

/* The root of the mean square error, in stones. */
double network_error(const Network *network, const Sample *samples, size_t count);

/* Learns from `steps` batches of samples, drawn at random. */
void network_train(Network *network, const Sample *samples, size_t count, int steps,
                   Random *random);

#endif
