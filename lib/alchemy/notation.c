#include "alchemy/notation.h"

const char *color_name(Color color) {
    return color == RED ? "Red" : "Black";
}

Word card_word(Card card) {
    return (Word){{ALCHEMY_RANKS[card_rank(card)], ALCHEMY_SUITS[card_suit(card)]}};
}

Word square_word(int square) {
    return (Word){{(char)('a' + square % GRID), (char)('1' + square / GRID)}};
}

Word step_word(Step step) {
    Word from = square_word(step.from);
    Word to = square_word(step.to);
    return (Word){{from.text[0], from.text[1], step.covers ? 'x' : '-', to.text[0], to.text[1]}};
}

/* The place of a character in a list, in either letter case; -1 if it is not there. */
static int place_in(const char *list, char c) {
    for (int i = 0; list[i] != '\0'; i++)
        if (to_lower(list[i]) == to_lower(c))
            return i;
    return -1;
}

bool card_scan(Scan *scan, Card *card) {
    int rank = place_in(ALCHEMY_RANKS, *scan->at);
    int suit = rank < 0 ? -1 : place_in(ALCHEMY_SUITS, scan->at[1]);
    if (suit < 0)
        return false;
    *card = card_of(rank, suit);
    scan->at += 2;
    return true;
}

static bool square_scan(Scan *scan, uint8_t *square) {
    int file = place_in("abcdefgh", *scan->at);
    int rank = file < 0 ? -1 : place_in("12345678", scan->at[1]);
    if (rank < 0)
        return false;
    *square = (uint8_t)(GRID * rank + file);
    scan->at += 2;
    return true;
}

bool step_scan(Scan *scan, Step *step) {
    Scan ahead = *scan;
    if (!square_scan(&ahead, &step->from))
        return false;
    step->covers = scan_char(&ahead, 'x') || scan_char(&ahead, 'X');
    if (!step->covers && !scan_char(&ahead, '-'))
        return false;
    if (!square_scan(&ahead, &step->to) || is_alnum(*ahead.at))
        return false;
    *scan = ahead;
    return true;
}

bool grid_starts_here(const Scan *scan) {
    return place_in("rb", *scan->at) >= 0 && scan->at[1] == '|';
}

static bool scan_rank(Scan *scan, Card *rank, bool *seen, Fault *fault) {
    for (int file = 0; file < GRID;) {
        Place place = scan_place(scan);
        int gap = place_in("12345678", *scan->at) + 1;
        if (gap > 0 && file + gap <= GRID) {
            scan->at++;
            file += gap;
        } else if (!card_scan(scan, &rank[file])) {
            return scan_expected(
                scan, fault,
                "a card such as S*, or a count of empty squares, to make the rank up to 8");
        } else if (seen[rank[file]]) {
            return fault_set(fault, FAULT_BAD_POSITION, place, "there is only one %s",
                             card_word(rank[file]).text);
        } else {
            seen[rank[file++]] = true;
        }
    }
    return true;
}

bool grid_scan(Scan *scan, Grid *grid, Fault *fault) {
    bool seen[CARDS + 1] = {false};
    if (!grid_starts_here(scan))
        return scan_expected(scan, fault, "a position, which starts with R| or B|");
    grid->turn = to_lower(*scan->at) == 'r' ? RED : BLACK;
    scan->at += 2;
    memset(grid->square, NO_CARD, sizeof grid->square);
    for (int start = SQUARES - GRID; start >= 0; start -= GRID) {
        if (!scan_rank(scan, &grid->square[start], seen, fault))
            return false;
        if (start > 0 && !scan_char(scan, '/'))
            return scan_expected(scan, fault, "'/' after a rank of 8 squares");
    }
    return true;
}

void grid_write_line(Buffer *out, const Grid *grid) {
    buffer_char(out, *color_name(grid->turn));
    for (int rank = GRID - 1; rank >= 0; rank--) {
        buffer_char(out, rank == GRID - 1 ? '|' : '/');
        for (int file = 0, gap = 0; file < GRID; file++) {
            Card card = grid->square[GRID * rank + file];
            gap += card == NO_CARD;
            if (gap > 0 && (card != NO_CARD || file == GRID - 1)) {
                buffer_char(out, (char)('0' + gap));
                gap = 0;
            }
            if (card != NO_CARD)
                buffer_text(out, card_word(card).text);
        }
    }
}

void grid_write_diagram(Buffer *out, const Grid *grid) {
    for (int rank = GRID - 1; rank >= 0; rank--) {
        buffer_printf(out, "%d ", rank + 1);
        for (int file = 0; file < GRID; file++) {
            Card card = grid->square[GRID * rank + file];
            buffer_printf(out, " %-2s", card == NO_CARD ? "." : card_word(card).text);
        }
        buffer_end_line(out);
    }
    buffer_text(out, "   a  b  c  d  e  f  g  h\n");
    Color winner = grid_winner(grid);
    if (winner == NO_COLOR)
        buffer_printf(out, "%s to move\n", color_name(grid->turn));
    else
        buffer_printf(out, "%s wins: %s has no move\n", color_name(winner), color_name(grid->turn));
}

void grid_deal(Grid *grid) {
    Scan diary = scan_string(
        "R|LoL*FoF*2M#L#/MoM*CoC*2M^L^/6C#F#/6C^F^/P^S^6/P#S#6/K^V^2S*SoV*Vo/K#V#2P*PoK*Ko",
        (Place){0});
    Fault fault = {0};
    grid_scan(&diary, grid, &fault);
}
