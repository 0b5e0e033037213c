#include "analyse/uci.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "analyse/commands.h"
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
    Limits usual;
    MancalaFault *why;
    MancalaGame *game; /* NULL after a bad position */
    Commands commands;
    Buffer out;

    /* Of the search under way. */
    double started;
    double deadline; /* 0 if that is left to the engine */
    double allowed;  /* the seconds that it has once it is no longer pondering */
    bool endless;    /* it gives its move only when told to */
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

/* Takes one move. Letters need no spaces between them, as none of a pit is an r or an s. Returns
 * NULL, or the code of the fault. */
static const char *play_letter(MancalaGame *game, const char **letters) {
    const char *text = *letters;
    bool swaps = strncmp(text, "swap", 4) == 0;
    bool backwards = !swaps && text[1] == 'r';
    *letters += swaps ? 4 : 1 + backwards;
    int pit = mancala_game_pits(game) - (to_lower(*text) - 'a');
    if (swaps)
        return mancala_game_play(game, MANCALA_SWAP);
    if (!is_letter(*text) || pit < 1)
        return "no-such-pit";
    if (is_upper(*text) != (mancala_game_turn(game) == MANCALA_BOTTOM))
        return "wrong-side";
    return mancala_game_play(game, pit + (backwards ? MANCALA_BACKWARDS : 0));
}

static bool play_letters(Dialogue *dialogue, char *line) {
    const char *word = commands_word(&line);
    for (word = strcmp(word, "moves") == 0 ? commands_word(&line) : word; *word;
         word = *word ? word : commands_word(&line)) {
        const char *rest = word;
        const char *code = play_letter(dialogue->game, &word);
        if (code) {
            complain(dialogue, code, quote_string(rest).text);
            return false;
        }
    }
    return true;
}

static void set_position(Dialogue *dialogue, char *line) {
    const char *kind = commands_word(&line);
    mancala_game_free(dialogue->game);
    dialogue->game = NULL;
    if (strcmp(kind, "startpos") == 0) {
        if (!(dialogue->game = mancala_game_new(dialogue->rules)))
            exit_for_memory();
    } else if (strcmp(kind, "fen") != 0) {
        complain(dialogue, "position", "expected startpos or fen");
    } else if (!(dialogue->game = mancala_game_from_position(dialogue->rules, commands_word(&line),
                                                             dialogue->why))) {
        complain(dialogue, "position", mancala_fault_message(dialogue->why));
    }
    if (dialogue->game && !play_letters(dialogue, line)) {
        mancala_game_free(dialogue->game);
        dialogue->game = NULL;
    }
}

/* Adds the first moves of the best line, each after the next of the `prefixes`, or else none. */
static void add_line(Dialogue *dialogue, const MancalaAnalysis *analysis,
                     const char *const *prefixes, size_t most) {
    MancalaMove move;
    size_t ply = 0;
    for (; ply < most && (move = mancala_analysis_line(analysis, ply + 1)); ply++) {
        char *text = mancala_game_write_move(dialogue->game, move, "letters", NULL);
        if (!text || mancala_game_play(dialogue->game, move))
            exit_for_memory();
        buffer_printf(&dialogue->out, "%s%s", *prefixes ? *prefixes++ : "", text);
        free(text);
    }
    while (ply-- > 0)
        mancala_game_undo(dialogue->game);
}

/* ---- Searching ---- */

static void tell_info(Dialogue *dialogue, const MancalaAnalysis *analysis) {
    dialogue->depth = mancala_analysis_depth(analysis);
    buffer_printf(&dialogue->out, "info depth %d score cp %d nodes %llu time %.0f", dialogue->depth,
                  mancala_analysis_value(analysis).hundredths, mancala_analysis_positions(analysis),
                  1000 * (clock_seconds() - dialogue->started));
    add_line(dialogue, analysis, (const char *[]){" pv ", NULL}, SIZE_MAX);
    send_line(dialogue);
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
    while (commands_find(commands, "isready", "go", true))
        say(dialogue, "readyok");
    if (dialogue->allowed > 0 && commands_find(commands, "ponderhit", "go", true)) {
        dialogue->endless = false;
        end_within(dialogue, dialogue->allowed);
    }
    bool quits = commands_find(commands, "quit", NULL, false);
    if (quits && commands_find(commands, "quit", "go", false))
        end_within(dialogue, seconds_of_grace);
    dialogue->stopped |= commands_find(commands, "stop", "go", true) ||
                         (dialogue->endless &&
                          (quits || commands->ended || commands_find(commands, "go", NULL, false)));
}

static bool search_goes_on(void *context, const MancalaAnalysis *so_far) {
    Dialogue *dialogue = context;
    if (mancala_analysis_depth(so_far) != dialogue->depth)
        tell_info(dialogue, so_far);
    heed(dialogue, false);
    return !dialogue->stopped && (dialogue->deadline == 0 || clock_seconds() < dialogue->deadline);
}

enum { DEPTH, NODES, MOVETIME, WTIME, BTIME, WINC, BINC, MOVESTOGO, INFINITE, PONDER, PARAMETERS };

/* Those that are not given are below 0. */
static void read_parameters(Dialogue *dialogue, char *line, double values[PARAMETERS]) {
    for (int i = 0; i < PARAMETERS; i++)
        values[i] = -1;
    for (const char *word; *(word = commands_word(&line));) {
        int place = text_choice(
            word, "depth|nodes|movetime|wtime|btime|winc|binc|movestogo|infinite|ponder");
        char *end = line;
        long long number = place < 0 || place >= INFINITE ? 1 : strtoll(line, &end, 10);
        if (place < 0 || (place < INFINITE && end == line))
            complain(dialogue, place < 0 ? "go does not know" : "go needs a number after",
                     quote_string(word).text);
        else
            values[place] = number < 1 ? 0 : number > INT32_MAX ? INT32_MAX : (double)number;
        line = end;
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

static void set_limit(Dialogue *dialogue, const char *option, double value, double least,
                      double most) {
    char text[32];
    (void)snprintf(text, sizeof text, "%.10g", value < least ? least : value > most ? most : value);
    mancala_engine_set(dialogue->engine, option, value < 0 ? NULL : text, NULL);
}

static void set_limits(Dialogue *dialogue, const double values[PARAMETERS]) {
    const double shortest = 0.0005;
    double seconds = milliseconds(dialogue, values) / 1000;
    set_limit(dialogue, "time", seconds, shortest, INT32_MAX);
    set_limit(dialogue, "depth", values[DEPTH], 1, DEEPEST);
    set_limit(dialogue, "nodes", values[NODES], 1, INT32_MAX);
    if (dialogue->endless) {
        mancala_engine_set(dialogue->engine, "time", "inf", NULL);
        dialogue->allowed = values[INFINITE] > 0 ? 0 : seconds < 0 ? 1 : seconds + shortest;
    } else if (seconds < 0 && values[DEPTH] < 0 && values[NODES] < 0) {
        mancala_engine_set(dialogue->engine, "time", dialogue->usual.time, NULL);
        mancala_engine_set(dialogue->engine, "depth", dialogue->usual.depth, NULL);
        mancala_engine_set(dialogue->engine, "nodes", dialogue->usual.nodes, NULL);
    }
}

static void go(Dialogue *dialogue, char *line) {
    const MancalaAnalysis *analysis = NULL;
    double values[PARAMETERS];
    read_parameters(dialogue, line, values);
    dialogue->started = clock_seconds();
    dialogue->deadline = dialogue->allowed = 0;
    dialogue->endless = values[INFINITE] > 0 || values[PONDER] > 0;
    dialogue->stopped = false;
    dialogue->depth = 0;
    if (dialogue->game) {
        set_limits(dialogue, values);
        analysis = mancala_engine_choose(dialogue->engine, dialogue->game);
        if (!analysis)
            exit_for_memory();
    }
    bool has_move = analysis && mancala_analysis_line(analysis, 1);
    if (has_move)
        tell_info(dialogue, analysis);
    for (bool wait = false; has_move && dialogue->endless && !dialogue->stopped; wait = true)
        heed(dialogue, wait);
    if (has_move)
        add_line(dialogue, analysis, (const char *[]){"bestmove ", " ponder ", NULL}, 2);
    say(dialogue, has_move ? "" : "bestmove 0000");
}

/* ---- The rest ---- */

static void set_option(Dialogue *dialogue, char *line) {
    bool named = strcmp(commands_word(&line), "name") == 0;
    const char *name = commands_word(&line);
    const char *option = !strcasecmp(name, "Hash")      ? "memory"
                         : !strcasecmp(name, "Threads") ? "threads"
                                                        : NULL;
    if (named && !option && strcasecmp(name, "Ponder") != 0)
        complain(dialogue, "there is no such option", quote_string(name).text);
    else if (!named || strcmp(commands_word(&line), "value") != 0)
        complain(dialogue, "setoption", "expected name N value V");
    else if (option &&
             !mancala_engine_set(dialogue->engine, option, commands_word(&line), dialogue->why))
        complain(dialogue, name, mancala_fault_message(dialogue->why));
}

static const char introduction[] = "id name mancala-analyse " MANCALA_VERSION "\n"
                                   "id author the authors of the mancala toolkit\n"
                                   "option name Hash type spin default 256 min 1 max 2000\n"
                                   "option name Threads type spin default 1 min 1 max 64\n"
                                   "option name Ponder type check default false\n"
                                   "uciok";

/* False for `quit`. */
static bool obey(Dialogue *dialogue, char *line) {
    enum { UCI, ISREADY, SETOPTION, UCINEWGAME, POSITION, GO, QUIT };
    const char *word = commands_word(&line);
    int command =
        text_choice(word, "uci|isready|setoption|ucinewgame|position|go|quit|stop|ponderhit|debug");
    if (command == UCI || command == ISREADY)
        say(dialogue, command == UCI ? introduction : "readyok");
    else if (command == SETOPTION)
        set_option(dialogue, line);
    else if (command == UCINEWGAME)
        mancala_engine_forget(dialogue->engine);
    else if (command == POSITION)
        set_position(dialogue, line);
    else if (command == GO)
        go(dialogue, line);
    else if (command < 0 && *word)
        complain(dialogue, "there is no such command", quote_string(word).text);
    return command != QUIT;
}

void uci_serve(MancalaEngine *engine, const char *rules, Limits usual) {
    Dialogue dialogue = {.engine = engine,
                         .rules = rules,
                         .usual = usual,
                         .why = mancala_fault_new(),
                         .game = mancala_game_new(rules)};
    if (!dialogue.why || !dialogue.game)
        exit_for_memory();
    mancala_engine_on_progress(engine, search_goes_on, &dialogue);
    for (char *line; (line = commands_next(&dialogue.commands)) && obey(&dialogue, line);)
        continue;
    mancala_engine_on_progress(engine, NULL, NULL);
    mancala_game_free(dialogue.game);
    mancala_fault_free(dialogue.why);
    commands_free(&dialogue.commands);
    buffer_free(&dialogue.out);
}
