/* One moment of a refereed game: what a position format or a drawing shows. */
#ifndef REFEREE_SCENE_H
#define REFEREE_SCENE_H

#include "record/record.h"

typedef struct Scene {
    const Record *record;
    const Rules *rules;
    const Position *position;
    Ending ending;
    Outcome outcome; /* UNFINISHED before the last move */
    uint32_t ply;
    const Event *event; /* the move that led here; NULL at the start, and from scene_final */
    const int *swept;   /* NULL from scene_final */
} Scene;

/* The final position, without playing the moves again. */
Scene scene_final(const Record *record);

/* The outcome, unless the board alone would tell it; else UNFINISHED. */
Outcome scene_hidden_outcome(const Scene *scene);

/* The part that a hole had in the last move. Where it had several, the last in this order. */
typedef enum Role { ROLE_NONE, ROLE_PLAYED, ROLE_LAST, ROLE_CAPTURED } Role;

Role scene_role(const Scene *scene, Hole hole);

/* Steps through a refereed game's scenes. */
typedef struct Replay {
    const Record *record;
    Game game;
    Event event;
    uint32_t ply;
} Replay;

void replay_start(Replay *replay, const Record *record, KeySet *history);

/* Plays the next move. False if there is none. */
bool replay_step(Replay *replay);

/* Valid until the next step. */
Scene replay_scene(const Replay *replay);

#endif
