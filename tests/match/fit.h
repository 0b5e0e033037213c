/* Fits the evaluation's weights to games that the engine plays against itself. */
#ifndef MATCH_FIT_H
#define MATCH_FIT_H

#include "mancala.h"
#include "solve/analyse.h"
#include "support/random.h"

typedef struct FeatureList {
    int count;
    Feature each[MOST_FEATURES];
} FeatureList;

/* One set of rules that is learnt from, with its features listed in advance. */
typedef struct Lesson {
    Rules rules;
    Setting setting;
    uint32_t threats[MAX_PITS][PACKED_STONES + 1];
    FeatureList pit[MAX_PITS][PACKED_STONES + 1][THREATS];
    Position *openings; /* from real games, if there are any */
    uint32_t opening_count;
    uint32_t opening_capacity;
} Lesson;

/* The rules must have been set. */
void lesson_init(Lesson *lesson, Grain grain);

/* A quiet position, and how the game went on for its mover. */
typedef struct Sample {
    Packed board;
    const Lesson *lesson;
    float margin;
    float chances;
} Sample;

/* The lead that is taken to win three games in four, or so, in the learning. */
static inline float sample_spread(const Setting *setting, const Packed *board) {
    return 0.02F * (float)setting->total +
           0.06F * (float)(setting->total - board->score[BOTTOM] - board->score[TOP]);
}

enum { LONGEST_GAME = 400 };

/* Plays one game, and returns how many samples it gave. */
int self_play(Analyser *analyser, const Lesson *lesson, Random *random,
              Sample samples[LONGEST_GAME]);

enum { MOST_ROWS = 1024 };

typedef float Matrix[MOST_ROWS][MOST_NEURONS];

/* The weights before they are rounded, and what Adam remembers of their slopes. */
typedef struct Network {
    Grain grain;
    Matrix weights;
    Matrix slope;
    Matrix mean;
    Matrix square;
    int steps;
} Network;

/* Starts from the weights if they have that grain, and else from random ones. Says which. */
bool network_init(Network *network, Grain grain, const Weights *weights, Random *random);
void network_round(const Network *network, int16_t *numbers);

/* The root of the mean square error of the chances. */
double network_error(const Network *network, const Sample *samples, size_t count);

/* Learns from `draws` samples, taken at random. */
void network_train(Network *network, const Sample *samples, size_t count, size_t draws, float rate,
                   Random *random);

#endif
