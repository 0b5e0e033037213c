/* Iterative deepening. Each value is pinned down by null-window searches from either side. */
#include "solve/analyse.h"

#include "solve/kalah.h"

/* Where no game can last for ever, a search to the end follows one of this depth directly. */
enum { LAST_GUESSING_DEPTH = 20 };

void analyser_free(Analyser *analyser) {
    kalah_close(&analyser->search);
    table_free(&analyser->search.table);
}

/* Asks about a legal move, or about the position itself if `index` is -1. */
static Bound test(Search *search, const Branch *branch, int index, int depth, int beta) {
    if (index < 0)
        return search_test(search, branch, depth, beta);
    Branch child;
    Bound bound = {beta - 1, false};
    if (branch_play(branch, index, &child))
        bound = search_test_move(search, branch, &child, depth - (depth < MAX_DEPTH), beta);
    game_close_branch(&child.game);
    return bound;
}

static Value pin_down(Search *search, const Branch *branch, int index, int depth, int guess) {
    Bound lower = {-MAX_STONES - 1, false};
    Bound upper = {MAX_STONES + 1, false};
    while (lower.value < upper.value && !search->stopped) {
        int beta = guess == lower.value ? guess + 1 : guess;
        Bound bound = test(search, branch, index, depth, beta);
        guess = bound.value;
        *(guess >= beta ? &lower : &upper) = bound;
    }
    return (Value){guess, lower.proven && upper.proven && lower.value == upper.value, false};
}

/* A move that achieves the position's value, trying the likeliest first; -1 if none is found. */
static int find_move(Search *search, const Branch *branch, int depth, Value value) {
    int hint = search_hint(search, branch);
    for (int i = -1; i < branch->game.position.pits && !search->stopped; i++) {
        int index = i < 0 ? hint : branch->game.position.pits - 1 - i;
        Event event;
        if ((i >= 0 && index == hint) || pit_preview(&branch->game, index, &event) != FAULT_NONE)
            continue;
        Bound bound = test(search, branch, index, depth, value.margin);
        if (bound.value >= value.margin && (bound.proven || !value.exact))
            return index;
    }
    return -1;
}

static void follow_line(Search *search, const Branch *branch, int index, Value value, int depth,
                        Analysis *analysis) {
    Branch child;
    analysis->line[analysis->line_length++] = index;
    if (branch_play(branch, index, &child) && !child.game.ending &&
        analysis->line_length < MAX_LINE) {
        if (child.game.position.turn != branch->game.position.turn)
            value.margin = -value.margin;
        depth -= !value.exact;
        index = depth > 0 ? find_move(search, &child, depth, value) : -1;
        if (index >= 0)
            follow_line(search, &child, index, value, depth, analysis);
    }
    game_close_branch(&child.game);
}

static bool is_better(Value a, Value b) {
    if (a.margin != b.margin)
        return a.margin > b.margin;
    return a.at_most != b.at_most ? b.at_most : a.exact && !b.exact;
}

static void sort_moves(Analysis *analysis) {
    for (int i = 1; i < analysis->move_count; i++) {
        ValuedMove move = analysis->moves[i];
        int place = i;
        for (; place > 0 && is_better(move.value, analysis->moves[place - 1].value); place--)
            analysis->moves[place] = analysis->moves[place - 1];
        analysis->moves[place] = move;
    }
}

/* These two return whether a deeper search could add nothing. */

static bool value_every_move(Search *search, const Branch *root, Analysis *analysis) {
    bool settled = true;
    for (int i = 0; i < analysis->move_count; i++) {
        ValuedMove *move = &analysis->moves[i];
        if (!move->value.exact || move->value.at_most)
            move->value = pin_down(search, root, move->index, analysis->depth, move->value.margin);
        settled &= move->value.exact;
    }
    sort_moves(analysis);
    /* The best move's value is the position's only if no other move could still beat it. */
    Value *best = &analysis->value;
    *best = analysis->moves[0].value;
    for (int i = 1; i < analysis->move_count && best->exact; i++) {
        if (analysis->moves[i].value.exact)
            continue;
        Bound bound =
            test(search, root, analysis->moves[i].index, analysis->depth, best->margin + 1);
        best->exact = bound.proven && bound.value <= best->margin;
    }
    return settled;
}

static bool value_best_move(Search *search, const Branch *root, int wanted, Analysis *analysis) {
    Value value = pin_down(search, root, -1, analysis->depth, analysis->value.margin);
    int best = find_move(search, root, analysis->depth, value);
    if (best < 0)
        return value_every_move(search, root, analysis);
    bool settled = value.exact;
    for (int i = 0; i < analysis->move_count; i++) {
        ValuedMove *move = &analysis->moves[i];
        move->value = (Value){value.margin, value.exact, move->index != best};
        if (move->index == wanted && wanted != best) {
            move->value = pin_down(search, root, wanted, analysis->depth, value.margin);
            move->value.margin =
                move->value.margin < value.margin ? move->value.margin : value.margin;
            settled &= move->value.exact;
        }
    }
    sort_moves(analysis);
    analysis->value = value;
    return settled;
}

static bool prepare(Analyser *analyser, const Game *game) {
    Search *search = &analyser->search;
    size_t for_endgames = analyser->budget.memory / 16;
    if (!search->table.entries &&
        !table_open(&search->table, analyser->budget.memory - for_endgames))
        return false;
    /* So that a position's result does not depend on those before it. */
    table_clear(&search->table);
    search->deadline = 0;
    search->stopped = false;
    if (kalah_applies(game) && !analyser->plain)
        return kalah_open(search, game, for_endgames);
    kalah_close(search);
    return true;
}

static int next_depth(const Budget *budget, const Game *game, int depth) {
    int most = budget->depth ? budget->depth : MAX_DEPTH;
    bool leaps =
        budget->best_only && game->rules->value[KEY_STORES] > 0 && depth >= LAST_GUESSING_DEPTH;
    depth += 1 + depth / 16;
    return leaps || depth > most ? most : depth;
}

bool analyse(Analyser *analyser, const Game *game, int wanted, Analysis *analysis) {
    const Budget *budget = &analyser->budget;
    Search *search = &analyser->search;
    double started = clock_seconds();
    *analysis = (Analysis){.value = {game_margin(game), game->ending != NOT_OVER, false}};
    for (int index = 0; index < game->position.pits; index++) {
        Event event;
        if (pit_preview(game, index, &event) == FAULT_NONE)
            analysis->moves[analysis->move_count++] = (ValuedMove){index, analysis->value};
    }
    if (game->ending)
        return true;
    if (!prepare(analyser, game))
        return false;

    Branch root = {game_branch(game), {1, 1}};
    for (bool settled = false; !settled;) {
        Analysis deeper = *analysis;
        deeper.depth = next_depth(budget, game, analysis->depth);
        if (deeper.depth == analysis->depth)
            break;
        settled = budget->best_only ? value_best_move(search, &root, wanted, &deeper)
                                    : value_every_move(search, &root, &deeper);
        if (search->stopped)
            break;
        deeper.line_length = 0;
        follow_line(search, &root, deeper.moves[0].index, deeper.value, deeper.depth, &deeper);
        if (search->stopped && !settled)
            break;
        *analysis = deeper;
        /* The first round is never cut short, so that there is always an answer. */
        search->deadline = budget->seconds > 0 ? started + budget->seconds : 0;
    }
    return true;
}
