#include "alchemy/game.h"

#include <stdlib.h>

bool cards_combine(Card a, Card b) {
    int apart = abs(card_rank(a) - card_rank(b));
    bool same_row = card_rank(a) / 4 == card_rank(b) / 4;
    return same_row ? apart <= 1 : apart == 4;
}

static Objection judge_jump(const Grid *grid, Step step) {
    int files = abs(step.to % GRID - step.from % GRID);
    int ranks = abs(step.to / GRID - step.from / GRID);
    if ((files != 0 && files != 2) || (ranks != 0 && ranks != 2))
        return NOT_A_JUMP;
    if (files == ranks && !grid->diagonals)
        return NO_DIAGONALS;
    return card_color(grid->square[(step.from + step.to) / 2]) == grid->turn ? NO_OBJECTION
                                                                             : NOTHING_TO_JUMP;
}

/* An open row or column is a rectangle one square wide. */
static bool rectangle_is_empty(const Grid *grid, Step step) {
    for (int square = 0; square < SQUARES; square++) {
        bool inside = (square % GRID - step.from % GRID) * (square % GRID - step.to % GRID) <= 0 &&
                      (square / GRID - step.from / GRID) * (square / GRID - step.to / GRID) <= 0;
        if (inside && grid->square[square] != NO_CARD && square != step.from && square != step.to)
            return false;
    }
    return true;
}

Objection grid_judge(const Grid *grid, Step step) {
    Card card = grid->square[step.from];
    Card target = grid->square[step.to];
    if (card_color(card) != grid->turn)
        return card == NO_CARD ? NO_CARD_THERE : NOT_OWN_CARD;
    if (card_color(target) == grid->turn)
        return LANDS_ON_OWN;
    if (target == NO_CARD)
        return step.covers ? NOTHING_TO_COVER : judge_jump(grid, step);
    if (!cards_combine(card, target))
        return DO_NOT_COMBINE;
    Objection jump = judge_jump(grid, step);
    if (jump != NO_OBJECTION && !rectangle_is_empty(grid, step))
        return jump == NO_DIAGONALS ? NO_DIAGONALS : WAY_BLOCKED;
    return step.covers ? NO_OBJECTION : MUST_COVER;
}

void grid_play(Grid *grid, Step step) {
    grid->square[step.to] = grid->square[step.from];
    grid->square[step.from] = NO_CARD;
    grid->turn = other_color(grid->turn);
}

static uint8_t nth_by_file(int n) {
    return (uint8_t)(n % GRID * GRID + n / GRID);
}

bool grid_next_move(const Grid *grid, int *cursor, Step *step) {
    while (*cursor < SQUARES * SQUARES) {
        uint8_t to = nth_by_file(*cursor % SQUARES);
        *step = (Step){nth_by_file(*cursor / SQUARES), to, grid->square[to] != NO_CARD};
        *cursor += card_color(grid->square[step->from]) == grid->turn ? 1 : SQUARES;
        if (grid_judge(grid, *step) == NO_OBJECTION)
            return true;
    }
    return false;
}

Color grid_winner(const Grid *grid) {
    int cursor = 0;
    Step step;
    return grid_next_move(grid, &cursor, &step) ? NO_COLOR : other_color(grid->turn);
}
