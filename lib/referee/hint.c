#include "referee/hint.h"

#include "catalog/rules_text.h"

/* Starts with more stones a pit than this are tried only if a final position suggests them. */
enum { MOST_STONES_TRIED = 12 };

bool fault_depends_on_rules(FaultCode code) {
    return code >= FAULT_BAD_POSITION && code <= FAULT_WRONG_RESULT;
}

static bool try_key(Referee *referee, Record *record, const Rules *tried, RuleKey key,
                    unsigned value, Rules *found) {
    if (value == tried->value[key] || !rule_key_applies(tried->set, key) ||
        (record->named.set && rules_state(&record->named, key)))
        return false;
    *found = *tried;
    rules_put(found, key, value);
    return referee_accepts(referee, record, found);
}

/* Tries the sizes nearest the usual one first. */
static bool try_sizes(Referee *referee, Record *record, const Rules *tried, RuleKey key,
                      unsigned most, Rules *found) {
    unsigned usual = tried->value[key];
    for (unsigned step = 1; step < most; step++)
        if ((usual + step <= most && try_key(referee, record, tried, key, usual + step, found)) ||
            (step < usual && try_key(referee, record, tried, key, usual - step, found)))
            return true;
    return false;
}

static bool try_switches(Referee *referee, Record *record, const Rules *tried, Rules *found) {
    for (RuleKey key = KEY_TAKES_LAST; key < KEY_COUNT; key++)
        if (try_key(referee, record, tried, key, !tried->value[key], found))
            return true;
    return false;
}

static bool try_boards(Referee *referee, Record *record, const Rules *tried, Rules *found) {
    if (record->start.present)
        return try_key(referee, record, tried, KEY_PITS, record->start.position.pits, found);
    if (record->final.present) {
        const Position *final = &record->final.position;
        unsigned stones = (unsigned)position_total(final) / (2U * final->pits);
        return try_key(referee, record, tried, KEY_PITS, final->pits, found) ||
               (stones > 0 && try_key(referee, record, tried, KEY_STONES, stones, found));
    }
    return try_sizes(referee, record, tried, KEY_STONES, MOST_STONES_TRIED, found) ||
           try_sizes(referee, record, tried, KEY_PITS, MAX_PITS, found);
}

bool hint_find(Referee *referee, Record *record, const Rules *tried, Rules *found) {
    /* A format made for one game is good evidence of it, so its house rules come first. */
    bool implied = record->fallback != SAUYET && tried->set == &rule_sets[record->fallback];
    if (implied && try_switches(referee, record, tried, found))
        return true;
    for (size_t i = 0; !record->named.set && i < rule_set_count; i++) {
        *found = rules_of(&rule_sets[i]);
        if (referee_accepts(referee, record, found))
            return true;
    }
    return (!implied && try_switches(referee, record, tried, found)) ||
           try_boards(referee, record, tried, found);
}

bool hint_list(Referee *referee, Record *record, const Rules *tried, Buffer *out) {
    bool any = false;
    for (size_t i = 0; i < rule_set_count; i++) {
        Rules rules = rules_of(&rule_sets[i]);
        for (RuleKey key = 0; key < KEY_COUNT; key++)
            if (rules_state(tried, key) && rule_key_applies(rules.set, key))
                rules_put(&rules, key, tried->value[key]);
        if (!referee_accepts(referee, record, &rules))
            continue;
        buffer_printf(out, "%s%s", any ? " " : "", rules_text(&rules).text);
        any = true;
    }
    return any;
}
