/* fit FILE NEURONS ZONES COUNTS ROUNDS SAMPLES NODES RULES... < GAMES
 *
 * Each round plays the rules in turn, at NODES positions a move, until it has SAMPLES more samples,
 * learns from those of the last rounds, and writes the weights to FILE. It starts from the weights
 * that the first rules have now; if those are of another grain, they play the first rounds. Half
 * the games start from the openings of the odd-numbered GAMES, if those have their rules. */
#include "match/fit.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "catalog/rules_text.h"
#include "referee/scene.h"

enum { ROUNDS_KEPT = 20, ROUNDS_TAUGHT = 5, DRAWS_PER_SAMPLE = 12, OPENING_MOVES = 40 };
enum { FIRST_RULES = 8 };

static const float first_rate = 0.004F;

static _Noreturn void fail(const char *message) {
    (void)fprintf(stderr, "fit: %s\n", message);
    exit(2);
}

static void *need(void *memory) {
    if (!memory)
        fail("out of memory");
    return memory;
}

static int positive(const char *text) {
    long number = strtol(text, NULL, 10);
    if (number < 1 || number > 100000000)
        fail("all from NEURONS to NODES are numbers above 0");
    return (int)number;
}

static bool write_weights(const char *name, Grain grain, const int16_t *numbers) {
    FILE *file = fopen(name, "w");
    int neurons = grain_neurons(grain);
    if (!file)
        return false;
    (void)fprintf(file, "/* Written by `make fit`. */\n{%d, %d, %s}, (const int16_t[]){\n",
                  grain.zones, grain.counts, grain.large ? "true" : "false");
    for (int i = 0; i < weights_rows(grain) * neurons; i++)
        (void)fprintf(file, "%d,%s", numbers[i], (i + 1) % neurons ? "" : "\n");
    (void)fputs("}\n", file);
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}

static void add_opening(Lesson *lesson, const Verdict *verdict) {
    Replay replay;
    for (replay_start(&replay, verdict, NULL);
         replay.ply < OPENING_MOVES && replay_step(&replay) && !replay.game.ending;) {
        lesson->openings = need(array_room(lesson->openings, lesson->opening_count,
                                           &lesson->opening_capacity, sizeof(Position)));
        lesson->openings[lesson->opening_count++] = replay.game.position;
    }
}

static void read_openings(Lesson *lessons, int kinds) {
    MancalaReader *reader = need(mancala_reader_from_fd(STDIN_FILENO, NULL, NULL));
    const Verdict *verdict;
    for (bool odd = true; (verdict = mancala_reader_next(reader)); odd = !odd)
        for (int i = 0; odd && !verdict->fault.code && i < kinds; i++)
            if (rules_equal(&verdict->rules, &lessons[i].rules))
                add_opening(&lessons[i], verdict);
    mancala_reader_free(reader);
}

/* Fills `samples`, and may write a game's worth past them. */
static void play_round(Budget budget, const Weights *weights, const Lesson *lessons, int kinds,
                       Random *random, Sample *samples, size_t count) {
    Analyser analyser = {.budget = budget, .weights = weights};
    for (size_t made = 0; made < count;)
        made += (size_t)self_play(&analyser, &lessons[made * (size_t)kinds / count], random,
                                  samples + made);
    analyser_free(&analyser);
}

int main(int argc, char **argv) {
    static Network network;
    static int16_t numbers[MOST_ROWS * MOST_NEURONS];
    int kinds = argc - FIRST_RULES;
    if (kinds < 1)
        fail("usage: fit FILE NEURONS ZONES COUNTS ROUNDS SAMPLES NODES RULES... < GAMES");
    Grain grain = {positive(argv[3]), positive(argv[4]), positive(argv[2]) > FEW_NEURONS};
    size_t rounds = (size_t)positive(argv[5]);
    size_t each = (size_t)positive(argv[6]);
    Budget budget = {.nodes = positive(argv[7]), .memory = 2000000};
    if (weights_rows(grain) > MOST_ROWS)
        fail("there are too many ZONES and COUNTS");
    Lesson *lessons = need(calloc((size_t)kinds, sizeof *lessons));
    for (int i = 0; i < kinds; i++) {
        Fault fault = {0};
        if (!rules_parse(argv[FIRST_RULES + i], (Place){0}, &lessons[i].rules, &fault))
            fail(fault.message);
        lesson_init(&lessons[i], grain);
    }
    read_openings(lessons, kinds);

    Sample *samples = need(malloc((ROUNDS_KEPT * each + LONGEST_GAME) * sizeof *samples));
    const Weights *teacher = weights_for(&lessons->rules);
    if (teacher->grain.counts != grain.counts)
        teacher = weights_for_board(&lessons->rules, lessons->setting.pits, lessons->setting.total);
    Random random = {(uint16_t)(teacher->numbers[0] * 256 + teacher->numbers[1])};
    size_t taught = network_init(&network, grain, teacher, &random) ? 1 : ROUNDS_TAUGHT;
    for (size_t round = 0; round < rounds; round++) {
        Sample *fresh = samples + round % ROUNDS_KEPT * each;
        size_t kept = (round < ROUNDS_KEPT ? round + 1 : ROUNDS_KEPT) * each;
        play_round(budget, round < taught ? teacher : &(Weights){grain, numbers}, lessons, kinds,
                   &random, fresh, each);
        double unseen = network_error(&network, fresh, each);
        /* A network that has learnt before would only learn the first few rounds by heart. */
        if (taught > 1 || round >= ROUNDS_TAUGHT)
            network_train(&network, samples, kept, DRAWS_PER_SAMPLE * each,
                          first_rate * (float)(rounds - round) / (float)rounds, &random);
        network_round(&network, numbers);
        printf("round %zu: the chances are off by %.4f on new games, and %.4f after learning\n",
               round + 1, unseen, network_error(&network, fresh, each));
        if (fflush(stdout) != 0 || !write_weights(argv[1], grain, numbers))
            fail("the weights cannot be written");
    }
    for (int i = 0; i < kinds; i++)
        free(lessons[i].openings);
    free(lessons);
    free(samples);
    return 0;
}
