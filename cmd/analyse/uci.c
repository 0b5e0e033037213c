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

typedef struct Session {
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
} Session;

static void send_line(Session *session) {
    buffer_char(&session->out, '\n');
    output_write(&session->out);
    output_flush();
}

static void say(Session *session, const char *line) {
    buffer_text(&session->out, line);
    send_line(session);
}

static void complain(Session *session, const char *what, const char *detail) {
    buffer_printf(&session->out, "info string error: %s: ", what);
    text_add_safe(&session->out, detail, strlen(detail));
    send_line(session);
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

static bool play_letters(Session *session, char *line) {
    const char *word = commands_word(&line);
    for (word = strcmp(word, "moves") == 0 ? commands_word(&line) : word; *word;
         word = *word ? word : commands_word(&line)) {
        const char *rest = word;
        const char *code = play_letter(session->game, &word);
        if (code) {
            complain(session, code, quote_string(rest).text);
            return false;
        }
    }
    return true;
}

static void set_position(Session *session, char *line) {
    const char *kind = commands_word(&line);
    mancala_game_free(session->game);
    session->game = NULL;
    if (strcmp(kind, "startpos") == 0) {
        if (!(session->game = mancala_game_new(session->rules)))
            exit_for_memory();
    } else if (strcmp(kind, "fen") != 0) {
        complain(session, "position", "expected startpos or fen");
    } else if (!(session->game = mancala_game_from_position(session->rules, commands_word(&line),
                                                            session->why))) {
        complain(session, "position", mancala_fault_message(session->why));
    }
    if (session->game && !play_letters(session, line)) {
        mancala_game_free(session->game);
        session->game = NULL;
    }
}

/* Adds the first moves of the best line, each after the next of the `prefixes`, or else none. */
static void add_line(Session *session, const MancalaAnalysis *analysis, const char *const *prefixes,
                     size_t most) {
    MancalaMove move;
    size_t ply = 0;
    for (; ply < most && (move = mancala_analysis_line(analysis, ply + 1)); ply++) {
        char *text = mancala_game_write_move(session->game, move, "letters", NULL);
        if (!text || mancala_game_play(session->game, move))
            exit_for_memory();
        buffer_printf(&session->out, "%s%s", *prefixes ? *prefixes++ : "", text);
        free(text);
    }
    while (ply-- > 0)
        mancala_game_undo(session->game);
}

/* ---- Searching ---- */

static void tell_info(Session *session, const MancalaAnalysis *analysis) {
    session->depth = mancala_analysis_depth(analysis);
    buffer_printf(&session->out, "info depth %d score cp %d nodes %llu time %.0f", session->depth,
                  mancala_analysis_value(analysis).hundredths, mancala_analysis_positions(analysis),
                  1000 * (clock_seconds() - session->started));
    add_line(session, analysis, (const char *[]){" pv ", NULL}, SIZE_MAX);
    send_line(session);
}

static void end_within(Session *session, double seconds) {
    double deadline = clock_seconds() + seconds;
    if (session->deadline == 0 || deadline < session->deadline)
        session->deadline = deadline;
}

/* Heeds what cannot wait for the end of a search. All else keeps its turn. */
static void heed(Session *session, bool wait) {
    Commands *commands = &session->commands;
    commands_receive(commands, wait);
    while (commands_find(commands, "isready", "go", true))
        say(session, "readyok");
    if (session->allowed > 0 && commands_find(commands, "ponderhit", "go", true)) {
        session->endless = false;
        end_within(session, session->allowed);
    }
    bool quits = commands_find(commands, "quit", NULL, false);
    if (quits && commands_find(commands, "quit", "go", false))
        end_within(session, seconds_of_grace);
    session->stopped |= commands_find(commands, "stop", "go", true) ||
                        (session->endless &&
                         (quits || commands->ended || commands_find(commands, "go", NULL, false)));
}

static bool search_goes_on(void *context, const MancalaAnalysis *so_far) {
    Session *session = context;
    if (mancala_analysis_depth(so_far) != session->depth)
        tell_info(session, so_far);
    heed(session, false);
    return !session->stopped && (session->deadline == 0 || clock_seconds() < session->deadline);
}

enum { DEPTH, NODES, MOVETIME, WTIME, BTIME, WINC, BINC, MOVESTOGO, INFINITE, PONDER, PARAMETERS };

/* Those that are not given are below 0. */
static void read_parameters(Session *session, char *line, double values[PARAMETERS]) {
    for (int i = 0; i < PARAMETERS; i++)
        values[i] = -1;
    for (const char *word; *(word = commands_word(&line));) {
        int place = text_choice(
            word, "depth|nodes|movetime|wtime|btime|winc|binc|movestogo|infinite|ponder");
        char *end = line;
        long long number = place < 0 || place >= INFINITE ? 1 : strtoll(line, &end, 10);
        if (place < 0 || (place < INFINITE && end == line))
            complain(session, place < 0 ? "go does not know" : "go needs a number after",
                     quote_string(word).text);
        else
            values[place] = number < 1 ? 0 : number > INT32_MAX ? INT32_MAX : (double)number;
        line = end;
    }
}

/* White is Bottom. Below 0 if no time is given. */
static double milliseconds(const Session *session, const double values[PARAMETERS]) {
    int side = mancala_game_turn(session->game) == MANCALA_TOP;
    double left = values[WTIME + side];
    double share = left / (values[MOVESTOGO] > 0 ? values[MOVESTOGO] : MOVES_TO_GO) +
                   (values[WINC + side] > 0 ? values[WINC + side] : 0);
    return values[MOVETIME] >= 0 || left < 0 ? values[MOVETIME]
           : share < left / 2                ? share
                                             : left / 2;
}

static void set_limit(Session *session, const char *option, double value, double least,
                      double most) {
    char text[32];
    (void)snprintf(text, sizeof text, "%.10g", value < least ? least : value > most ? most : value);
    mancala_engine_set(session->engine, option, value < 0 ? NULL : text, NULL);
}

static void set_limits(Session *session, const double values[PARAMETERS]) {
    const double shortest = 0.0005;
    double seconds = milliseconds(session, values) / 1000;
    set_limit(session, "time", seconds, shortest, INT32_MAX);
    set_limit(session, "depth", values[DEPTH], 1, DEEPEST);
    set_limit(session, "nodes", values[NODES], 1, INT32_MAX);
    if (session->endless) {
        mancala_engine_set(session->engine, "time", "inf", NULL);
        session->allowed = values[INFINITE] > 0 ? 0 : seconds < 0 ? 1 : seconds + shortest;
    } else if (seconds < 0 && values[DEPTH] < 0 && values[NODES] < 0) {
        mancala_engine_set(session->engine, "time", session->usual.time, NULL);
        mancala_engine_set(session->engine, "depth", session->usual.depth, NULL);
        mancala_engine_set(session->engine, "nodes", session->usual.nodes, NULL);
    }
}

static void go(Session *session, char *line) {
    const MancalaAnalysis *analysis = NULL;
    double values[PARAMETERS];
    read_parameters(session, line, values);
    session->started = clock_seconds();
    session->deadline = session->allowed = 0;
    session->endless = values[INFINITE] > 0 || values[PONDER] > 0;
    session->stopped = false;
    session->depth = 0;
    if (session->game) {
        set_limits(session, values);
        analysis = mancala_engine_choose(session->engine, session->game);
        if (!analysis)
            exit_for_memory();
    }
    bool has_move = analysis && mancala_analysis_line(analysis, 1);
    if (has_move)
        tell_info(session, analysis);
    for (bool wait = false; has_move && session->endless && !session->stopped; wait = true)
        heed(session, wait);
    if (has_move)
        add_line(session, analysis, (const char *[]){"bestmove ", " ponder ", NULL}, 2);
    say(session, has_move ? "" : "bestmove 0000");
}

/* ---- The rest ---- */

static void set_option(Session *session, char *line) {
    bool named = strcmp(commands_word(&line), "name") == 0;
    const char *name = commands_word(&line);
    const char *option = !strcasecmp(name, "Hash")      ? "memory"
                         : !strcasecmp(name, "Threads") ? "threads"
                                                        : NULL;
    if (named && !option && strcasecmp(name, "Ponder") != 0)
        complain(session, "there is no such option", quote_string(name).text);
    else if (!named || strcmp(commands_word(&line), "value") != 0)
        complain(session, "setoption", "expected name N value V");
    else if (option &&
             !mancala_engine_set(session->engine, option, commands_word(&line), session->why))
        complain(session, name, mancala_fault_message(session->why));
}

static const char introduction[] = "id name mancala-analyse " MANCALA_VERSION "\n"
                                   "id author the authors of the mancala toolkit\n"
                                   "option name Hash type spin default 256 min 1 max 2000\n"
                                   "option name Threads type spin default 1 min 1 max 64\n"
                                   "option name Ponder type check default false\n"
                                   "uciok";

/* False for `quit`. */
static bool obey(Session *session, char *line) {
    enum { UCI, ISREADY, SETOPTION, UCINEWGAME, POSITION, GO, QUIT };
    const char *word = commands_word(&line);
    int command =
        text_choice(word, "uci|isready|setoption|ucinewgame|position|go|quit|stop|ponderhit|debug");
    if (command == UCI || command == ISREADY)
        say(session, command == UCI ? introduction : "readyok");
    else if (command == SETOPTION)
        set_option(session, line);
    else if (command == UCINEWGAME)
        mancala_engine_forget(session->engine);
    else if (command == POSITION)
        set_position(session, line);
    else if (command == GO)
        go(session, line);
    else if (command < 0 && *word)
        complain(session, "there is no such command", quote_string(word).text);
    return command != QUIT;
}

void uci_serve(MancalaEngine *engine, const char *rules, Limits usual) {
    Session session = {.engine = engine,
                       .rules = rules,
                       .usual = usual,
                       .why = mancala_fault_new(),
                       .game = mancala_game_new(rules)};
    if (!session.why || !session.game)
        exit_for_memory();
    mancala_engine_on_progress(engine, search_goes_on, &session);
    for (char *line; (line = commands_next(&session.commands)) && obey(&session, line);)
        continue;
    mancala_engine_on_progress(engine, NULL, NULL);
    mancala_game_free(session.game);
    mancala_fault_free(session.why);
    commands_free(&session.commands);
    buffer_free(&session.out);
}
