/* The public functions for the formats and rule sets, and the reading of their names in options. */
#include "api/api.h"
#include "catalog/describe.h"
#include "catalog/rules_map.h"
#include "catalog/rules_text.h"

const char *mancala_version(void) {
    return MANCALA_VERSION;
}

int api_choice(const char *value, const char *choices, MancalaFault *why) {
    int place = text_choice(value ? value : "", choices);
    if (place < 0)
        api_refuse(why, "it takes %s, not '%s'", choices, quote_string(value ? value : "").text);
    return place;
}

bool api_whole_number(const char *value, uint32_t least, uint32_t most, uint32_t *number,
                      MancalaFault *why) {
    Scan scan = scan_string(value ? value : "", (Place){0});
    const char *typed = scan.at;
    unsigned found;
    if (!scan_number(&scan, &found) || !scan_done(&scan) || found < least || found > most)
        return api_refuse(why, "it takes a whole number from %u to %u, not '%s'", least, most,
                          quote_string(typed).text);
    *number = found;
    return true;
}

bool api_notation(const char *value, Notation *notation, MancalaFault *why) {
    static const Notation notations[] = {NOTATION_POST, NOTATION_LETTERS, NOTATION_DIGITS};
    int choice = api_choice(value, "post|letters|digits", why);
    if (choice >= 0)
        *notation = notations[choice];
    return choice >= 0;
}

static unsigned traits_of(const Format *format) {
    return (format->read ? MANCALA_READS : 0) | (format_writes(format) ? MANCALA_WRITES : 0) |
           (format->is_drawing ? MANCALA_DRAWS : 0) |
           (format->keeps_notes ? MANCALA_KEEPS_COMMENTS : 0);
}

const Format *api_format(const char *value, unsigned traits, MancalaFault *why) {
    const char *name = value ? value : "";
    const Format *format = format_named(name);
    if (format && (traits_of(format) & traits) == traits)
        return format;
    Nearest nearest = {.typed = name, .length = strcspn(name, ":")};
    for (size_t i = 0; i < format_count; i++)
        if ((traits_of(formats[i]) & traits) == traits)
            nearest_offer(&nearest, formats[i]->name);
    if (format)
        api_refuse(why, "the format %s can only be %s", format->name,
                   format->read ? "read" : "written");
    else if (nearest.word && nearest.distance == 0 && format_named(nearest.word)->takes_numbering)
        api_refuse(why,
                   "%s takes the numbers of Bottom's and Top's first pits, as in %s:0,6, not '%s'",
                   nearest.word, nearest.word, quote_string(name).text);
    else
        api_refuse(why, "unknown format '%s'%s (mancala-convert --list shows them all)",
                   quote_string(name).text, nearest_suggest(&nearest, "").text);
    return NULL;
}

const char *mancala_format_name(size_t index) {
    return index < format_count ? formats[index]->name : NULL;
}

const char *mancala_format_summary(const char *format) {
    const Format *found = api_format(format, 0, NULL);
    return found ? found->summary : NULL;
}

unsigned mancala_format_traits(const char *format) {
    const Format *found = api_format(format, 0, NULL);
    return found ? traits_of(found) : 0;
}

const char *mancala_rules_name(size_t index) {
    return index < rule_set_count ? rule_sets[index].name : NULL;
}

int mancala_rules_popularity(const char *rules) {
    Rules parsed;
    return api_rules(rules, &parsed, NULL) ? (int)parsed.set->popularity : -1;
}

bool api_rules(const char *value, Rules *rules, MancalaFault *why) {
    Fault fault = {0};
    if (rules_parse(value ? value : "", (Place){0}, rules, &fault))
        return true;
    fault.place = (Place){0};
    return api_fail(why, &fault);
}

static char *tell_rules(const char *text, void (*tell)(Buffer *out, const Rules *rules),
                        MancalaFault *why) {
    Rules rules;
    Buffer out = {0};
    if (!api_rules(text, &rules, why))
        return NULL;
    tell(&out, &rules);
    return api_string(&out, why);
}

char *mancala_rules_summary(const char *rules, MancalaFault *why) {
    return tell_rules(rules, rules_sum_up, why);
}

char *mancala_rules_describe(const char *rules, MancalaFault *why) {
    return tell_rules(rules, rules_describe, why);
}

/* A key that was stated is kept even at its usual value, as it then binds the records. */
static void spell_stated(Buffer *out, const Rules *rules) {
    buffer_text(out, rules->set->name);
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        if (rules_state(rules, key))
            buffer_printf(out, ",%s=%s", rule_keys[key].name, rules_value_text(rules, key).text);
}

char *mancala_rules_load(const char *rules, MancalaFault *why) {
    const char *dot = rules ? strrchr(rules, '.') : NULL;
    if (!dot || text_choice(dot, ".yaml|.yml") < 0)
        return tell_rules(rules, spell_stated, why);
    Rules loaded;
    Fault fault = {0};
    Buffer out = {0};
    if (!rules_from_file(rules, &loaded, &fault)) {
        api_fail(why, &fault);
        return NULL;
    }
    spell_stated(&out, &loaded);
    return api_string(&out, why);
}
