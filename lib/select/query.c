#include "select/query.h"

#include <fnmatch.h>
#include <stdlib.h>

#include "base/fold.h"
#include "catalog/rules_text.h"
#include "format/pgn/pgn.h"
#include "notation/positions.h"
#include "select/opening.h"

void query_free(Query *query) {
    for (uint32_t i = 0; i < query->test_count; i++) {
        free(query->tests[i].key);
        free(query->tests[i].text);
    }
    free(query->tests);
    keyset_free(&query->seen);
    buffer_free(&query->scratch);
}

static bool add_test(Query *query, TestKind kind, const char *key, size_t key_length,
                     const char *text, Fault *fault) {
    Test *tests = array_room(query->tests, query->test_count, &query->test_capacity, sizeof *tests);
    if (!tests)
        return fault_no_memory(fault, (Place){0});
    query->tests = tests;
    Test *test = &tests[query->test_count++];
    *test = (Test){kind, strndup(key, key_length), strdup(text)};
    return (test->key && test->text) || fault_no_memory(fault, (Place){0});
}

bool query_add_tag(Query *query, const char *text, Fault *fault) {
    size_t length = strcspn(text, "=");
    if (length == 0 || text[length] != '=')
        return fault_set(fault, FAULT_SYNTAX, (Place){0}, "expected KEY=PATTERN, found '%s'",
                         quote_string(text).text);
    return add_test(query, TEST_TAG, text, length, text_fold(&query->scratch, text + length + 1),
                    fault);
}

bool query_add_player(Query *query, const char *text, Fault *fault) {
    return add_test(query, TEST_PLAYER, "", 0, text_fold(&query->scratch, text), fault);
}

bool query_add_opening(Query *query, const char *text, Fault *fault) {
    return opening_parse(text, &query->scratch, fault) &&
           add_test(query, TEST_OPENING, "", 0, buffer_string(&query->scratch), fault);
}

/* Reads the position with each star as the digit `count`, and a star for the side as `side`. */
static bool parse_with(Query *query, const char *text, char count, Side side,
                       StatedPosition *stated, Fault *fault) {
    buffer_clear(&query->scratch);
    for (const char *at = text; *at; at++) {
        bool post_side = at == text && is_one_of(at[1], "|;");
        bool fen_side = at[1] == '\0' && at > text && at[-1] == '-';
        buffer_char(&query->scratch, (char)(*at != '*'  ? *at
                                            : post_side ? "BT"[side]
                                            : fen_side  ? "SN"[side]
                                                        : count));
    }
    return position_parse(scan_string(buffer_string(&query->scratch), (Place){0}), stated, fault);
}

/* Whatever differs between two readings of the stars is left open. */
bool query_add_position(Query *query, const char *text, Fault *fault) {
    StatedPosition one;
    StatedPosition other;
    if (query->watch.count == MAX_PATTERNS)
        return fault_set(fault, FAULT_LIMIT, (Place){0}, "it can be given %d times at most",
                         MAX_PATTERNS);
    for (const char *star = text; (star = strchr(star, '*')); star++)
        if (is_alnum(star[1]) || star[1] == '*' || (star > text && is_alnum(star[-1])))
            return fault_set(fault, FAULT_SYNTAX, (Place){0},
                             "a * stands for a whole count, not for a part of one");
    if (!parse_with(query, text, '0', BOTTOM, &one, fault) ||
        !parse_with(query, text, '1', TOP, &other, fault))
        return false;
    Pattern *pattern = &query->watch.patterns[query->watch.count++];
    pattern->position = one.position;
    if (one.position.turn != other.position.turn)
        pattern->position.turn = NO_SIDE;
    FOR_EACH_SIDE (side) {
        for (Hole hole = {side, 0}; hole.index <= STORE; hole.index++) {
            unsigned count = position_count(&one.position, hole);
            pattern->fixed[side][hole.index] =
                count == position_count(&other.position, hole) ? UINT8_MAX : 0;
            if (hole.index < STORE)
                pattern->low[side][hole.index] = (uint8_t)count;
        }
    }
    return true;
}

static bool glob_matches(Query *query, const char *pattern, const char *value) {
    return value && fnmatch(pattern, text_fold(&query->scratch, value), 0) == 0;
}

/* People know the tags by the names in their files, some of which are no tags in the model. */
static bool tag_matches(Query *query, const Test *test, const Verdict *verdict) {
    size_t length = strlen(test->key);
    for (uint32_t i = 0; i < verdict->record->tag_names.count; i++)
        if (text_is(test->key, length, keyset_key(&verdict->record->tag_names, i)) &&
            glob_matches(query, test->text,
                         record_text(verdict->record, verdict->record->tag_values[i])))
            return true;
    const RosterTag *usual = roster_find(test->key, length);
    if (usual)
        return glob_matches(query, test->text, record_tag(verdict->record, usual->model));
    SpecialTag special = special_tag(test->key, length);
    if (special == TAG_VARIANT)
        return glob_matches(query, test->text, variant_text(&verdict->rules).text);
    return special == TAG_RESULT &&
           glob_matches(query, test->text,
                        result_text(verdict, verdict->record->notation == NOTATION_LETTERS).text);
}

static bool test_passes(Query *query, const Test *test, const Verdict *verdict) {
    switch (test->kind) {
    case TEST_TAG:
        return tag_matches(query, test, verdict);
    case TEST_PLAYER:
        return glob_matches(query, test->text, record_tag(verdict->record, "bottom")) ||
               glob_matches(query, test->text, record_tag(verdict->record, "top"));
    default:
        return opening_matches(test->text, verdict);
    }
}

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

bool query_matches(Query *query, Verdict *verdict) {
    uint32_t moves = verdict->length;
    if (moves < query->least_moves || moves > query->most_moves ||
        (query->finished && !verdict->ending) ||
        (query->winner != NO_OUTCOME && query->winner != verdict->outcome) ||
        verdict->reached != (1U << query->watch.count) - 1)
        return false;
    for (uint32_t i = 0; i < query->test_count; i++)
        if (!test_passes(query, &query->tests[i], verdict))
            return false;
    if (!query->unique)
        return true;
    game_identity(verdict, moves, &query->scratch);
    KeyStatus status = query->scratch.failed ? KEY_NO_MEMORY
                                             : keyset_add(&query->seen, query->scratch.data,
                                                          query->scratch.length, NULL);
    return status == KEY_ADDED ||
           (status == KEY_NO_MEMORY && fault_no_memory(&verdict->fault, verdict->record->place));
}
