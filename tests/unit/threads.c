/* Several threads find what one does. `make test-threads` runs this under ThreadSanitizer. */
#include "catalog/rules_text.h"
#include "solve/analyse.h"
#include "unit/suites.h"

/* Each is large enough for the other threads to be called in. */
static const struct {
    const char *rules;
    Budget budget;
} searches[] = {
    {"kalah,stones=3", {.exact = true}},
    {"kalah,pits=4,stones=4,majority=yes", {.exact = true}},
    {"oware", {.depth = 11}},
    {"sungka", {.depth = 8}},
};

static bool stops_late(void *calls, const Analysis *so_far) {
    ++*(int *)calls;
    return so_far->nodes < 200000;
}

static Analysis search_start(const char *name, Analyser analyser) {
    Rules rules;
    Position start;
    Game game;
    KeySet history = {0};
    ck_assert(rules_parse(name, (Place){0}, &rules, &(Fault){0}));
    rules_start(&rules, BOTTOM, &start);
    game_start(&game, &rules, &start, &history);
    analyser.budget.memory = 8000000;
    Analysis analysis = *analyse(&analyser, &game, (Request){.aim = AIM_EVERY_MOVE});
    ck_assert(analyser.budget.threads < 2 || analyser.crew.workers->shares);
    analyser_free(&analyser);
    keyset_free(&history);
    return analysis;
}

START_TEST(threads_find_the_same_value) {
    Budget budget = searches[_i].budget;
    Analysis alone = search_start(searches[_i].rules, (Analyser){.budget = budget});
    budget.threads = 3;
    Analysis shared = search_start(searches[_i].rules, (Analyser){.budget = budget});
    ck_assert_int_eq(shared.value.score, alone.value.score);
    ck_assert(shared.value.exact == budget.exact && alone.value.exact == budget.exact);
}
END_TEST

START_TEST(all_threads_stop_when_told) {
    int calls = 0;
    Analysis analysis = search_start(
        "togyzkumalak", (Analyser){.budget.threads = 3, .progress = stops_late, .context = &calls});
    ck_assert(calls >= analysis.depth && analysis.line_count > 0 && !analysis.value.exact);
}
END_TEST

TEST_CASE("threads") {
    ADD_TABLE(tests, threads_find_the_same_value, searches);
    tcase_add_test(tests, all_threads_stop_when_told);
}
