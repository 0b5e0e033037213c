#include "catalog/rules_text.h"

#include <stdio.h>
#include <utf8proc.h>

#include "rules/mixes.h"

/* The length of `name` if it stands at `at` as a whole word, and else 0. */
static size_t name_at(const char *at, const char *name) {
    size_t length = 0;
    while (name[length] && to_lower(at[length]) == name[length])
        length++;
    return name[length] || is_name_character(at[length]) ? 0 : length;
}

/* The word at the cursor, in small letters and without its accents; "" if it is too long. */
typedef struct Name {
    char text[32];
    size_t typed; /* its length in the input */
} Name;

static Name plain_name(const Scan *scan) {
    Name name = {{0}, 0};
    size_t length = 0;
    for (const char *at = scan->at; at < scan->end; name.typed = (size_t)(at - scan->at)) {
        utf8proc_int32_t parts[4] = {(unsigned char)to_lower(*at)};
        utf8proc_ssize_t count = 1;
        if ((unsigned char)*at < 0x80)
            at++;
        else
            count = utf8proc_decompose_char(
                (utf8proc_int32_t)utf8_next(&at, scan->end), parts, COUNT_OF(parts),
                UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK, NULL);
        /* A letter that is taken apart comes first. An accent of its own leaves nothing. */
        if (count != 0 && (parts[0] >= 0x80 || !is_name_character((char)parts[0])))
            break;
        if (length + 1 == sizeof name.text)
            return (Name){{0}, 0};
        if (count != 0)
            name.text[length++] = (char)parts[0];
    }
    return name;
}

static const RuleSet *rule_set_named(const char *name) {
    for (const RuleSet *set = rule_sets; set < rule_sets + rule_set_count; set++) {
        if (*set->name == *name && strcmp(set->name, name) == 0)
            return set;
        for (const char *const *other = set->other_names; *other; other++)
            if (**other == *name && strcmp(*other, name) == 0)
                return set;
    }
    return NULL;
}

const RuleSet *rule_set_at(const Scan *scan) {
    return is_digit(*scan->at) || scan_done(scan) || is_digit(scan->at[1])
               ? NULL
               : rule_set_named(plain_name(scan).text);
}

const char *rule_sets_meant(const Scan *scan) {
    static const char *const vague[][2] = {
        {"mancala", "kalah (most shop-bought boards and apps), avalanche, oware or mangala"},
        {"awari", "oware, wari or crause-awari"},
    };
    Name name = plain_name(scan);
    for (size_t i = 0; i < COUNT_OF(vague); i++)
        if (strcmp(name.text, vague[i][0]) == 0)
            return vague[i][1];
    return NULL;
}

Nearest rule_set_nearest(const char *name, size_t length) {
    Nearest nearest = {.typed = name, .length = length, .distance = SIZE_MAX};
    for (const RuleSet *set = rule_sets; set < rule_sets + rule_set_count; set++) {
        nearest_offer(&nearest, set->name);
        for (const char *const *other = set->other_names; *other; other++)
            nearest_offer(&nearest, *other);
    }
    return nearest;
}

/* Whether what is too much for a key is so by the limits of a record, and not by its meaning. */
static bool is_bounded_by_limit(RuleKey key) {
    return key == KEY_PITS || rule_keys[key].most == MAX_STONES;
}

static bool refuse_value(Scan scan, RuleKey key, Fault *fault) {
    const KeyInfo *info = &rule_keys[key];
    fault_set(fault, FAULT_BAD_RULES, scan_place(&scan), "%s is ", info->name);
    for (const char *const *word = info->words; *word; word++)
        fault_append(fault, "%s%s", *word,
                     !word[1]                ? (info->most ? " or " : "")
                     : word[2] || info->most ? ", "
                                             : " or ");
    if (key_is_list(key))
        fault_append(fault, "a list of up to %d counts from %u to %u, such as 2/3", 2 * MAX_PITS,
                     info->least, info->most);
    else if (info->most)
        fault_append(fault,
                     is_bounded_by_limit(key) ? "a number from %u" : "a number from %u to %u",
                     info->least, info->most);
    fault_append(fault, ", not '%s'", scan_quote(&scan).text);
    return false;
}

/* YAML and JSON have their own words for yes and no. */
static bool scan_key_word(Scan *scan, RuleKey key, Rules *found) {
    for (uint16_t value = 0; rule_keys[key].words[value]; value++) {
        const char *word = rule_keys[key].words[value];
        size_t length = name_at(scan->at, word);
        if (!length && (strcmp(word, "yes") == 0 || strcmp(word, "no") == 0))
            length = name_at(scan->at, *word == 'y' ? "true" : "false");
        if (length) {
            scan->at += length;
            found->value[key] = value;
            return true;
        }
    }
    return false;
}

static bool scan_key_numbers(Scan *scan, RuleKey key, Rules *found, Fault *fault) {
    const KeyInfo *info = &rule_keys[key];
    Scan start = *scan;
    int count = 0;
    do {
        unsigned number;
        if (!info->most || !scan_number(scan, &number) || number < info->least ||
            is_letter(*scan->at) || count == 2 * MAX_PITS ||
            (!is_bounded_by_limit(key) && number > info->most))
            return refuse_value(start, key, fault);
        if (number > info->most)
            return fault_set(fault, FAULT_LIMIT, scan_place(&start),
                             key == KEY_PITS ? OVER_PITS : OVER_STONES);
        found->layout[count++] = (uint16_t)number;
        found->makes |= key == KEY_MAKES ? UINT64_C(1) << number : 0;
        found->reverse |= key == KEY_REVERSE ? UINT64_C(1) << number : 0;
        found->value[key] = (uint16_t)(key == KEY_MAKES     ? MAKES_LIST
                                       : key == KEY_REVERSE ? REVERSE_LIST
                                       : key == KEY_LAYOUT  ? (unsigned)count
                                                            : number);
    } while (key_is_list(key) && scan_char(scan, '/'));
    return true;
}

bool rules_scan_value(Scan *scan, RuleKey key, Rules *rules, Fault *fault) {
    Place place = scan_place(scan);
    Rules found = {0};
    if (!scan_key_word(scan, key, &found) && !scan_key_numbers(scan, key, &found, fault))
        return false;
    if (rules_state(rules, key) && !rules_agree(rules, &found, key))
        return fault_set(fault, FAULT_BAD_RULES, place, "%s is given two values",
                         rule_keys[key].name);
    rules_copy_key(rules, &found, key);
    rules->stated |= UINT64_C(1) << key;
    return true;
}

static bool scan_size(Scan *scan, Rules *rules, Fault *fault) {
    scan_blanks(scan);
    if (!rules_scan_value(scan, KEY_PITS, rules, fault))
        return false;
    if (!scan_spaced(scan, ','))
        return scan_expected(scan, fault, "a comma, as in kalah(6,4)");
    if (!rules_scan_value(scan, KEY_STONES, rules, fault))
        return false;
    scan_blanks(scan);
    return scan_char(scan, ')') || scan_expected(scan, fault, "')', as in kalah(6,4)");
}

RuleKey rule_key_named(const char *name, size_t length, Place place, Fault *fault) {
    Nearest nearest = {.typed = name, .length = length};
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        if (text_is(name, length, rule_keys[key].name))
            return key;
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        nearest_offer(&nearest, rule_keys[key].name);
    fault_set(fault, FAULT_BAD_RULES, place, "unknown rule key '%s'%s", quote(name, length).text,
              nearest.word ? nearest_suggest(&nearest, "").text : "; mancala-rules(7) lists them");
    return KEY_COUNT;
}

/* Takes ",KEY=VALUE" if that comes next. Any other comma belongs to what follows the rules. */
static bool scan_key(Scan *scan, Rules *rules, Place places[KEY_COUNT], Fault *fault) {
    Scan ahead = *scan;
    if (!scan_spaced(&ahead, ','))
        return false;
    Place place = scan_place(&ahead);
    const char *name = ahead.at;
    size_t length = scan_name_length(&ahead);
    ahead.at += length;
    if (!scan_spaced(&ahead, '='))
        return false;
    *scan = ahead;
    RuleKey key = rule_key_named(name, length, place, fault);
    if (key == KEY_COUNT)
        return false;
    places[key] = place;
    return rules_scan_value(scan, key, rules, fault);
}

bool rules_scan_name(Scan *scan, Rules *rules, Fault *fault) {
    const RuleSet *set = rule_set_at(scan);
    if (!set && rule_sets_meant(scan))
        return fault_set(
            fault, FAULT_BAD_RULES, scan_place(scan),
            "'%s' means different games to different people; did you mean %s? mancala-convert --describe tells each",
            quote(scan->at, plain_name(scan).typed).text, rule_sets_meant(scan));
    if (!set) {
        Nearest nearest = rule_set_nearest(scan->at, scan_name_length(scan));
        return fault_set(fault, FAULT_BAD_RULES, scan_place(scan), "unknown rule set '%s'%s",
                         scan_quote(scan).text,
                         nearest.word ? nearest_suggest(&nearest, "").text
                                      : "; mancala-convert --list shows them all");
    }
    *rules = rules_of(set);
    scan->at += plain_name(scan).typed;
    return true;
}

bool rules_check_mix(const Rules *rules, Place place, const Place *places, Fault *fault) {
    Clash clash = rules_clash(rules);
    if (clash.key == KEY_COUNT || !fault)
        return clash.key == KEY_COUNT;
    RuleKey blamed = rules_state(rules, clash.key) ? clash.key : clash.other;
    fault_set(fault, FAULT_BAD_RULES, places && rules_state(rules, blamed) ? places[blamed] : place,
              "%s=%s ", rule_keys[clash.key].name, rules_value_text(rules, clash.key).text);
    if (clash.reason)
        fault_append(fault, "%s", clash.reason);
    else
        fault_append(fault, "does not go with %s=%s", rule_keys[clash.other].name,
                     rules_value_text(rules, clash.other).text);
    return false;
}

bool rules_finish(Rules *rules, Place place, const Place places[KEY_COUNT], Fault *fault) {
    const uint16_t *keys = rules->value;
    if (!rules->stated)
        return true;
    if (keys[KEY_ROWS] != rules->set->rules.value[KEY_ROWS] && rules->set != &rule_sets[CUSTOM])
        return fault_set(
            fault, FAULT_BAD_RULES, places[KEY_ROWS],
            "the keys of %s are not for %s rows; begin from custom, or from a game that has that many",
            rules->set->name, keys[KEY_ROWS] ? "four" : "two");
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        if (rules_state(rules, key) && !key_applies(keys, key))
            return fault_set(fault, FAULT_BAD_RULES, places[key],
                             "the key %s means nothing for %s: it needs %s", rule_keys[key].name,
                             rules->set->name,
                             key_fits_rows(keys, key) ? rule_keys[key].needs
                             : keys[KEY_ROWS]         ? "rows=2"
                                                      : "rows=4");
    rules_tidy(rules);
    return rules_check_mix(rules, place, places, fault) &&
           (rules_stones(rules) <= MAX_STONES || fault_set(fault, FAULT_LIMIT, place, OVER_STONES));
}

bool rules_scan(Scan *scan, Rules *rules, Fault *fault) {
    Place place = scan_place(scan);
    Place places[KEY_COUNT] = {[KEY_PITS] = place};
    if (!rules_scan_name(scan, rules, fault) ||
        (scan_char(scan, '(') && !scan_size(scan, rules, fault)))
        return false;
    while (scan_key(scan, rules, places, fault))
        continue;
    return fault->code == FAULT_NONE && rules_finish(rules, place, places, fault);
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

static void append(RulesText *out, const char *before, const char *text) {
    size_t used = strlen(out->text);
    size_t lengths[2] = {strlen(before), strlen(text)};
    if (used + lengths[0] + lengths[1] < sizeof out->text) {
        memcpy(out->text + used, before, lengths[0]);
        memcpy(out->text + used + lengths[0], text, lengths[1] + 1);
    }
}

static void append_number(RulesText *out, unsigned number) {
    char digits[12];
    (void)snprintf(digits, sizeof digits, "%u", number);
    append(out, *out->text ? "/" : "", digits);
}

RulesText rules_value_text(const Rules *rules, RuleKey key) {
    RulesText out;
    unsigned value = rules->value[key];
    *out.text = '\0';
    if (key == KEY_LAYOUT && value > 0) {
        for (unsigned i = 0; i < value; i++)
            append_number(&out, rules->layout[i]);
    } else if (key == KEY_MAKES && value == MAKES_LIST) {
        for (unsigned count = 1; count <= MOST_MADE; count++)
            if (rules_make(rules, count))
                append_number(&out, count);
    } else if (key == KEY_REVERSE && value == REVERSE_LIST) {
        FOR_EACH_PIT (number, rules->reverse)
            append_number(&out, number);
    } else if (rule_keys[key].words[0]) {
        append(&out, "", rule_keys[key].words[value]);
    } else {
        append_number(&out, value ? value : rule_keys[key].least);
    }
    return out;
}

RulesText rules_text(const Rules *rules) {
    RulesText out;
    Rules usual = rules_of(rules->set);
    memcpy(out.text, rules->set->name, strlen(rules->set->name) + 1);
    if (rules_equal(rules, &usual))
        return out;
    /* Stones that are written say by themselves that the name's layout is gone. */
    bool unlaid = usual.value[KEY_LAYOUT] && !rules->value[KEY_LAYOUT];
    for (RuleKey key = 0; key < KEY_COUNT; key++) {
        if (unlaid && (key == KEY_STONES || key == KEY_LAYOUT)
                ? key == KEY_LAYOUT
                : rules_agree(rules, &usual, key) || !key_applies(rules->value, key))
            continue;
        append(&out, ",", rule_keys[key].name);
        append(&out, "=", rules_value_text(rules, key).text);
    }
    return out;
}
