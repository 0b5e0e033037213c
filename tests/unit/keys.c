/* The engine and the descriptions, held to the cases of each key. */
#include <stdio.h>

#include "catalog/describe.h"
#include "catalog/rules_text.h"
#include "notation/positions.h"
#include "unit/key_cases.h"
#include "unit/suites.h"

/* In the post's spelling, but with no 0 before a single figure. */
static void write_briefly(Buffer *out, const Position *position) {
    Buffer text = {0};
    position_write(&text, position, SPELT_POST);
    for (const char *at = buffer_string(&text); *at; at++)
        if (*at != '0' || !is_digit(at[1]) || is_digit(at[-1]))
            buffer_char(out, *at);
    buffer_free(&text);
}

static void play_case(Buffer *out, const KeyCase *one, const char *key) {
    const char *base = one->base;
    char text[200];
    (void)snprintf(text, sizeof text, "custom%s%s%s%s %s", *base ? "," : "", base, *key ? "," : "",
                   key, one->game);
    const Verdict *verdict = first_record(text);
    if (verdict->fault.code) {
        buffer_text(out, fault_code_name(verdict->fault.code));
        return;
    }
    if (strchr(one->comes_to, '|'))
        write_briefly(out, &verdict->final);
    else
        position_write(out, &verdict->final, SPELT_FEN);
    if (verdict->ending)
        buffer_printf(out, " %s", outcome_word(verdict->outcome));
}

START_TEST(each_key_does_as_worked_out) {
    Buffer with = {0};
    Buffer without = {0};
    play_case(&with, &key_cases[_i], key_cases[_i].key);
    play_case(&without, &key_cases[_i], "");
    ck_assert_str_eq(buffer_string(&with), key_cases[_i].comes_to);
    if (*key_cases[_i].key)
        ck_assert_str_ne(buffer_string(&without), key_cases[_i].comes_to);
    buffer_free(&with);
    buffer_free(&without);
}
END_TEST

static bool has_case(const char *name, const char *word) {
    char setting[64];
    int length = snprintf(setting, sizeof setting, "%s=%s", name, word ? word : "");
    for (size_t i = 0; i < key_case_count; i++)
        if (strncmp(key_cases[i].key, setting, (size_t)length + (word != NULL)) == 0)
            return true;
    return false;
}

/* Clockwise only mirrors the pictures, and setup only tells the players what they may do. */
START_TEST(no_value_lacks_a_case) {
    const KeyInfo *key = &rule_keys[_i];
    bool played = _i != KEY_CLOCKWISE && _i != KEY_SETUP;
    ck_assert_msg(!played || has_case(key->name, NULL), "%s", key->name);
    for (int value = 1; played && key->words[0] && key->words[value]; value++)
        ck_assert_msg(has_case(key->name, key->words[value]), "%s=%s", key->name,
                      key->words[value]);
}
END_TEST

/* Two games that play differently are never told in the same words. The first line names the keys.
 */
START_TEST(each_key_shows_in_the_description) {
    Buffer texts[2] = {{0}, {0}};
    for (int with = 0; with < 2; with++) {
        char text[200];
        Rules rules;
        Fault fault = {0};
        const char *key = with ? key_cases[_i].key : "";
        (void)snprintf(text, sizeof text, "custom%s%s%s%s", *key_cases[_i].base ? "," : "",
                       key_cases[_i].base, *key ? "," : "", key);
        ck_assert(rules_parse(text, (Place){1, 1}, &rules, &fault));
        rules_describe(&texts[with], &rules);
    }
    bool same =
        strcmp(strchr(buffer_string(&texts[0]), '\n'), strchr(buffer_string(&texts[1]), '\n')) == 0;
    ck_assert_int_eq(same, !*key_cases[_i].key);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}
END_TEST

/* Counted by a separate, plain model of the rules. An extra turn counts as a move. */
static const struct {
    const char *rules;
    unsigned sequences[6]; /* of each length from 1, up to a 0 */
} counted[] = {
    {"sauyet", {6, 35, 185, 942, 4712, 23452}},
    {"kalah", {6, 35, 185, 942, 4690, 23233}},
    {"oware", {6, 36, 190, 1014, 5219, 27332}},
    {"togyzkumalak", {9, 73, 613, 5199, 43184}},
    {"crause-awari", {6, 35, 184, 918, 4405, 20830}},
    {"crause-ayo", {6, 36, 190, 1014, 5219, 27332}},
    {"crause-oware", {6, 32, 140, 635, 3011, 13713}},
};

static unsigned count_sequences(const Game *game, int depth) {
    unsigned count = 0;
    Game after;
    Event event;
    if (depth == 0)
        return 1;
    for (Moves moves = game_moves(game); game_next(game, &moves, &after, &event);)
        count += count_sequences(&after, depth - 1);
    return count;
}

START_TEST(moves_are_as_many_as_counted) {
    const Verdict *verdict = first_record(counted[_i].rules);
    Game game;
    game_start(&game, &verdict->rules, &verdict->start, NULL);
    for (int depth = 1;
         depth <= (int)COUNT_OF(counted->sequences) && counted[_i].sequences[depth - 1]; depth++)
        ck_assert_uint_eq(count_sequences(&game, depth), counted[_i].sequences[depth - 1]);
}
END_TEST

TEST_CASE("keys") {
    tcase_add_loop_test(tests, each_key_does_as_worked_out, 0, (int)key_case_count);
    ADD_TABLE(tests, no_value_lacks_a_case, rule_keys);
    tcase_add_loop_test(tests, each_key_shows_in_the_description, 0, (int)key_case_count);
    ADD_TABLE(tests, moves_are_as_many_as_counted, counted);
}
