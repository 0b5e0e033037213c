#include "select/unique.h"

#include <stdlib.h>

#include "base/fold.h"
#include "select/facts.h"
#include "select/occasion.h"

void seen_free(Seen *seen) {
    keyset_free(&seen->games);
    keyset_free(&seen->others);
    free(seen->players);
    buffer_free(&seen->key);
    buffer_free(&seen->folded);
}

/* With no moves to tell them apart, two forfeits differ only in when they were and who won. */
static void add_occasion(Seen *seen, const Verdict *verdict) {
    static const char *const tags[] = {"event", "date", "round"};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        const char *value = game_tag(verdict->record, tags[i]);
        buffer_text(&seen->key, text_fold(&seen->folded, tag_has_value(value) ? value : ""));
        buffer_char(&seen->key, '\0');
    }
    buffer_char(&seen->key, (char)verdict->outcome);
}

KeyStatus seen_add(Seen *seen, Names *names, const Verdict *verdict) {
    struct {
        uint32_t game;
        uint32_t players[2];
    } key;
    game_identity(verdict, verdict->length, &seen->key);
    if (verdict->length == 0)
        add_occasion(seen, verdict);
    FOR_EACH_SIDE (side)
        if (!names_add(names, game_player(verdict->record, side), &key.players[side]))
            return KEY_NO_MEMORY;
    void *room = array_room(seen->players, seen->games.count, &seen->capacity, sizeof key.players);
    if (room)
        seen->players = room;
    KeyStatus status = !room || seen->key.failed || seen->folded.failed
                           ? KEY_NO_MEMORY
                           : keyset_add(&seen->games, seen->key.data, seen->key.length, &key.game);
    if (status == KEY_NO_MEMORY)
        return status;
    uint32_t *first = seen->players[key.game];
    if (status == KEY_PRESENT && !(names_agree(first[BOTTOM], key.players[BOTTOM]) &&
                                   names_agree(first[TOP], key.players[TOP])))
        return keyset_add(&seen->others, &key, sizeof key, NULL);
    /* A record that lacks a name is the copy of one player's game, and not of everyone's. */
    FOR_EACH_SIDE (side)
        if (status == KEY_ADDED || first[side] == NO_NAME)
            first[side] = key.players[side];
    return status;
}
