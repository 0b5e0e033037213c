#include "analyse/uci.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "analyse/commands.h"
#include "analyse/moves.h"
#include "base/clock.h"
#include "base/text.h"
#include "common/options.h"
#include "common/output.h"

enum { DEEPEST = 499, MOVES_TO_GO = 30 };

/* A script that sends `quit` right behind a short search still wants its result. */
static const double seconds_of_grace = 0.3;

typedef struct Dialogue {
    MancalaEngine *engine;
    const char *rules;
    Limits limits;
    const MancalaBook *book;
    size_t lines; /* MultiPV */
    MancalaFault *why;
    MancalaGame *game; /* NULL after a bad position */
    Commands commands;
    Buffer out;

    /* Of the search under way. */
    Buffer among; /* the moves of searchmoves */
    double started;
    double deadline; /* 0 if that is left to the engine */
    double allowed;  /* the seconds that it has once it is no longer pondering */
    bool ponders;
    bool endless; /* it gives its move only when told to */
    bool stopped;
    int depth; /* the last that was told */
} Dialogue;

static void send_line(Dialogue *dialogue) {
    buffer_char(&dialogue->out, '\n');
    output_write(&dialogue->out);
    output_flush();
}

static void say(Dialogue *dialogue, const char *line) {
    buffer_text(&dialogue->out, line);
    send_line(dialogue);
}

static void complain(Dialogue *dialogue, const char *what, const char *detail) {
    buffer_printf(&dialogue->out, "info string error: %s: ", what);
    text_add_safe(&dialogue->out, detail, strlen(detail));
    send_line(dialogue);
}

/* ---- Positions ---- */

/* Takes words up to one of the `choices`, and gives its place; or -1. */
static int skip_to(char **line, const char *choices) {
    for (const char *word; *(word = commands_word(line));)
        if (text_choice(word, choices) >= 0)
            return text_choice(word, choices);
    return -1;
}

static bool play_moves(Dialogue *dialogue, char *line) {
    if (strstr(line, "moves"))
        skip_to(&line, "moves");
    for (const char *word = commands_word(&line); *word;
         word = *word ? word : commands_word(&line)) {
        MancalaMove move = moves_take(dialogue->game, &word, dialogue->why);
        if (!move) {
            complain(dialogue, mancala_fault_code(dialogue->why),
                     mancala_fault_message(dialogue->why));
            return false;
        }
        if (mancala_game_play(dialogue->game, move))
            exit_for_memory();
    }
    return true;
}

static void set_position(Dialogue *dialogue, char *line) {
    enum { STARTPOS, FEN };
    int kind = skip_to(&line, "startpos|fen");
    mancala_game_free(dialogue->game);
    dialogue->game = NULL;
    if (kind == STARTPOS) {
        if (!(dialogue->game = mancala_game_new(dialogue->rules)))
            exit_for_memory();
    } else if (kind != FEN) {
        complain(dialogue, "position", "expected startpos or fen");
    } else if (!(dialogue->game = mancala_game_from_position(dialogue->rules, commands_word(&line),
                                                             dialogue->why))) {
        complain(dialogue, "position", mancala_fault_message(dialogue->why));
    }
    if (dialogue->game && !play_moves(dialogue, line)) {
        mancala_game_free(dialogue->game);
        dialogue->game = NULL;
    }
}

/* ---- Searching ---- */

static void tell_info(Dialogue *dialogue, const MancalaAnalysis *analysis) {
    MancalaValue values[MANCALA_MOST_LINES];
    size_t count = mancala_analysis_list_moves(analysis, values, dialogue->lines);
    dialogue->depth = mancala_analysis_depth(analysis);
    for (size_t i = 0; i < count && i < dialogue->lines && !values[i].at_most; i++) {
        buffer_printf(&dialogue->out, "info depth %d", dialogue->depth);
        if (dialogue->lines > 1)
            buffer_printf(&dialogue->out, " multipv %zu", i + 1);
        buffer_printf(&dialogue->out, " score cp %d nodes %llu time %.0f pv ", values[i].hundredths,
                      mancala_analysis_positions(analysis),
                      1000 * (clock_seconds() - dialogue->started));
        moves_add_line(&dialogue->out, dialogue->game, analysis, i, NULL);
        send_line(dialogue);
    }
}

static void end_within(Dialogue *dialogue, double seconds) {
    double deadline = clock_seconds() + seconds;
    if (dialogue->deadline == 0 || deadline < dialogue->deadline)
        dialogue->deadline = deadline;
}

/* Heeds what cannot wait for the end of a search. All else keeps its turn. */
static void heed(Dialogue *dialogue, bool wait) {
    Commands *commands = &dialogue->commands;
    commands_receive(commands, wait);
    while (commands_find(commands, ISREADY, GO, true))
        say(dialogue, "readyok");
    if (dialogue->ponders && commands_find(commands, PONDERHIT, GO, true)) {
        dialogue->endless = false;
        end_within(dialogue, dialogue->allowed);
    }
    bool quits = commands_find(commands, QUIT, NO_COMMAND, false);
    if (quits && commands_find(commands, QUIT, GO, false))
        end_within(dialogue, seconds_of_grace);
    dialogue->stopped |= commands_find(commands, STOP, GO, true) ||
                         (dialogue->endless && (quits || commands->ended ||
                                                commands_find(commands, GO, NO_COMMAND, false)));
}

static bool search_goes_on(void *context, const MancalaAnalysis *so_far) {
    Dialogue *dialogue = context;
    if (mancala_analysis_depth(so_far) != dialogue->depth)
        tell_info(dialogue, so_far);
    heed(dialogue, false);
    return !dialogue->stopped && (dialogue->deadline == 0 || clock_seconds() < dialogue->deadline);
}

enum {
    DEPTH,
    NODES,
    MOVETIME,
    WTIME,
    BTIME,
    WINC,
    BINC,
    MOVESTOGO,
    MATE,
    INFINITE,
    PONDER,
    SEARCHMOVES,
    PARAMETERS
};

/* A word counts only if it is all legal moves: "foo" is not the move f. */
static void add_search_moves(Dialogue *dialogue, const char *word) {
    size_t before = dialogue->among.length;
    while (*word) {
        MancalaMove move = moves_take(dialogue->game, &word, dialogue->why);
        if (!move) {
            dialogue->among.length = before;
            complain(dialogue, "searchmoves", mancala_fault_message(dialogue->why));
            return;
        }
        buffer_add(&dialogue->among, (const char *)&move, sizeof move);
    }
    if (dialogue->among.failed)
        exit_for_memory();
}

/* Those that are not given are below 0. */
static void read_parameters(Dialogue *dialogue, char *line, double values[PARAMETERS]) {
    int last = -1;
    for (int i = 0; i < PARAMETERS; i++)
        values[i] = -1;
    buffer_clear(&dialogue->among);
    for (const char *word; *(word = commands_word(&line));) {
        int place = text_choice(word, "depth|nodes|movetime|wtime|btime|winc|binc|movestogo|mate|"
                                      "infinite|ponder|searchmoves");
        if (place < 0 && last == SEARCHMOVES && dialogue->game)
            add_search_moves(dialogue, word);
        if (place < 0)
            continue;
        char *end = line;
        long long number = place >= INFINITE ? 1 : strtoll(line, &end, 10);
        if (place < INFINITE && end == line)
            complain(dialogue, "go needs a number after", word);
        else
            values[place] = number < 1 ? 0 : number > INT32_MAX ? INT32_MAX : (double)number;
        line = end;
        last = place;
    }
}

/* White is Bottom. Below 0 if no time is given. */
static double milliseconds(const Dialogue *dialogue, const double values[PARAMETERS]) {
    int side = mancala_game_turn(dialogue->game) == MANCALA_TOP;
    double left = values[WTIME + side];
    double share = left / (values[MOVESTOGO] > 0 ? values[MOVESTOGO] : MOVES_TO_GO) +
                   (values[WINC + side] > 0 ? values[WINC + side] : 0);
    return values[MOVETIME] >= 0 || left < 0 ? values[MOVETIME]
           : share < left / 2                ? share
                                             : left / 2;
}

/* Sets the lower of what was asked for, unless that is below 0, and the command line's `bound`. */
static void set_limit(Dialogue *dialogue, const char *option, double asked, const char *bound) {
    char text[32];
    (void)snprintf(text, sizeof text, "%.10g", asked);
    bool is_lower = asked >= 0 && (!bound || asked < strtod(bound, NULL));
    mancala_engine_set(dialogue->engine, option, is_lower ? text : bound, NULL);
}

static double within(double value, double least, double most) {
    return value < 0 ? value : fmax(least, fmin(value, most));
}

static void set_limits(Dialogue *dialogue, const double values[PARAMETERS]) {
    const double shortest = 0.0005;
    double seconds = within(milliseconds(dialogue, values) / 1000, shortest, INT32_MAX);
    set_limit(dialogue, "time", dialogue->endless ? INFINITY : seconds, dialogue->limits.time);
    set_limit(dialogue, "depth", within(values[DEPTH], 1, DEEPEST), dialogue->limits.depth);
    set_limit(dialogue, "nodes", within(values[NODES], 1, INT32_MAX), dialogue->limits.nodes);
    dialogue->allowed = seconds < 0 ? 1 : seconds;
}

static const MancalaAnalysis *search(Dialogue *dialogue, const double values[PARAMETERS]) {
    size_t count = dialogue->among.length / sizeof(MancalaMove);
    set_limits(dialogue, values);
    const MancalaAnalysis *analysis =
        count ? mancala_engine_choose_among(dialogue->engine, dialogue->game,
                                            (const void *)dialogue->among.data, count)
              : mancala_engine_choose(dialogue->engine, dialogue->game);
    if (!analysis)
        exit_for_memory();
    tell_info(dialogue, analysis);
    return analysis;
}

static void go(Dialogue *dialogue, char *line) {
    double values[PARAMETERS];
    read_parameters(dialogue, line, values);
    dialogue->started = clock_seconds();
    dialogue->deadline = 0;
    dialogue->ponders = values[PONDER] > 0 && values[INFINITE] < 0;
    dialogue->endless = values[PONDER] > 0 || values[INFINITE] > 0;
    dialogue->stopped = false;
    dialogue->depth = 0;
    const MancalaAnalysis *analysis = dialogue->game ? search(dialogue, values) : NULL;
    for (bool wait = false; dialogue->endless && !dialogue->stopped; wait = true)
        heed(dialogue, wait);
    buffer_text(&dialogue->out, "bestmove ");
    if (analysis && mancala_analysis_line(analysis, 1))
        moves_add_line(&dialogue->out, dialogue->game, analysis, 0, " ponder ");
    else
        buffer_text(&dialogue->out, "0000");
    send_line(dialogue);
}

/* ---- The rest ---- */

enum { HASH, THREADS, MULTIPV, LEVEL, PONDERS, OWNBOOK, SETTINGS };

static const struct {
    const char *name;
    const char *option; /* the engine's; NULL for one that is true or false */
    int usual;
    int most;
} settings[SETTINGS] = {
    [HASH] = {"Hash", "memory", 256, 2000},
    [THREADS] = {"Threads", "threads", 1, 64},
    [MULTIPV] = {"MultiPV", "lines", 1, MANCALA_MOST_LINES},
    [LEVEL] = {"Level", "level", MANCALA_TOP_LEVEL, MANCALA_TOP_LEVEL},
    [PONDERS] = {"Ponder", NULL, 0, 0},
    [OWNBOOK] = {"OwnBook", NULL, 0, 0},
};

static void introduce(Dialogue *dialogue) {
    say(dialogue, "id name mancala-analyse " MANCALA_VERSION);
    say(dialogue, "id author the authors of the mancala toolkit");
    for (int i = 0; i < SETTINGS; i++) {
        buffer_printf(&dialogue->out, "option name %s type ", settings[i].name);
        if (settings[i].option)
            buffer_printf(&dialogue->out, "spin default %d min 1 max %d", settings[i].usual,
                          settings[i].most);
        else
            buffer_printf(&dialogue->out, "check default %s",
                          i == OWNBOOK && dialogue->book ? "true" : "false");
        send_line(dialogue);
    }
    say(dialogue, "uciok");
}

static void set_value(Dialogue *dialogue, int setting, const char *value) {
    const char *name = settings[setting].name;
    bool on = strcasecmp(value, "true") == 0;
    if (!settings[setting].option && !on && strcasecmp(value, "false") != 0)
        complain(dialogue, name, "takes true or false");
    else if (setting == OWNBOOK)
        mancala_engine_use_book(dialogue->engine, on ? dialogue->book : NULL);
    else if (settings[setting].option &&
             !mancala_engine_set(dialogue->engine, settings[setting].option, value, dialogue->why))
        complain(dialogue, name, mancala_fault_message(dialogue->why));
    else if (setting == MULTIPV)
        dialogue->lines = strtoul(value, NULL, 10);
}

static void set_option(Dialogue *dialogue, char *line) {
    const char *name = skip_to(&line, "name") < 0 ? "" : commands_word(&line);
    int setting = 0;
    while (setting < SETTINGS && strcasecmp(name, settings[setting].name) != 0)
        setting++;
    if (*name && setting == SETTINGS)
        complain(dialogue, "there is no such option", quote_string(name).text);
    else if (!*name || skip_to(&line, "value") < 0)
        complain(dialogue, "setoption", "expected name N value V");
    else
        set_value(dialogue, setting, commands_word(&line));
}

/* False for `quit`. */
static bool obey(Dialogue *dialogue, char *line) {
    size_t rest;
    Command command = commands_parse(line, &rest);
    if (command == UCI)
        introduce(dialogue);
    else if (command == ISREADY)
        say(dialogue, "readyok");
    else if (command == SETOPTION)
        set_option(dialogue, line + rest);
    else if (command == UCINEWGAME)
        mancala_engine_forget(dialogue->engine);
    else if (command == POSITION)
        set_position(dialogue, line + rest);
    else if (command == GO)
        go(dialogue, line + rest);
    else if (command == NO_COMMAND && line[strspn(line, " \t")])
        complain(dialogue, "there is no such command", quote_string(commands_word(&line)).text);
    return command != QUIT;
}

void uci_serve(MancalaEngine *engine, const char *rules, Limits limits, const MancalaBook *book) {
    char seed[32];
    Dialogue dialogue = {.engine = engine,
                         .rules = rules,
                         .limits = limits,
                         .book = book,
                         .lines = 1,
                         .why = mancala_fault_new(),
                         .game = mancala_game_new(rules)};
    if (!dialogue.why || !dialogue.game)
        exit_for_memory();
    (void)snprintf(seed, sizeof seed, "%.0f", 1e6 * clock_seconds());
    mancala_engine_set(engine, "seed", seed, NULL);
    mancala_engine_on_progress(engine, search_goes_on, &dialogue);
    for (char *line; (line = commands_next(&dialogue.commands)) && obey(&dialogue, line);)
        continue;
    mancala_engine_on_progress(engine, NULL, NULL);
    mancala_game_free(dialogue.game);
    mancala_fault_free(dialogue.why);
    commands_free(&dialogue.commands);
    buffer_free(&dialogue.out);
    buffer_free(&dialogue.among);
}
