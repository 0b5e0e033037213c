#include "select/facts.h"

#include "catalog/rules_text.h"
#include "format/pgn/pgn.h"

/* Most moves are only a pit, and take a byte. Any other follows a byte that is no pit. */
static void add_moves(Buffer *key, const Verdict *verdict, uint32_t count) {
    const Move *moves = verdict_line(verdict, MAIN_LINE);
    char *const start = buffer_room(key, count * (1 + sizeof(Move)));
    char *out = start;
    for (const Move *move = moves; start && move < moves + count; move++) {
        if (move_is_plain(*move)) {
            *out++ = (char)move_pit(*move);
            continue;
        }
        *out++ = (char)NO_HOLE;
        memcpy(out, move, sizeof *move);
        out += sizeof *move;
    }
    key->length += (size_t)(out - start);
}

void game_identity(const Verdict *verdict, uint32_t moves, Buffer *key) {
    /* The start stands for the keys that only say what it is. A match refills its pits too. */
    static const RuleKey of_the_start[] = {KEY_PITS, KEY_STONES, KEY_LAYOUT, KEY_FIRST};
    Rules usual = rules_of(verdict->rules.set);
    Rules rules = verdict->rules;
    Position start;
    for (size_t i = 0; i < COUNT_OF(of_the_start); i++)
        if (of_the_start[i] != KEY_STONES || !rules.value[KEY_ROUNDS])
            rules_copy_key(&rules, &usual, of_the_start[i]);
    rules_start(&usual, verdict->start.turn, &start);
    bool same_rules = rules_equal(&rules, &usual);
    bool same_start = position_equal(&start, &verdict->start);
    const char head[] = {(char)(rules.set - rule_sets),
                         (char)(start.turn + 2 * same_rules + 4 * same_start)};
    buffer_clear(key);
    buffer_add(key, head, sizeof head);
    if (!same_rules) {
        buffer_text(key, rules_text(&rules).text);
        buffer_char(key, '\0');
    }
    buffer_add(key, (const char *)&verdict->start, same_start ? 0 : sizeof start);
    add_moves(key, verdict, moves);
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
