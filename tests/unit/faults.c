/* Each kind of fault has its code, and points at the move or number itself. */
#include "unit/suites.h"

#define ENDGAME "kalah 0-0-0-0-0-1-0-0-3-0-2-0-22-20-S"
#define MAJORITY "[FEN \"0-0-0-0-1-3-1-2-1-4-0-0-0-0-S\"]\n"

static const struct {
    const char *text;
    const char *code;
    Place place;
    const char *says;
} cases[] = {
    {"T4,T1,Q5", "syntax", {1, 7}, "expected a move such as T4, found 'Q5'"},
    {"T4,,T1", "syntax", {1, 4}, "expected a move"},
    {"T4,T7", "no-such-pit", {1, 4}, "move 2, T7: there is no such pit"},
    {"T0", "no-such-pit", {1, 1}, "no such pit"},
    {"T4,B1", "wrong-side", {1, 4}, "the move before earned an extra turn (legal: T6 T5 T3 T2 T1)"},
    {"T4,T1,T5",
     "wrong-side",
     {1, 7},
     "move 3, T5: it is Bottom's turn (legal: B6 B5 B4 B3 B2 B1)"},
    {"T4,T4", "empty-pit", {1, 4}, "the pit is empty"},
    {"T4,T1,\nT4,T1", "wrong-side", {2, 1}, "the comma at the end of line 1 joined the lines"},

    {ENDGAME " Fc", "game-over", {1, 40}, "move 2, c: the game is already over"},
    {ENDGAME " F bottom", "wrong-result", {1, 41}, "the game ended Bottom 23, Top 25"},
    {"T4 T|1|5,5,4,0,4,4|4,4,4,4,4,5|0",
     "wrong-final",
     {1, 12},
     "T3 has 5, not 4; B1 has 4, not 5"},
    {"T4 B|1|5,5,5,0,4,4|4,4,4,4,4,4|0", "wrong-final", {1, 4}, "it is Top's turn"},
    {"oware 1-0-0-0-0-1-0-0-0-0-0-0-0-0-S A", "must-feed", {1, 37}, "must be fed (legal: F)"},
    {"crause-oware T|16|00,01,03,01,00,01|02,01,00,01,00,02|20 T3",
     "endless-relay",
     {1, 58},
     "for ever"},
    {"kalah,pits=4 B|0|1,1|1,1|0", "bad-position", {1, 14}, "the rules say pits=4"},
    {"kalah B|0|1,X|1,1|0", "bad-position", {1, 13}, "these rules have none"},
    {"togyzkumalak B|0|X,1|1,1|0", "bad-position", {1, 18}, "never a row's last pit"},
    {"B|0|1,1,1|1,1|0", "syntax", {1, 11}, "the rows differ in length"},
    {"B|0|5000|5000|0", "limit", {1, 1}, "9,999 stones"},
    {"klah B4", "bad-rules", {1, 1}, "did you mean 'kalah'?"},
    {"<6,0,0,4,4>", "syntax", {1, 1}, "a board of size 6 has 14 counts"},

    {"1. 97", "wrong-landing", {1, 4}, "move 1 (1. 97): the last stone reaches pit 8, not 7"},
    {"1. 98(12)", "wrong-capture", {1, 4}, "Bottom's store then holds 10, not 12"},
    {"1. 98X", "wrong-tuzdyk", {1, 4}, "makes no tuzdyk"},
    {"1. 98 89", "empty-pit", {1, 7}, "Top's pit 8 is empty (legal: 11 22 33 44 55 66 77 98)"},
    {"1. A+2", "wrong-capture", {1, 4}, "gains 0, not 2"},
    {"1. A a (1... B)", "wrong-side", {1, 14}, "move 2 in a variation (1... B)"},
    {"[Event \"\u00E9\u00E9\"] 1. A A", "wrong-side", {1, 19}, "(legal: a b c d e f)"},
    {"[Result \"1-0\"]\n1. A 0-1", "wrong-result", {2, 6}, "the Result tag says 1-0"},
    {MAJORITY "1. F 0-1", "wrong-result", {2, 6}, "the game ended Bottom 7, Top 0"},
    {MAJORITY "1. F 8-0", "wrong-result", {2, 6}, "the record says Bottom 8, Top 0"},
    {MAJORITY "1. F+7 7-0", "none", {0, 0}, ""},
    {MAJORITY "1. F+8 8-4", "none", {0, 0}, ""},
    {"[Event \"x\"]\n[Site \"cut", "syntax", {2, 1}, "not closed"},
    {"1. A {cut", "syntax", {1, 6}, "this comment is never closed"},
    {"1. A (1. B", "syntax", {1, 6}, "this variation is never closed"},
    {"1. 98\n77.", "syntax", {2, 1}, "no move follows it"},
    {"[Variant \"chess\"]\n1. A", "bad-rules", {1, 11}, "unknown rule set 'chess'"},

    {"mvoes: [T4]", "unknown-key", {1, 1}, "did you mean 'moves'?"},
    {"future: 1\nversion: 2", "version", {2, 10}, "version 2"},
    {"moves: [T4, B1]", "wrong-side", {1, 13}, "move 2, B1"},
    {"moves: T4,B1", "wrong-side", {1, 11}, "move 2, B1"},
    {"moves: |\n  T4 T1\n  B5 T1\n", "wrong-side", {3, 6}, "move 4, T1"},
    {"moves:\n- {move: T4, variations: [[T1, T2]]}", "wrong-side", {2, 32}, "in a variation"},
    {"rules: kalah\nstart: 0-1-3-0-0-0-S\nmoves: B1\nresult: unfinished",
     "wrong-result",
     {4, 9},
     "'unfinished'"},
    {"{\"comment\": \"\\ud83d\\ude00\", \"moves\": [\"T9\"]}", "no-such-pit", {1, 40}, "T9"},
    {"1. A 10000-3", "limit", {1, 6}, "9,999"},
    {" | 0- 4 |\n | 4- 0 | Top wins 10000-3", "limit", {2, 11}, "9,999"},
    {" |  0- 4- 4     |\n", "syntax", {2, 1}, "Bottom's row"},
};

START_TEST(faults_have_a_code_and_a_place) {
    const Fault *fault = &first_record(cases[_i].text)->fault;
    ck_assert_str_eq(fault_code_name(fault->code), cases[_i].code);
    if (fault->code == FAULT_NONE)
        return;
    ck_assert_msg(strstr(fault->message, cases[_i].says), "%s", fault->message);
    ck_assert_uint_eq(fault->place.line, cases[_i].place.line);
    ck_assert_uint_eq(fault->place.column, cases[_i].place.column);
}
END_TEST

TEST_CASE("faults") {
    ADD_TABLE(tests, faults_have_a_code_and_a_place, cases);
}
