/* One moment of a refereed game: what a position format or a drawing shows. */
#ifndef REFEREE_SCENE_H
#define REFEREE_SCENE_H

#include "referee/verdict.h"
#include "rules/game.h"

/* How a picture shows the board. All zeros is as the post does, once `dialect.geometry` is set. */
typedef struct View {
    Dialect dialect; /* of its labels and moves */
    bool flipped;    /* Top sits at the bottom */
    bool mirrored;   /* the game goes clockwise */
} View;

static inline Side view_upper(const View *view) {
    return view->flipped ? BOTTOM : TOP;
}

/* Whose store is on the left. */
static inline Side view_left(const View *view) {
    return view->flipped != view->mirrored ? BOTTOM : TOP;
}

/* The hole that is drawn at a spot, counted from the top left of the picture. */
static inline Hole view_at(const View *view, Spot spot) {
    Geometry geometry = view->dialect.geometry;
    if (view->flipped)
        spot.row = geometry_rows(geometry) - 1 - spot.row;
    if (view_left(view) == BOTTOM)
        spot.column = geometry_width(geometry) - 1 - spot.column;
    return geometry_at(geometry, spot);
}

typedef struct Scene {
    const Verdict *verdict;
    const Rules *rules;
    const Position *position;
    Ending ending;
    Outcome outcome; /* UNFINISHED before the last move */
    uint32_t ply;
    View view;
    /* These are NULL from scene_final, and the last two at the start. */
    const Game *game;
    const Game *before;
    const Event *event; /* the move that led here */
} Scene;

/* The final position, without playing the moves again. */
Scene scene_final(const Verdict *verdict);

/* The outcome, unless the board alone would tell it; else UNFINISHED. */
Outcome scene_hidden_outcome(const Scene *scene);

/* The part that a hole had in the last move. Where it had several, the last in this order. */
typedef enum Role { ROLE_NONE, ROLE_PLAYED, ROLE_LAST, ROLE_CAPTURED } Role;

Role scene_role(const Scene *scene, Hole hole);

/* Steps through the scenes of a verdict's legal part. */
typedef struct Replay {
    const Verdict *verdict;
    Game game;
    Game before;
    Event event;
    uint32_t ply;
} Replay;

void replay_start(Replay *replay, const Verdict *verdict, KeySet *history);

/* Plays the next move. False if there is none. */
bool replay_step(Replay *replay);

/* Valid until the next step. */
Scene replay_scene(const Replay *replay);

#endif
