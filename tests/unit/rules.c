/* Each case was worked out by hand from the rules. */
#include "catalog/rules_text.h"
#include "notation/positions.h"
#include "unit/suites.h"

static const struct {
    const char *game;
    const char *final;
    Ending ending;
} games[] = {
    /* The capturing stone stays in the post's game, and goes too in Kalah. */
    {"sauyet 1-0-1-5-4-3-0-0-S A", "0-1-1-5-0-3-4-0-N", NOT_OVER},
    {"kalah 1-0-1-5-4-3-0-0-S A", "0-0-1-5-0-3-5-0-N", NOT_OVER},
    {"sauyet,takes-last=yes 1-0-1-5-4-3-0-0-S A", "0-0-1-5-0-3-5-0-N", NOT_OVER},
    {"kalah 1-0-1-5-0-3-0-0-S A", "0-1-1-5-0-3-0-0-N", NOT_OVER},
    {"kalah,empty-capture=yes 1-0-1-5-0-3-0-0-S A", "0-0-1-5-0-3-1-0-N", NOT_OVER},
    {"sauyet 1-0-0-0-3-3-0-0-1-1-1-1-0-0-S F", "1-0-0-0-3-0-1-1-1-1-1-1-1-0-N", NOT_OVER},
    {"sauyet,either-side=yes 1-0-0-0-3-3-0-0-1-1-1-1-0-0-S F", "1-0-0-0-0-0-1-1-1-1-1-1-4-0-N",
     NOT_OVER},
    {"kalah 0-0-0-0-0-1-0-0-3-0-2-0-22-20-S F", "0-0-0-0-0-0-0-0-0-0-0-0-23-25-S",
     ENDED_BY_EMPTY_ROW},
    {"kalah 13-1-1-1-1-1-2-2-2-2-2-2-9-9-S A", "0-2-2-2-2-2-3-3-3-3-3-0-14-9-N", NOT_OVER},
    {"kalah 0-0-2-1-1-1-0-0-S C", "0-0-0-0-0-0-1-4-N", ENDED_BY_EMPTY_ROW},
    {"kalah,end=mover 0-0-2-1-1-1-0-0-S C", "0-0-0-2-1-1-1-0-N", NOT_OVER},
    {"kalah,sweep=none 0-0-2-1-1-1-0-0-S C", "0-0-0-2-1-1-1-0-N", ENDED_BY_EMPTY_ROW},
    {"kalah,majority=yes 1-0-1-1-1-1-5-0-S C", "1-0-0-1-1-1-6-0-S", ENDED_BY_MAJORITY},
    {"kalah 1000-1000-0-0-S A", "333-1333-334-0-S", NOT_OVER},

    {"oware 12-1-1-1-1-1-2-2-2-2-2-2-10-9-S A", "0-3-2-2-2-2-3-3-3-3-3-3-10-9-N", NOT_OVER},
    {"oware 1-1-0-0-0-0-0-0-0-0-0-0-23-23-S", "0-0-0-0-0-0-0-0-0-0-0-0-25-23-S", ENDED_BY_NO_MOVE},
    {"oware 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdEe", "0-0-0-0-0-0-0-0-0-0-0-0-24-24-S",
     ENDED_BY_REPETITION},
    {"oware,repetition=no 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdEe",
     "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", NOT_OVER},
    {"oware 0-0-0-0-1-3-1-2-1-9-0-0-0-0-S F", "0-0-0-0-1-0-0-0-0-9-0-0-7-0-N", NOT_OVER},
    {"oware 0-0-0-0-1-3-1-3-1-9-0-0-0-0-S F", "0-0-0-0-1-0-2-4-0-9-0-0-2-0-N", NOT_OVER},
    {"oware 0-0-0-0-1-3-1-2-1-4-0-0-0-0-S F", "0-0-0-0-1-0-0-0-0-4-0-0-7-0-N", ENDED_BY_MAJORITY},
    {"oware 5-0-0-0-0-2-1-2-0-0-0-0-0-0-S F", "5-0-0-0-0-0-2-3-0-0-0-0-0-0-N", NOT_OVER},

    {"togyzkumalak I", "9-9-9-9-9-9-9-9-1-10-10-10-10-10-10-10-0-9-10-0-N", NOT_OVER},
    {"togyzkumalak 1-5-5-5-5-5-0-0-S A", "0-6-5-5-5-5-0-0-N", NOT_OVER},
    {"togyzkumalak 5-5-2-2-5-5-0-0-S C", "5-5-1-X-5-5-3-0-N", NOT_OVER},
    /* No tuzdyk in the last pit, in the number of the opponent's, or for a second time. */
    {"togyzkumalak 5-5-4-4-4-2-0-0-S C", "5-5-1-5-5-3-0-0-N", NOT_OVER},
    {"togyzkumalak X-5-2-2-5-5-0-0-S C", "X-5-1-3-5-5-0-0-N", NOT_OVER},
    {"togyzkumalak 5-5-2-2-X-5-0-0-S C", "5-5-1-3-X-5-0-0-N", NOT_OVER},
    {"togyzkumalak 5-5-4-4-X-4-0-0-S C", "5-5-1-5-X-5-1-0-N", NOT_OVER},
    {"togyzkumalak 2-1-0-0-0-0-4-5-S A", "0-0-0-0-0-0-7-5-N", ENDED_BY_EMPTY_ROW},

    {"crause-awari 5-5-5-1-1-1-0-0-S C", "5-5-0-2-2-2-1-1-N", NOT_OVER},
    {"crause-awari 5-3-3-4-0-5-0-0-S C", "5-0-0-5-0-5-5-0-N", NOT_OVER},
    {"crause-ayo 12-1-1-1-1-1-4-4-4-4-4-4-0-0-S A", "1-2-2-2-2-2-5-5-5-5-5-5-0-0-N", NOT_OVER},
    {"crause-ayo 5-0-0-0-0-2-1-2-0-0-0-0-0-0-S F", "5-0-0-0-0-0-0-0-0-0-0-0-5-0-N",
     ENDED_BY_EMPTY_ROW},
    {"crause-oware 2-3-0-1-1-5-0-0-S A", "0-0-1-1-1-5-4-0-N", NOT_OVER},
    {"crause-oware 5-0-2-3-3-5-0-0-S C", "5-0-0-0-0-5-4-4-N", NOT_OVER},
    {"crause-oware 1-1-0-0-5-5-0-0-S A", "0-0-1-1-5-5-0-0-N", NOT_OVER},
};

START_TEST(games_end_as_worked_out) {
    const Verdict *record = first_record(games[_i].game);
    Buffer final = {0};
    ck_assert_msg(!record->fault.code, "%s: %s", games[_i].game, record->fault.message);
    position_write(&final, &record->final, SPELT_FEN);
    ck_assert_str_eq(buffer_string(&final), games[_i].final);
    ck_assert_int_eq(record->ending, games[_i].ending);
    buffer_free(&final);
}
END_TEST

/* The post: a pit of 13 across from N stones gains N + 2. */
START_TEST(thirteen_is_lucky) {
    Rules rules = rules_of(&rule_sets[SAUYET]);
    for (int across = 0; across <= 20; across++) {
        Position start;
        Game game;
        Event event;
        position_init(&start, two_rows(6), 3, TOP);
        start.stones[hole_at(TOP, _i)] = 13;
        start.stones[hole_at(BOTTOM, 5 - _i)] = (int16_t)across;
        game_start(&game, &rules, &start, NULL);
        ck_assert_int_eq(game_play(&game, move_from(hole_at(TOP, _i), 0), &event), FAULT_NONE);
        ck_assert_int_eq(game.position.stones[store_of(TOP)], across + 2);
    }
}
END_TEST

static const struct {
    const char *typed;
    const char *meant; /* the rules, or the start of the message */
} spellings[] = {
    {"kalah(6,4)", "kalah"},
    {"Kalah( 4, 3 ),Empty-Capture=YES", "kalah,pits=4,stones=3,empty-capture=yes"},
    {"oware, majority = no", "oware,majority=no"},
    {"awal\u00E9,stones=3", "oware,stones=3"},
    {"AWAL\u00C9", "oware"},
    {"Awale\u0301(4,4)", "oware,pits=4"},
    {"togyzqumalaq", "togyzkumalak"},
    {"Awari",
     "'Awari' means different games to different people; did you mean oware, wari or crause-awari? mancala-convert --describe tells each"},
    {"kalha", "unknown rule set 'kalha'; did you mean 'kalah'?"},
    {"ayo", "unknown rule set 'ayo'; did you mean 'crause-ayo'?"},
    {"kalah,stnes=3", "unknown rule key 'stnes'; did you mean 'stones'?"},
    {"oware,takes-last=yes", "the key takes-last means nothing for oware: it needs empty=opposite"},
    {"kalah,repetition=no", "the key repetition means nothing for kalah: it needs stores=none"},
    {"kalah,end=never", "end is mover, either, both or front, not 'never'"},
    {"kalah,pits=0", "pits is a number from 1, not '0'"},
    {"kalah,pits=17", OVER_PITS},
    {"kalah,stones=834", OVER_STONES},
    {"kalah,stones=3,stones=4", "stones is given two values"},
};

START_TEST(rules_are_read_or_refused) {
    Rules rules;
    Fault fault = {0};
    RulesText text = {""};
    if (rules_parse(spellings[_i].typed, (Place){1, 1}, &rules, &fault))
        text = rules_text(&rules);
    ck_assert_str_eq(fault.code ? fault.message : text.text, spellings[_i].meant);
}
END_TEST

TEST_CASE("rules") {
    ADD_TABLE(tests, games_end_as_worked_out, games);
    ADD_TABLE(tests, rules_are_read_or_refused, spellings);
    tcase_add_loop_test(tests, thirteen_is_lucky, 0, 6);
}
