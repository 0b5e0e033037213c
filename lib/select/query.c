#include "select/query.h"

#include <stdlib.h>

#include "format/pgn/pgn.h"
#include "select/facts.h"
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
    keyset_free(&query->seen);
    keyset_free(&query->history);
    buffer_free(&query->scratch);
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
    tests[query->test_count++] = *test;
    return true;
}

static bool add_comparison(Query *query, const char *key, size_t length, Fault *fault) {
    const char *sign = key + length;
    bool or_equal = sign[1] == '=';
    const char *bound = sign + 1 + or_equal;
    Test test = {.kind = TEST_COMPARISON, .bound = quantity_of(bound)};
    test.relation = *sign == '<' ? (or_equal ? AT_MOST : LESS) : (or_equal ? AT_LEAST : MORE);
    if (!test.bound.number.known && !test.bound.date.known)
        return fault_set(fault, FAULT_SYNTAX, (Place){0},
                         "expected a number or a date such as 2025-01-31 after %.*s, found '%s'",
                         1 + or_equal, sign, quote_string(bound).text);
    while (length > 1 && is_blank(key[length - 1]))
        length--;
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
    Test test = {.kind = kind};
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

static bool value_passes(Query *query, Test *test, const char *value) {
    if (!value)
        return false;
    if (test->kind != TEST_COMPARISON)
        return glob_matches(&test->glob, value, &query->failed);
    Quantity quantity = quantity_of(value);
    return quantity_is(&quantity, test->relation, &test->bound);
}

/* People know the tags by the names in their files, some of which are no tags in the model. */
static bool tag_passes(Query *query, Test *test, const Verdict *verdict) {
    const Record *record = verdict->record;
    size_t length = strlen(test->key);
    for (uint32_t i = 0; i < record->tag_names.count; i++)
        if (text_is(test->key, length, keyset_key(&record->tag_names, i)) &&
            value_passes(query, test, record_text(record, record->tag_values[i])))
            return true;
    const RosterTag *usual = roster_find(test->key, length);
    if (usual)
        return value_passes(query, test, record_tag(record, usual->model));
    SpecialTag special = special_tag(test->key, length);
    if (special == TAG_VARIANT)
        return value_passes(query, test, variant_text(&verdict->rules).text);
    return special == TAG_RESULT &&
           value_passes(query, test,
                        result_text(verdict, record->notation == NOTATION_LETTERS).text);
}

static bool player_passes(Query *query, Test *test, const Verdict *verdict, Side side) {
    Fortune fortune = game_fortune(verdict->outcome, side);
    return (test->kind == TEST_PLAYER || fortune == (test->kind == TEST_WON_BY ? WIN : LOSS)) &&
           value_passes(query, test, game_player(verdict->record, side));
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

static bool is_new(Query *query, const Verdict *verdict) {
    Buffer *key = &query->scratch;
    game_identity(verdict, verdict->length, key);
    KeyStatus status =
        key->failed ? KEY_NO_MEMORY : keyset_add(&query->seen, key->data, key->length, NULL);
    query->failed |= status == KEY_NO_MEMORY;
    return status == KEY_ADDED;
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
    return !query->unique || is_new(query, verdict);
}

bool query_selects(Query *query, const Verdict *verdict) {
    return passes_all(query, verdict) != query->invert;
}
