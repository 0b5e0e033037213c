/* Cards, moves and positions of Alchemy as text. */
#ifndef ALCHEMY_NOTATION_H
#define ALCHEMY_NOTATION_H

#include "alchemy/game.h"
#include "input/scan.h"

typedef struct Word {
    char text[8];
} Word;

/* "Red" or "Black". */
const char *color_name(Color color);
Word card_word(Card card);
Word square_word(int square);
Word step_word(Step step);

/* Each takes its item if it is there. */
bool card_scan(Scan *scan, Card *card);
bool step_scan(Scan *scan, Step *step);

bool grid_starts_here(const Scan *scan);

/* Takes a one-line position: R or B, a bar, and the ranks from the eighth down. */
bool grid_scan(Scan *scan, Grid *grid, Fault *fault);
void grid_write_line(Buffer *out, const Grid *grid);

/* The diagram, with the side to move or the winner. */
void grid_write_diagram(Buffer *out, const Grid *grid);

/* Lays the cards out as the diary shows them. */
void grid_deal(Grid *grid);

#endif
