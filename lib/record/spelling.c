#include "record/spelling.h"

#include <stdio.h>

static Label joined(Label label, const char *more) {
    size_t used = strlen(label.text);
    (void)snprintf(label.text + used, sizeof label.text - used, "%s", more);
    return label;
}

Label spell_backwards(Label move) {
    return joined(move, "r");
}

Label spell_landing(Notation notation, Label move, int landing) {
    size_t used = strlen(move.text);
    if (notation == NOTATION_PAIRS && landing <= MAX_DIGIT_PITS) {
        move.text[used] = (char)('0' + landing);
    } else if (notation == NOTATION_SQUARES && landing > 0) {
        Label square =
            spell_number(notation, (Side)((landing - 1) / MAX_PITS), (landing - 1) % MAX_PITS + 1);
        memcpy(move.text + used, square.text, 2);
    }
    return move;
}

Label spell_event(Dialect dialect, const Event *event) {
    Label label = spell_move(dialect, event->move);
    if (move_is_swap(event->move))
        return label;
    return spell_landing(dialect.notation, label, dialect_landing(dialect, event->last));
}

Label spell_pit(Dialect dialect, Hole pit) {
    return spell_move(dialect, move_from(pit, false));
}

Label spell_hole(Dialect dialect, Hole hole) {
    if (hole.index == STORE)
        return hole_label(dialect.pits, hole);
    Label pit = spell_pit(dialect, hole);
    Label other = spell_pit(dialect, (Hole){opponent(hole.side), hole.index});
    if (strcmp(pit.text, other.text) != 0)
        return pit;
    return joined(joined(joined((Label){""}, side_name(hole.side)), "'s "), pit.text);
}
