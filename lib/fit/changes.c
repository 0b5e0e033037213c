#include "fit/changes.h"

#include <stdio.h>

#include "base/keyset.h"
#include "catalog/rules_text.h"

typedef struct Listing {
    RuleKey key;
    KeySet values; /* of that key so far, as they are written */
    Buffer *changes;
} Listing;

/* Values are offered as text, so that only the reader of rules need know what a key takes. */
static bool offer(Listing *listing, const char *text) {
    Scan scan = scan_string(text, (Place){0});
    KeyChange change = {.key = listing->key};
    if (!rules_scan_value(&scan, change.key, &change.from, &(Fault){0}) || !scan_done(&scan))
        return false;
    /* A layout of one count is the key stones over again. */
    if (change.key == KEY_LAYOUT && change.from.value[KEY_LAYOUT] == 1)
        return false;
    RulesText value = rules_value_text(&change.from, change.key);
    if (keyset_add(&listing->values, value.text, strlen(value.text), NULL) == KEY_ADDED)
        buffer_add(listing->changes, (const char *)&change, sizeof change);
    return true;
}

static void offer_lists(Listing *listing) {
    char text[40];
    for (int a = 0; a <= LARGEST_IN_LIST; a++) {
        for (int b = 0; b <= LARGEST_IN_LIST; b++) {
            (void)snprintf(text, sizeof text, "%d/%d", a, b);
            if (a == b || !offer(listing, text))
                continue;
            for (int c = b + 1; a < b && c <= LARGEST_IN_LIST; c++) {
                (void)snprintf(text, sizeof text, "%d/%d/%d", a, b, c);
                offer(listing, text);
            }
        }
    }
}

static void offer_numbers(Listing *listing) {
    for (int number = 0; number <= LARGEST_NUMBER; number++) {
        char text[16];
        (void)snprintf(text, sizeof text, "%d", number);
        offer(listing, text);
    }
    offer_lists(listing);
    for (size_t i = 0; i < rule_set_count; i++)
        offer(listing, rules_value_text(&rule_sets[i].rules, listing->key).text);
}

void changes_list(Buffer *changes) {
    Listing listing = {.changes = changes};
    for (; listing.key < KEY_COUNT; listing.key++) {
        keyset_truncate(&listing.values, 0);
        for (const char *const *word = rule_keys[listing.key].words; *word; word++)
            offer(&listing, *word);
        if (rule_keys[listing.key].most)
            offer_numbers(&listing);
    }
    changes->failed |= keyset_failed(&listing.values);
    keyset_free(&listing.values);
}

bool change_make(const KeyChange *change, Rules *rules) {
    static const Place nowhere[KEY_COUNT];
    Fault fault;
    if (rules_state(rules, change->key) || rules_agree(rules, &change->from, change->key))
        return false;
    rules_copy_key(rules, &change->from, change->key);
    rules->stated |= change->from.stated;
    fault_clear(&fault);
    return rules_finish(rules, *nowhere, nowhere, &fault);
}
