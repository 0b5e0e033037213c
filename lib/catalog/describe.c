#include "catalog/describe.h"

#include "catalog/describe_four.h"
#include "catalog/describe_two.h"
#include "catalog/rules_text.h"

static void add_other_names(Buffer *out, const RuleSet *set, const char *lead) {
    for (const char *const *name = set->other_names; *name; name++)
        buffer_printf(out, "%s%s", name == set->other_names ? lead : ", ", *name);
}

/* A game's match is named after it. */
static void point_to_match(Buffer *out, const RuleSet *game) {
    size_t length = strlen(game->name);
    for (const RuleSet *set = rule_sets; set < rule_sets + rule_set_count; set++)
        if (strncmp(set->name, game->name, length) == 0 &&
            strcmp(set->name + length, "-match") == 0)
            buffer_printf(out, " This is one round; for the whole match, see %s.", set->name);
}

void rules_describe(Buffer *out, const Rules *rules) {
    Leaflet leaflet = {.out = out, .rules = rules};
    Rules usual = rules_of(rules->set);
    buffer_text(out, rules_text(rules).text);
    add_other_names(out, rules->set, "; also called ");
    buffer_char(out, '\n');
    if (rules->set != &rule_sets[CUSTOM])
        buffer_printf(&leaflet.text, "From %s%s. Local play may vary.", rules->set->source,
                      rules_equal(rules, &usual) ? "" : ", with the keys above changed");
    if (rules->set->dispute)
        buffer_printf(&leaflet.text, " Sources differ: %s.", rules->set->dispute);
    if (!rules->value[KEY_ROUNDS])
        point_to_match(&leaflet.text, rules->set);
    leaflet_end_paragraph(&leaflet, "  ");
    if (rules->value[KEY_ROWS] == ROWS_FOUR)
        describe_four_rows(&leaflet);
    else
        describe_two_rows(&leaflet);
    buffer_free(&leaflet.text);
}

void rules_sum_up(Buffer *out, const Rules *rules) {
    const uint16_t *keys = rules->value;
    const char *lead = "; takes ";
    if (keys[KEY_ROWS] == ROWS_FOUR)
        buffer_printf(out, "4 rows of %u pits%s", keys[KEY_PITS], keys[KEY_NAMUA] ? "; namua" : "");
    else
        buffer_printf(out, "%u pits of %s%s%s", keys[KEY_PITS],
                      rules_value_text(rules, keys[KEY_LAYOUT] ? KEY_LAYOUT : KEY_STONES).text,
                      keys[KEY_STORES] ? "; stores" : "", keys[KEY_RELAY] ? "; relay" : "");
    if (keys[KEY_MAKES]) {
        buffer_printf(out, "%s%s", lead, rules_value_text(rules, KEY_MAKES).text);
        lead = ", ";
    }
    if (keys[KEY_EMPTY] || keys[KEY_OCCUPIED] || keys[KEY_GAP])
        buffer_printf(out, "%s%s", lead,
                      keys[KEY_EMPTY] || keys[KEY_OCCUPIED] ? "opposite" : "past a gap");
    buffer_text(out, keys[KEY_RESOW] ? " and sows them" : "");
    buffer_text(out, keys[KEY_MANDARIN] ? "; mandarins" : "");
    buffer_text(out, keys[KEY_ROUNDS] ? "; in rounds" : "");
    buffer_text(out, keys[KEY_CLAIM] ? "; claims pits" : "");
    add_other_names(out, rules->set, "; also ");
}
