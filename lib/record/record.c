#include "record/record.h"

#include <stdlib.h>

void record_clear(Record *record) {
    while (record->variation_count > 0)
        free(record->variations[--record->variation_count].moves);
    record->notation = NOTATION_POST;
    record->neutral = record->player_unknown = false;
    record->named.set = NULL;
    record->fallback = SAUYET;
    record->turn = NO_SIDE;
    record->start.present = record->start.incidental = false;
    record->final.present = false;
    record->result = (Result){0};
    record->comment = 0;
    record->end_comment = 0;
    record->main.count = 0;
    record->move_total = 0;
    record->note_count = 0;
    keyset_truncate(&record->tag_names, 0);
    buffer_clear(&record->pool);
    fault_clear(&record->fault);
}

void record_free(Record *record) {
    record_clear(record);
    keyset_free(&record->tag_names);
    free(record->tag_values);
    free(record->main.moves);
    free(record->variations);
    free(record->notes);
    buffer_free(&record->pool);
    *record = (Record){0};
}

TextRef record_add_text(Record *record, const char *text, size_t length) {
    if (length == 0)
        return 0;
    Buffer *pool = &record->pool;
    if (pool->length == 0)
        buffer_char(pool, '\0');
    TextRef start = (TextRef)pool->length;
    buffer_add(pool, text, length);
    buffer_char(pool, '\0');
    if (!pool->failed)
        return start;
    fault_no_memory(&record->fault, record->place);
    return 0;
}

bool record_add_tag(Record *record, const char *name, size_t length, TextRef value) {
    uint32_t count = record->tag_names.count;
    TextRef *values = array_room(record->tag_values, count, &record->tag_capacity, sizeof *values);
    KeyStatus status = KEY_NO_MEMORY;
    if (values) {
        record->tag_values = values;
        values[count] = value;
        status = keyset_add(&record->tag_names, name, length, NULL);
    }
    if (status == KEY_NO_MEMORY)
        fault_no_memory(&record->fault, record->place);
    return status != KEY_PRESENT;
}

const char *record_tag(const Record *record, const char *name) {
    uint32_t number;
    if (!keyset_find(&record->tag_names, name, strlen(name), &number))
        return NULL;
    return record_text(record, record->tag_values[number]);
}

bool record_grow_line(Record *record, Line *line, Place place) {
    if (record->move_total == MAX_MOVES)
        return fault_set(&record->fault, FAULT_LIMIT, place, OVER_MOVES);
    Ply *moves = array_room(line->moves, line->count, &line->capacity, sizeof *moves);
    if (!moves)
        return fault_no_memory(&record->fault, place);
    line->moves = moves;
    return true;
}

Ply *record_last_move(Record *record, uint32_t line_number) {
    Line *line = record_line(record, line_number);
    return line->count ? &line->moves[line->count - 1] : NULL;
}

Note *record_annotate(Record *record, Ply *move) {
    if (move->note == 0) {
        Note *notes =
            array_room(record->notes, record->note_count, &record->note_capacity, sizeof *notes);
        if (!notes) {
            fault_no_memory(&record->fault, move->place);
            return NULL;
        }
        record->notes = notes;
        notes[record->note_count] = (Note){0};
        move->note = ++record->note_count;
    }
    return &record->notes[move->note - 1];
}

Ply *record_add_unread(Record *record, uint32_t line, Place place, Form form, const char *text,
                       size_t length) {
    TextRef unread = record_add_text(record, text, length);
    Ply *ply = record_add_move(record, line, place, NO_SIDE, 0);
    Note *note = ply ? record_annotate(record, ply) : NULL;
    if (!note)
        return NULL;
    ply->form = (uint8_t)form;
    note->unread = unread;
    return ply;
}

void record_misnumber(Record *record, Ply *ply, Place place, uint32_t due) {
    Note *note = record_annotate(record, ply);
    if (note) {
        note->row_due = due;
        note->row_place = place;
    }
}

Note record_note(const Record *record, const Ply *move) {
    return move->note ? record->notes[move->note - 1] : (Note){0};
}

uint32_t record_add_variation(Record *record, Ply *move) {
    Note *note = record_annotate(record, move);
    Line *lines = array_room(record->variations, record->variation_count,
                             &record->variation_capacity, sizeof *lines);
    if (lines)
        record->variations = lines;
    if (!note || !lines) {
        fault_no_memory(&record->fault, move->place);
        return 0;
    }
    lines[record->variation_count] = (Line){0};
    uint32_t line = ++record->variation_count;
    if (note->last_variation)
        record_line(record, note->last_variation)->next = line;
    else
        note->first_variation = line;
    note->last_variation = line;
    return line;
}

const char *outcome_word(Outcome outcome) {
    static const char *const words[] = {"unfinished", "bottom", "top", "draw", "unfinished", "0-0"};
    return words[outcome];
}

const char *outcome_figures(Outcome outcome) {
    static const char *const figures[] = {"*", "1-0", "0-1", "1/2-1/2", "*", "0-0"};
    return figures[outcome];
}

const char *outcome_phrase(Outcome outcome) {
    static const char *const phrases[] = {"Unfinished", "Bottom wins", "Top wins",
                                          "Draw",       "Unfinished",  "Both lose"};
    return phrases[outcome];
}

Quote record_spell(const Record *record, const Ply *ply) {
    if (ply->form >= FORM_UNKNOWN)
        return quote_string(record_text(record, record_note(record, ply).unread));
    if (ply->form == FORM_SWAP)
        return quote_string(SWAP_WORD);
    if (ply->form == FORM_BAO)
        return quote_string(bao_move_text((BaoMove){ply->number, ply->landing}).text);
    Label label = spell_number(record->notation, ply->said_side, ply->number);
    label = spell_choices(label, ply->choices);
    if (ply->claims & CLAIMS_LANDING)
        label = spell_landing(record->notation, label, ply->landing);
    return quote_string(label.text);
}

Ply ply_of_move(Dialect dialect, Move move, Place place) {
    Notation notation = dialect.notation;
    if (move_is_swap(move))
        return (Ply){.place = place, .said_side = NO_SIDE, .form = FORM_SWAP};
    bool says_side = notation == NOTATION_POST || notation == NOTATION_BAO ||
                     notation == NOTATION_LETTERS || notation == NOTATION_SQUARES;
    return (Ply){
        .place = place,
        .said_side = (uint8_t)(says_side ? hole_side(move_pit(move)) : NO_SIDE),
        .number = (uint8_t)dialect_number(dialect, move_pit(move)),
        .form = move_is_plain(move) ? FORM_SOW : FORM_CHOSEN,
        .choices = move_choices(move),
    };
}

Ply ply_of_event(Dialect dialect, const Event *event, Place place) {
    if (dialect.notation == NOTATION_BAO)
        return ply_of_bao(bao_move_of(event), place);
    Ply ply = ply_of_move(dialect, event->move, place);
    ply.landing = (uint8_t)dialect_landing(dialect, event->last);
    if (ply.form != FORM_SWAP &&
        (dialect.notation == NOTATION_PAIRS || dialect.notation == NOTATION_SQUARES))
        ply.claims = CLAIMS_LANDING;
    return ply;
}
