/* Each case was worked out by hand from the diary's diagram and our readings of its rules. */
#include "alchemy/read.h"
#include "alchemy/write.h"
#include "unit/suites.h"

static const AlchemyRecord *read_game(const char *text) {
    static AlchemyReader reader;
    static Memory memory;
    memory = (Memory){text, strlen(text)};
    alchemy_close(&reader);
    alchemy_open(&reader, supply_from_memory(&memory), NULL, ALCHEMY_DETECT, true);
    return alchemy_next(&reader);
}

static const struct {
    const char *game;
    const char *objection; /* NULL if it is legal */
} games[] = {
    /* Colours, and the draw. */
    {"draw=S* a8-a6 h8-f8 b8-b6 a1-c1", NULL},
    {"draw=S* h8-f8", "it is Red's turn, and L# is Black's"},
    {"draw=S^ a4-c4", NULL},
    {"draw=S^ b8-b6", "it is Black's turn, and L* is Red's"},
    {"draw=C* a4-c4", NULL},
    {"draw=C^ a4-c4", "it is Red's turn"},
    {"h8-f8 a8-a6", NULL},
    {"h8-f8 a1-c1", "it is Red's turn"},
    {"draw=Ko", "one of the four cards"},
    /* Short jumps. */
    {"d8-d6", NULL},
    {"d8-b6", NULL},
    {"no-diagonals d8-d6", NULL},
    {"no-diagonals d8-b6", "no diagonal jumps"},
    {"d7-d5", "d6 holds none"},
    {"d7-d6", "only a short jump"},
    {"d8-d5", "only a short jump"},
    {"a8-c8", "c8 holds Red's own Fo"},
    {"R|KoK^6/8/8/8/8/8/8/8 a8-c8", "b8 holds none"},
    {"R|KoM*P^5/8/8/8/8/8/8/8 a8xc8", NULL},
    {"R|KoM*F^5/8/8/8/8/8/8/6MoCo a8xc8", "Ko and F^ do not combine"},
    {"R|KoM*P^5/8/8/8/8/8/8/8 a8-c8", "written with x"},
    {"d8xd6", "d6 is empty"},
    /* Open lines and empty rectangles. */
    {"d7xg7", NULL},
    {"c7xg7", "is not open"},
    {"R|Ko7/8/8/8/8/8/8/V#7 a8xa1", NULL},
    {"R|Ko7/8/8/M^7/8/8/8/V#5MoCo a8xa1", "is not open"},
    {"R|Ko7/8/8/3V#4/4M^3/8/8/8 a8xd5", NULL},
    {"R|Ko7/2M^5/8/3V#4/8/8/8/6MoCo a8xd5", "is not open"},
    {"R|Ko2M*4/8/8/3V#4/8/8/8/6MoCo a8xd5", "is not open"},
    {"no-diagonals R|Ko7/8/2V#5/8/8/8/8/8 a8xc6", NULL},
    /* The covered card is out, and a player with no move has lost. */
    {"d7xg7 g8xg7", NULL},
    {"d7xg7 g7xd7", "it is Black's turn, and C* is Red's"},
    {"R|KoV#S^5/8/8/8/8/8/8/8 a8xb8 c8xb8", "already over: Black has no move"},
    {"R|KoV#P^5/8/8/8/8/8/8/8 a8xb8 c8xb8", NULL},
    {"R|KoKo6/8/8/8/8/8/8/8", "there is only one Ko"},
};

START_TEST(games_are_judged_as_worked_out) {
    const Fault *fault = &read_game(games[_i].game)->fault;
    if (games[_i].objection)
        ck_assert_msg(fault->code && strstr(fault->message, games[_i].objection), "%s: %s",
                      games[_i].game, fault->message);
    else
        ck_assert_msg(!fault->code, "%s: %s", games[_i].game, fault->message);
}
END_TEST

START_TEST(only_these_ranks_combine) {
    const char *pairs = "KK PP FF LL VV SS CC MM KP PF FL VS SC CM KV PS FC LM";
    for (int a = 0; a < 8; a++) {
        for (int b = 0; b < 8; b++) {
            bool listed = strstr(pairs, (char[]){ALCHEMY_RANKS[a], ALCHEMY_RANKS[b], 0}) ||
                          strstr(pairs, (char[]){ALCHEMY_RANKS[b], ALCHEMY_RANKS[a], 0});
            ck_assert_int_eq(cards_combine(card_of(a, 0), card_of(b, 3)), listed);
        }
    }
}
END_TEST

static const struct {
    const char *start;
    const char *moves;
} openings[] = {
    {"draw=S*", "a8-a6 a8-c6 b8-b6 b8-d6 c7-e7 c8-a6 c8-c6 c8-e6 c8-e8 d7xg7 d8-b6 d8-d6 "
                "e1-e3 e1-g3 e2xb2 f1-d1 f1-d3 f1-f3 f1-h3 f2-d2 g1-e3 g1-g3 h1-f3 h1-h3 "},
    {"draw=S^", "a1-c1 a1-c3 a2-c2 a2-c4 a3-a5 a3-c1 a3-c3 a3-c5 a4-c2 a4-c4 b2xe2 b3-b5 "
                "g6-g4 g7xd7 h5-f5 h5-f7 h6-f4 h6-f6 h6-f8 h6-h4 h7-f5 h7-f7 h8-f6 h8-f8 "},
    {"no-diagonals draw=S*",
     "a8-a6 b8-b6 c7-e7 c8-c6 c8-e8 d7xg7 d8-d6 e1-e3 e2xb2 f1-d1 f1-f3 f2-d2 g1-g3 h1-h3 "},
};

START_TEST(the_first_moves_are_those_of_the_diagram) {
    Buffer list = {0};
    alchemy_write_legal(&list, &read_game(openings[_i].start)->final);
    for (size_t i = 0; i < list.length; i++)
        if (list.data[i] == '\n')
            list.data[i] = ' ';
    ck_assert_str_eq(buffer_string(&list), openings[_i].moves);
    buffer_free(&list);
}
END_TEST

TEST_CASE("alchemy") {
    ADD_TABLE(tests, games_are_judged_as_worked_out, games);
    ADD_TABLE(tests, the_first_moves_are_those_of_the_diagram, openings);
    tcase_add_test(tests, only_these_ranks_combine);
}
