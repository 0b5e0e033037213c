#include "play/engine.h"

#include <errno.h>
#include <strings.h>

#include "common/options.h"
#include "play/talk.h"
#include "play/uci.h"

/* Starting up may mean a virtual machine and a table of endgames. */
enum { GRACES_TO_START = 5, LONGEST_LINE = 1024 };

/* With no time set, an engine that hangs must still not hold a match up for ever. */
enum { SECONDS_FOR_NODES = 600 };

/* The rest of a line that begins with the word, or NULL. */
static const char *after(const char *line, const char *word) {
    size_t length = text_next_word(&line);
    if (!text_is(line, length, word))
        return NULL;
    line += length;
    text_next_word(&line);
    return line;
}

static void note_option(Engine *engine, const char *name) {
    const char *end = strstr(name, " type ");
    size_t length = end ? (size_t)(end - name) : strlen(name);
    for (size_t i = 0; i < engine->setting_count; i++) {
        Setting *setting = &engine->settings[i];
        if (strcspn(setting->text, "=") == length && strncasecmp(setting->text, name, length) == 0)
            setting->known = true;
    }
}

/* Reads up to a line that begins with the word. */
static Flow expect(Engine *engine, const char *word) {
    Flow flow;
    while ((flow = channel_read(&engine->channel)) == FLOW_GOOD) {
        const char *line = whole_text(&engine->channel.line);
        const char *rest;
        if (after(line, word))
            break;
        if ((rest = after(line, "id")) && (rest = after(rest, "name")))
            engine->name = quote_string(rest);
        else if ((rest = after(line, "option")) && (rest = after(rest, "name")))
            note_option(engine, rest);
    }
    return flow;
}

static Flow ask(Engine *engine, const char *question, const char *answer) {
    Flow flow = channel_write(&engine->channel, question);
    return flow == FLOW_GOOD ? expect(engine, answer) : flow;
}

static Flow greet(Engine *engine) {
    engine->channel = (Channel){engine->child.output, engine->child.input, .longest = LONGEST_LINE};
    channel_allow(&engine->channel, engine->grace * GRACES_TO_START);
    Flow flow = ask(engine, "uci\n", "uciok");
    buffer_clear(&engine->text);
    for (size_t i = 0; i < engine->setting_count; i++)
        uci_add_setting(&engine->text, engine->settings[i].text);
    return flow == FLOW_GOOD ? channel_write(&engine->channel, whole_text(&engine->text)) : flow;
}

/* Being ready before each move also passes whatever it said after its last one. */
static Flow make_ready(Engine *engine) {
    bool goes_on = engine->in_game;
    engine->in_game = true;
    channel_allow(&engine->channel, engine->grace * (goes_on ? 1 : GRACES_TO_START));
    return ask(engine, goes_on ? "isready\n" : "ucinewgame\nisready\n", "readyok");
}

/* An engine that is late is told to stop when half of its grace has gone. */
static Flow search(Engine *engine, const char *request) {
    double seconds = engine->allowance.seconds > 0 ? engine->allowance.seconds : SECONDS_FOR_NODES;
    channel_allow(&engine->channel, seconds + engine->grace / 2);
    Flow flow = ask(engine, request, "bestmove");
    if (flow != FLOW_LATE)
        return flow;
    channel_allow(&engine->channel, engine->grace / 2);
    return ask(engine, "stop\n", "bestmove");
}

static int dismiss(Engine *engine) {
    channel_say_last(&engine->channel, "quit\n");
    buffer_free(&engine->channel.line);
    engine->in_game = false;
    return child_stop(&engine->child);
}

static Reply verdict(Engine *engine, Act act) {
    return (Reply){act, .reason = whole_text(&engine->text)};
}

static Reply give_up(Engine *engine, Flow flow) {
    if (flow == FLOW_INTERRUPTED)
        return (Reply){.act = ACT_QUIT};
    int status = dismiss(engine);
    buffer_clear(&engine->text);
    if (flow == FLOW_LATE)
        buffer_text(&engine->text, "forfeits: the engine did not answer in time");
    else
        buffer_printf(&engine->text, "forfeits: the engine died, with exit status %d", status);
    return verdict(engine, ACT_LOSE);
}

static Reply take_move(Engine *engine, const MancalaGame *game) {
    const char *word = after(whole_text(&engine->channel.line), "bestmove");
    size_t length = text_next_word(&word);
    Quote said = quote(word, length);
    MancalaMove move = read_move(game, said.text, NULL);
    if (move)
        return (Reply){ACT_MOVE, .move = move};
    dismiss(engine);
    buffer_clear(&engine->text);
    buffer_printf(&engine->text, "forfeits: the engine played the illegal move '%s'", said.text);
    return verdict(engine, ACT_LOSE);
}

static Reply play(Engine *engine, const MancalaGame *game, const char *request) {
    bool is_new = !engine->child.keeper;
    if (is_new && !child_start(&engine->child, engine->command)) {
        buffer_printf(&engine->text, "cannot start the engine: %s", strerror(errno));
        return verdict(engine, ACT_FAIL);
    }
    Flow flow = is_new ? greet(engine) : FLOW_GOOD;
    if (flow == FLOW_GOOD)
        flow = make_ready(engine);
    if (flow == FLOW_GOOD)
        flow = search(engine, request);
    return flow == FLOW_GOOD ? take_move(engine, game) : give_up(engine, flow);
}

void engine_introduce(Engine *engine) {
    if (engine->child.keeper || !child_start(&engine->child, engine->command))
        return;
    if (greet(engine) != FLOW_GOOD) {
        dismiss(engine);
        return;
    }
    for (size_t i = 0; i < engine->setting_count; i++) {
        const Setting *setting = &engine->settings[i];
        if (!setting->known)
            say("%s: note: the engine does not list the option '%s'\n", command_name(),
                quote(setting->text, strcspn(setting->text, "=")).text);
    }
}

Reply engine_choose(Engine *engine, const MancalaGame *game) {
    Buffer request = {0};
    uci_add_request(&request, game, engine->allowance);
    buffer_clear(&engine->text);
    Reply reply = play(engine, game, whole_text(&request));
    buffer_free(&request);
    return reply;
}

void engine_free(Engine *engine) {
    if (engine->child.keeper)
        dismiss(engine);
    buffer_free(&engine->text);
}
