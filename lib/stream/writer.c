#include "stream/writer.h"

#include <stdio.h>

#include "notation/remark.h"
#include "notation/story.h"

void writer_free(Writer *writer) {
    Writing *writing = &writer->writing;
    buffer_free(&writing->out);
    buffer_free(&writing->caption);
    buffer_free(&writing->scratch);
    buffer_free(&writing->sheet.first);
    keyset_free(&writing->history);
    keyset_free(&writing->names);
    keyset_free(&writer->history);
    buffer_free(&writer->notes);
}

/* Keeps what was written since `start`, or takes it back if anything went wrong. */
static bool finish(Writer *writer, const Record *record, size_t start) {
    Writing *writing = &writer->writing;
    int lost_keys = keyset_failed(&writer->history) + keyset_failed(&writing->history) +
                    keyset_failed(&writing->names);
    if (lost_keys || writing->out.failed || writing->scratch.failed || writing->caption.failed)
        fault_no_memory(&writing->fault, record->place);
    if (writing->fault.code == FAULT_NONE) {
        writing->count++;
        return true;
    }
    writing->out.length = start;
    writing->out.failed = writing->scratch.failed = writing->caption.failed = false;
    return false;
}

Dialect people_dialect(const Verdict *verdict, const Notation *notation) {
    Notation own = verdict_notation(verdict);
    /* Players who number the pits write the landing too. */
    bool pairs = notation && *notation == NOTATION_DIGITS &&
                 verdict->start.geometry.pits <= MAX_DIGIT_PITS &&
                 (own == NOTATION_PAIRS || verdict->rules.set->habit == HABIT_PAIRS);
    return verdict_dialect(verdict, pairs ? NOTATION_PAIRS : notation ? *notation : own);
}

/* The diagrams that are read back stay as the post has them, but for labels that are asked for. */
static View view_of(const Writer *writer, const Verdict *verdict, bool explains) {
    bool picture = writer->format->shows_move;
    View view = {verdict_dialect(verdict, NOTATION_POST), picture && writer->flipped,
                 picture && verdict->rules.value[KEY_CLOCKWISE]};
    if (picture || explains || writer->has_notation)
        view.dialect = people_dialect(verdict, writer->has_notation ? &writer->notation : NULL);
    return view;
}

/* Makes `bare` the record without what is to be stripped. It borrows all else. */
static bool strip(Writer *writer, const Record *record, Record *bare) {
    Note *notes = (Note *)(void *)buffer_room(&writer->notes, record->note_count * sizeof *notes);
    *bare = *record;
    bare->notes = notes;
    if (writer->strip & STRIP_COMMENTS)
        bare->comment = bare->end_comment = 0;
    if (writer->strip & STRIP_TAGS)
        bare->tag_names.count = 0;
    for (uint32_t i = 0; notes && i < record->note_count; i++) {
        const Note *note = &record->notes[i];
        notes[i] =
            (Note){.comment = writer->strip & STRIP_COMMENTS ? 0 : note->comment,
                   .marks = writer->strip & STRIP_MARKS ? 0 : note->marks,
                   .first_variation = writer->strip & STRIP_VARIATIONS ? 0 : note->first_variation};
    }
    return notes || fault_no_memory(&writer->writing.fault, record->place);
}

static bool write_whole(Writer *writer, const Verdict *verdict) {
    Writing *writing = &writer->writing;
    size_t start = writing->out.length;
    if (writer->format->is_drawing)
        writing->view = view_of(writer, verdict, false);
    writer->format->write_record(writing, verdict);
    if (writer->format->read && writing->out.length - start > MAX_RECORD_BYTES)
        fault_set(&writing->fault, FAULT_LIMIT, verdict->record->place,
                  "as %s, " OVER_RECORD_BYTES ", and could not be read back", writer->format->name);
    return finish(writer, verdict->record, start);
}

/* A position is a record without moves. This one borrows the game's tags. */
static bool write_as_record(Writer *writer, const Scene *scene) {
    Record still = *scene->verdict->record;
    Outcome hidden = scene_hidden_outcome(scene);
    still.main.count = still.note_count = 0;
    still.comment = still.end_comment = 0;
    still.start.present = true;
    still.final.present = false;
    still.result = (Result){.outcome = hidden == UNFINISHED ? NO_OUTCOME : hidden,
                            .scored = hidden == BOTH_LOSE};
    Verdict verdict = *scene->verdict;
    verdict.record = &still;
    verdict.start = verdict.final = *scene->position;
    verdict.length = 0;
    verdict.all_plain = true;
    verdict.outcome = scene->outcome;
    verdict.ending = hidden == UNFINISHED ? scene->ending : NOT_OVER;
    return write_whole(writer, &verdict);
}

static bool write_scene(Writer *writer, Scene scene, const Showing *showing) {
    Writing *writing = &writer->writing;
    if (writer->format->write_record)
        return write_as_record(writer, &scene);
    if (writer->format->is_drawing) {
        scene.view = view_of(writer, scene.verdict, showing->explain);
        buffer_clear(&writing->caption);
        if (showing->explain)
            story_tell(&writing->caption, &scene);
        else if (writer->format->shows_move)
            story_sum_up(&writing->caption, &scene);
        else
            remark_write(&writing->caption, &scene);
        if (showing->guide)
            story_guide(&writing->caption, &scene);
    }
    size_t start = writing->out.length;
    writer->format->write_scene(writing, &scene);
    return finish(writer, scene.verdict->record, start);
}

/* Writes the scene after `ply` moves, going back to the start if the replay is past it. */
static bool show_at(Writer *writer, Replay *replay, uint32_t ply, const Showing *showing) {
    if (ply < replay->ply)
        replay_start(replay, replay->verdict, &writer->history);
    while (replay->ply < ply && replay_step(replay))
        continue;
    bool sound = write_scene(writer, replay_scene(replay), showing);
    if (writer->drain)
        writer->drain(writer->drain_context);
    return sound;
}

bool writer_show(Writer *writer, const Verdict *verdict, const Showing *showing) {
    const Format *format = writer->format;
    uint32_t moves = verdict->length;
    fault_clear(&writer->writing.fault);
    if (showing->moments == SHOW_FINAL && !showing->explain && !showing->guide &&
        !format->shows_move)
        return write_scene(writer, scene_final(verdict), showing);
    for (size_t i = 0; i < showing->at_count; i++)
        if (showing->at[i] > moves && showing->at[i] != AT_END)
            return fault_set(&writer->writing.fault, FAULT_NO_SUCH_MOVE, verdict->record->place,
                             "there is no move %u: the game has %u%s move%s", showing->at[i], moves,
                             verdict->fault.code ? " legal" : "", plural(moves));
    if (format->is_drawing && format->write_record) {
        writer->writing.at.plies = showing->at;
        writer->writing.at.count = showing->at_count;
        bool written = write_whole(writer, verdict);
        writer->writing.at.count = 0;
        return written;
    }
    Replay replay;
    replay_start(&replay, verdict, &writer->history);
    size_t count = showing->moments == SHOW_EACH ? moves + 1
                   : showing->moments == SHOW_AT ? showing->at_count
                                                 : 1;
    for (uint32_t i = 0; i < count; i++)
        if (!show_at(writer, &replay,
                     showing->moments == SHOW_EACH ? i
                     : showing->moments == SHOW_AT ? showing->at[i]
                                                   : moves,
                     showing))
            return false;
    return true;
}

/* Without its tag, a bye or a forfeit would pass for a game that was resigned at the start. */
static void note_unplayed(const Writer *writer, const Record *record) {
    const Format *format = writer->format;
    if (format->keeps_notes || !format->read || record->main.count > 0 ||
        !record_tag(record, "unplayed"))
        return;
    char note[128];
    (void)snprintf(note, sizeof note,
                   "%s cannot say that this game was not played; csv, pgn and yaml can",
                   format->name);
    writing_note(&writer->writing, record->place, note);
}

static bool write_record(Writer *writer, const Verdict *verdict) {
    note_unplayed(writer, verdict->record);
    if (!writer->format->write_record)
        return writer_show(writer, verdict, &(Showing){.moments = SHOW_FINAL});
    return write_whole(writer, verdict);
}

bool writer_record(Writer *writer, const Verdict *verdict) {
    fault_clear(&writer->writing.fault);
    if (!writer->strip)
        return write_record(writer, verdict);
    Record bare;
    Verdict stripped = *verdict;
    stripped.record = &bare;
    return strip(writer, verdict->record, &bare) && write_record(writer, &stripped);
}
