#include "record/spelling.h"

/* clang-format off */
#define TEN(s) {s "0"}, {s "1"}, {s "2"}, {s "3"}, {s "4"}, {s "5"}, {s "6"}, {s "7"}, {s "8"}, {s "9"}
#define SIDE(s) {TEN(s), TEN(s "1"), TEN(s "2"), {s "30"}, {s "31"}, {s "32"}}
/* clang-format on */

const Label post_names[2][2 * MAX_PITS + 1] = {[BOTTOM] = SIDE("B"), [TOP] = SIDE("T")};

static Label joined(Label label, const char *more) {
    for (size_t used = strlen(label.text); *more && used + 1 < sizeof label.text; more++) {
        label.text[used++] = *more;
        label.text[used] = '\0';
    }
    return label;
}

Label spell_choices(Label move, Choices choices) {
    for (unsigned turns = choices_turns(choices); turns; turns >>= 1)
        move = joined(move, turns & 1 ? "r" : "f");
    if (choices & CHOICE_SAFARI)
        move = joined(move, "s");
    for (int nth = 0; choices_taken(choices, nth); nth++)
        move = joined(joined(move, "x"),
                      spell_number(NOTATION_NUMBERS, NO_SIDE, choices_taken(choices, nth)).text);
    return move;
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
    if (dialect.notation == NOTATION_BAO)
        return bao_move_text(bao_move_of(event));
    Label label = spell_move(dialect, event->move);
    if (move_is_swap(event->move))
        return label;
    return spell_landing(dialect.notation, label, dialect_landing(dialect, event->last));
}

Label spell_legal(Dialect dialect, const Game *game, Move move) {
    Game after;
    Event event;
    bool tells = dialect.notation == NOTATION_PAIRS || dialect.notation == NOTATION_SQUARES ||
                 dialect.notation == NOTATION_BAO;
    return tells && game_preview(game, move, &after, &event) == FAULT_NONE
               ? spell_event(dialect, &event)
               : spell_move(dialect, move);
}

const char *spell_side(Dialect dialect, Side side) {
    return dialect.notation != NOTATION_BAO ? side_name(side) : side == TOP ? "North" : "South";
}

Label spell_pit(Dialect dialect, Hole pit) {
    if (dialect.notation == NOTATION_BAO)
        return bao_move_text((BaoMove){geometry_number(dialect.geometry, pit),
                                       hole_side(pit) == TOP ? BAO_ROW | BAO_NORTH : BAO_ROW});
    return spell_move(dialect, move_from(pit, 0));
}

Label spell_hole(Dialect dialect, Hole hole) {
    if (hole_is_store(hole))
        return geometry_label(dialect.geometry, hole);
    Label pit = spell_pit(dialect, hole);
    Label other = spell_pit(dialect, hole_twin(hole));
    if (strcmp(pit.text, other.text) != 0)
        return pit;
    return joined(joined(joined((Label){""}, side_name(hole_side(hole))), "'s "), pit.text);
}
