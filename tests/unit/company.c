/* Seeded legal, illegal and mistyped games, in each notation, in many layouts and kinds of company.
 */
#include <stdio.h>

#include "catalog/rules_text.h"
#include "support/random.h"
#include "unit/suites.h"

enum { TRIALS = 2500, FEWEST_MOVES = 3, MOST_MOVES = 14 };

static const struct {
    const char *rules;
    Notation notation;
} notations[] = {
    {"sauyet", NOTATION_POST},
    {"oware", NOTATION_LETTERS},
    {"togyzkumalak", NOTATION_PAIRS},
    {"oware,repetition=both-rows", NOTATION_SQUARES},
    {"bao", NOTATION_BAO},
};

/* A row is two moves. Its opening may hold its number. */
typedef struct Arrangement {
    const char *before, *row, *between, *after_row, *after;
    bool is_typed; /* so a label may stand before it */
} Arrangement;

static const Arrangement arrangements[] = {
    {"", "", ",", ",", "", true},
    {"", "", ", ", ", ", ".", true},
    {"", "", " ", " ", "", true},
    {"", "", "-", "-", "", true},
    {"", "", ", ", ",\n", "", true},
    {"", "", "\n", "\n", "", true},
    {"", "%u. ", " ", " ", "", true},
    {"", "%u. ", " ", "; ", "", true},
    {"", "%u. ", " ", "\n", "", true},
    {"", "%u) ", " ", "\n", " *", true},
    {"", "%u: ", " ", ";\n", ";", false},
    {"", "%u\t", "\t", "\n", "", false},
    {"", "%u. ", " 0:07 ", " 0:12\n", "", true},
    {"", "%u. ", " {good} ", " ", "", true},
    {"**", "%u. ", " ", " ", "**", true},
    {"", "Ann: ", "\nBo: ", "\n", "", false},
    {"", "Ann plays ", "\nBo plays ", "\n", "", false},
    {"", "- ", "\n- ", "\n", "", false},
    {"", "", "; ", "; ", "", true},
    {"", "", " - ", " - ", "", true},
    {"[", "", ", ", ", ", "]", true},
    {"", "[12:30] Ann: ", "\n[12:31] Bo: ", "\n", "", false},
    {"[Event \"Cup\"]\n\n", "%u. ", " ", "\n", " *", false},
    {"", "%u;", ";", "\n", "", false},
    {"No,Ann,Bo\n", "%u,", ",", "\n", "", false},
    {"| # | White | Black |\n|---|---|---|\n", "| %u | ", " | ", " |\n", " |", false},
    {"White,Black,Moves\nAnn,Bo,", "%u. ", " ", " ", "", false},
    {"---\nmoves: [", "", ", ", ", ", "]", false},
    {"{\"moves\": \"", "", " ", " ", "\"}", false},
};

static const char *const headings[] = {"",
                                       "",
                                       "Spring Open\n",
                                       "Club night - second half\n\n",
                                       "Ann v Bo\n",
                                       "Ed vs Al\n",
                                       "Under 12 final\n",
                                       "White: Ann\nBlack: Bo\n",
                                       "Round 12 23 March\n",
                                       "From: ann@example.org\nSubject: round 2\n\nHi all,\n",
                                       "# a remark\n",
                                       "Турнир, 2026\n=====\n"};
static const char *const labels[] = {
    "", "", "", "Game 1: ", "- ", "Ann v Bo: ", "[3/4/26, 19:30] Ann: ", "• "};
static const char *const margins[][3] = {
    {"", "", ""}, {"", "", ""}, {"", "> ", ""}, {"```\n", "", "```\n"}, {"", "    ", ""}};
static const char *const neighbours[] = {"",
                                         "T4,T1,B5\n\n",
                                         "1. 76 98 1-0\n\n",
                                         "[Event \"x\"]\n\n1. A c *\n\n",
                                         "{\"moves\":\"T4\"}\n",
                                         "Final\nAcBd\n\n"};
static const char *const slips[] = {"oo", "x", "v", "l1", "7b", "?", "Tq", "zz", "0O", "T", "Q4"};

#define PICK(random, table) (table)[random_below(random, COUNT_OF(table))]

typedef struct Played {
    Label moves[MOST_MOVES];
    unsigned count;
    Position final;
} Played;

static Played play(Random *random, const Rules *rules, Notation notation) {
    Played played = {0};
    KeySet history = {0};
    Position start;
    Game game;
    rules_start(rules, rules_first(rules), &start);
    game_start(&game, rules, &start, &history);
    for (unsigned most = FEWEST_MOVES + random_below(random, MOST_MOVES - FEWEST_MOVES);
         played.count < most && !game.ending;) {
        Game after;
        Event event;
        game_preview(&game, random_move(random, &game), &after, &event);
        played.moves[played.count++] =
            spell_event((Dialect){notation, .geometry = start.geometry}, &event);
        game_advance(&game, &after);
    }
    played.final = game.position;
    keyset_free(&history);
    return played;
}

static void arrange(Buffer *out, const Played *played, const Arrangement *how) {
    buffer_text(out, how->before);
    for (unsigned i = 0; i < played->count; i++) {
        const char *number = i % 2 == 0 ? strstr(how->row, "%u") : NULL;
        buffer_text(out, i % 2 ? how->between : i > 0 ? how->after_row : "");
        if (number)
            buffer_printf(out, "%.*s%u%s", (int)(number - how->row), how->row, i / 2 + 1,
                          number + 2);
        else
            buffer_text(out, i % 2 ? "" : how->row);
        buffer_text(out, played->moves[i].text);
    }
    buffer_printf(out, "%s\n", how->after);
}

typedef struct Found {
    unsigned good, bad;
    Position final[4];
} Found;

static Found read_all(Buffer *text) {
    static Reader reader = {.options.turn = NO_SIDE};
    Memory memory = {buffer_string(text), text->length};
    Found found = {0};
    reader_open(&reader, supply_from_memory(&memory));
    for (const Verdict *verdict; (verdict = reader_next(&reader));) {
        found.bad += verdict->fault.code != FAULT_NONE;
        if (!verdict->fault.code)
            found.final[found.good++ % COUNT_OF(found.final)] = verdict->final;
    }
    reader_free(&reader);
    reader = (Reader){.options.turn = NO_SIDE};
    return found;
}

/* Puts another of its moves or a slip in one move's place. False if the game is none the worse, as
 * a list of single moves in JSON shows, which no segmenting can touch. */
static bool spoil(Random *random, Played *played, const char *rules) {
    static const Arrangement list = {"\",\"moves\":[\"", "", "\",\"", "\",\"", "\"]}", false};
    Label *move = &played->moves[random_below(random, played->count)];
    Buffer text = {0};
    if (random_below(random, 2))
        *move = played->moves[random_below(random, played->count)];
    else
        (void)snprintf(move->text, sizeof move->text, "%s", PICK(random, slips));
    buffer_printf(&text, "{\"rules\":\"%s", rules);
    arrange(&text, played, &list);
    bool spoilt = read_all(&text).bad > 0;
    buffer_free(&text);
    /* After a move, these two are a mark and the sign of a tuzdyk. */
    return spoilt &&
           !(strlen(move->text) == 1 && is_one_of(*move->text, "?x") && move > played->moves);
}

/* Returns how many records stand before the game, and how many in all. */
static unsigned put_in_company(Random *random, const Played *played, Buffer *text, unsigned *all) {
    const Arrangement *how = &PICK(random, arrangements);
    const char *const *margin = PICK(random, margins);
    const char *before = PICK(random, neighbours);
    const char *after = PICK(random, neighbours);
    Buffer inner = {0};
    buffer_printf(&inner, "%s%s", before, PICK(random, headings));
    buffer_text(&inner, how->is_typed ? PICK(random, labels) : "");
    arrange(&inner, played, how);
    buffer_printf(&inner, "\n%s", after);
    buffer_text(text, margin[0]);
    Scan lines = scan_string(buffer_string(&inner), (Place){1, 1});
    for (Scan line; scan_line(&lines, &line);)
        buffer_printf(text, "%s%.*s\n", margin[1], (int)(line.end - line.at), line.at);
    buffer_text(text, margin[2]);
    buffer_free(&inner);
    *all = 1 + (*before != '\0') + (*after != '\0');
    return *before != '\0';
}

START_TEST(no_bad_game_passes_and_no_good_one_is_misread) {
    Random random = {(uint64_t)_i + 1};
    Rules rules;
    Fault fault = {0};
    unsigned good = 0;
    unsigned understood = 0;
    ck_assert(rules_parse(notations[_i].rules, (Place){1, 1}, &rules, &fault));
    for (int trial = 0; trial < TRIALS; trial++) {
        Played played = play(&random, &rules, notations[_i].notation);
        bool is_bad = trial % 4 > 0;
        if (is_bad && !spoil(&random, &played, notations[_i].rules))
            continue;
        Buffer text = {0};
        unsigned all;
        unsigned place = put_in_company(&random, &played, &text, &all);
        Found found = read_all(&text);
        if (found.bad == 0 &&
            (is_bad || found.good != all || !position_equal(&found.final[place], &played.final)))
            ck_abort_msg("%s:\n%s", is_bad ? "a bad game passed" : "misread", buffer_string(&text));
        good += !is_bad;
        understood += !is_bad && found.bad == 0;
        buffer_free(&text);
    }
    ck_assert_msg(4 * understood >= 3 * good, "only %u of %u were read", understood, good);
}
END_TEST

TEST_CASE("company") {
    ADD_TABLE(tests, no_bad_game_passes_and_no_good_one_is_misread, notations);
}
