#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/clock.h"
#include "play/series.h"
#include "play/signals.h"
#include "play/start.h"
#include "play/talk.h"

enum { MOST_GAMES = 99999999, USUAL_MOVES = 2000 };

static const char *who[2] = {[MANCALA_BOTTOM] = "human", [MANCALA_TOP] = "computer"};
static const char *names, *games, *openings, *seed, *most_moves, *seconds, *grace;
static Series series;
static Human human;

static void add_setting(MancalaSide side, const char *text) {
    Engine *engine = &series.players[side].engine;
    if (engine->setting_count == MOST_SETTINGS)
        usage_error("--%s-option can be given up to %d times", side_tag(side), MOST_SETTINGS);
    engine->settings[engine->setting_count++].text = text;
}

static void add_bottom_setting(const char *text) {
    add_setting(MANCALA_BOTTOM, text);
}

static void add_top_setting(const char *text) {
    add_setting(MANCALA_TOP, text);
}

static const Option options[] = {
    {"bottom", 0, "WHO", "human (default), random, computer[:1-9], uci:COMMAND", &who[0], NULL},
    {"top", 0, "WHO", "the same; the default is computer:3", &who[1], NULL},
    {"names", 0, "A,B", "the names of those two, for the tags", &names, NULL},
    {"time", 0, "SECONDS", "a move, for level 9 and engines (default: 1)", &seconds, NULL},
    {"games", 0, "N", "play a series, and give the score", &games, NULL},
    {"openings", 0, "N", "begin each pair of games with N random moves", &openings, NULL},
    {"seed", 0, "N", "make random and levels 1 to 8 repeatable", &seed, NULL},
    {"max-moves", 0, "N", "leave a game unfinished after N (default: 2000)", &most_moves, NULL},
    {"grace", 0, "SECONDS", "how late an engine may be (default: 2)", &grace, NULL},
    {"bottom-option", 0, "X=Y", "set an option of the bottom engine", NULL, add_bottom_setting},
    {"top-option", 0, "X=Y", "set an option of the top engine", NULL, add_top_setting},
    {0},
};

static double seconds_of(const char *option, const char *value, double usual) {
    char *end = NULL;
    double number = value ? strtod(value, &end) : usual;
    if ((end && *end) || !(number >= 0.001 && number <= 1e6))
        usage_error("--%s takes seconds from 0.001 to 1000000, not '%s'", option,
                    quote_string(value ? value : "").text);
    return number;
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

static void set_up(void) {
    Chance chance = first_chance();
    series.games = games ? option_number("games", games, 1, MOST_GAMES) : 1;
    series.openings = openings ? option_number("openings", openings, 0, MAX_MOVES) : 0;
    series.most_moves =
        most_moves ? option_number("max-moves", most_moves, 1, MAX_MOVES) : USUAL_MOVES;
    series.chance.state = chance_next(&chance);
    for (MancalaSide side = MANCALA_BOTTOM; side <= MANCALA_TOP; side++) {
        Player *player = &series.players[side];
        player_parse(player, side_tag(side), who[side]);
        player->human = &human;
        player->chance.state = chance_next(&chance);
        player->computer.seconds = player->engine.seconds = seconds_of("time", seconds, 1);
        player->engine.grace = seconds_of("grace", grace, 2);
        for (char **file = series.filter->inputs.files; *file; file++)
            if (player->kind == KIND_HUMAN && strcmp(*file, "-") == 0)
                usage_error("a human's moves come from standard input, so name the record's file");
    }
    if (names)
        take_names();
}

/* A format that cannot hold this board is better known before the game than after it. */
static void try_format(Filter *filter, const MancalaGame *game) {
    char *text = filter->to ? mancala_game_write(game, filter->to, filter->why) : NULL;
    filter_require(filter, text || !filter->to, "to");
    free(text);
}

static void play_from_start(Filter *filter) {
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
    series_play(&series, record);
    mancala_record_free(record);
    mancala_game_free(game);
}

static void play_from_files(Filter *filter) {
    bool found = false;
    for (const MancalaRecord *record; (record = filter_next_good(filter)); found = true)
        series_play(&series, record);
    if (!found && filter->inputs.status == 0) {
        say("%s: there is no record to play on from\n", command_name());
        inputs_raise_status(&filter->inputs, EXIT_BAD_RECORD);
    }
}

int main(int argc, char **argv) {
    Usage usage = {"mancala-play",
                   "Play games, from the start or on from each record, and write them.",
                   "mancala-play -r oware > game.yaml", options, NULL};
    Filter *filter = series.filter = filter_open(usage, argc, argv);
    filter_to(filter, "yaml");
    set_up();
    signals_catch();
    if (*filter->inputs.files)
        play_from_files(filter);
    else
        play_from_start(filter);
    player_free(&series.players[MANCALA_BOTTOM]);
    player_free(&series.players[MANCALA_TOP]);
    human_free(&human);
    int status = filter_close(filter);
    if (games)
        series_say_score(&series);
    signals_obey();
    return status;
}
