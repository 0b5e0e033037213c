#include "play/computer.h"

#include <limits.h>
#include <stdio.h>

#include "play/signals.h"
#include "play/talk.h"

/* A level looks `depth` moves ahead, or in a wide game as far as `nodes` positions take it, and
 * then misjudges each move by up to `noise` hundredths of a stone. */
static const struct {
    const char *depth;
    const char *nodes;
    uint32_t noise;
} levels[TOP_LEVEL] = {
    [1] = {"1", "2000", 1500}, [2] = {"1", "2000", 700},  [3] = {"2", "4000", 480},
    [4] = {"3", "8000", 360},  [5] = {"4", "16000", 280}, [6] = {"6", "32000", 210},
    [7] = {"8", "64000", 150}, [8] = {"12", "200000", 5},
};

static bool goes_on(void *context, const MancalaAnalysis *so_far) {
    (void)context, (void)so_far;
    return !signals_came();
}

static void set(Computer *computer, const char *option, const char *value) {
    need_memory(mancala_engine_set(computer->search, option, value, NULL));
}

static void set_up(Computer *computer) {
    char seconds[32];
    char nodes[32];
    (void)snprintf(seconds, sizeof seconds, "%.9f", computer->allowance.seconds);
    (void)snprintf(nodes, sizeof nodes, "%u", computer->allowance.nodes);
    computer->search = need(mancala_engine_new());
    mancala_engine_on_progress(computer->search, goes_on, NULL);
    if (computer->level == TOP_LEVEL) {
        set(computer, "time", computer->allowance.seconds > 0 ? seconds : NULL);
        set(computer, "nodes", computer->allowance.nodes > 0 ? nodes : NULL);
    } else {
        set(computer, "depth", levels[computer->level].depth);
        set(computer, "nodes", levels[computer->level].nodes);
        set(computer, "memory", "16");
    }
}

static MancalaValue misjudge(const MancalaAnalysis *analysis, uint32_t noise, Chance *chance) {
    MancalaValue values[MANCALA_MOST_MOVES];
    MancalaValue chosen = mancala_analysis_value(analysis);
    size_t count = mancala_analysis_moves(analysis, values);
    int best = INT_MIN;
    for (size_t i = 0; i < count; i++) {
        int seen = values[i].hundredths + (int)chance_below(chance, 2 * noise + 1);
        if (seen > best) {
            best = seen;
            chosen = values[i];
        }
    }
    return chosen;
}

Reply computer_choose(Computer *computer, const MancalaGame *game, Chance *chance, int *value) {
    bool errs = chance && computer->level < TOP_LEVEL;
    if (!computer->search)
        set_up(computer);
    const MancalaAnalysis *analysis = errs ? mancala_engine_analyse(computer->search, game)
                                           : mancala_engine_choose(computer->search, game);
    if (signals_came())
        return (Reply){.act = ACT_QUIT};
    if (!analysis)
        return (Reply){ACT_FAIL, .reason = "there is not enough memory for the search"};
    MancalaValue chosen = errs ? misjudge(analysis, levels[computer->level].noise, chance)
                               : mancala_analysis_value(analysis);
    if (value)
        *value = chosen.stones;
    return (Reply){ACT_MOVE, .move = chosen.move};
}

void computer_new_game(Computer *computer) {
    if (computer->search)
        mancala_engine_forget(computer->search);
}

void computer_free(Computer *computer) {
    mancala_engine_free(computer->search);
}
