#include "referee/scene.h"

Scene scene_final(const Record *record) {
    const Verdict *verdict = &record->verdict;
    return (Scene){record,
                   &verdict->rules,
                   &verdict->final,
                   verdict->ending,
                   record_outcome(record),
                   record->main.count,
                   NULL,
                   NULL};
}

Outcome scene_hidden_outcome(const Scene *scene) {
    if (scene->ending != ENDED_BY_REPETITION)
        return scene->ending ? UNFINISHED : scene->outcome;
    return scene->rules->value[KEY_SWEEP] == SWEEP_OWNER ? UNFINISHED : scene->outcome;
}

Role scene_role(const Scene *scene, Hole hole) {
    const Event *event = scene->event;
    if (!event)
        return ROLE_NONE;
    if (hole.index != STORE && event->taken[hole.side][hole.index] > 0)
        return ROLE_CAPTURED;
    return hole_equal(hole, event->last)   ? ROLE_LAST
           : hole_equal(hole, event->from) ? ROLE_PLAYED
                                           : ROLE_NONE;
}

void replay_start(Replay *replay, const Record *record, KeySet *history) {
    replay->record = record;
    replay->ply = 0;
    game_start(&replay->game, &record->verdict.rules, &record->verdict.start, history);
}

bool replay_step(Replay *replay) {
    const Line *line = &replay->record->main;
    if (replay->ply == line->count)
        return false;
    game_play(&replay->game, line->moves[replay->ply++].index, &replay->event);
    return true;
}

Scene replay_scene(const Replay *replay) {
    const Game *game = &replay->game;
    bool last = replay->ply == replay->record->main.count;
    return (Scene){replay->record,
                   game->rules,
                   &game->position,
                   game->ending,
                   last ? record_outcome(replay->record) : UNFINISHED,
                   replay->ply,
                   replay->ply ? &replay->event : NULL,
                   game->swept};
}
