#include "play/computer.h"

#include <inttypes.h>
#include <stdio.h>

#include "play/signals.h"
#include "play/talk.h"

static bool goes_on(void *context, const MancalaAnalysis *so_far) {
    (void)context, (void)so_far;
    return !signals_came();
}

static void set(Computer *computer, const char *option, const char *value) {
    need_memory(mancala_engine_set(computer->search, option, value, NULL));
}

static void set_number(Computer *computer, const char *option, uint64_t number) {
    char text[32];
    (void)snprintf(text, sizeof text, "%" PRIu64, number);
    set(computer, option, text);
}

static void set_up(Computer *computer) {
    char seconds[32];
    (void)snprintf(seconds, sizeof seconds, "%.9f", computer->allowance.seconds);
    computer->search = need(mancala_engine_new());
    mancala_engine_on_progress(computer->search, goes_on, NULL);
    set_number(computer, "level", (uint64_t)computer->level);
    if (computer->level < MANCALA_TOP_LEVEL) {
        set(computer, "memory", "16");
        return;
    }
    set(computer, "time", computer->allowance.seconds > 0 ? seconds : NULL);
    if (computer->allowance.nodes > 0)
        set_number(computer, "nodes", computer->allowance.nodes);
}

Reply computer_choose(Computer *computer, const MancalaGame *game, Chance *chance, int *value) {
    if (!computer->search)
        set_up(computer);
    if (chance)
        set_number(computer, "seed", chance_next(chance));
    const MancalaAnalysis *analysis = mancala_engine_choose(computer->search, game);
    if (signals_came())
        return (Reply){.act = ACT_QUIT};
    if (!analysis)
        return (Reply){ACT_FAIL, .reason = "there is not enough memory for the search"};
    MancalaValue chosen = mancala_analysis_value(analysis);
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
