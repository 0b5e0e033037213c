#include "play/score.h"

#include <inttypes.h>
#include <math.h>

#include "play/talk.h"

void score_add(Score *score, MancalaOutcome outcome, MancalaSide side) {
    score->wins += outcome == loss_for(other_side(side));
    score->draws += outcome == MANCALA_DRAW;
    score->losses += outcome == loss_for(side);
    score->both_lost += outcome == MANCALA_BOTH_LOSE;
    score->unfinished += outcome == MANCALA_UNFINISHED;
}

static void write_points(Buffer *out, const char *name, uint64_t wins, uint64_t draws) {
    buffer_printf(out, "%s %" PRIu64 "%s", name, wins + draws / 2, draws % 2 ? ".5" : "");
}

void score_write(Buffer *out, const Score *score, const char *first, const char *second) {
    write_points(out, first, score->wins, score->draws);
    buffer_text(out, ", ");
    write_points(out, second, score->losses, score->draws);
    buffer_printf(out, " (+%" PRIu64 " =%" PRIu64 " -%" PRIu64, score->wins, score->draws,
                  score->losses);
    if (score->both_lost > 0)
        buffer_printf(out, ", %" PRIu64 " lost by both", score->both_lost);
    if (score->unfinished > 0)
        buffer_printf(out, ", %" PRIu64 " unfinished", score->unfinished);
    buffer_char(out, ')');
}

bool score_write_share(Buffer *out, const Score *score) {
    double wins = (double)score->wins;
    double draws = (double)score->draws;
    double games = wins + draws + (double)score->losses;
    if (games == 0)
        return false;
    /* The error is that of two more wins and two more losses, after Agresti and Coull, so that a
     * short or one-sided match does not look certain. */
    double padded = games + 4;
    double mean = (wins + 2 + draws / 2) / padded;
    double variance = (wins + 2 + draws / 4) / padded - mean * mean;
    buffer_printf(out, "%.1f%% \u00B1 %.1f%%", 100 * (wins + draws / 2) / games,
                  100 * 1.96 * sqrt(variance / padded));
    return true;
}
