#include "select/query.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <wctype.h>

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

static const char *folded(Buffer *out, const char *text) {
    buffer_clear(out);
    for (const char *end = text + strlen(text); text < end;) {
        if ((unsigned char)*text < 0x80)
            buffer_char(out, to_lower(*text++));
        else
            utf8_add(out, towlower(utf8_next(&text, end)));
    }
    return buffer_string(out);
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
    return add_test(query, TEST_TAG, text, length, folded(&query->scratch, text + length + 1),
                    fault);
}

bool query_add_player(Query *query, const char *text, Fault *fault) {
    return add_test(query, TEST_PLAYER, "", 0, folded(&query->scratch, text), fault);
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
    return value && fnmatch(pattern, folded(&query->scratch, value), 0) == 0;
}

/* People know the tags by the names in their files, some of which are no tags in the model. */
static bool tag_matches(Query *query, const Test *test, const Record *record) {
    size_t length = strlen(test->key);
    for (uint32_t i = 0; i < record->tag_names.count; i++)
        if (text_is(test->key, length, keyset_key(&record->tag_names, i)) &&
            glob_matches(query, test->text, record_text(record, record->tag_values[i])))
            return true;
    const RosterTag *usual = roster_find(test->key, length);
    if (usual)
        return glob_matches(query, test->text, record_tag(record, usual->model));
    SpecialTag special = special_tag(test->key, length);
    if (special == TAG_VARIANT)
        return glob_matches(query, test->text, variant_text(&record->verdict.rules).text);
    return special == TAG_RESULT &&
           glob_matches(query, test->text,
                        result_text(record, record->notation == NOTATION_LETTERS).text);
}

static bool test_passes(Query *query, const Test *test, const Record *record) {
    switch (test->kind) {
    case TEST_TAG:
        return tag_matches(query, test, record);
    case TEST_PLAYER:
        return glob_matches(query, test->text, record_tag(record, "bottom")) ||
               glob_matches(query, test->text, record_tag(record, "top"));
    default:
        return opening_matches(test->text, record);
    }
}

void game_identity(const Record *record, uint32_t moves, Buffer *key) {
    const Verdict *verdict = &record->verdict;
    bool usual = record_starts_as_usual(record, verdict->start.turn);
    buffer_clear(key);
    buffer_char(key, (char)(verdict->rules.set - rule_sets));
    buffer_add(key, (const char *)verdict->rules.value, sizeof verdict->rules.value);
    buffer_char(key, (char)(usual ? verdict->start.turn : NO_SIDE));
    buffer_add(key, (const char *)&verdict->start, usual ? 0 : sizeof verdict->start);
    char *room = buffer_room(key, moves);
    const Ply *played = record->main.moves;
    for (uint32_t i = 0; room && i < moves; i++)
        room[i] = (char)played[i].index;
    key->length += room ? moves : 0;
}

bool query_matches(Query *query, Record *record) {
    uint32_t moves = record->main.count;
    if (moves < query->least_moves || moves > query->most_moves ||
        (query->finished && !record->verdict.ending) ||
        (query->winner != NO_OUTCOME && query->winner != record_outcome(record)) ||
        record->verdict.reached != (1U << query->watch.count) - 1)
        return false;
    for (uint32_t i = 0; i < query->test_count; i++)
        if (!test_passes(query, &query->tests[i], record))
            return false;
    if (!query->unique)
        return true;
    game_identity(record, moves, &query->scratch);
    KeyStatus status = query->scratch.failed ? KEY_NO_MEMORY
                                             : keyset_add(&query->seen, query->scratch.data,
                                                          query->scratch.length, NULL);
    return status == KEY_ADDED ||
           (status == KEY_NO_MEMORY && fault_no_memory(&record->fault, record->place));
}
