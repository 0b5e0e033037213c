#include "select/facts.h"

#include "format/pgn/pgn.h"

void game_identity(const Verdict *verdict, uint32_t moves, Buffer *key) {
    /* The start stands for the keys that only say what it is. */
    static const RuleKey of_the_start[] = {KEY_PITS, KEY_STONES, KEY_LAYOUT, KEY_FIRST};
    Rules usual = rules_of(verdict->rules.set);
    Rules rules = verdict->rules;
    Position start;
    for (size_t i = 0; i < COUNT_OF(of_the_start); i++)
        rules_copy_key(&rules, &usual, of_the_start[i]);
    rules_start(&usual, verdict->start.turn, &start);
    bool same_rules = rules_equal(&rules, &usual);
    bool same_start = position_equal(&start, &verdict->start);
    const char head[] = {(char)(rules.set - rule_sets),
                         (char)(start.turn + 2 * same_rules + 4 * same_start)};
    buffer_clear(key);
    buffer_add(key, head, sizeof head);
    buffer_add(key, (const char *)rules.value, same_rules ? 0 : sizeof rules.value);
    buffer_add(key, (const char *)&rules.makes, same_rules ? 0 : sizeof rules.makes);
    buffer_add(key, (const char *)&verdict->start, same_start ? 0 : sizeof start);
    buffer_add(key, (const char *)verdict_line(verdict, MAIN_LINE), moves * sizeof(Move));
}

const char *game_tag(const Record *record, const char *model) {
    const char *value = record_tag(record, model);
    for (uint32_t i = 0; !value && i < record->tag_names.count; i++) {
        const char *key = keyset_key(&record->tag_names, i);
        const RosterTag *usual = roster_find(key, strlen(key));
        if (usual ? strcmp(usual->model, model) == 0 : text_is(key, strlen(key), model))
            value = record_text(record, record->tag_values[i]);
    }
    return value;
}
