#include "notation/story.h"

#include "notation/remark.h"
#include "notation/telling.h"

enum { COMMENT_WIDTH = 46 };

static void tell_any_round(Buffer *out, const Scene *scene) {
    if (!scene->event->round.number)
        return;
    buffer_char(out, '\n');
    tell_round(out, scene->view.dialect, scene->game);
}

void story_sum_up(Buffer *out, const Scene *scene) {
    remark_write_status(out, scene);
    remark_write_rules(out, scene);
    if (!scene->event)
        return;
    buffer_printf(out, "\nMove %u: %s ", scene->ply,
                  spell_event(scene->view.dialect, scene->event).text);
    tell_event(out, scene->view.dialect, scene->event);
    tell_any_round(out, scene);
}

static void tell_comment(Buffer *out, const char *text) {
    size_t width = 0;
    for (size_t length; (length = text_next_word(&text)) > 0; text += length) {
        size_t characters = utf8_count(text, length);
        bool wraps = width == 0 || width + characters >= COMMENT_WIDTH;
        buffer_text(out, width == 0 ? "\n\"" : wraps ? "\n " : " ");
        text_add_safe(out, text, length);
        width = (wraps ? 0 : width) + 1 + characters;
    }
    if (width > 0)
        buffer_char(out, '"');
}

static void tell_variation(Buffer *out, const Scene *scene, Game game, uint32_t line_number) {
    game.history = NULL;
    const Line *line = record_view(scene->verdict->record, line_number);
    for (uint32_t i = 0; i < line->count; i++) {
        Note note = record_note(scene->verdict->record, &line->moves[i]);
        const char *comment = record_text(scene->verdict->record, note.comment);
        Move move = verdict_line(scene->verdict, line_number)[i];
        Event event;
        buffer_printf(out, "%s%s", i ? ", " : "",
                      spell_legal(scene->view.dialect, &game, move).text);
        if (*comment) {
            buffer_text(out, " \"");
            text_add_safe(out, comment, strlen(comment));
            buffer_char(out, '"');
        }
        for (uint32_t inner = note.first_variation; inner;
             inner = record_view(scene->verdict->record, inner)->next) {
            buffer_text(out, " (or ");
            tell_variation(out, scene, game, inner);
            buffer_char(out, ')');
        }
        game_play(&game, move, &event);
    }
}

static void tell_start(Buffer *out, const Scene *scene) {
    buffer_text(out, "The start");
    FOR_EACH_SIDE (side) {
        const char *player = record_tag(scene->verdict->record, side == TOP ? "top" : "bottom");
        if (player) {
            buffer_printf(out, "; %s is ", spell_side(scene->view.dialect, side));
            text_add_safe(out, player, strlen(player));
        }
    }
    buffer_char(out, '\n');
    remark_write_status(out, scene);
    remark_write_rules(out, scene);
    tell_comment(out, record_text(scene->verdict->record, scene->verdict->record->comment));
}

static void tell_move(Buffer *out, const Scene *scene) {
    const Record *record = scene->verdict->record;
    Note note = record_note(record, &record->main.moves[scene->ply - 1]);
    const char *marks = record_text(record, note.marks);
    buffer_printf(out, "Move %u: %s plays %s", scene->ply,
                  spell_side(scene->view.dialect, scene->event->mover),
                  spell_event(scene->view.dialect, scene->event).text);
    buffer_text(out, *marks ? " " : "");
    text_add_safe(out, marks, strlen(marks));
    buffer_text(out, "\nIt ");
    tell_event(out, scene->view.dialect, scene->event);
    if (scene->event->relays > 0)
        tell_handfuls(out, scene->view.dialect, scene->before, scene->event->move);
    tell_any_round(out, scene);
    tell_comment(out, record_text(record, note.comment));
    for (uint32_t line = note.first_variation; line; line = record_view(record, line)->next) {
        buffer_text(out, "\nInstead: ");
        tell_variation(out, scene, *scene->before, line);
    }
}

void story_tell(Buffer *out, const Scene *scene) {
    if (scene->event)
        tell_move(out, scene);
    else
        tell_start(out, scene);
    if (scene->ply < scene->verdict->length)
        return;
    if (scene->ending) {
        buffer_char(out, '\n');
        tell_ending(out, scene->game);
    }
    if (!scene->ending && scene->outcome != UNFINISHED) {
        buffer_printf(out, "\nPlay stopped here. %s, says the record.",
                      outcome_phrase(scene->outcome));
    } else if (scene->event) {
        buffer_char(out, '\n');
        remark_write_status(out, scene);
    }
    tell_comment(out, record_text(scene->verdict->record, scene->verdict->record->end_comment));
}

void story_guide(Buffer *out, const Scene *scene) {
    if (scene->ending)
        return;
    buffer_printf(out, "\n%s can play:", spell_side(scene->view.dialect, scene->position->turn));
    Game after;
    Event event;
    for (Moves moves = game_moves(scene->game); game_next(scene->game, &moves, &after, &event);) {
        buffer_printf(out, "\n  %s ", spell_event(scene->view.dialect, &event).text);
        tell_event(out, scene->view.dialect, &event);
        if (event.ending)
            buffer_text(out, event.ending == ENDED_BY_REPETITION ? "; the game ends by repetition"
                                                                 : "; the game ends");
        else if (event.round.number)
            buffer_text(out, "; the round ends");
    }
}
