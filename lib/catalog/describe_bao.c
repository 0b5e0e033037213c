#include "catalog/describe_bao.h"

void describe_bao_board(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    if (keys[KEY_RESOW] == RESOW_KICHWA)
        buffer_text(
            &leaflet->text,
            " The end pits of a front row are its kichwa; they and their neighbours are its kimbi.");
    if (keys[KEY_NYUMBA])
        buffer_printf(
            &leaflet->text,
            " Front pit %u from the %s is the house (nyumba). You own yours until it is lifted or captured, or until either player captures in mtaji.",
            keys[KEY_PITS] / 2U + 1, keys[KEY_CLOCKWISE] ? "right" : "left");
    if (keys[KEY_NAMUA])
        buffer_printf(&leaflet->text, " Each player also has %u stone%s in hand.", keys[KEY_NAMUA],
                      plural(keys[KEY_NAMUA]));
}

static void tell_namua(Leaflet *leaflet) {
    Buffer *text = &leaflet->text;
    leaflet_begin_part(leaflet, "Namua: while you have stones in hand");
    buffer_text(text,
                "Begin each move by putting one into a pit of your front row that has stones.");
    leaflet_end_paragraph(leaflet, "  ");
    buffer_text(
        text,
        "If you can choose one with stones opposite it, you must, and you capture those as a last stone does. Unless the pit is a kimbi, you choose the kichwa from which they are sown.");
    leaflet_end_step(leaflet);
    buffer_text(
        text,
        "Otherwise the move is takata: lift the pit, with the new stone, and sow it either way. A takata captures nothing, to its very end.");
    if (leaflet->rules->value[KEY_NYUMBA])
        buffer_text(
            text,
            " While you own your house, you may choose any pit but a house of six or more. That one is allowed only if your front row has no other stones, and is then taxed: sow just two of its stones, and you still own it. Without your house, choose");
    else
        buffer_text(text, " Choose");
    buffer_text(text,
                " a pit of two or more if there is one. These counts are before the new stone.");
    leaflet_end_step(leaflet);
}

void describe_bao_moves(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    Buffer *text = &leaflet->text;
    if (!keys[KEY_TAKATA])
        return;
    if (keys[KEY_NAMUA])
        tell_namua(leaflet);
    leaflet_begin_part(leaflet,
                       keys[KEY_NAMUA] ? "Mtaji: once you have none in hand" : "Capture or takata");
    buffer_printf(
        text,
        "If a first handful of fewer than %u stones, from either row, would end in a capture, you must play one that does.",
        2U * keys[KEY_PITS]);
    leaflet_end_step(leaflet);
    buffer_text(
        text,
        "Otherwise the move is takata, and captures nothing, to its very end. Play from your front row if a pit there has two or more, and else from your back row.");
    leaflet_end_step(leaflet);
    buffer_text(
        text,
        "In any takata, a kichwa that holds all the stones of your front row may not be sown towards your back row.");
    leaflet_end_paragraph(leaflet, "  ");
}

void describe_bao_stops(Leaflet *leaflet) {
    leaflet_say(leaflet, KEY_NYUMBA);
    leaflet_end_step(leaflet);
    leaflet_say(leaflet, KEY_TAKASIA);
    leaflet_end_step(leaflet);
}

void describe_bao_bans(Leaflet *leaflet) {
    if (!leaflet->rules->value[KEY_TAKASIA])
        return;
    leaflet_begin_part(leaflet, "Takasia");
    buffer_printf(
        &leaflet->text,
        "Suppose that after your takata nobody has stones in hand, your opponent has no first handful that captures, and all of yours that would capture take one and the same pit. That pit is under takasia for your opponent's next move, and may not be played. This does not apply to %sthe only front pit with stones, or to the only one with two or more.",
        leaflet->rules->value[KEY_NYUMBA] ? "an owned house, to " : "");
    leaflet_end_paragraph(leaflet, "  ");
}
