/* Goes through the legal moves of a game or a variation, and numbers them as a score sheet does. */
#ifndef FORMAT_HTML_WALK_H
#define FORMAT_HTML_WALK_H

#include "referee/scene.h"

/* A row of the sheet holds one turn of each side, extra turns included. */
typedef struct Row {
    unsigned number;
    Side last_mover;
} Row;

typedef struct Walk {
    const Verdict *verdict;
    uint32_t line;
    uint32_t taken; /* the moves so far, the current one included */
    Game before;    /* the current move, which variations replace */
    Game after;
    Event event;
    Note note;
    Row row_before;
    Row row;
    bool follows_variation;
} Walk;

/* The side whose turn opens a row. */
Side walk_leader(const Verdict *verdict);

/* Each stands before the first move, with `after` as the position there. A variation replaces the
 * parent's current move, and must be walked to its end before the parent goes on. */
Walk walk_game(const Verdict *verdict, KeySet *history);
Walk walk_variation(const Walk *parent, uint32_t line);

/* Goes to the next move. False at the end, where `after` is the last position. */
bool walk_step(Walk *walk);

/* Goes on from there through the moves that a faulty game has after its legal part, and returns
 * each, or NULL. They are not played, so they are numbered as if no turn earned another. */
const Ply *walk_past_fault(Walk *walk);

/* Whether that move is the one at fault, and not merely after the fault. */
bool walk_is_at_fault(const Walk *walk);

/* These add the current move as its players write it, and its marks. */
void walk_spell(const Walk *walk, Dialect dialect, Buffer *out);
void walk_spell_marks(const Walk *walk, Buffer *out);

#endif
