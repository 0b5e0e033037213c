#include "stream/writer.h"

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
}

/* Keeps what was written since `start`, or takes it back if anything went wrong. */
static bool finish(Writing *writing, const Record *record, size_t start) {
    if (writing->out.failed || writing->scratch.failed || writing->caption.failed)
        fault_no_memory(&writing->fault, record->place);
    if (writing->fault.code == FAULT_NONE) {
        writing->count++;
        return true;
    }
    writing->out.length = start;
    writing->out.failed = writing->scratch.failed = writing->caption.failed = false;
    return false;
}

static bool write_whole(Writer *writer, const Record *record) {
    Writing *writing = &writer->writing;
    size_t start = writing->out.length;
    writer->format->write_record(writing, record);
    if (writing->out.length - start > MAX_RECORD_BYTES)
        fault_set(&writing->fault, FAULT_LIMIT, record->place,
                  "as %s, " OVER_RECORD_BYTES ", and could not be read back", writer->format->name);
    return finish(writing, record, start);
}

/* A position is a record without moves. This one borrows the game's tags. */
static bool write_as_record(Writer *writer, const Scene *scene) {
    Record still = *scene->record;
    Outcome hidden = scene_hidden_outcome(scene);
    still.main.count = still.note_count = 0;
    still.comment = still.end_comment = 0;
    still.start.present = true;
    still.final.present = false;
    still.result = (Result){.outcome = hidden == UNFINISHED ? NO_OUTCOME : hidden};
    still.verdict = (Verdict){*scene->rules, *scene->position, *scene->position,
                              hidden == UNFINISHED ? scene->ending : NOT_OVER, 0};
    return write_whole(writer, &still);
}

static bool write_scene(Writer *writer, const Scene *scene, const Showing *showing) {
    Writing *writing = &writer->writing;
    if (writer->format->write_record)
        return write_as_record(writer, scene);
    if (writer->format->is_drawing) {
        buffer_clear(&writing->caption);
        if (showing->explain)
            story_tell(&writing->caption, scene);
        else if (writer->format->shows_move)
            story_sum_up(&writing->caption, scene);
        else
            remark_write(&writing->caption, scene);
        if (showing->guide)
            story_guide(&writing->caption, scene);
    }
    size_t start = writing->out.length;
    writer->format->write_scene(writing, scene);
    return finish(writing, scene->record, start);
}

bool writer_show(Writer *writer, const Record *record, const Showing *showing) {
    Writing *writing = &writer->writing;
    uint32_t moves = record->main.count;
    uint32_t last = showing->moments == SHOW_AT ? showing->at : moves;
    fault_clear(&writing->fault);
    if (last > moves)
        return fault_set(&writing->fault, FAULT_NO_SUCH_MOVE, record->place,
                         "there is no move %u: the game has %u move%s", last, moves, plural(moves));
    if (showing->moments == SHOW_FINAL && !showing->explain && !writer->format->shows_move) {
        Scene scene = scene_final(record);
        return write_scene(writer, &scene, showing);
    }
    bool sound = true;
    Replay replay;
    replay_start(&replay, record, &writer->history);
    do {
        if (showing->moments != SHOW_EACH && replay.ply != last)
            continue;
        Scene scene = replay_scene(&replay);
        sound = write_scene(writer, &scene, showing);
        if (writer->drain)
            writer->drain(writer->drain_context);
    } while (sound && replay.ply < last && replay_step(&replay));
    return sound;
}

bool writer_record(Writer *writer, const Record *record) {
    if (!writer->format->write_record)
        return writer_show(writer, record, &(Showing){SHOW_FINAL, 0, false, false});
    fault_clear(&writer->writing.fault);
    return write_whole(writer, record);
}
