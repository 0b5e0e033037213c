/* Aualé takes each letter from A to F for a move unless it is in braces or brackets, ends a
 * variation at the first ")", and fails on a comment before the first move or a hyphen in a tag's
 * name. It reads no Variant, so only a FEN moves it from oware's start, and nothing from its rules.
 */
#include <stdio.h>

#include "format/pgn/page.h"

typedef struct Trouble {
    const char *what;
    const char *strip;
} Trouble;

/* A comment with braces in it is written after a semicolon. */
static bool is_unbraced(const char *comment) {
    return strpbrk(comment, "{}") && strpbrk(comment, "ABCDEFabcdef");
}

static Trouble trouble_in_moves(const Record *record) {
    for (uint32_t number = 0; number <= record->variation_count; number++) {
        const Line *line = record_view(record, number);
        for (uint32_t i = 0; i < line->count; i++) {
            Note note = record_note(record, &line->moves[i]);
            const char *comment = record_text(record, note.comment);
            if (number != MAIN_LINE && note.first_variation)
                return (Trouble){"a variation inside another", "variations"};
            if (number != MAIN_LINE && strchr(comment, ')'))
                return (Trouble){"a bracket in a variation's comment", "comments"};
            if (is_unbraced(comment))
                return (Trouble){"a comment with braces in it", "comments"};
        }
    }
    return (Trouble){0};
}

static Trouble trouble_in_words(const Record *record) {
    const char *comment = record_text(record, record->comment);
    if (text_next_word(&comment) > 0)
        return (Trouble){"a comment before the first move", "comments"};
    comment = record_text(record, record->end_comment);
    if (text_next_word(&comment) > 0)
        return (Trouble){"a comment after the result", "comments"};
    return (Trouble){0};
}

static Trouble trouble_in_tags(const Record *record) {
    for (uint32_t i = 0; i < record->tag_names.count; i++) {
        const char *bracket = strchr(record_text(record, record->tag_values[i]), ']');
        if (bracket && strpbrk(bracket, "ABCDEFabcdef"))
            return (Trouble){"a bracket in a tag", "tags"};
        if (strchr(keyset_key(&record->tag_names, i), '-'))
            return (Trouble){"a hyphen in a tag's name", "tags"};
    }
    return (Trouble){0};
}

bool auale_knows_start(const Verdict *verdict) {
    Verdict as_oware = *verdict;
    as_oware.rules = rules_of(&rule_sets[OWARE]);
    return verdict_starts_as_usual(&as_oware, BOTTOM);
}

static bool knows_rules(const Verdict *verdict) {
    const Rules *oware = &rule_sets[OWARE].rules;
    for (RuleKey key = 0; key < KEY_COUNT; key++)
        if (key != KEY_STONES && key != KEY_LAYOUT && key != KEY_FIRST && key != KEY_CLOCKWISE &&
            !rules_agree(&verdict->rules, oware, key))
            return false;
    return verdict->start.geometry.pits == oware->value[KEY_PITS];
}

void auale_check(const Writing *writing, const Verdict *verdict) {
    const Record *record = verdict->record;
    /* It opens one game a file, so the rules of the rest need no note each. */
    if (writing->count == 0 && !knows_rules(verdict))
        writing_note(writing, record->place,
                     "Aual\u00E9 would misread this game, as it plays every file by oware's rules");
    Trouble troubles[] = {trouble_in_words(record), trouble_in_tags(record),
                          record->note_count ? trouble_in_moves(record) : (Trouble){0}};
    for (size_t i = 0; i < COUNT_OF(troubles); i++) {
        char note[160];
        if (!troubles[i].what)
            continue;
        (void)snprintf(note, sizeof note,
                       "Aual\u00E9 would misread %s; mancala-convert --strip %s leaves it out",
                       troubles[i].what, troubles[i].strip);
        writing_note(writing, record->place, note);
    }
}
