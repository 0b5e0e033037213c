#include "catalog/rules_text.h"

#include <stdio.h>

static const struct {
    const char *name;
    const char *words[2]; /* for 0 and 1; none for a number */
    unsigned most;
} keys[KEY_COUNT] = {
    [KEY_PITS] = {"pits", {NULL}, MAX_PITS},
    [KEY_STONES] = {"stones", {NULL}, MAX_STONES},
    [KEY_TAKES_LAST] = {"takes-last", {"no", "yes"}, 1},
    [KEY_EITHER_SIDE] = {"either-side", {"no", "yes"}, 1},
    [KEY_EMPTY_CAPTURE] = {"empty-capture", {"no", "yes"}, 1},
    [KEY_MAJORITY] = {"majority", {"no", "yes"}, 1},
    [KEY_REPETITION] = {"repetition", {"no", "yes"}, 1},
    [KEY_END] = {"end", {[END_MOVER] = "mover", [END_EITHER] = "either"}, 1},
    [KEY_SWEEP] = {"sweep", {[SWEEP_NONE] = "none", [SWEEP_OWNER] = "owner"}, 1},
};

const RuleSet *rule_set_at(const Scan *scan) {
    for (size_t i = 0; i < rule_set_count; i++) {
        const char *name = rule_sets[i].name;
        const char *at = scan->at;
        while (*name && to_lower(*at) == *name) {
            at++;
            name++;
        }
        if (*name == '\0' && !is_name_character(*at))
            return &rule_sets[i];
    }
    return NULL;
}

Nearest rule_set_nearest(const char *name, size_t length) {
    Nearest nearest = {.typed = name, .length = length};
    for (size_t i = 0; i < rule_set_count; i++)
        nearest_offer(&nearest, rule_sets[i].name);
    return nearest;
}

static bool scan_value(Scan *scan, RuleKey key, Rules *rules, Fault *fault) {
    Place place = scan_place(scan);
    Scan start = *scan;
    unsigned value = 0;
    if (keys[key].words[0]) {
        value = scan_word(scan, keys[key].words[1]);
        if (!value && !scan_word(scan, keys[key].words[0]))
            return fault_set(fault, FAULT_BAD_RULES, place, "%s is %s or %s, not '%s'",
                             keys[key].name, keys[key].words[1], keys[key].words[0],
                             scan_quote(&start).text);
    } else if (!scan_number(scan, &value) || value == 0 || is_letter(*scan->at)) {
        return fault_set(fault, FAULT_BAD_RULES, place, "%s is a number from 1, not '%s'",
                         keys[key].name, scan_quote(&start).text);
    } else if (value > keys[key].most) {
        return fault_set(fault, FAULT_LIMIT, place, key == KEY_PITS ? OVER_PITS : OVER_STONES);
    }
    if (rules_state(rules, key) && rules->value[key] != value)
        return fault_set(fault, FAULT_BAD_RULES, place, "%s is given two values", keys[key].name);
    rules_put(rules, key, value);
    return true;
}

static bool scan_size(Scan *scan, Rules *rules, Fault *fault) {
    scan_blanks(scan);
    if (!scan_value(scan, KEY_PITS, rules, fault))
        return false;
    if (!scan_spaced(scan, ','))
        return scan_expected(scan, fault, "a comma, as in kalah(6,4)");
    if (!scan_value(scan, KEY_STONES, rules, fault))
        return false;
    scan_blanks(scan);
    return scan_char(scan, ')') || scan_expected(scan, fault, "')', as in kalah(6,4)");
}

/* Takes ",KEY=VALUE" if that comes next. Any other comma belongs to what follows the rules. */
static bool scan_key(Scan *scan, Rules *rules, Fault *fault) {
    Scan ahead = *scan;
    if (!scan_spaced(&ahead, ','))
        return false;
    Place place = scan_place(&ahead);
    Nearest nearest = {.typed = ahead.at, .length = scan_name_length(&ahead)};
    ahead.at += nearest.length;
    if (!scan_spaced(&ahead, '='))
        return false;
    *scan = ahead;
    for (RuleKey key = 0; key < KEY_COUNT; key++) {
        if (!text_is(nearest.typed, nearest.length, keys[key].name))
            continue;
        if (!rule_key_applies(rules->set, key))
            return fault_set(fault, FAULT_BAD_RULES, place, "the key %s means nothing for %s",
                             keys[key].name, rules->set->name);
        return scan_value(scan, key, rules, fault);
    }
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        nearest_offer(&nearest, keys[key].name);
    return fault_set(fault, FAULT_BAD_RULES, place, "unknown rule key '%s'; did you mean '%s'?",
                     quote(nearest.typed, nearest.length).text, nearest.word);
}

bool rules_scan(Scan *scan, Rules *rules, Fault *fault) {
    Place place = scan_place(scan);
    const RuleSet *set = rule_set_at(scan);
    if (!set)
        return fault_set(fault, FAULT_BAD_RULES, place, "unknown rule set '%s'; did you mean '%s'?",
                         scan_quote(scan).text,
                         rule_set_nearest(scan->at, scan_name_length(scan)).word);
    *rules = rules_of(set);
    scan->at += strlen(set->name);
    if (scan_char(scan, '(') && !scan_size(scan, rules, fault))
        return false;
    while (scan_key(scan, rules, fault))
        continue;
    return fault->code == FAULT_NONE &&
           (rules_fit(rules) || fault_set(fault, FAULT_LIMIT, place, OVER_STONES));
}

bool rules_parse(const char *text, Place place, Rules *rules, Fault *fault) {
    Scan scan = scan_string(text, place);
    scan_blanks(&scan);
    if (!rules_scan(&scan, rules, fault))
        return false;
    while (is_space(*scan.at))
        scan.at++;
    return scan_done(&scan) || fault_set(fault, FAULT_BAD_RULES, scan_place(&scan),
                                         "expected ,KEY=VALUE after the rule set, found '%s'",
                                         quote_string(scan.at).text);
}

RulesText rules_text(const Rules *rules) {
    RulesText result;
    size_t used = strlen(rules->set->name);
    memcpy(result.text, rules->set->name, used + 1);
    for (RuleKey key = 0; key < KEY_COUNT; key++) {
        unsigned value = rules->value[key];
        if (value == rules->set->defaults[key])
            continue;
        char *end = result.text + used;
        size_t room = sizeof result.text - used;
        used += (size_t)(keys[key].words[0]
                             ? snprintf(end, room, ",%s=%s", keys[key].name, keys[key].words[value])
                             : snprintf(end, room, ",%s=%u", keys[key].name, value));
    }
    return result;
}
