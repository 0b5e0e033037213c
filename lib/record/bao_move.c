#include "record/bao_move.h"

#include <stdio.h>

#include "rules/bao.h"

static const Geometry board = {BAO_PITS, FOUR_ROWS};

unsigned bao_side_of(const Event *event) {
    bool captures = event->in_namua && !event->takata;
    int kimbi = captures ? bao_kimbi_step(board, event->from) : 0;
    unsigned side = bao_backwards_side(event->from, captures);
    return (kimbi ? kimbi == BACKWARDS : event->backwards) ? side : side ^ (BAO_LEFT | BAO_RIGHT);
}

BaoMove bao_move_of(const Event *event) {
    unsigned signs = event->in_namua && !event->may_turn ? 0 : bao_side_of(event);
    signs |= event->in_namua ? 0 : event->mover == TOP ? BAO_ROW | BAO_NORTH : BAO_ROW;
    signs |= move_choices(event->move) & CHOICE_SAFARI ? BAO_SAFARI : 0;
    signs |= !event->takata ? 0 : event->under_takasia ? BAO_TAKASIA : BAO_TAKATA;
    return (BaoMove){geometry_number(board, event->from), signs};
}

Label bao_move_text(BaoMove move) {
    static const char *const rows[2][2] = {{"B", "A"}, {"b", "a"}};
    unsigned signs = move.signs;
    bool front = move.number > BAO_PITS;
    Label label;
    (void)snprintf(label.text, sizeof label.text, "%s%d%s%s%s%s",
                   signs & BAO_ROW ? rows[(signs & BAO_NORTH) != 0][front] : "",
                   bao_renumber(move.number, front),
                   signs & BAO_LEFT    ? "L"
                   : signs & BAO_RIGHT ? "R"
                                       : "",
                   signs & BAO_SAFARI ? ">" : "",
                   signs & BAO_TAKASIA  ? "**"
                   : signs & BAO_TAKATA ? "*"
                                        : "",
                   signs & BAO_WINS ? "#" : "");
    return label;
}
