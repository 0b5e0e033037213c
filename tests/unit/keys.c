/* A small game for each value of each key, worked out by hand. */
#include <stdio.h>

#include "catalog/describe.h"
#include "catalog/rules_text.h"
#include "notation/positions.h"
#include "unit/suites.h"

static const struct {
    const char *base; /* keys on top of custom */
    const char *key;  /* one more, without which the game must go otherwise; or "" */
    const char *game;
    const char *comes_to; /* the final position and any winner, or the fault */
} cases[] = {
    {"", "pits=2", "", "4-4-4-4-0-0-S"},
    {"pits=2", "stones=1", "", "1-1-1-1-0-0-S"},
    {"pits=2", "layout=1/2/3", "", "1-2-3-1-0-0-S"},
    {"pits=2", "first=top", "", "4-4-4-4-0-0-N"},
    {"", "direction=either", "1-2-1-1-1-1-0-0-S B2r", "2-0-1-1-1-2-0-0-N"},
    {"", "direction=outward", "2-1-1-1-1-1-0-0-S B3", "0-1-1-1-2-2-0-0-N"},
    {"direction=outward", "", "2-1-1-1-1-1-0-0-S B3r", "forbidden-move"},
    {"direction=outward", "", "1-1-1-1-1-1-0-0-S B2r", "2-0-1-1-1-1-0-0-N"},
    {"stores=own", "direction=either", "4-1-1-1-1-1-0-0-S B3r", "0-1-1-2-2-2-1-0-S"},
    {"", "singles=no", "1-2-1-1-1-1-0-0-S B3", "forbidden-move"},
    {"", "singles=last", "1-2-1-1-1-1-0-0-S B3", "forbidden-move"},
    {"singles=last", "", "1-0-1-1-1-1-0-0-S B3", "0-1-1-1-1-1-0-0-N"},
    {"", "singles=to-empty", "1-1-0-1-1-1-0-0-S B3", "forbidden-move"},
    {"singles=to-empty", "", "1-1-0-2-1-1-0-0-S B2", "1-0-1-2-1-1-0-0-N"},
    {"", "reach=empty-or-other", "1-1-1-1-1-1-0-0-S B3", "forbidden-move"},
    {"reach=empty-or-other", "", "1-1-1-1-1-1-0-0-S B1", "1-1-0-2-1-1-0-0-N"},
    {"", "feed=must", "1-0-1-0-0-0-0-0-S B3", "must-feed"},
    {"", "feed=must", "1-0-0-0-0-0-0-0-S", "0-0-0-0-0-0-1-0-S bottom"},
    {"", "feed=try", "1-0-1-0-0-0-0-0-S B3", "must-feed"},
    {"feed=try", "", "1-0-0-0-0-0-0-0-S B3", "0-0-0-0-0-0-1-0-N bottom"},
    {"", "pie=yes", "1-2-3-4-5-6-7-8-S B3,swap", "4-5-6-0-3-3-8-7-S"},
    {"pie=yes", "", "1-2-3-4-5-6-7-8-S B3,T3,swap", "forbidden-move"},
    {"", "stores=own", "1-1-2-1-1-1-0-0-S B1", "1-1-0-2-1-1-1-0-N"},
    {"", "stores=both", "1-1-5-1-1-1-0-0-S B1", "1-1-0-2-2-2-1-1-N"},
    {"stores=own", "store-again=no", "1-1-1-1-1-1-0-0-S B1", "1-1-0-1-1-1-1-0-N"},
    {"", "origin=skip", "6-1-1-1-1-1-0-0-S B3", "0-3-2-2-2-2-0-0-N"},
    {"", "origin=first", "2-1-1-1-1-1-0-0-S B3", "1-2-1-1-1-1-0-0-N"},
    {"", "origin=skip", "16-1-1-1-1-1-0-0-S B3", "0-5-4-4-4-4-0-0-N"},
    {"", "relay=last", "1-1-1-0-1-1-0-0-S B3", "0-0-2-1-1-1-0-0-N"},
    {"", "relay=next", "1-1-1-1-0-1-0-0-S B3", "0-2-0-2-0-1-0-0-N"},
    {"", "passing=owner", "1-3-3-3-1-1-0-0-S B2", "1-0-0-0-2-1-4-4-N"},
    {"", "passing=mover", "1-3-3-3-1-1-0-0-S B2", "1-0-0-0-2-1-8-0-N"},
    {"", "passing=own-row", "1-3-3-3-1-1-0-0-S B2", "1-0-0-4-2-1-4-0-N"},
    {"passing=mover", "passing-last=yes", "1-1-1-3-1-1-0-0-S B1", "1-1-0-0-1-1-4-0-N"},
    {"", "claim=tuzdyk", "1-1-1-2-1-1-0-0-S B1", "1-1-0-X-1-1-3-0-N"},
    {"", "claim=keep", "1-1-1-3-1-1-0-0-S B1", "1-1-0-4b-1-1-0-0-N"},
    {"claim=keep", "", "B|0|1,1,3t|1,1,1|0 B1", "1-1-0-4t-1-1-0-0-N"},
    {"claim=keep", "", "B|0|1,1,1|2b,1,1|0 B3", "forbidden-move"},
    {"claim=keep", "", "B|0|1,1,4b|0,0,0|0", "0-0-0-0b-0-0-4-2-S bottom"},
    {"", "claim=weg", "B|0|1,1,3t|1,1,1|0 B1", "1-1-0-2t-1-1-2-0-N"},
    {"claim=weg", "after-capture=again", "B|0|1,1,0t|1,1,1|0 B1", "1-1-0-0t-1-1-1-0-S"},
    {"", "claim=pair", "1-0-1-1-3-1-0-0-S B3", "0-2b-1-1-2b-1-0-0-N"},
    {"claim=keep", "claim-row=any", "1-3-1-1-1-1-0-0-S B3", "0-4b-1-1-1-1-0-0-N"},
    {"", "makes=2/3", "1-1-1-1-1-1-0-0-S B1", "1-1-0-0-1-1-2-0-N"},
    {"", "makes=even", "1-1-1-5-1-1-0-0-S B1", "1-1-0-0-1-1-6-0-N"},
    {"makes=2", "makes-row=any", "1-1-1-1-1-1-0-0-S B3", "0-0-1-1-1-1-2-0-N"},
    {"makes=2", "makes-row=own", "1-1-1-1-1-1-0-0-S B1", "1-1-0-2-1-1-0-0-N"},
    {"makes=2", "chain=back", "1-1-2-1-1-1-0-0-S B1", "1-1-0-0-0-1-4-0-N"},
    {"makes=2", "chain=forward", "1-1-1-1-2-1-0-0-S B1", "1-1-0-0-0-1-4-0-N"},
    {"", "empty=opposite", "1-0-1-1-5-1-0-0-S B3", "0-1-1-1-0-1-5-0-N"},
    {"empty=opposite", "takes-last=yes", "1-0-1-1-5-1-0-0-S B3", "0-0-1-1-0-1-6-0-N"},
    {"empty=opposite", "either-side=yes", "1-1-2-1-0-1-0-0-S B1", "1-0-0-2-1-1-1-0-N"},
    {"empty=opposite,takes-last=yes", "empty-capture=yes", "1-0-1-1-0-1-0-0-S B3",
     "0-0-1-1-0-1-1-0-N"},
    {"", "gap=beyond", "1-1-0-5-1-1-0-0-S B3", "0-2-0-0-1-1-5-0-N"},
    {"", "gap=opposite", "1-1-1-1-0-3-0-0-S B1", "1-0-0-2-0-3-1-0-N"},
    {"gap=beyond", "chain=forward", "1-1-0-5-0-3-0-0-S B3", "0-0-0-0-0-0-10-0-N bottom"},
    {"relay=last", "gap=beyond", "1-1-0-0-1-1-0-0-S B3", "0-2-0-0-1-1-0-0-N"},
    {"makes=2", "with-opposite=yes", "1-1-2-3-1-1-0-0-S B1", "1-0-0-4-0-1-3-0-N"},
    {"makes=2", "grand-slam=spare", "1-1-1-1-0-0-0-0-S B1", "1-1-0-2-0-0-0-0-N"},
    {"makes=2", "grand-slam=illegal", "1-1-1-1-0-0-0-0-S B1", "forbidden-move"},
    {"makes=2", "grand-slam=forfeit", "1-1-1-1-0-0-0-0-S B1", "0-0-0-0-0-0-2-2-N draw"},
    {"makes=2", "grand-slam=again", "1-1-1-1-0-0-0-0-S B1", "1-1-0-0-0-0-2-0-S"},
    {"makes=2", "after-capture=again", "1-1-1-1-1-1-0-0-S B1", "1-1-0-0-1-1-2-0-S"},
    {"makes=2,makes-row=any", "after-capture=once", "1-1-1-1-1-1-0-0-S B1,B3", "0-0-0-0-1-1-4-0-N"},
    {"makes=2", "after-capture=relay", "1-1-1-1-1-3-0-0-S B1", "1-1-0-0-0-4-2-0-N"},
    {"", "majority=yes", "1-1-1-1-1-1-7-0-S", "1-1-1-1-1-1-7-0-S bottom"},
    {"", "majority=sweep", "1-1-1-1-1-1-7-0-S", "0-0-0-0-0-0-10-3-S bottom"},
    {"majority=yes", "", "1-1-1-1-1-1-6-0-S", "1-1-1-1-1-1-6-0-S"},
    {"", "repetition=yes", "1-0-0-0-S B1,T1", "0-0-1-0-S bottom"},
    {"", "repetition=both-rows", "0-1-0-1-0-0-S B1,T1,B2,T2", "0-0-0-0-1-1-S draw"},
    {"repetition=both-rows", "", "1-0-0-0-S B1,T1", "1-0-0-0-S"},
    {"", "end=either", "1-1-1-0-0-0-0-0-S", "0-0-0-0-0-0-3-0-S bottom"},
    {"", "end=both", "0-0-0-1-1-1-0-0-S", "0-0-0-1-1-1-0-0-N"},
    {"", "few=3", "1-1-0-1-0-0-0-0-S", "0-0-0-0-0-0-2-1-S bottom"},
    {"few=4,makes=2", "few-sweep=last", "1-1-1-1-1-1-0-0-S B1", "0-0-0-0-0-0-6-0-N bottom"},
    {"few=4,makes=2", "few-sweep=first", "1-1-1-1-1-1-0-0-S B2,T1", "0-0-0-0-0-0-4-2-S bottom"},
    /* Bottom's first stone makes a four in Top's row, which is Top's, and so are the last four. */
    {"few=4,passing=owner", "few-sweep=capturer", "1-0-2-3-1-1-0-0-S B1", "0-0-0-0-0-0-0-8-N top"},
    {"few=4,passing=owner,makes=2,few-sweep=capturer", "", "1-0-2-3-1-1-0-0-S B1",
     "0-0-0-0-0-0-4-4-N draw"},
    {"", "sweep=none", "0-0-0-1-1-1-1-0-S", "0-0-0-1-1-1-1-0-S bottom"},
    {"", "sweep=empty", "0-0-0-1-1-1-1-0-S", "0-0-0-0-0-0-4-0-S bottom"},
    {"", "goal=clear", "0-0-0-1-1-1-0-0-S", "0-0-0-0-0-0-0-3-S bottom"},
    {"", "goal=outlast", "0-0-0-1-1-1-9-0-S", "0-0-0-0-0-0-9-3-S top"},
    {"end=either", "goal=outlast", "1-1-1-0-0-0-0-9-S", "0-0-0-0-0-0-3-9-S bottom"},
    /* Where keys meet. */
    {"makes=2,goal=clear", "", "0-0-1-1-0-0-0-9-S B1", "0-0-0-0-0-0-2-9-N bottom"},
    {"makes=2,goal=outlast,end=either", "", "0-0-1-1-0-0-0-9-S B1", "0-0-0-0-0-0-2-9-N bottom"},
    {"makes=1/2,after-capture=once,end=both", "", "0-0-1-1-1-2-0-0-S B1,T1", "1-0-0-0-1-0-2-1-N"},
    {"gap=beyond", "", "1-0-0-5-1-1-0-0-S B3", "0-1-0-5-1-1-0-0-N"},
    {"pie=yes,claim=keep", "", "1-1-1-3-1-1-0-0-S B1,swap", "4t-1-1-1-1-0-0-0-S"},
    {"pie=yes,claim=tuzdyk", "", "1-1-1-2-1-1-0-0-S B1,swap", "X-1-1-1-1-0-0-3-S"},
    /* This relay of 136 handfuls was followed by a separate loop, not by hand. */
    {"relay=last", "", "16-39-8-22-3-3-3-36-2-26-15-29-0-0-S B6",
     "44-21-4-37-3-19-1-2-1-49-20-1-0-0-N"},
};

static void play_case(Buffer *out, const char *base, const char *key, const char *game) {
    char text[200];
    (void)snprintf(text, sizeof text, "custom%s%s%s%s %s", *base ? "," : "", base, *key ? "," : "",
                   key, game);
    const Verdict *verdict = first_record(text);
    if (verdict->fault.code) {
        buffer_text(out, fault_code_name(verdict->fault.code));
        return;
    }
    position_write(out, &verdict->final, SPELT_FEN);
    if (verdict->ending)
        buffer_printf(out, " %s", outcome_word(verdict->outcome));
}

START_TEST(each_key_does_as_worked_out) {
    Buffer with = {0};
    Buffer without = {0};
    play_case(&with, cases[_i].base, cases[_i].key, cases[_i].game);
    play_case(&without, cases[_i].base, "", cases[_i].game);
    ck_assert_str_eq(buffer_string(&with), cases[_i].comes_to);
    if (*cases[_i].key)
        ck_assert_str_ne(buffer_string(&without), cases[_i].comes_to);
    buffer_free(&with);
    buffer_free(&without);
}
END_TEST

static bool has_case(const char *name, const char *word) {
    char setting[64];
    int length = snprintf(setting, sizeof setting, "%s=%s", name, word ? word : "");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (strncmp(cases[i].key, setting, (size_t)length + (word != NULL)) == 0)
            return true;
    return false;
}

/* Clockwise only mirrors the pictures, and is tested with them. */
START_TEST(no_value_lacks_a_case) {
    const KeyInfo *key = &rule_keys[_i];
    ck_assert_msg(_i == KEY_CLOCKWISE || has_case(key->name, NULL), "%s", key->name);
    for (int value = 1; _i != KEY_CLOCKWISE && key->words[0] && key->words[value]; value++)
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
        const char *key = with ? cases[_i].key : "";
        (void)snprintf(text, sizeof text, "custom%s%s%s%s", *cases[_i].base ? "," : "",
                       cases[_i].base, *key ? "," : "", key);
        ck_assert(rules_parse(text, (Place){1, 1}, &rules, &fault));
        rules_describe(&texts[with], &rules);
    }
    bool same =
        strcmp(strchr(buffer_string(&texts[0]), '\n'), strchr(buffer_string(&texts[1]), '\n')) == 0;
    ck_assert_int_eq(same, !*cases[_i].key);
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
    ADD_TABLE(tests, each_key_does_as_worked_out, cases);
    ADD_TABLE(tests, no_value_lacks_a_case, rule_keys);
    ADD_TABLE(tests, each_key_shows_in_the_description, cases);
    ADD_TABLE(tests, moves_are_as_many_as_counted, counted);
}
