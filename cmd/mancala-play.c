#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/clock.h"
#include "play/jobs.h"
#include "play/match.h"
#include "play/signals.h"
#include "play/sitting.h"
#include "play/start.h"
#include "play/talk.h"

enum { MOST_GAMES = 99999999, USUAL_MOVES = 2000, TEST_OPENINGS = 4, WIDEST_ELO = 1000 };

static const char *names, *games, *openings, *seed, *most_moves, *grace, *jobs, *bounds;
/* By MancalaSide, and then for both. */
static const char *seconds[3], *nodes[3];
static Series series;
static Human human;
static Buffer terms; /* the options that a game needs again when it is taken up */

static void add_setting(MancalaSide side, const char *text) {
    Engine *engine = &series.players[side].engine;
    if (engine->setting_count == MOST_SETTINGS)
        usage_error("--%s-option can be given up to %d times", side_tag(side), MOST_SETTINGS);
    engine->settings[engine->setting_count++].text = text;
    sitting_add_term(&terms, side == MANCALA_TOP ? "top-option" : "bottom-option", text);
}

static void add_bottom_setting(const char *text) {
    add_setting(MANCALA_BOTTOM, text);
}

static void add_top_setting(const char *text) {
    add_setting(MANCALA_TOP, text);
}

enum { BOTH = 2, FIRST_TERM = 2, TERMS = 8 };

static const Option options[] = {
    {"bottom", 0, "WHO", "human (default), random, computer[:1-9], uci:COMMAND",
     &series.players[0].who, NULL},
    {"top", 0, "WHO", "the same; the default is computer:3", &series.players[1].who, NULL},
    [FIRST_TERM] = {"names", 0, "A,B", "the names of those two, for the tags", &names, NULL},
    {"time", 0, "SECONDS", "a move, for level 9 and engines (default: 1)", &seconds[BOTH], NULL},
    {"bottom-time", 0, "SECONDS", "the same, for the bottom player", &seconds[0], NULL},
    {"top-time", 0, "SECONDS", "the same, for the top player", &seconds[1], NULL},
    {"nodes", 0, "N", "positions a move, in place of a time", &nodes[BOTH], NULL},
    {"bottom-nodes", 0, "N", "the same, for the bottom player", &nodes[0], NULL},
    {"top-nodes", 0, "N", "the same, for the top player", &nodes[1], NULL},
    {"grace", 0, "SECONDS", "how late an engine may be (default: 2)", &grace, NULL},
    [FIRST_TERM + TERMS] = {"games", 0, "N", "play a series, and give the score", &games, NULL},
    {"jobs", 0, "N", "play N games side by side", &jobs, NULL},
    {"sprt", 0, "ELO0,ELO1", "play until a test decides between those", &bounds, NULL},
    {"openings", 0, "N", "begin each pair of games with N random moves", &openings, NULL},
    {"seed", 0, "N", "make random and levels 1 to 8 repeatable", &seed, NULL},
    {"max-moves", 0, "N", "stop a game after N (two programs: 2000)", &most_moves, NULL},
    {"bottom-option", 0, "X=Y", "set an option of the bottom engine", NULL, add_bottom_setting},
    {"top-option", 0, "X=Y", "set an option of the top engine", NULL, add_top_setting},
    {0},
};

static double seconds_of(const char *option, const char *value, double usual) {
    if (!value)
        return usual;
    char *end;
    double number = strtod(value, &end);
    if (*end || !(number >= 0.001 && number <= 1e6))
        usage_error("--%s takes seconds from 0.001 to 1000000, not '%s'", option,
                    quote_string(value).text);
    return number;
}

static Sprt test_of(const char *text) {
    char *comma, *end = NULL;
    Sprt sprt = {.elo = {strtod(text, &comma)}};
    if (comma != text && *comma == ',' && comma[1])
        sprt.elo[1] = strtod(comma + 1, &end);
    if (!end || *end ||
        !(-WIDEST_ELO <= sprt.elo[0] && sprt.elo[0] < sprt.elo[1] && sprt.elo[1] <= WIDEST_ELO))
        usage_error("--sprt takes two Elo differences within %d, the lower first, as in 0,10; "
                    "not '%s'",
                    WIDEST_ELO, quote_string(text).text);
    return sprt;
}

/* Adds a name without the spaces round it, and returns it; NULL for none. */
static const char *take_name(Buffer *name, const char *text, size_t length) {
    for (; length > 0 && is_space(*text); length--)
        text++;
    while (length > 0 && is_space(text[length - 1]))
        length--;
    text_add_safe(name, text, length);
    need_memory(!name->failed);
    return length > 0 ? buffer_string(name) : NULL;
}

static void take_names(void) {
    static Buffer kept[2];
    const char *comma = strchr(names, ',');
    if (!comma || strchr(comma + 1, ','))
        usage_error("--names takes two names with one comma between them, as in Ann,Bob");
    series.players[0].name = take_name(&kept[0], names, (size_t)(comma - names));
    series.players[1].name = take_name(&kept[1], comma + 1, strlen(comma + 1));
}

static Chance first_chance(void) {
    if (!seed)
        return (Chance){(uint64_t)(clock_seconds() * 1e9) + (uint64_t)getpid()};
    char *end;
    errno = 0;
    Chance chance = {strtoull(seed, &end, 10)};
    if (!is_digit(*seed) || *end || errno)
        usage_error("--seed takes a whole number below 2^64, not '%s'", quote_string(seed).text);
    return chance;
}

/* What a side is given of its own replaces all that both are. */
static Allowance allowance_of(MancalaSide side) {
    static const char *const option[][2] = {
        {"bottom-time", "bottom-nodes"}, {"top-time", "top-nodes"}, {"time", "nodes"}};
    const Player *player = &series.players[side];
    int whose = seconds[side] || nodes[side] ? (int)side : BOTH;
    bool searches = player->kind == KIND_ENGINE ||
                    (player->kind == KIND_COMPUTER && player->computer.level == MANCALA_TOP_LEVEL);
    if (whose != BOTH && !searches)
        usage_error("--%s needs --%s computer:9 or uci:COMMAND", option[side][!seconds[side]],
                    side_tag(side));
    return (Allowance){seconds_of(option[whose][0], seconds[whose], nodes[whose] ? 0 : 1),
                       nodes[whose] ? option_number(option[whose][1], nodes[whose], 1, INT32_MAX)
                                    : 0};
}

static void set_up_player(MancalaSide side, Chance *chance) {
    Player *player = &series.players[side];
    player_parse(player, side_tag(side), player->who ? player->who : sitting_usual_player(side));
    player->human = &human;
    player->chance.state = chance_next(chance);
    player->computer.allowance = player->engine.allowance = allowance_of(side);
    player->engine.grace = seconds_of("grace", grace, 2);
}

static void set_up(bool from_files) {
    Chance chance = first_chance();
    uint32_t usual_games = !bounds ? 1 : from_files ? 2 : MOST_GAMES;
    /* Without openings, two engines might play one pair of games over and over. */
    uint32_t usual_openings = bounds && !from_files ? TEST_OPENINGS : 0;
    series.games = games ? option_number("games", games, bounds ? 2 : 1, MOST_GAMES) : usual_games;
    series.openings = openings ? option_number("openings", openings, 0, MAX_MOVES) : usual_openings;
    series.chance.state = chance_next(&chance);
    set_up_player(MANCALA_BOTTOM, &chance);
    set_up_player(MANCALA_TOP, &chance);
    /* A match of rounds can be long, and a person can quit. */
    uint32_t usual_moves = series_has(&series, KIND_HUMAN) ? MAX_MOVES : USUAL_MOVES;
    series.most_moves =
        most_moves ? option_number("max-moves", most_moves, 1, MAX_MOVES) : usual_moves;
    if (names)
        take_names();
}

/* A format that cannot hold this board is better known before the game than after it. */
static void try_format(Filter *filter, const MancalaGame *game) {
    char *text = filter->to ? mancala_game_write(game, filter->to, filter->why) : NULL;
    filter_require(filter, text || !filter->to, "to");
    free(text);
}

static MancalaRecord *usual_start(Filter *filter) {
    MancalaGame *game =
        need(mancala_game_new(filter->rules ? filter->rules : mancala_rules_name(0)));
    MancalaRecord *record = need(mancala_record_from_game(game));
    if (filter->turn) {
        mancala_game_free(game);
        game =
            start_with_turn(record, to_lower(*filter->turn) == 't' ? MANCALA_TOP : MANCALA_BOTTOM);
        need_memory(mancala_record_set_game(record, game, NULL));
    }
    try_format(filter, game);
    mancala_game_free(game);
    return record;
}

static void play_with_human(void) {
    if (jobs || bounds)
        usage_error("--%s is for two programs; say which with --bottom and --top",
                    jobs ? "jobs" : "sprt");
    for (char **file = series.filter->inputs.files; *file; file++)
        if (strcmp(*file, "-") == 0)
            usage_error("a human's moves come from standard input, so name the record's file");
    output_refuse_input("-");
    for (const Option *term = options + FIRST_TERM; term < options + FIRST_TERM + TERMS; term++)
        if (*term->value)
            sitting_add_term(&terms, term->name, *term->value);
    sitting_play(&series, whole_text(&terms));
}

int main(int argc, char **argv) {
    Usage usage = {"mancala-play",
                   "Play games, from the start or on from each record, and write them.",
                   "mancala-play -r oware > game.yaml", options, NULL};
    Filter *filter = series.filter = filter_open(usage, argc, argv);
    filter_to(filter, "yaml");
    set_up(*filter->inputs.files);
    Sprt sprt = bounds ? test_of(bounds) : (Sprt){0};
    series.start = *filter->inputs.files ? NULL : usual_start(filter);
    signals_catch();
    if (series_has(&series, KIND_HUMAN))
        play_with_human();
    else
        match_play(&series, jobs ? option_number("jobs", jobs, 1, MOST_JOBS) : 1,
                   bounds ? &sprt : NULL);
    int status = filter_close(filter);
    if (games || bounds)
        series_say_score(&series);
    if (bounds)
        sprt_say(&sprt);
    series_free(&series);
    human_free(&human);
    buffer_free(&terms);
    signals_obey();
    return status;
}
