#include "play/sprt.h"

#include <math.h>

#include "base/text.h"
#include "play/talk.h"

enum { HALVINGS = 50 };

static const double error_rate = 0.05;

/* Stands for a score not seen yet, so that every mean can be fitted. */
static const double unseen = 1e-3;

static double bound(void) {
    return log((1 - error_rate) / error_rate);
}

/* Of the distributions of pair scores with a given mean, the likeliest is the one seen, with each
 * share divided by 1 + tilt * (score - mean). Returns how much less likely it is, as a log. */
static double misfit(const Sprt *sprt, double elo) {
    double mean = 1 / (1 + pow(10, -elo / 400));
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double counts[PAIR_SCORES];
    double offsets[PAIR_SCORES];
    for (int score = 0; score < PAIR_SCORES; score++) {
        counts[score] = fmax((double)sprt->pairs[score], unseen);
        offsets[score] = score / (PAIR_SCORES - 1.0) - mean;
    }
    for (int i = 0; i < HALVINGS; i++) {
        double tilt = (low + high) / 2;
        double excess = 0;
        for (int score = 0; score < PAIR_SCORES; score++)
            excess += counts[score] * offsets[score] / (1 + tilt * offsets[score]);
        *(excess > 0 ? &low : &high) = tilt;
    }
    double sum = 0;
    for (int score = 0; score < PAIR_SCORES; score++)
        sum += counts[score] * log1p((low + high) / 2 * offsets[score]);
    return sum;
}

void sprt_add_pair(Sprt *sprt, int half_points) {
    sprt->pairs[half_points]++;
    sprt->log_ratio = misfit(sprt, sprt->elo[0]) - misfit(sprt, sprt->elo[1]);
    if (fabs(sprt->log_ratio) >= bound())
        sprt->decision = sprt->log_ratio > 0 ? FOR_ELO1 : FOR_ELO0;
}

void sprt_say(const Sprt *sprt) {
    bool higher = sprt->decision == FOR_ELO1;
    size_t pairs = 0;
    for (int score = 0; score < PAIR_SCORES; score++)
        pairs += sprt->pairs[score];
    if (sprt->decision == UNDECIDED)
        say("SPRT: undecided");
    else
        say("SPRT: H%d accepted (%+g rather than %+g)", higher, sprt->elo[higher],
            sprt->elo[!higher]);
    say(" after %zu pair%s; LLR %.2f, bounds \u00B1%.2f\n", pairs, plural(pairs), sprt->log_ratio,
        bound());
}
