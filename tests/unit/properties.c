/* Seeded random games under every rule set, with random keys, sizes and starts. */
#include "catalog/rules_text.h"
#include "notation/positions.h"
#include "select/query.h"
#include "support/random.h"
#include "support/roundtrip.h"
#include "unit/suites.h"

static Record record;
static Referee referee;

static void make_game(Random *random, int set, uint32_t most) {
    Rules rules = random_rules(random, &rule_sets[set]);
    Position start;
    random_position(random, &rules, rules.value[KEY_PITS],
                    1 + random_below(random, random_below(random, 2) ? 8 : 90), &start);
    random_game(random, &rules, random_below(random, 2) ? &start : NULL, most, &record);
    ck_assert_msg(referee_judge(&referee, &record, &rules), "%s", record.fault.message);
}

START_TEST(stones_are_conserved) {
    Random random = {1};
    for (int games = 0; games < 200; games++) {
        make_game(&random, _i, 300);
        Replay replay;
        bool conserved = true;
        for (replay_start(&replay, &record, &referee.history); replay_step(&replay);)
            conserved &=
                position_total(&replay.game.position) == position_total(&record.verdict.start);
        ck_assert(conserved);
    }
}
END_TEST

/* Gives the moves true claims, then perhaps spoils one move or adds one after the end. */
static void add_claims_and_slips(Random *random) {
    Replay replay;
    for (replay_start(&replay, &record, &referee.history); replay_step(&replay);) {
        Ply *move = &record.main.moves[replay.ply - 1];
        move->claims = (uint8_t)random_below(random, CLAIMS_GAIN);
        move->landing = (uint8_t)notation_landing(replay.event.last);
        move->amount = (uint16_t)replay.event.store_after;
    }
    if (record.main.count == 0)
        return;
    Ply *move = &record.main.moves[random_below(random, record.main.count)];
    switch (random_below(random, 10)) {
    case 0:
        move->number = (uint8_t)random_below(random, MAX_PITS + 2);
        break;
    case 1:
        move->said_side = (uint8_t)random_below(random, 3);
        break;
    case 2:
        move->landing++;
        move->amount++;
        break;
    case 3:
        move->claims = (uint8_t)random_below(random, 2 * CLAIMS_TUZDYK);
        break;
    case 4:
        record_add_move(&record, MAIN_LINE, record.place, record.verdict.final.turn, 1);
        break;
    default:
        break;
    }
}

START_TEST(the_fast_path_agrees_with_the_plain_one) {
    static Referee plain = {.plain = true};
    Random random = {2};
    int faults = 0;
    for (int games = 0; games < 1500; games++) {
        make_game(&random, _i, 600);
        Rules rules = record.verdict.rules;
        add_claims_and_slips(&random);
        bool legal = referee_judge(&plain, &record, &rules);
        Verdict verdict = record.verdict;
        Fault fault = record.fault;
        fault_clear(&record.fault);
        ck_assert_int_eq(referee_judge(&referee, &record, &rules), legal);
        if (legal)
            ck_assert(position_equal(&verdict.final, &record.verdict.final) &&
                      verdict.ending == record.verdict.ending);
        else
            ck_assert_str_eq(record.fault.message, fault.message);
        faults += !legal;
    }
    ck_assert_int_gt(faults, 100);
    ck_assert(referee.sowings && !plain.sowings);
}
END_TEST

START_TEST(the_referee_sees_every_position_it_watches_for) {
    Random random = {3};
    for (int games = 0; games < 200; games++) {
        referee.watch = NULL;
        make_game(&random, _i, 100);
        Rules rules = record.verdict.rules;
        Replay replay;
        uint32_t ply = random_below(&random, record.main.count + 1);
        for (replay_start(&replay, &record, &referee.history); replay.ply < ply;)
            replay_step(&replay);
        Query query = {0};
        Buffer text = {0};
        for (int wrong = 0; wrong < 2; wrong++, replay.game.position.store[TOP]++) {
            buffer_clear(&text);
            position_write(&text, &replay.game.position, SPELT_POST);
            ck_assert(query_add_position(&query, buffer_string(&text), &record.fault));
        }
        referee.watch = &query.watch;
        ck_assert(referee_judge(&referee, &record, &rules));
        ck_assert_uint_eq(record.verdict.reached, 1);
        buffer_free(&text);
        query_free(&query);
    }
}
END_TEST

static TextRef random_text(Random *random) {
    static const char *const pieces[] = {
        "no",     "12:30",         "010",  "~",   " ",  "\n", "\"", "\\",   "'",      "}",
        "{",      "[Event \"x\"]", "1-0",  "# ",  ": ", "- ", "\t", "\033", "\u00E9", "\u00A0",
        "\u2028", "\U0001F600",    "word", "---", "%",  "&a", "*",  ";",    "(",
    };
    Buffer text = {0};
    for (unsigned count = random_below(random, random_below(random, 4) ? 4 : 60); count > 0;
         count--)
        buffer_text(&text, pieces[random_below(random, COUNT_OF(pieces))]);
    TextRef ref = record_add_text(&record, text.data, text.length);
    buffer_free(&text);
    return ref;
}

/* Hangs comments and variations, nested at random, on a line that is played from `game`. */
static void annotate_line(Random *random, Game game, uint32_t line, int depth) {
    Event event;
    for (uint32_t i = 0; i < record_line(&record, line)->count; i++) {
        Ply *move = &record_line(&record, line)->moves[i];
        if (random_below(random, 6) == 0) {
            TextRef comment = random_text(random);
            TextRef marks = record_add_text(&record, "!? $1", random_below(random, 2) ? 2 : 5);
            *record_annotate(&record, move) = (Note){.comment = comment, .marks = marks};
        }
        while (depth < 3 && random_below(random, 8) == 0) {
            uint32_t variation = record_add_variation(&record, move);
            Game branch = game_branch(&game);
            do {
                int index = random_move(random, &branch);
                record_add_move(&record, variation, record.place, branch.position.turn,
                                (unsigned)(branch.position.pits - index));
                game_play(&branch, index, &event);
            } while (!branch.ending && random_below(random, 4));
            game_close_branch(&branch);
            annotate_line(random, game_branch(&game), variation, depth + 1);
            game_close_branch(&branch);
        }
        game_play(&game, game.position.pits - move->number, &event);
    }
}

START_TEST(each_format_reads_back_what_it_wrote) {
    Random random = {4};
    Buffer text = {0};
    Buffer name = {0};
    for (int games = 0; games < 60; games++) {
        make_game(&random, _i, random_below(&random, 2) ? 200 : random_below(&random, 4));
        Rules rules = record.verdict.rules;
        Game game;
        game_start(&game, &rules, &record.verdict.start, &referee.history);
        annotate_line(&random, game, MAIN_LINE, 0);
        record.comment = random_text(&random);
        record.end_comment = random_text(&random);
        record_add_tag(&record, "top", 3, random_text(&random));
        for (int tags = 0; tags < 2; tags++) {
            TextRef key = random_text(&random);
            buffer_clear(&name);
            buffer_text(&name, record_text(&record, key));
            record_add_tag(&record, buffer_string(&name), name.length, random_text(&random));
        }
        if (!record.verdict.ending)
            record.result.outcome = (Outcome)random_below(&random, UNFINISHED + 1);
        record.final =
            (StatedPosition){.present = random_below(&random, 2), .position = record.verdict.final};
        ck_assert_msg(referee_judge(&referee, &record, &rules), "%s", record.fault.message);
        for (size_t i = 0; i < format_count; i++) {
            const char *difference = formats[i]->read && format_writes(formats[i])
                                         ? round_trip(&record, formats[i], &text)
                                         : NULL;
            ck_assert_msg(!difference, "%s: %s:\n%.3000s", formats[i]->name, difference,
                          buffer_string(&text));
        }
    }
    buffer_free(&text);
    buffer_free(&name);
}
END_TEST

TEST_CASE("properties") {
    tcase_add_loop_test(tests, stones_are_conserved, 0, (int)rule_set_count);
    tcase_add_loop_test(tests, the_fast_path_agrees_with_the_plain_one, 0, (int)rule_set_count);
    tcase_add_loop_test(tests, the_referee_sees_every_position_it_watches_for, 0,
                        (int)rule_set_count);
    tcase_add_loop_test(tests, each_format_reads_back_what_it_wrote, 0, (int)rule_set_count);
}
