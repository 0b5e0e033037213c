/* fit FILE ROUNDS SAMPLES NODES RULES...
 *
 * Each round plays the rules in turn, at NODES positions a move, until it has SAMPLES more samples,
 * learns from those of the last few rounds, and writes the weights to FILE. It starts from the
 * weights that the first rules have now. */
#include "match/fit.h"

#include <stdio.h>
#include <stdlib.h>

#include "catalog/rules_text.h"

enum { ROUNDS_KEPT = 5, EPOCHS = 6, MOST_RULES = 64, FIRST_RULES = 5 };

static void write_numbers(FILE *file, const char *before, const int16_t *numbers) {
    for (int neuron = 0; neuron < NEURONS; neuron++)
        (void)fprintf(file, "%s%d", neuron ? ", " : before, numbers[neuron]);
    (void)fputs("},\n", file);
}

static bool write_weights(const char *name, const Weights *weights) {
    FILE *file = fopen(name, "w");
    if (!file)
        return false;
    (void)fputs("/* Written by `make fit`. */\n.input = {{\n", file);
    for (int row = OWN; row <= OTHER_SIDE; row++) {
        for (int feature = 0; feature < ROW_FEATURES; feature++)
            write_numbers(file, "{", weights->input[row][feature]);
        (void)fputs(row == OWN ? "}, {\n" : "}},\n", file);
    }
    write_numbers(file, ".bias = {", weights->bias);
    write_numbers(file, ".output = {", weights->output);
    (void)fprintf(file, ".tempo = %d,\n", weights->tempo);
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}

static _Noreturn void fail(const char *message) {
    (void)fprintf(stderr, "fit: %s\n", message);
    exit(2);
}

static int positive(const char *text) {
    long number = strtol(text, NULL, 10);
    if (number < 1 || number > 100000000)
        fail("ROUNDS, SAMPLES and NODES are numbers above 0");
    return (int)number;
}

int main(int argc, char **argv) {
    static Rules rules[MOST_RULES];
    static Setting settings[MOST_RULES];
    static Weights weights;
    static Analyser analyser = {.budget.memory = 2000000, .weights = &weights};
    int kinds = argc - FIRST_RULES;
    if (kinds < 1 || kinds > MOST_RULES)
        fail("usage: fit FILE ROUNDS SAMPLES NODES RULES...");
    for (int i = 0; i < kinds; i++) {
        Fault fault = {0};
        if (!rules_parse(argv[FIRST_RULES + i], (Place){0}, &rules[i], &fault))
            fail(fault.message);
        settings[i] = (Setting){&rules[i], rules[i].value[KEY_PITS], rules_stones(&rules[i])};
    }
    size_t each = (size_t)positive(argv[3]);
    Sample *samples = malloc((ROUNDS_KEPT * each + LONGEST_GAME) * sizeof *samples);
    if (!samples)
        fail("out of memory");
    analyser.budget.nodes = positive(argv[4]);
    weights = *weights_for(rules);
    Random random = {(uint64_t)abs(weights.bias[0] * 1000 + weights.tempo) + 1};
    Network network;
    network_of(&weights, &random, &network);

    for (size_t round = 0, rounds = (size_t)positive(argv[2]); round < rounds; round++) {
        Sample *fresh = samples + round % ROUNDS_KEPT * each;
        size_t kept = (round < ROUNDS_KEPT ? round + 1 : ROUNDS_KEPT) * each;
        for (size_t count = 0; count < each;) {
            const Setting *setting = &settings[count * (size_t)kinds / each];
            count += (size_t)self_play(&analyser, setting, &random, fresh + count);
        }
        double unseen = network_error(&network, fresh, each);
        network_train(&network, samples, kept, (int)(EPOCHS * kept / 256), &random);
        network_round(&network, &weights);
        printf("round %zu: off by %.3f stones on new games, and %.3f after learning\n", round + 1,
               unseen, network_error(&network, fresh, each));
        if (fflush(stdout) != 0 || !write_weights(argv[1], &weights))
            fail("the weights cannot be written");
    }
    analyser_free(&analyser);
    free(samples);
    return 0;
}
