/* How long the games of each rule set are, and how fair to the player who begins. */
#include <errno.h>
#include <stdlib.h>

#include "table/elo.h"
#include "table/standings.h"

typedef struct Variant {
    const char *rules;
    Score score;
    uint64_t games_with_moves;
    uint64_t plies;
} Variant;

typedef struct Variants {
    Variant *variants;
    uint32_t count;
} Variants;

static int commonest_first(const void *one, const void *other) {
    const Variant *a = one;
    const Variant *b = other;
    uint64_t games[] = {score_games(&a->score), score_games(&b->score)};
    return games[0] != games[1] ? (games[0] < games[1]) - (games[0] > games[1])
                                : strcmp(a->rules, b->rules);
}

static void write_score(Grid *grid, const Score *score) {
    enum { DECIMALS = 3 };
    double wins = (double)score->count[WIN];
    double draws = (double)score->count[DRAW];
    double losses = (double)score->count[LOSS];
    if (wins + draws + losses == 0) {
        grid_skip(grid, 2);
        return;
    }
    grid_figure(grid, decimal_text((wins + draws / 2) / (wins + draws + losses), DECIMALS).text);
    grid_figure(grid, decimal_text(score_error(wins, draws, losses), DECIMALS).text);
}

static void write_rows(Grid *grid, void *context) {
    const Variants *all = context;
    for (const Variant *own = all->variants; own < all->variants + all->count; own++) {
        if (score_games(&own->score) == 0)
            continue;
        grid_plain(grid, own->rules, strlen(own->rules));
        grid_number(grid, score_games(&own->score));
        if (own->games_with_moves > 0)
            grid_figure(grid,
                        decimal_text((double)own->plies / (double)own->games_with_moves, 1).text);
        else
            grid_skip(grid, 1);
        write_score(grid, &own->score);
        grid_number(grid, own->score.count[DRAW]);
        grid_number(grid, own->score.count[UNDECIDED]);
        grid_end_row(grid);
    }
}

void variants_write(const Tournament *tournament, Grid *grid) {
    static const char *const figures[] = {"games", "length", "score",
                                          "error", "draws",  "unfinished"};
    const KeySet *rules = &tournament->known.rules;
    Variants all = {calloc((size_t)rules->count + 1, sizeof *all.variants), rules->count};
    if (!all.variants) {
        grid->error = ENOMEM;
        return;
    }
    for (uint32_t i = 0; i < all.count; i++)
        all.variants[i].rules = keyset_key(rules, i);
    FOR_EACH_BOUT (bout, tournament) {
        if (bout->rules == NO_NAME || bout->manner != PLAYED ||
            (bout->faulty && bout->outcome == UNFINISHED))
            continue;
        Variant *own = &all.variants[bout->rules];
        /* A loss for both says nothing of who has the better of it. */
        own->score
            .count[bout->outcome == BOTH_LOSE ? UNDECIDED : bout_fortune(bout, bout->first)] +=
            bout->count;
        own->games_with_moves += bout->plies > 0 ? bout->count : 0;
        own->plies += bout->plies;
    }
    qsort(all.variants, all.count, sizeof *all.variants, commonest_first);
    grid_column(grid, "rules", ALIGN_LEFT);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        grid_column(grid, figures[i], ALIGN_RIGHT);
    grid_table(grid, write_rows, &all);
    free(all.variants);
}
