#include "catalog/describe_two.h"

static bool piles_up(const Rules *rules) {
    return rules->value[KEY_CLAIM] != CLAIM_NONE && rules->value[KEY_CLAIM] != CLAIM_TUZDYK;
}

static void tell_board(Leaflet *leaflet) {
    const Rules *rules = leaflet->rules;
    unsigned pits = rules->value[KEY_PITS];
    Position start;
    rules_start(rules, BOTTOM, &start);
    leaflet_begin_part(leaflet, "The board");
    buffer_printf(
        &leaflet->text,
        "Two players, Bottom and Top, each own a row of %u pit%s and a store, which starts empty.",
        pits, plural(pits));
    if (!rules->value[KEY_LAYOUT])
        buffer_printf(&leaflet->text, " Each pit starts with %u stone%s.", rules->value[KEY_STONES],
                      plural(rules->value[KEY_STONES]));
    FOR_EACH_SIDE (side) {
        for (unsigned i = 0; rules->value[KEY_LAYOUT] && i < pits; i++) {
            if (i == 0)
                buffer_printf(&leaflet->text, " Going towards the store, %s's pits start with",
                              side_name(side));
            buffer_printf(&leaflet->text, " %d%c", start.stones[hole_at(side, (int)i)],
                          i + 1 < pits ? ',' : '.');
        }
    }
    if (rules->value[KEY_MANDARIN])
        buffer_printf(
            &leaflet->text,
            " At each end, between the rows, lies a square that is nobody's, with a mandarin worth %u stone%s in it. A square is sown into like a pit, but never played or lifted; it is empty when it has no stones and no mandarin.",
            rules->value[KEY_MANDARIN], plural(rules->value[KEY_MANDARIN]));
    leaflet_say(leaflet, KEY_CLOCKWISE);
    leaflet_say(leaflet, KEY_FIRST);
    leaflet_end_paragraph(leaflet, "  ");
}

static void tell_sowing(Leaflet *leaflet) {
    static const RuleKey keys[] = {KEY_DIRECTION, KEY_STORES,       KEY_ORIGIN,
                                   KEY_PASSING,   KEY_PASSING_LAST, KEY_SINGLES,
                                   KEY_REACH,     KEY_FEED,         KEY_PIE};
    leaflet_begin_part(leaflet, "A move");
    buffer_text(
        &leaflet->text,
        "Lift all the stones from one of your pits, and drop them one by one into the pits that follow.");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (key_applies(leaflet->rules->value, keys[i]))
            leaflet_say(leaflet, keys[i]);
    if (leaflet->rules->value[KEY_CLAIM] == CLAIM_KRUR)
        buffer_text(&leaflet->text, " You pass over the pits that your opponent has claimed.");
    if (piles_up(leaflet->rules))
        buffer_text(
            &leaflet->text,
            " A claimed pit is sown into, but never played, lifted or captured. Its stones count for the player who claimed it, and not as stones of the row.");
    leaflet_end_paragraph(leaflet, "  ");
}

static void tell_claims(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    if (keys[KEY_CLAIM])
        buffer_printf(&leaflet->text, "In a %s, it ends the move.",
                      piles_up(leaflet->rules) ? "claimed pit" : "tuzdyk");
    if (keys[KEY_CLAIM] == CLAIM_WEG)
        buffer_printf(
            &leaflet->text,
            " If your opponent claimed that pit, you first take two stones from it, or the one if it is alone%s.",
            keys[KEY_AFTER_CAPTURE] == AFTER_AGAIN ? ", and then move again" : "");
    leaflet_end_step(leaflet);
    leaflet_say(leaflet, KEY_CLAIM);
    if (key_applies(keys, KEY_CLAIM_ROW) || keys[KEY_CLAIM] == CLAIM_KRUR)
        buffer_printf(&leaflet->text,
                      " %s, you claim that pit, the stones stay there, and your turn ends.",
                      leaflet_phrase(leaflet, KEY_CLAIM_ROW));
    leaflet_end_step(leaflet);
}

static void tell_captures(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    if (keys[KEY_MAKES]) {
        buffer_text(&leaflet->text,
                    keys[KEY_MAKES] == MAKES_EVEN ? "If it makes an even number" : "If it makes ");
        leaflet_add_list(leaflet, leaflet->rules->makes);
        buffer_printf(&leaflet->text, " in a pit %s, you capture those stones.",
                      leaflet_phrase(leaflet, KEY_MAKES_ROW));
        leaflet_say(leaflet, KEY_CHAIN);
        leaflet_end_step(leaflet);
    }
    if (keys[KEY_EMPTY]) {
        buffer_printf(&leaflet->text,
                      "If it is alone in a pit %s, you capture any stones opposite. %s",
                      leaflet_phrase(leaflet, KEY_EITHER_SIDE),
                      keys[KEY_TAKES_LAST] && keys[KEY_EMPTY_CAPTURE]
                          ? "You capture the stone itself too, even if there were none."
                          : leaflet_phrase(leaflet, KEY_TAKES_LAST));
        leaflet_end_step(leaflet);
    }
    if (keys[KEY_GAP]) {
        buffer_printf(
            &leaflet->text,
            "If %sthe next pit is empty, you capture %s; if there are none, your turn ends.",
            keys[KEY_RELAY] == RELAY_NEXT ? "" : "it is not alone and ",
            leaflet_phrase(leaflet, KEY_GAP));
        if (keys[KEY_GAP] == GAP_BEYOND && keys[KEY_CHAIN] == CHAIN_FORWARD)
            buffer_text(
                &leaflet->text,
                " You go on capturing for as long as one more empty pit is followed by stones.");
        if (keys[KEY_MANDARIN])
            buffer_text(
                &leaflet->text,
                " A square counts as a pit in this, and its mandarin is captured with its stones.");
        if (keys[KEY_MANDARIN] && keys[KEY_YOUNG])
            buffer_printf(
                &leaflet->text,
                " But a mandarin with fewer than %u stone%s beside it is too young: your turn ends there.",
                keys[KEY_YOUNG], plural(keys[KEY_YOUNG]));
        leaflet_end_step(leaflet);
    }
}

static void tell_last_stone(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    leaflet_begin_part(leaflet, "The last stone of a handful does the first of these that applies");
    if (keys[KEY_STORES])
        leaflet_say(leaflet, KEY_STORE_AGAIN);
    leaflet_end_step(leaflet);
    if (keys[KEY_ORIGIN] == ORIGIN_LAP)
        buffer_text(
            &leaflet->text,
            "If it is left over from a whole lap and falls in the first pit of your opponent's row, you capture that one stone, and your turn ends.");
    leaflet_end_step(leaflet);
    tell_claims(leaflet);
    tell_captures(leaflet);
    if (keys[KEY_MANDARIN])
        buffer_text(&leaflet->text, "If a square comes next, your turn ends.");
    leaflet_end_step(leaflet);
    leaflet_say(leaflet, KEY_RELAY);
    leaflet_end_step(leaflet);
    if (keys[KEY_MAKES] || keys[KEY_EMPTY] || keys[KEY_GAP]) {
        buffer_text(&leaflet->text, "What you capture goes to your store.");
        leaflet_say(leaflet, KEY_WITH_OPPOSITE);
        leaflet_say(leaflet, KEY_AFTER_CAPTURE);
        leaflet_say(leaflet, KEY_GRAND_SLAM);
    }
    if (keys[KEY_RELAY] || keys[KEY_AFTER_CAPTURE] == AFTER_RELAY)
        buffer_text(&leaflet->text, " A move that would go on for ever is not allowed.");
    leaflet_end_paragraph(leaflet, "  ");
}

static void tell_few(Leaflet *leaflet, bool now) {
    unsigned few = leaflet->rules->value[KEY_FEW];
    if (few == 0 || !now)
        return;
    buffer_printf(&leaflet->text, "The two rows hold no more than %u stone%s in all.", few,
                  plural(few));
    leaflet_say(leaflet, KEY_FEW_SWEEP);
    leaflet_end_step(leaflet);
}

static void tell_reseeding(Leaflet *leaflet) {
    buffer_text(&leaflet->text, "Both squares are empty.");
    leaflet_end_step(leaflet);
    buffer_text(
        &leaflet->text,
        "The player to move has an empty row and cannot pay to reseed it. One who can must put a stone from their store in each of their pits, and then move.");
    leaflet_say(leaflet, KEY_BORROW);
    leaflet_end_step(leaflet);
}

static void tell_end(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    bool given_away = keys[KEY_FEW] && keys[KEY_FEW_SWEEP];
    leaflet_begin_part(leaflet, keys[KEY_ROUNDS] ? "A round ends at the first of these"
                                                 : "The game ends at the first of these");
    tell_few(leaflet, given_away);
    leaflet_say(leaflet, KEY_MAJORITY);
    leaflet_end_step(leaflet);
    if (keys[KEY_TARGET])
        buffer_printf(&leaflet->text,
                      "A player has a score of %u or more. The rest stay where they are.",
                      keys[KEY_TARGET]);
    leaflet_end_step(leaflet);
    tell_few(leaflet, !given_away);
    if (keys[KEY_MANDARIN])
        tell_reseeding(leaflet);
    leaflet_say(leaflet, KEY_END);
    leaflet_end_step(leaflet);
    leaflet_say(leaflet, KEY_REPETITION);
    leaflet_end_step(leaflet);
    buffer_text(&leaflet->text, given_away || keys[KEY_MAJORITY] == MAJORITY_YES || keys[KEY_TARGET]
                                    ? "Where nothing else is said,"
                                    : "Then");
    leaflet_say(leaflet, KEY_SWEEP);
    if (keys[KEY_GOAL] == GOAL_OUTLAST && keys[KEY_END] == END_EITHER)
        buffer_text(
            &leaflet->text,
            " A player whose row was emptied loses; if both were, whoever moved last wins, and if neither was, the player to move loses.");
    else if (!keys[KEY_ROUNDS])
        leaflet_say(leaflet, KEY_GOAL);
    if (keys[KEY_TARGET])
        buffer_printf(&leaflet->text, " It is a draw too if neither has %u.", keys[KEY_TARGET]);
    leaflet_end_paragraph(leaflet, "  ");
}

static void tell_rounds(Leaflet *leaflet) {
    const uint16_t *keys = leaflet->rules->value;
    unsigned least = keys[KEY_LEAST] ? keys[KEY_LEAST] : 1;
    leaflet_begin_part(leaflet, "After each round");
    buffer_text(
        &leaflet->text,
        "Stones still on the board go to the owner of their pit. The higher store wins the round.");
    leaflet_end_step(leaflet);
    buffer_printf(
        &leaflet->text, "You hold one pit for every %u stone%s in your store, %s, and at most %u.",
        keys[KEY_STONES], plural(keys[KEY_STONES]),
        keys[KEY_ROUNDS] == ROUNDS_CLOSE ? "rounded down" : "rounded to the nearest and a half up",
        keys[KEY_PITS]);
    if (least == 1)
        buffer_text(&leaflet->text, " If either player holds none,");
    else
        buffer_printf(&leaflet->text, " If either player holds fewer than %u,", least);
    buffer_text(&leaflet->text, " the match is over, and this round's result is its result.");
    leaflet_end_step(leaflet);
    buffer_text(&leaflet->text, "Each player starts again from their whole row.");
    leaflet_say(leaflet, KEY_LOST_PITS);
    leaflet_say(leaflet, KEY_ROUNDS);
    leaflet_end_step(leaflet);
    leaflet_say(leaflet, KEY_OPENER);
    leaflet_end_step(leaflet);
}

void describe_two_rows(Leaflet *leaflet) {
    tell_board(leaflet);
    tell_sowing(leaflet);
    tell_last_stone(leaflet);
    tell_end(leaflet);
    if (leaflet->rules->value[KEY_ROUNDS])
        tell_rounds(leaflet);
}
