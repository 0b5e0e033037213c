/* Seeded random games under every rule set, with random keys, sizes and starts. */
#include "catalog/rules_text.h"
#include "notation/positions.h"
#include "referee/claims.h"
#include "select/query.h"
#include "support/random.h"
#include "support/roundtrip.h"
#include "unit/suites.h"

static Record record;
static Verdict verdict;
static Referee referee;

/* One more than the named games: any mix of keys. */
#define KINDS ((int)rule_set_count + 1)

/* The most played games, and the mixes, get more. */
static int games_for(int set, int usual) {
    return set == KINDS - 1                    ? 20 * usual
           : set <= TOGYZKUMALAK || set == BAO ? 3 * usual
                                               : usual / 3;
}

static void make_game(Random *random, int set, uint32_t most) {
    Rules rules = set == KINDS - 1 ? random_mix(random) : random_rules(random, &rule_sets[set]);
    Position start;
    random_position(random, &rules, rules.value[KEY_PITS],
                    1 + random_below(random, random_below(random, 2) ? 8 : 90), &start);
    random_game(random, &rules, random_below(random, 2) ? &start : NULL, most, &record);
    ck_assert_msg(referee_judge(&referee, &record, &rules, &verdict), "%s", verdict.fault.message);
}

START_TEST(stones_are_conserved) {
    Random random = {1000 + (unsigned)_i};
    for (int games = 0; games < games_for(_i, 30); games++) {
        make_game(&random, _i, 300);
        Replay replay;
        bool conserved = true;
        const Rules *rules = &verdict.rules;
        int worth = rules_worth(rules, &verdict.start);
        /* A round under rounds=take begins with a full board, whatever the last one had. */
        int full = rules->value[KEY_ROUNDS] == ROUNDS_TAKE ? rules_stones(rules) : worth;
        for (replay_start(&replay, &verdict, &referee.history); replay_step(&replay);) {
            int now = rules_worth(rules, &replay.game.position);
            conserved &= now == worth || now == full;
        }
        ck_assert_msg(conserved, "%s", rules_text(rules).text);
    }
}
END_TEST

static bool is_listed(const Game *game, Move move) {
    FOR_EACH_MOVE (moves, game)
        if (move_equal(moves.move, move))
            return true;
    return false;
}

static bool plays_if_listed(const Game *game, Move move) {
    Game after;
    Event event;
    return (game_preview(game, move, &after, &event) == FAULT_NONE) == is_listed(game, move);
}

/* Each listed move plays, and only those do of all pits with their first choices. */
static bool list_is_right(const Game *game) {
    bool right = plays_if_listed(game, move_swap());
    FOR_EACH_PIT (pit, geometry_all(game->position.geometry))
        right &= plays_if_listed(game, move_from(pit, 0)) &&
                 plays_if_listed(game, move_from(pit, CHOICE_BACKWARDS));
    size_t count = 0;
    Game listed;
    Game played;
    Event event;
    for (Moves moves = game_moves(game); game_next(game, &moves, &listed, &event); count++)
        right &= game_preview(game, moves.move, &played, &event) == FAULT_NONE &&
                 position_equal(&listed.position, &played.position) &&
                 listed.ending == played.ending;
    return right && count == game_list_moves(game, NULL, 0) &&
           (count == 0) == (game->ending != NOT_OVER);
}

START_TEST(the_listed_moves_are_those_that_play) {
    Random random = {5000 + (unsigned)_i};
    for (int games = 0; games < games_for(_i, 15); games++) {
        make_game(&random, _i, 80);
        Replay replay;
        bool agree = true;
        replay_start(&replay, &verdict, &referee.history);
        do
            agree &= list_is_right(&replay.game);
        while (replay_step(&replay));
        ck_assert_msg(agree, "%s", rules_text(&verdict.rules).text);
    }
}
END_TEST

START_TEST(rules_read_back_as_they_are_written) {
    Random random = {6000 + (unsigned)_i};
    for (int games = 0; games < games_for(_i, 30); games++) {
        Rules rules = _i == KINDS - 1 ? random_mix(&random) : random_rules(&random, &rule_sets[_i]);
        Rules back;
        Fault fault = {0};
        ck_assert_msg(rules_parse(rules_text(&rules).text, (Place){1, 1}, &back, &fault) &&
                          rules_equal(&rules, &back),
                      "%s", rules_text(&rules).text);
    }
}
END_TEST

/* Gives the moves true claims, then perhaps spoils one move or adds one after the end. */
static void add_claims_and_slips(Random *random) {
    Replay replay;
    for (replay_start(&replay, &verdict, &referee.history); replay_step(&replay);) {
        Ply *move = &record.main.moves[replay.ply - 1];
        move->claims = (uint8_t)random_below(random, CLAIMS_GAIN);
        if (move_is_swap(replay.event.move))
            move->claims = 0;
        move->landing =
            (uint8_t)dialect_landing(verdict_dialect(&verdict, NOTATION_POST), replay.event.last);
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
        record_add_move(&record, MAIN_LINE, record.place, verdict.final.turn, 1);
        break;
    case 6:
        record_misnumber(&record, move, record.place, 1);
        break;
    case 5:
        move->form = (uint8_t)random_below(random, FORM_UNKNOWN);
        break;
    default:
        break;
    }
}

START_TEST(the_fast_path_agrees_with_the_plain_one) {
    static Referee plain = {.plain = true};
    static Verdict slow;
    Random random = {2000 + (unsigned)_i};
    int faults = 0;
    for (int games = 0; games < games_for(_i, 150); games++) {
        make_game(&random, _i, 600);
        Rules rules = verdict.rules;
        add_claims_and_slips(&random);
        bool legal = referee_judge(&plain, &record, &rules, &slow);
        ck_assert_int_eq(referee_judge(&referee, &record, &rules, &verdict), legal);
        ck_assert_msg(
            position_equal(&slow.final, &verdict.final) && slow.ending == verdict.ending &&
                slow.outcome == verdict.outcome && slow.length == verdict.length &&
                memcmp(slow.moves.data, verdict.moves.data, slow.length * sizeof(Move)) == 0 &&
                memcmp(slow.movers.data, verdict.movers.data, slow.length) == 0,
            "%s", rules_text(&rules).text);
        if (!legal)
            ck_assert_str_eq(verdict.fault.message, slow.fault.message);
        faults += !legal;
    }
    ck_assert_int_gt(faults, games_for(_i, 15));
}
END_TEST

START_TEST(the_referee_sees_every_position_it_watches_for) {
    Random random = {3000 + (unsigned)_i};
    for (int games = 0; games < games_for(_i, 30); games++) {
        referee.watch = NULL;
        make_game(&random, _i, 100);
        Rules rules = verdict.rules;
        Replay replay;
        uint32_t ply = random_below(&random, record.main.count + 1);
        for (replay_start(&replay, &verdict, &referee.history); replay.ply < ply;)
            replay_step(&replay);
        Query query = {0};
        Buffer text = {0};
        for (int wrong = 0; wrong < 2; wrong++, replay.game.position.stones[store_of(TOP)]++) {
            buffer_clear(&text);
            position_write(&text, &replay.game.position, SPELT_POST);
            ck_assert(query_add_position(&query, buffer_string(&text), &record.fault));
        }
        referee.watch = &query.watch;
        ck_assert(referee_judge(&referee, &record, &rules, &verdict));
        ck_assert_uint_eq(verdict.reached, 1);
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
    Dialect dialect = record_dialect(&record, game.position.geometry);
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
                game_play(&branch, random_move(random, &branch), &event);
                record_add_ply(&record, variation, ply_of_event(dialect, &event, record.place));
            } while (!branch.ending && random_below(random, 4));
            game_close_branch(&branch);
            annotate_line(random, game_branch(&game), variation, depth + 1);
            game_close_branch(&branch);
        }
        Game after;
        claims_move(dialect, &game, move, &after, &event);
        game_advance(&game, &after);
    }
}

START_TEST(each_format_reads_back_what_it_wrote) {
    Random random = {4000 + (unsigned)_i};
    Buffer text = {0};
    Buffer name = {0};
    for (int games = 0; games < games_for(_i, 12); games++) {
        make_game(&random, _i, random_below(&random, 2) ? 200 : random_below(&random, 4));
        Rules rules = verdict.rules;
        Game game;
        game_start(&game, &rules, &verdict.start, &referee.history);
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
        if (!verdict.ending)
            record.result.outcome = (Outcome)random_below(&random, UNFINISHED + 1);
        if (!verdict.ending && random_below(&random, 4) == 0) {
            unsigned most = (unsigned)rules_worth(&rules, &verdict.final) < 8 ? 1 : 3;
            unsigned bottom = 2 * random_below(&random, most);
            unsigned top = 2 * random_below(&random, most);
            record.result =
                (Result){outcome_of_score(bottom, top), true, {bottom, top}, .place = record.place};
        }
        record.final =
            (StatedPosition){.present = random_below(&random, 2), .position = verdict.final};
        ck_assert_msg(referee_judge(&referee, &record, &rules, &verdict), "%s",
                      verdict.fault.message);
        for (size_t i = 0; i < format_count; i++) {
            const char *difference = formats[i]->read && format_writes(formats[i])
                                         ? round_trip(&verdict, formats[i], &text)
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
    tcase_add_loop_test(tests, stones_are_conserved, 0, KINDS);
    tcase_add_loop_test(tests, the_listed_moves_are_those_that_play, 0, KINDS);
    tcase_add_loop_test(tests, rules_read_back_as_they_are_written, 0, KINDS);
    tcase_add_loop_test(tests, the_fast_path_agrees_with_the_plain_one, 0, KINDS);
    tcase_add_loop_test(tests, the_referee_sees_every_position_it_watches_for, 0, KINDS);
    tcase_add_loop_test(tests, each_format_reads_back_what_it_wrote, 0, KINDS);
}
