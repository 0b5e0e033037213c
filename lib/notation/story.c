#include "notation/story.h"

#include "notation/moves.h"
#include "notation/remark.h"

enum { COMMENT_WIDTH = 46 };

static void tell_takings(Buffer *out, int pits, const Event *event) {
    Hole last = event->last;
    int told = 0;
    int sources = 0;
    bool itself = event->in_empty_pit && event->taken[last.side][last.index];
    FOR_EACH_SIDE (side)
        for (int index = 0; index < pits; index++)
            sources += event->taken[side][index] > 0;
    sources -= itself;
    buffer_text(out, " and takes");
    FOR_EACH_SIDE (side) {
        for (int index = pits - 1; index >= 0; index--) {
            if (!event->taken[side][index] || (itself && side == last.side && index == last.index))
                continue;
            told++;
            buffer_printf(out, "%s %d from %s",
                          told == 1         ? ""
                          : told == sources ? " and"
                                            : ",",
                          event->taken[side][index], hole_label(pits, (Hole){side, index}).text);
        }
    }
    if (itself)
        buffer_text(out, sources ? ", and the last stone too" : " the last stone");
}

static void tell_event(Buffer *out, const Scene *scene, const Event *event, bool ends_game) {
    int pits = scene->position->pits;
    const char *mover = side_name(event->from.side);
    Label last = hole_label(pits, event->last);
    if (event->relays == 1)
        buffer_text(out, "is relayed once, then ");
    else if (event->relays > 1)
        buffer_printf(out, "is relayed %d times, then ", event->relays);
    if (event->again)
        buffer_printf(out, ends_game ? "ends in the store" : "ends in the store: %s moves again",
                      mover);
    else if (event->captured == 0 && !event->spared)
        buffer_printf(out, "ends in %s", last.text);
    else
        buffer_printf(out, "lands in %s%s", event->in_empty_pit ? "the empty " : "", last.text);
    if (event->captured > 0)
        tell_takings(out, pits, event);
    if (event->made_tuzdyk)
        buffer_printf(out, ", which becomes %s's tuzdyk", mover);
    if (event->spared)
        buffer_printf(out, " and takes none, as that would leave %s no stones",
                      side_name(opponent(event->from.side)));
    FOR_EACH_SIDE (side)
        if (event->in_passing[side] > 0)
            buffer_printf(out, "; %s gets %d %s", side_name(side), event->in_passing[side],
                          scene->rules->set->sowing == SOW_RELAY ? "from fours on the way"
                                                                 : "by the tuzdyk");
}

/* The diagrams label pits as the post does, so another notation's spelling comes second. */
static void name_move(Buffer *out, const Scene *scene, const Event *event) {
    int pits = scene->position->pits;
    buffer_text(out, hole_label(pits, event->from).text);
    if (scene->record->notation != NOTATION_POST)
        buffer_printf(out, " (%s)", notation_of_event(scene->record->notation, pits, event).text);
}

void story_sum_up(Buffer *out, const Scene *scene) {
    remark_write_status(out, scene);
    remark_write_rules(out, scene);
    if (!scene->event)
        return;
    buffer_printf(out, "\nMove %u: ", scene->ply);
    name_move(out, scene, scene->event);
    buffer_char(out, ' ');
    tell_event(out, scene, scene->event, scene->ending);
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

static void tell_variation(Buffer *out, const Scene *scene, uint32_t line_number) {
    const Line *line = record_view(scene->record, line_number);
    for (uint32_t i = 0; i < line->count; i++) {
        Note note = record_note(scene->record, &line->moves[i]);
        const char *comment = record_text(scene->record, note.comment);
        buffer_printf(out, "%s%s", i ? ", " : "",
                      move_spell(NOTATION_POST, scene->position->pits, &line->moves[i]).text);
        if (*comment) {
            buffer_text(out, " \"");
            text_add_safe(out, comment, strlen(comment));
            buffer_char(out, '"');
        }
        for (uint32_t inner = note.first_variation; inner;
             inner = record_view(scene->record, inner)->next) {
            buffer_text(out, " (or ");
            tell_variation(out, scene, inner);
            buffer_char(out, ')');
        }
    }
}

static void tell_start(Buffer *out, const Scene *scene) {
    buffer_text(out, "The start");
    FOR_EACH_SIDE (side) {
        const char *player = record_tag(scene->record, side == TOP ? "top" : "bottom");
        if (player) {
            buffer_printf(out, "; %s is ", side_name(side));
            text_add_safe(out, player, strlen(player));
        }
    }
    buffer_char(out, '\n');
    remark_write_status(out, scene);
    remark_write_rules(out, scene);
    tell_comment(out, record_text(scene->record, scene->record->comment));
}

static void tell_move(Buffer *out, const Scene *scene) {
    const Record *record = scene->record;
    Note note = record_note(record, &record->main.moves[scene->ply - 1]);
    const char *marks = record_text(record, note.marks);
    buffer_printf(out, "Move %u: %s plays ", scene->ply, side_name(scene->event->from.side));
    name_move(out, scene, scene->event);
    buffer_text(out, *marks ? " " : "");
    text_add_safe(out, marks, strlen(marks));
    buffer_text(out, "\nIt ");
    tell_event(out, scene, scene->event, scene->ending);
    tell_comment(out, record_text(record, note.comment));
    for (uint32_t line = note.first_variation; line; line = record_view(record, line)->next) {
        buffer_text(out, "\nInstead: ");
        tell_variation(out, scene, line);
    }
}

static void tell_ending(Buffer *out, const Scene *scene) {
    const Position *position = scene->position;
    Side turn = position->turn;
    bool mover_had_stones = scene->swept[turn] + position_row(position, turn) > 0;
    buffer_text(out, "\nThe game is over: ");
    if (scene->ending == ENDED_BY_MAJORITY)
        buffer_printf(out, "%s has more than half of the stones.",
                      side_name(scene->outcome == TOP_WINS ? TOP : BOTTOM));
    else if (scene->ending == ENDED_BY_REPETITION)
        buffer_text(out, "the position has been repeated.");
    else if (scene->ending == ENDED_BY_EMPTY_ROW)
        buffer_printf(out, "%s's row is empty.",
                      side_name(mover_had_stones ? opponent(turn) : turn));
    else if (scene->rules->set->feeds)
        buffer_printf(out, "%s cannot be fed.", side_name(opponent(turn)));
    else
        buffer_printf(out, "%s has no legal move.", side_name(turn));
    FOR_EACH_SIDE (side)
        if (scene->swept[side] > 0)
            buffer_printf(out, "\n%s sweeps up the last %d.", side_name(side), scene->swept[side]);
}

void story_tell(Buffer *out, const Scene *scene) {
    if (scene->event)
        tell_move(out, scene);
    else
        tell_start(out, scene);
    if (scene->ply < scene->record->main.count)
        return;
    if (scene->ending)
        tell_ending(out, scene);
    if (!scene->ending && scene->outcome != UNFINISHED) {
        buffer_printf(out, "\nPlay stopped here. %s, says the record.",
                      outcome_phrase(scene->outcome));
    } else if (scene->event) {
        buffer_char(out, '\n');
        remark_write_status(out, scene);
    }
    tell_comment(out, record_text(scene->record, scene->record->end_comment));
}

void story_guide(Buffer *out, const Scene *scene) {
    if (scene->ending)
        return;
    buffer_printf(out, "\n%s can play:", side_name(scene->position->turn));
    for (int index = 0; index < scene->position->pits; index++) {
        Game after;
        Event event;
        game_start(&after, scene->rules, scene->position, NULL);
        if (game_play(&after, index, &event) != FAULT_NONE)
            continue;
        buffer_text(out, "\n  ");
        name_move(out, scene, &event);
        buffer_char(out, ' ');
        tell_event(out, scene, &event, after.ending);
        buffer_text(out, after.ending ? "; the game ends" : "");
    }
}
