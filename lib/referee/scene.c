#include "referee/scene.h"

Scene scene_final(const Verdict *verdict) {
    return (Scene){.verdict = verdict,
                   .rules = &verdict->rules,
                   .position = &verdict->final,
                   .ending = verdict->ending,
                   .outcome = verdict->outcome,
                   .ply = verdict->length,
                   .view.dialect = verdict_dialect(verdict, NOTATION_POST)};
}

Outcome scene_hidden_outcome(const Scene *scene) {
    const Position *position = scene->position;
    bool cleared = position_row(position, BOTTOM) + position_row(position, TOP) == 0;
    /* The sweep may give a side that could not reseed its row the means to. */
    bool may_reseed = scene->rules->value[KEY_MANDARIN] && scene->ending != ENDED_BY_SQUARES;
    bool shown = scene->ending && scene->ending != ENDED_BY_TWO_ENDS && !may_reseed &&
                 (scene->ending != ENDED_BY_REPETITION || cleared);
    return shown && !winner_is_hidden(scene->rules, position) ? UNFINISHED : scene->outcome;
}

Role scene_role(const Scene *scene, Hole hole) {
    const Event *event = scene->event;
    if (!event || move_is_swap(event->move))
        return ROLE_NONE;
    if (!hole_is_store(hole) && event->taken[hole] > 0)
        return ROLE_CAPTURED;
    return hole == event->last ? ROLE_LAST : hole == event->from ? ROLE_PLAYED : ROLE_NONE;
}

void replay_start(Replay *replay, const Verdict *verdict, KeySet *history) {
    replay->verdict = verdict;
    replay->ply = 0;
    game_start(&replay->game, &verdict->rules, &verdict->start, history);
}

bool replay_step(Replay *replay) {
    if (replay->ply == replay->verdict->length)
        return false;
    replay->before = replay->game;
    game_play(&replay->game, verdict_line(replay->verdict, MAIN_LINE)[replay->ply++],
              &replay->event);
    return true;
}

Scene replay_scene(const Replay *replay) {
    Scene scene = scene_final(replay->verdict);
    scene.position = &replay->game.position;
    scene.ending = replay->game.ending;
    scene.outcome = replay->ply == scene.ply ? scene.outcome : UNFINISHED;
    scene.ply = replay->ply;
    scene.game = &replay->game;
    scene.before = replay->ply ? &replay->before : NULL;
    scene.event = replay->ply ? &replay->event : NULL;
    return scene;
}
