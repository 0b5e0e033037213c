#include "play/score.h"

#include <inttypes.h>
#include <math.h>

#include "play/talk.h"

void score_add(Score *score, MancalaOutcome outcome, MancalaSide side) {
    score->as[side].wins += outcome == loss_for(other_side(side));
    score->as[side].draws += outcome == MANCALA_DRAW;
    score->as[side].losses += outcome == loss_for(side);
    score->both_lost += outcome == MANCALA_BOTH_LOSE;
    score->unfinished += outcome == MANCALA_UNFINISHED;
}

static Tally sum(Tally one, Tally other) {
    return (Tally){one.wins + other.wins, one.draws + other.draws, one.losses + other.losses};
}

static Tally opponents(Tally tally) {
    return (Tally){tally.losses, tally.draws, tally.wins};
}

static Tally total(const Score *score) {
    return sum(score->as[MANCALA_BOTTOM], score->as[MANCALA_TOP]);
}

static uint64_t games_in(Tally tally) {
    return tally.wins + tally.draws + tally.losses;
}

static double share_of(Tally tally) {
    return ((double)tally.wins + (double)tally.draws / 2) / (double)games_in(tally);
}

static double error_of(Tally tally) {
    return mancala_score_error((double)tally.wins, (double)tally.draws, (double)tally.losses);
}

static void write_tally(Buffer *out, const char *before, Tally tally) {
    buffer_printf(out, "%s+%" PRIu64 " =%" PRIu64 " -%" PRIu64, before, tally.wins, tally.draws,
                  tally.losses);
}

static void write_points(Buffer *out, const char *before, const char *name, Tally tally) {
    buffer_printf(out, "%s%s %" PRIu64 "%s", before, name, tally.wins + tally.draws / 2,
                  tally.draws % 2 ? ".5" : "");
}

void score_write(Buffer *out, const Score *score, const char *first, const char *second) {
    write_points(out, "Score: ", first, total(score));
    write_points(out, ", ", second, opponents(total(score)));
    write_tally(out, " (", total(score));
    if (score->both_lost > 0)
        buffer_printf(out, ", %" PRIu64 " lost by both", score->both_lost);
    if (score->unfinished > 0)
        buffer_printf(out, ", %" PRIu64 " unfinished", score->unfinished);
    buffer_text(out, ")\n");
}

void score_write_share(Buffer *out, const char *before, const Score *score) {
    Tally tally = total(score);
    if (games_in(tally) > 0)
        buffer_printf(out, "%s%.1f%% \u00B1 %.1f%%", before, 100 * share_of(tally),
                      100 * error_of(tally));
}

static void write_elo(Buffer *out, const char *before, double share) {
    if (share > 0 && share < 1)
        buffer_printf(out, "%s%+ld", before, lround(mancala_elo(share)));
    else
        buffer_printf(out, "%s%cinf", before, share > 0 ? '+' : '-');
}

void score_write_details(Buffer *out, const Score *score, const char *first) {
    Tally tally = total(score);
    if (games_in(tally) == 0)
        return;
    buffer_text(out, first);
    score_write_share(out, " scores ", score);
    write_elo(out, "\nElo difference: ", share_of(tally));
    write_elo(out, " (", share_of(tally) - error_of(tally));
    write_elo(out, " to ", share_of(tally) + error_of(tally));
    Tally bottom = sum(score->as[MANCALA_BOTTOM], opponents(score->as[MANCALA_TOP]));
    write_points(out, ")\nBy side: ", "Bottom", bottom);
    write_points(out, ", ", "Top", opponents(bottom));
    buffer_printf(out, "; %s", first);
    write_tally(out, " as Bottom ", score->as[MANCALA_BOTTOM]);
    write_tally(out, ", as Top ", score->as[MANCALA_TOP]);
    buffer_char(out, '\n');
}
