#include "catalog/describe_four.h"

#include "catalog/describe_bao.h"

/* A row of Bottom's, from the left. The front row is sown towards the left, and comes first. */
static void add_row(Buffer *out, const Position *start, bool front) {
    int pits = start->geometry.pits;
    for (int i = 0; i < pits; i++) {
        Hole pit = geometry_pit(start->geometry, BOTTOM, front ? pits + 1 + i : pits - i);
        buffer_printf(out, "%s%d", i ? ", " : " ", start->stones[pit]);
    }
}

static void tell_board(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    Buffer *text = &leaflet->text;
    Position start;
    rules_start(leaflet->rules, BOTTOM, &start);
    leaflet_begin_part(leaflet, "The board");
    buffer_printf(
        text,
        "Two players, Bottom and Top, each own two rows of %u pits: a back row, and a front row that faces the other's. Left and right are each player's own.",
        keys[KEY_PITS]);
    if (keys[KEY_LAYOUT]) {
        buffer_printf(text, " From the %s, each front row starts with",
                      keys[KEY_CLOCKWISE] ? "right" : "left");
        add_row(text, &start, true);
        buffer_text(text, " stones, and each back row with");
        add_row(text, &start, false);
        buffer_char(text, '.');
    } else {
        buffer_printf(text, " Each pit starts with %u stone%s.", keys[KEY_STONES],
                      plural(keys[KEY_STONES]));
    }
    leaflet_say(leaflet, KEY_SETUP);
    describe_bao_board(leaflet);
    leaflet_say(leaflet, KEY_FIRST);
    leaflet_end_paragraph(leaflet, "  ");
}

static void tell_reverse(Leaflet *leaflet) {
    const Rules *rules = leaflet->rules;
    buffer_printf(
        &leaflet->text,
        " Count your pits backwards, from 1 at the %s end of your back row. A handful that starts from pit ",
        rules->value[KEY_CLOCKWISE] ? "left" : "right");
    leaflet_add_list(leaflet, rules->reverse);
    buffer_text(
        &leaflet->text,
        " may go backwards if its last stone then captures; the next one goes forwards again.");
}

static void tell_sowing(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    leaflet_begin_part(leaflet, "A move");
    buffer_printf(
        &leaflet->text,
        "Lift all the stones from one of your pits, and drop them one by one into the pits that follow, round your own two rows only. Forwards is %s.",
        keys[KEY_CLOCKWISE] ? "clockwise" : "anticlockwise");
    if (keys[KEY_RESOW] == RESOW_KICHWA && keys[KEY_DIRECTION])
        buffer_text(&leaflet->text,
                    " You choose which way to go, and only a capture can turn you round.");
    else
        leaflet_say(leaflet, KEY_DIRECTION);
    if (keys[KEY_NAMUA])
        buffer_text(&leaflet->text,
                    " You may not play a lone stone, but for adding one to it in namua.");
    else
        leaflet_say(leaflet, KEY_SINGLES);
    if (keys[KEY_REVERSE])
        tell_reverse(leaflet);
    if (keys[KEY_TRUCE])
        buffer_printf(&leaflet->text,
                      " Nothing is captured in the game's first %u move%s, counting both players'.",
                      keys[KEY_TRUCE], plural(keys[KEY_TRUCE]));
    buffer_text(&leaflet->text, " A move that would go on for ever is not allowed.");
    leaflet_end_paragraph(leaflet, "  ");
}

static void tell_capture(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    Buffer *text = &leaflet->text;
    buffer_printf(text, "If it is %sin a pit of your front row%s, and %s.",
                  !keys[KEY_OCCUPIED] ? "alone "
                  : !keys[KEY_EMPTY]  ? "not alone "
                                      : "",
                  keys[KEY_TAKATA] ? " in a move that is no takata" : "",
                  leaflet_phrase(leaflet, KEY_COLUMN));
    if (keys[KEY_EXTRA])
        buffer_printf(
            text,
            " %s also take the stones of any %u more of your opponent's pits, or of as many as have stones.",
            leaflet_phrase(leaflet, KEY_EXTRA_IF), keys[KEY_EXTRA]);
    leaflet_say(leaflet, KEY_RESOW);
    if (keys[KEY_RESOW])
        buffer_text(text, " If the capture has won the game, that handful is the last.");
    leaflet_end_step(leaflet);
}

static void tell_last_stone(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    leaflet_begin_part(leaflet, "The last stone of a handful does the first of these that applies");
    if (keys[KEY_EMPTY] || keys[KEY_OCCUPIED])
        tell_capture(leaflet);
    buffer_text(&leaflet->text, "If it is alone in its pit, your turn ends.");
    leaflet_end_step(leaflet);
    describe_bao_stops(leaflet);
    buffer_text(&leaflet->text, "You lift all the stones of its pit, and sow on in the same way.");
    leaflet_end_step(leaflet);
}

static void tell_end(Leaflet *leaflet) {
    leaflet_begin_part(leaflet, "The game ends at the first of these");
    leaflet_say(leaflet, KEY_TWO_ENDS);
    leaflet_end_step(leaflet);
    if (leaflet->rules->value[KEY_END] == END_FRONT)
        leaflet_say(leaflet, KEY_END);
    leaflet_end_step(leaflet);
    buffer_text(&leaflet->text, "The player to move has no legal move, and loses.");
    leaflet_end_step(leaflet);
    buffer_text(&leaflet->text, "Stones are not counted, and there are no draws.");
    leaflet_end_paragraph(leaflet, "  ");
}

void describe_four_rows(Leaflet *leaflet) {
    tell_board(leaflet);
    tell_sowing(leaflet);
    describe_bao_moves(leaflet);
    tell_last_stone(leaflet);
    describe_bao_bans(leaflet);
    tell_end(leaflet);
}
