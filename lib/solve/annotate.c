#include "solve/annotate.h"

#include "referee/scene.h"

enum { MOST_VARIATION_MOVES = 10 };

static void add_comment(Record *record, Ply *move, const Analysis *analysis, Value played) {
    Buffer text = {0};
    Note *note = record_annotate(record, move);
    if (!note)
        return;
    buffer_printf(&text, "%s%sLoses %d: %+d instead of %+d (", record_text(record, note->comment),
                  note->comment ? " " : "", analysis->value.margin - played.margin, played.margin,
                  analysis->value.margin);
    if (analysis->value.exact && played.exact)
        buffer_text(&text, "exact).");
    else
        buffer_printf(&text, "depth=%d).", analysis->depth);
    if (text.failed)
        fault_no_memory(&record->fault, move->place);
    else
        note->comment = record_add_text(record, text.data, text.length);
    buffer_free(&text);
}

static bool same_moves(const Line *a, const Ply *b, uint32_t count) {
    for (uint32_t i = 0; i < count && a->count == count; i++)
        if (a->moves[i].number != b[i].number)
            return false;
    return a->count == count;
}

static void add_variation(Record *record, Ply *move, const Analysis *analysis, Game game) {
    Ply better[MOST_VARIATION_MOVES];
    uint32_t count = 0;
    game.history = NULL;
    for (Event event; count < MOST_VARIATION_MOVES && (int)count < analysis->line_length; count++) {
        pit_play(&game, analysis->line[count], &event);
        better[count] =
            ply_of_event(record_dialect(record, game.position.pits), &event, move->place);
    }
    for (uint32_t line = record_note(record, move).first_variation; line;
         line = record_view(record, line)->next)
        if (same_moves(record_view(record, line), better, count))
            return;
    uint32_t line = record_add_variation(record, move);
    for (uint32_t i = 0; line && i < count; i++) {
        Ply *added = record_add_move(record, line, move->place, NO_SIDE, 0);
        if (added)
            *added = better[i];
    }
}

bool annotate(Analyser *analyser, Record *record, const Verdict *verdict, KeySet *history) {
    Replay replay;
    Analysis analysis;
    for (replay_start(&replay, verdict, history);
         replay.ply < record->main.count && !record->fault.code; replay_step(&replay)) {
        Ply *move = &record->main.moves[replay.ply];
        if (!analyse(analyser, &replay.game,
                     move_pit(verdict_line(verdict, MAIN_LINE)[replay.ply]).index, &analysis))
            return fault_no_memory(&record->fault, move->place);
        for (int i = 0; i < analysis.move_count; i++) {
            Value played = analysis.moves[i].value;
            if (analysis.moves[i].index ==
                    move_pit(verdict_line(verdict, MAIN_LINE)[replay.ply]).index &&
                played.margin < analysis.value.margin) {
                add_comment(record, move, &analysis, played);
                add_variation(record, move, &analysis, replay.game);
            }
        }
    }
    return record->fault.code == FAULT_NONE;
}
