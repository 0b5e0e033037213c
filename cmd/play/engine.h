/* An outside engine, spoken to by UCI. */
#ifndef PLAY_ENGINE_H
#define PLAY_ENGINE_H

#include "base/text.h"
#include "play/channel.h"
#include "play/child.h"
#include "play/turn.h"

enum { MOST_SETTINGS = 32 };

typedef struct Setting {
    const char *text; /* NAME=VALUE, or NAME */
    bool known;       /* the engine has offered it */
} Setting;

/* Set the first five, and leave the rest zero. It is started when it is first asked for a move,
 * and again after each failure. */
typedef struct Engine {
    const char *command;
    Allowance allowance;
    double grace; /* how much longer it may take */
    Setting settings[MOST_SETTINGS];
    size_t setting_count;

    Quote name;   /* as it calls itself, or "" */
    bool in_game; /* clear this before each game */
    Child child;
    Channel channel;
    Buffer text;
} Engine;

/* Starts it early, to learn its name and note the settings that it lacks. A failure here costs it
 * nothing. */
void engine_introduce(Engine *engine);

Reply engine_choose(Engine *engine, const MancalaGame *game);
void engine_free(Engine *engine);

#endif
