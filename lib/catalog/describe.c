#include "catalog/describe.h"

#include "catalog/rules_text.h"
#include "catalog/sentences.h"

enum { WIDTH = 78 };

typedef struct Page {
    Buffer *out;
    Buffer text; /* of the paragraph so far */
    const Rules *rules;
    int step;
} Page;

static const char *phrase(const Page *page, RuleKey key) {
    return key_sentence(key, page->rules->value[key]);
}

static void say(Page *page, RuleKey key) {
    buffer_printf(&page->text, " %s", phrase(page, key));
}

/* Writes what has been said, if anything has, with `lead` before its first line. */
static void end_paragraph(Page *page, const char *lead) {
    const char *text = buffer_string(&page->text);
    size_t indent = strlen(lead);
    size_t used = 0;
    for (size_t length; (length = text_next_word(&text)) > 0; text += length) {
        size_t width = utf8_count(text, length);
        bool wraps = used > 0 && used + 1 + width > WIDTH;
        buffer_text(page->out, used == 0 ? lead : wraps ? "\n" : " ");
        buffer_repeat(page->out, " ", wraps ? (int)indent : 0);
        buffer_add(page->out, text, length);
        used = (used == 0 || wraps ? indent : used + 1) + width;
    }
    buffer_text(page->out, used > 0 ? "\n" : "");
    page->out->failed |= page->text.failed;
    buffer_clear(&page->text);
}

static void end_step(Page *page) {
    char lead[] = "  1. ";
    const char *text = buffer_string(&page->text);
    page->step += text_next_word(&text) > 0;
    lead[2] = (char)('0' + page->step);
    end_paragraph(page, lead);
}

static void begin_part(Page *page, const char *title) {
    buffer_printf(page->out, "\n%s\n", title);
    page->step = 0;
}

/* "2, 4 or 6". */
static void add_made(Buffer *out, const Rules *rules) {
    buffer_text(out, rules->value[KEY_MAKES] == MAKES_EVEN ? "an even number" : "");
    for (uint64_t counts = rules->makes; counts;) {
        buffer_printf(out, "%d", __builtin_ctzll(counts));
        counts &= counts - 1;
        buffer_text(out, !counts ? "" : counts & (counts - 1) ? ", " : " or ");
    }
}

static bool piles_up(const Rules *rules) {
    return rules->value[KEY_CLAIM] != CLAIM_NONE && rules->value[KEY_CLAIM] != CLAIM_TUZDYK;
}

static void tell_board(Page *page) {
    const Rules *rules = page->rules;
    unsigned pits = rules->value[KEY_PITS];
    Position start;
    rules_start(rules, BOTTOM, &start);
    begin_part(page, "The board");
    buffer_printf(
        &page->text,
        "Two players, Bottom and Top, each own a row of %u pit%s and a store, which starts empty.",
        pits, plural(pits));
    if (!rules->value[KEY_LAYOUT])
        buffer_printf(&page->text, " Each pit starts with %u stone%s.", rules->value[KEY_STONES],
                      plural(rules->value[KEY_STONES]));
    FOR_EACH_SIDE (side) {
        for (unsigned i = 0; rules->value[KEY_LAYOUT] && i < pits; i++) {
            if (i == 0)
                buffer_printf(&page->text, " Going towards the store, %s's pits start with",
                              side_name(side));
            buffer_printf(&page->text, " %d%c", start.stones[hole_at(side, (int)i)],
                          i + 1 < pits ? ',' : '.');
        }
    }
    say(page, KEY_CLOCKWISE);
    say(page, KEY_FIRST);
    end_paragraph(page, "  ");
}

static void tell_sowing(Page *page) {
    static const RuleKey keys[] = {KEY_DIRECTION, KEY_STORES,       KEY_ORIGIN,
                                   KEY_PASSING,   KEY_PASSING_LAST, KEY_SINGLES,
                                   KEY_REACH,     KEY_FEED,         KEY_PIE};
    begin_part(page, "A move");
    buffer_text(
        &page->text,
        "Lift all the stones from one of your pits, and drop them one by one into the pits that follow.");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (key_applies(page->rules->value, keys[i]))
            say(page, keys[i]);
    if (piles_up(page->rules))
        buffer_text(
            &page->text,
            " A claimed pit is sown into, but never played, lifted or captured. Its stones count for the player who claimed it, and not as stones of the row.");
    end_paragraph(page, "  ");
}

static void tell_claims(Page *page) {
    const uint16_t *keys = page->rules->value;
    if (keys[KEY_CLAIM])
        buffer_printf(&page->text, "In a %s, it ends the move.",
                      piles_up(page->rules) ? "claimed pit" : "tuzdyk");
    if (keys[KEY_CLAIM] == CLAIM_WEG)
        buffer_printf(
            &page->text,
            " If your opponent claimed that pit, you first take two stones from it, or the one if it is alone%s.",
            keys[KEY_AFTER_CAPTURE] == AFTER_AGAIN ? ", and then move again" : "");
    end_step(page);
    say(page, KEY_CLAIM);
    if (key_applies(keys, KEY_CLAIM_ROW))
        buffer_printf(&page->text,
                      " %s, you claim that pit, the stones stay there, and your turn ends.",
                      phrase(page, KEY_CLAIM_ROW));
    end_step(page);
}

static void tell_captures(Page *page) {
    const uint16_t *keys = page->rules->value;
    if (keys[KEY_MAKES]) {
        buffer_text(&page->text, "If it makes ");
        add_made(&page->text, page->rules);
        buffer_printf(&page->text, " in a pit %s, you capture those stones.",
                      phrase(page, KEY_MAKES_ROW));
        say(page, KEY_CHAIN);
        end_step(page);
    }
    if (keys[KEY_EMPTY]) {
        buffer_printf(&page->text,
                      "If it is alone in a pit %s, you capture any stones opposite. %s",
                      phrase(page, KEY_EITHER_SIDE),
                      keys[KEY_TAKES_LAST] && keys[KEY_EMPTY_CAPTURE]
                          ? "You capture the stone itself too, even if there were none."
                          : phrase(page, KEY_TAKES_LAST));
        end_step(page);
    }
    if (keys[KEY_GAP]) {
        buffer_printf(
            &page->text,
            "If %sthe next pit is empty, you capture %s; if there are none, your turn ends.",
            keys[KEY_RELAY] == RELAY_NEXT ? "" : "it is not alone and ", phrase(page, KEY_GAP));
        if (keys[KEY_GAP] == GAP_BEYOND && keys[KEY_CHAIN] == CHAIN_FORWARD)
            buffer_text(
                &page->text,
                " You go on capturing for as long as one more empty pit is followed by stones.");
        end_step(page);
    }
}

static void tell_last_stone(Page *page) {
    const uint16_t *keys = page->rules->value;
    begin_part(page, "The last stone of a handful does the first of these that applies");
    if (keys[KEY_STORES])
        say(page, KEY_STORE_AGAIN);
    end_step(page);
    tell_claims(page);
    tell_captures(page);
    say(page, KEY_RELAY);
    end_step(page);
    if (keys[KEY_MAKES] || keys[KEY_EMPTY] || keys[KEY_GAP]) {
        buffer_text(&page->text, "What you capture goes to your store.");
        say(page, KEY_WITH_OPPOSITE);
        say(page, KEY_AFTER_CAPTURE);
        say(page, KEY_GRAND_SLAM);
    }
    if (keys[KEY_RELAY] || keys[KEY_AFTER_CAPTURE] == AFTER_RELAY)
        buffer_text(&page->text, " A move that would go on for ever is not allowed.");
    end_paragraph(page, "  ");
}

static void tell_few(Page *page, bool now) {
    unsigned few = page->rules->value[KEY_FEW];
    if (few == 0 || !now)
        return;
    buffer_printf(&page->text, "The two rows hold no more than %u stone%s in all.", few,
                  plural(few));
    say(page, KEY_FEW_SWEEP);
    end_step(page);
}

static void tell_end(Page *page) {
    const uint16_t *keys = page->rules->value;
    bool given_away = keys[KEY_FEW] && keys[KEY_FEW_SWEEP];
    begin_part(page, "The game ends at the first of these");
    tell_few(page, given_away);
    say(page, KEY_MAJORITY);
    end_step(page);
    tell_few(page, !given_away);
    say(page, KEY_END);
    end_step(page);
    say(page, KEY_REPETITION);
    end_step(page);
    buffer_text(&page->text, given_away || keys[KEY_MAJORITY] == MAJORITY_YES
                                 ? "Where nothing else is said,"
                                 : "Then");
    say(page, KEY_SWEEP);
    if (keys[KEY_GOAL] == GOAL_OUTLAST && keys[KEY_END] == END_EITHER)
        buffer_text(
            &page->text,
            " A player whose row was emptied loses; if both were, whoever moved last wins, and if neither was, the player to move loses.");
    else
        say(page, KEY_GOAL);
    end_paragraph(page, "  ");
}

static void add_other_names(Buffer *out, const RuleSet *set, const char *lead) {
    for (const char *const *name = set->other_names; *name; name++)
        buffer_printf(out, "%s%s", name == set->other_names ? lead : ", ", *name);
}

void rules_describe(Buffer *out, const Rules *rules) {
    Page page = {.out = out, .rules = rules};
    Rules usual = rules_of(rules->set);
    buffer_text(out, rules_text(rules).text);
    add_other_names(out, rules->set, "; also called ");
    buffer_char(out, '\n');
    if (rules->set != &rule_sets[CUSTOM])
        buffer_printf(&page.text, "From %s%s. Local play may vary.", rules->set->source,
                      rules_equal(rules, &usual) ? "" : ", with the keys above changed");
    if (rules->set->dispute)
        buffer_printf(&page.text, " Sources differ: %s.", rules->set->dispute);
    end_paragraph(&page, "  ");
    tell_board(&page);
    tell_sowing(&page);
    tell_last_stone(&page);
    tell_end(&page);
    buffer_free(&page.text);
}

void rules_sum_up(Buffer *out, const Rules *rules) {
    const uint16_t *keys = rules->value;
    const char *lead = "; takes ";
    buffer_printf(out, "%u pits of %s%s%s", keys[KEY_PITS],
                  rules_value_text(rules, keys[KEY_LAYOUT] ? KEY_LAYOUT : KEY_STONES).text,
                  keys[KEY_STORES] ? "; stores" : "", keys[KEY_RELAY] ? "; relay" : "");
    if (keys[KEY_MAKES]) {
        buffer_printf(out, "%s%s", lead, rules_value_text(rules, KEY_MAKES).text);
        lead = ", ";
    }
    if (keys[KEY_EMPTY] || keys[KEY_GAP])
        buffer_printf(out, "%s%s", lead, keys[KEY_EMPTY] ? "opposite" : "past a gap");
    buffer_text(out, keys[KEY_CLAIM] ? "; claims pits" : "");
    add_other_names(out, rules->set, "; also ");
}
