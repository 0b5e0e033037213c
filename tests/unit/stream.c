/* What always holds of a stream of records, tried on seeded mixtures of formats and junk. */
#include <stdlib.h>

#include "stream/writer.h"
#include "support/random.h"
#include "unit/suites.h"

enum { ROUNDS = 60, GAMES = 12, MOST_RECORDS = 256 };

/* Games as people type them. Each can stand alone. */
static const char *const typed[] = {
    "T4,T1,B5\n",
    "t4, t1; b5, b1; t6 Top wins\n",
    "T4,T1,\nB5,B1\n",
    "T4\nT1\nB5.\n",
    "1. T4 T1\n2. B5 B1\n",
    "kalah B4! B1 {again} T2\n",
    "AcBd\n",
    "F f B\n",
    "c1f2 b2c1\n",
    "\"B|07|01,06,07,02,06,00|00,00,06,06,05,00|02\".\n",
    "1. 76 76\n",
    "1. 76 98\n2. 66 87 1-0\n",
    "1\t43\t43\n2\t99\t89\nResult 1 - 0\n",
    "{Opening} 1. A b 2. C *\n",
    "Game 7: 1. 87 87\n",
    "Ann v Bo: T3,B1\n",
    "[Event \"x\"]\n\n1. F f\n\n",
    "[Event \"y\"]\n[Result \"1-0\"]\n\n1-0\n",
    "---\nmoves: [T2, B1]\n",
    "{\"moves\": \"T5,B2\"}\n",
};

static const char *const junk[] = {
    "\n",
    "# a remark\n",
    "Spring Open\n",
    "From: ann@example.org\nSubject: round 2\n\n",
    "22.11.2022  Town hall\n1.\tAnn A.\n2.\tBo B.\n",
    "=========\n",
    "# what?\n{\"mvoes\": 1}\n",
    "; exported today\n\n",
    "1. 76 (\n\n",
    "1. 87 {never closed\n\n",
    "1. 11 11 11 *\n",
    "T4,Q1\n",
    "Kalha B4 B1\n",
    "[Event \"cut\n\n1. 87 *\n",
    "{\"moves\": \"Q4\"}\n",
    " | 0- 4- 4 |\n\n",
    "```\n",
};

#define PICK(random, table) (table)[random_below(random, COUNT_OF(table))]

typedef struct Outcomes {
    Position final[MOST_RECORDS]; /* of the good records */
    size_t good;
    size_t bad;
    Buffer told;   /* all that was found and noted, as text */
    Buffer passed; /* the good records that `keep` chose */
    Position chosen[MOST_RECORDS];
    size_t chosen_count;
} Outcomes;

static void outcomes_free(Outcomes *outcomes) {
    buffer_free(&outcomes->told);
    buffer_free(&outcomes->passed);
}

static void take_note(void *context, Place place, const char *message) {
    buffer_printf(context, "%u:%u %s\n", place.line, place.column, message);
}

static ssize_t read_a_byte(void *context, char *bytes, size_t size) {
    (void)size;
    return supply_from_memory(context).read(context, bytes, 1);
}

/* Bit N of `keep` chooses good record N. */
static Outcomes read_all(const Buffer *text, bool slowly, unsigned keep) {
    Outcomes found = {0};
    Memory memory = {text->data, text->length};
    Supply supply = supply_from_memory(&memory);
    Reader *reader = calloc(1, sizeof *reader);
    Writer writer = {.format = &format_json};
    ck_assert_ptr_nonnull(reader);
    reader->options.turn = NO_SIDE;
    reader->reading.note = take_note;
    reader->reading.note_context = &found.told;
    supply.read = slowly ? read_a_byte : supply.read;
    reader_open(reader, supply);
    for (const Verdict *verdict; (verdict = reader_next(reader)) && found.good < MOST_RECORDS;) {
        if (verdict->fault.code) {
            take_note(&found.told, verdict->fault.place, verdict->fault.message);
            found.bad++;
            continue;
        }
        writer_record(&writer, verdict);
        if (keep >> found.good % 32 & 1 && reader_pass(reader, &found.passed))
            found.chosen[found.chosen_count++] = verdict->final;
        found.final[found.good++] = verdict->final;
    }
    buffer_add(&found.told, writer.writing.out.data, writer.writing.out.length);
    writer_free(&writer);
    reader_free(reader);
    free(reader);
    return found;
}

/* Adds a random game, unless the format cannot hold it. */
static void add_game(Random *random, const Format *format, Buffer *text) {
    Rules rules = rules_of(&rule_sets[random_below(random, (unsigned)rule_set_count)]);
    Record record = {0};
    Referee referee = {0};
    Verdict verdict = {0};
    Writer writer = {.format = format};
    if (format == &format_bao && random_below(random, 4))
        rules = rules_of(&rule_sets[BAO]);
    random_game(random, &rules, NULL, random_below(random, 30), &record);
    ck_assert(referee_judge(&referee, &record, &rules, &verdict));
    if (writer_record(&writer, &verdict))
        buffer_add(text, writer.writing.out.data, writer.writing.out.length);
    writer_free(&writer);
    verdict_free(&verdict);
    referee_free(&referee);
    record_free(&record);
}

/* Adds a random game in any format that is detected. */
static void add_written(Random *random, Buffer *text) {
    const Format *format = formats[random_below(random, (unsigned)format_count)];
    if (!format->read || !format_writes(format) || format->frame || format == &format_digits ||
        format == &format_numbers)
        return;
    add_game(random, format, text);
}

typedef struct Mixture {
    Buffer text;
    Position final[GAMES]; /* of each game, read alone */
} Mixture;

static Mixture mix(uint64_t seed, bool with_typed, bool with_junk) {
    Random random = {seed};
    Mixture mixture = {0};
    for (size_t i = 0; i < GAMES; i++) {
        Buffer game = {0};
        if (with_typed && random_below(&random, 2))
            buffer_text(&game, PICK(&random, typed));
        while (game.length == 0)
            add_written(&random, &game);
        Outcomes alone = read_all(&game, false, 0);
        ck_assert_msg(alone.good == 1 && alone.bad == 0, "%.200s\n%.2000s",
                      buffer_string(&alone.told), buffer_string(&game));
        mixture.final[i] = alone.final[0];
        while (with_junk && random_below(&random, 2))
            buffer_text(&mixture.text, PICK(&random, junk));
        buffer_add(&mixture.text, game.data, game.length);
        /* Moves that are typed right below a diagram belong to it. */
        if (with_typed && memchr(game.data, '|', game.length) && game.data[0] == ' ')
            buffer_text(&mixture.text, "\n");
        outcomes_free(&alone);
        buffer_free(&game);
    }
    return mixture;
}

/* How many of the wanted positions were found, in their order. */
static size_t count_found(const Position *wanted, size_t count, const Outcomes *found) {
    size_t matched = 0;
    for (size_t i = 0; i < found->good && matched < count; i++)
        matched += position_equal(&found->final[i], &wanted[matched]);
    return matched;
}

static void require_exactly(const Position *wanted, size_t count, Buffer *text) {
    Outcomes found = read_all(text, false, 0);
    size_t matched = count_found(wanted, count, &found);
    ck_assert_msg(found.bad == 0 && found.good == count && matched == count,
                  "game %zu of\n%.3500s\n%.300s", matched + 1, buffer_string(text),
                  buffer_string(&found.told));
    outcomes_free(&found);
}

START_TEST(any_outputs_joined_read_back) {
    Mixture mixture = mix((uint64_t)_i + 1, false, false);
    require_exactly(mixture.final, GAMES, &mixture.text);
    buffer_free(&mixture.text);
}
END_TEST

START_TEST(no_game_vanishes_whatever_stands_around_it) {
    Mixture mixture = mix((uint64_t)_i + 1000, true, true);
    Outcomes found = read_all(&mixture.text, false, 0);
    size_t matched = count_found(mixture.final, GAMES, &found);
    ck_assert_msg(matched == GAMES, "game %zu of\n%.3300s\n%.600s", matched + 1,
                  buffer_string(&mixture.text), buffer_string(&found.told));
    outcomes_free(&found);
    buffer_free(&mixture.text);
}
END_TEST

START_TEST(what_is_passed_through_reads_back) {
    Random random = {(uint64_t)_i + 2000};
    Mixture mixture = mix(random.state, true, true);
    Outcomes found = read_all(&mixture.text, false, random_below(&random, 1U << 30));
    require_exactly(found.chosen, found.chosen_count, &found.passed);
    outcomes_free(&found);
    buffer_free(&mixture.text);
}
END_TEST

START_TEST(a_byte_at_a_time_changes_nothing) {
    Random random = {(uint64_t)_i + 3000};
    Mixture mixture = mix(random.state, true, true);
    Buffer *text = &mixture.text;
    for (int slips = _i % 8; slips > 0; slips--)
        text->data[random_below(&random, (unsigned)text->length)] =
            PICK(&random, "\n {}()[\"1.,?T");
    Outcomes whole = read_all(text, false, ~0U);
    Outcomes slow = read_all(text, true, ~0U);
    ck_assert_msg(strcmp(buffer_string(&whole.told), buffer_string(&slow.told)) == 0 &&
                      strcmp(buffer_string(&whole.passed), buffer_string(&slow.passed)) == 0,
                  "%.4000s", buffer_string(text));
    outcomes_free(&whole);
    outcomes_free(&slow);
    buffer_free(text);
}
END_TEST

/* A blank at the end of each line turns the fast paths off, and changes nothing else. */
START_TEST(the_fast_paths_read_as_the_scanner_does) {
    Random random = {(uint64_t)_i + 4000};
    const Format *const tight[] = {&format_moves, &format_pgn,  &format_ogn, &format_playstrategy,
                                   &format_yaml,  &format_json, &format_bao};
    Buffer texts[2] = {{0}};
    for (int i = 0; i < GAMES; i++)
        add_game(&random, tight[_i % COUNT_OF(tight)], &texts[0]);
    for (int slips = _i % 5; slips > 0 && texts[0].length > 0; slips--) {
        char *byte = &texts[0].data[random_below(&random, (unsigned)texts[0].length)];
        *byte = (char)(is_digit(*byte) ? '1' : *byte);
    }
    /* Other programs close a list with nothing. */
    for (char *stop; _i % 2 && tight[_i % COUNT_OF(tight)] == &format_moves &&
                     (stop = strstr(buffer_string(&texts[0]), ",??.\n"));) {
        texts[0].length -= 4;
        memmove(stop, stop + 4, strlen(stop + 4));
    }
    for (size_t i = 0; i < texts[0].length; i++) {
        buffer_text(&texts[1], texts[0].data[i] == '\n' ? " " : "");
        buffer_char(&texts[1], texts[0].data[i]);
    }
    Outcomes fast = read_all(&texts[0], false, 0);
    Outcomes plain = read_all(&texts[1], false, 0);
    ck_assert_msg(strcmp(buffer_string(&fast.told), buffer_string(&plain.told)) == 0, "%.4000s",
                  buffer_string(&texts[0]));
    outcomes_free(&fast);
    outcomes_free(&plain);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}
END_TEST

TEST_CASE("stream") {
    tcase_add_loop_test(tests, the_fast_paths_read_as_the_scanner_does, 0, ROUNDS);
    tcase_add_loop_test(tests, any_outputs_joined_read_back, 0, ROUNDS);
    tcase_add_loop_test(tests, no_game_vanishes_whatever_stands_around_it, 0, ROUNDS);
    tcase_add_loop_test(tests, what_is_passed_through_reads_back, 0, ROUNDS);
    tcase_add_loop_test(tests, a_byte_at_a_time_changes_nothing, 0, ROUNDS);
}
