#include "select/query.h"

#include <stdio.h>
#include <stdlib.h>

#include "format/pgn/pgn.h"
#include "select/occasion.h"
#include "select/reaches.h"

static void test_free(Test *test) {
    free(test->key);
    glob_release(&test->glob);
    opening_free(&test->opening);
}

void query_free(Query *query) {
    for (uint32_t i = 0; i < query->test_count; i++)
        test_free(&query->tests[i]);
    free(query->tests);
    names_free(&query->names);
    seen_free(&query->seen);
    keyset_free(&query->history);
}

/* Takes the test, with a copy of any tag's name; if that fails, the test is freed. */
static bool add_test(Query *query, Test *test, const char *key, size_t length, Fault *fault) {
    Test *tests = array_room(query->tests, query->test_count, &query->test_capacity, sizeof *tests);
    if (tests)
        query->tests = tests;
    test->key = strndup(key, length);
    if (!tests || !test->key) {
        test_free(test);
        return fault_no_memory(fault, (Place){0});
    }
    const RosterTag *usual = roster_find(key, length);
    test->of_round = text_is(key, length, "round");
    test->of_player |= text_choice(usual ? usual->model : test->key, "bottom|top") >= 0;
    tests[query->test_count++] = *test;
    return true;
}

static Quantity quantity_in_tag(const char *text, bool of_round) {
    double round = of_round ? round_tag_of(text).number : 0;
    return round > 0 ? (Quantity){.number = {true, round, round}} : quantity_of(text);
}

static bool add_comparison(Query *query, const char *key, size_t length, Fault *fault) {
    const char *sign = key + length;
    bool or_equal = sign[1] == '=';
    const char *bound = sign + 1 + or_equal;
    while (length > 1 && is_blank(key[length - 1]))
        length--;
    Test test = {.kind = TEST_COMPARISON,
                 .bound = quantity_in_tag(bound, text_is(key, length, "round"))};
    test.relation = *sign == '<' ? (or_equal ? AT_MOST : LESS) : (or_equal ? AT_LEAST : MORE);
    if (!test.bound.number.known && !test.bound.date.known)
        return fault_set(fault, FAULT_SYNTAX, (Place){0},
                         "expected a number or a date such as 2025-01-31 after %.*s, found '%s'",
                         1 + or_equal, sign, quote_string(bound).text);
    return add_test(query, &test, key, length, fault);
}

bool query_add_tag(Query *query, const char *text, Fault *fault) {
    size_t length = strcspn(text, "=<>");
    if (length == 0 || text[length] == '\0')
        return fault_set(fault, FAULT_SYNTAX, (Place){0},
                         "expected KEY=PATTERN, or a comparison such as KEY>=1500, found '%s'",
                         quote_string(text).text);
    if (text[length] != '=')
        return add_comparison(query, text, length, fault);
    Test test = {.kind = TEST_TAG};
    return glob_prepare(&test.glob, text + length + 1, fault) &&
           add_test(query, &test, text, length, fault);
}

bool query_add_player(Query *query, TestKind kind, const char *text, Fault *fault) {
    Test test = {.kind = kind, .of_player = true};
    return glob_prepare(&test.glob, text, fault) && add_test(query, &test, "", 0, fault);
}

bool query_add_opening(Query *query, const char *text, Fault *fault) {
    Test test = {.kind = TEST_OPENING};
    return opening_parse(&test.opening, text, fault) && add_test(query, &test, "", 0, fault);
}

bool query_add_position(Query *query, const char *text, Fault *fault) {
    if (query->watch.count == MAX_PATTERNS)
        return fault_set(fault, FAULT_LIMIT, (Place){0}, "it can be given %d times at most",
                         MAX_PATTERNS);
    Pattern pattern = {0};
    if (!pattern_parse(&pattern, text, fault))
        return false;
    watch_add(&query->watch, &pattern);
    /* The verdict that is there now knows nothing of this position. */
    query->watched = NULL;
    return true;
}

void query_watch(Query *query, Referee *referee, Verdict *verdict) {
    if (query->watch.count == 0)
        return;
    referee->watch = &query->watch;
    if (verdict->has_start)
        verdict->reached = watch_replay(&query->watch, verdict, &query->history);
    query->watcher = referee;
    query->watched = keyset_failed(&query->history) ? NULL : verdict;
}

static bool reaches_all(Query *query, const Verdict *verdict) {
    unsigned all = (1U << query->watch.count) - 1;
    if (verdict == query->watched && query->watcher->watch == &query->watch)
        return verdict->reached == all;
    unsigned reached = watch_replay(&query->watch, verdict, &query->history);
    query->failed |= keyset_failed(&query->history);
    return reached == all;
}

static bool comparison_passes(Query *query, Test *test, const Record *record, const char *value) {
    Quantity quantity = quantity_in_tag(value, test->of_round);
    Answer answer = quantity_is(&quantity, test->relation, &test->bound);
    if (answer == CANNOT_TELL && !test->noted && tag_has_value(value) && query->tell) {
        char note[2 * sizeof(Quote) + 128];
        (void)snprintf(note, sizeof note,
                       "%s '%s' cannot be compared with that %s, so this game and any like it "
                       "fail the test",
                       quote_string(test->key).text, quote_string(value).text,
                       test->bound.date.known && !test->bound.number.known ? "date" : "number");
        query->tell(query->tell_context, record->place.line, record->place.column, note);
        test->noted = true;
    }
    return answer == HOLDS;
}

static bool round_matches(Query *query, Test *test, const char *value) {
    char digits[16];
    uint32_t number = round_tag_of(value).number;
    (void)snprintf(digits, sizeof digits, "%u", number);
    return number > 0 && glob_matches(&test->glob, digits, &query->failed);
}

static bool alias_matches(Query *query, Test *test, const char *value) {
    Names *names = &query->names;
    uint32_t name;
    query->failed |= !names_add(names, value, &name);
    while (name != NO_NAME && !glob_matches(&test->glob, names_shown(names, name), &query->failed))
        name = names->aliases[name].next;
    return name != NO_NAME;
}

static bool value_passes(Query *query, Test *test, const Record *record, const char *value) {
    if (!value)
        return false;
    if (test->kind == TEST_COMPARISON)
        return comparison_passes(query, test, record, value);
    return glob_matches(&test->glob, value, &query->failed) ||
           (test->of_round && round_matches(query, test, value)) ||
           (test->of_player && query->has_aliases && alias_matches(query, test, value));
}

/* People know the tags by the names in their files, some of which are no tags in the model. */
static bool tag_passes(Query *query, Test *test, const Verdict *verdict) {
    const Record *record = verdict->record;
    size_t length = strlen(test->key);
    for (uint32_t i = 0; i < record->tag_names.count; i++)
        if (text_is(test->key, length, keyset_key(&record->tag_names, i)) &&
            value_passes(query, test, record, record_text(record, record->tag_values[i])))
            return true;
    const RosterTag *usual = roster_find(test->key, length);
    if (usual)
        return value_passes(query, test, record, record_tag(record, usual->model));
    SpecialTag special = special_tag(test->key, length);
    if (special == TAG_VARIANT)
        return value_passes(query, test, record, variant_text(&verdict->rules).text);
    return special == TAG_RESULT &&
           value_passes(query, test, record,
                        result_text(verdict, record->notation == NOTATION_LETTERS).text);
}

static bool player_passes(Query *query, Test *test, const Verdict *verdict, Side side) {
    Fortune fortune = game_fortune(verdict->outcome, side);
    return (test->kind == TEST_PLAYER || fortune == (test->kind == TEST_WON_BY ? WIN : LOSS)) &&
           value_passes(query, test, verdict->record, game_player(verdict->record, side));
}

static bool test_passes(Query *query, Test *test, const Verdict *verdict) {
    switch (test->kind) {
    case TEST_TAG:
    case TEST_COMPARISON:
        return tag_passes(query, test, verdict);
    case TEST_OPENING:
        return opening_match(&test->opening, verdict) > 0;
    default:
        return player_passes(query, test, verdict, BOTTOM) ||
               player_passes(query, test, verdict, TOP);
    }
}

static bool passes_all(Query *query, const Verdict *verdict) {
    if (verdict->length < query->least_moves || verdict->length > query->most_moves ||
        (query->finished && !verdict->ending) ||
        (query->winner != NO_OUTCOME && query->winner != verdict->outcome) ||
        (query->watch.count > 0 && !reaches_all(query, verdict)))
        return false;
    for (uint32_t i = 0; i < query->test_count; i++)
        if (!test_passes(query, &query->tests[i], verdict))
            return false;
    KeyStatus status = query->unique ? seen_add(&query->seen, &query->names, verdict) : KEY_ADDED;
    query->failed |= status == KEY_NO_MEMORY;
    return status == KEY_ADDED;
}

bool query_selects(Query *query, const Verdict *verdict) {
    return passes_all(query, verdict) != query->invert;
}
