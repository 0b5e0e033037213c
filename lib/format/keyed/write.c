#include "catalog/rules_text.h"
#include "format/keyed/keyed.h"
#include "notation/cells.h"
#include "notation/positions.h"

static void write_text(Sink *sink, const Record *record, const char *key, TextRef text) {
    if (text)
        sink_text_field(sink, key, record_text(record, text));
}

static void write_tags(Sink *sink, const Record *record) {
    sink_key(sink, "tags");
    sink_begin(sink, NODE_MAP, LAYOUT_BLOCK);
    for (uint32_t i = 0; i < record->tag_names.count; i++)
        sink_text_field(sink, keyset_key(&record->tag_names, i),
                        record_text(record, record->tag_values[i]));
    sink_end(sink, NODE_MAP);
}

static void write_half(Sink *sink, const Position *position, Side side) {
    sink_key(sink, side == TOP ? "top" : "bottom");
    sink_begin(sink, NODE_MAP, LAYOUT_FLOW);
    sink_number_field(sink, "store", position->stones[store_of(side)]);
    sink_key(sink, "pits");
    sink_begin(sink, NODE_LIST, LAYOUT_FLOW);
    for (int column = 0; column < position->geometry.pits; column++) {
        Hole pit = geometry_at(position->geometry, (Spot){side == BOTTOM, column});
        if (position_is(position, pit, TUZDYK))
            sink_word(sink, "X");
        else if (position_owner(position, pit) != NO_SIDE)
            sink_word(sink, cell_text(position, pit).text);
        else
            sink_number(sink, (unsigned)position->stones[pit]);
    }
    sink_end(sink, NODE_LIST);
    sink_end(sink, NODE_MAP);
}

static void write_position(Sink *sink, const char *key, const Position *position, Buffer *scratch) {
    buffer_clear(scratch);
    position_write(scratch, position, SPELT_POST);
    sink_text_field(sink, key, buffer_string(scratch));
}

/* The mapping has a list of pits for each side, and no marks but those of claims. */
static void write_start(Sink *sink, const Position *position, Buffer *scratch) {
    unsigned claims = 1U << CLAIMED_BY_BOTTOM | 1U << CLAIMED_BY_TOP | 1U << TUZDYK;
    if (position->geometry.shape != TWO_ROWS || position_any_markings(position) & ~claims) {
        write_position(sink, "start", position, scratch);
        return;
    }
    sink_key(sink, "start");
    sink_begin(sink, NODE_MAP, LAYOUT_BLOCK);
    sink_text_field(sink, "turn", position->turn == TOP ? "top" : "bottom");
    write_half(sink, position, TOP);
    write_half(sink, position, BOTTOM);
    sink_end(sink, NODE_MAP);
}

static bool is_annotated(Note note) {
    return note.marks || note.comment || note.first_variation;
}

bool keyed_has_notes(const Record *record, uint32_t line_number) {
    const Line *line = record_view(record, line_number);
    for (uint32_t i = 0; record->note_count > 0 && i < line->count; i++)
        if (is_annotated(record_note(record, &line->moves[i])))
            return true;
    return false;
}

static void write_annotated(Sink *sink, const Verdict *verdict, const char *move, Note note) {
    const Record *record = verdict->record;
    sink_begin(sink, NODE_MAP, LAYOUT_BLOCK);
    sink_text_field(sink, "move", move);
    write_text(sink, record, "marks", note.marks);
    write_text(sink, record, "comment", note.comment);
    if (note.first_variation) {
        sink_key(sink, "variations");
        sink_begin(sink, NODE_LIST, LAYOUT_BLOCK);
        for (uint32_t line = note.first_variation; line; line = record_view(record, line)->next)
            keyed_write_moves(sink, verdict, line);
        sink_end(sink, NODE_LIST);
    }
    sink_end(sink, NODE_MAP);
}

static void write_words(Sink *sink, const Verdict *verdict, uint32_t line_number) {
    const Record *record = verdict->record;
    const Line *line = record_view(record, line_number);
    const Dialect dialect = verdict_dialect(verdict, NOTATION_POST);
    const Move *moves = verdict_line(verdict, line_number);
    for (uint32_t i = 0; i < line->count; i++) {
        const Ply *move = &line->moves[i];
        Label label = spell_move(dialect, moves[i]);
        if (move->note && is_annotated(record_note(record, move)))
            write_annotated(sink, verdict, label.text, record_note(record, move));
        else
            sink_word(sink, label.text);
    }
}

void keyed_write_moves(Sink *sink, const Verdict *verdict, uint32_t line_number) {
    Layout bare = line_number == MAIN_LINE ? LAYOUT_WORDS : LAYOUT_FLOW;
    sink_begin(sink, NODE_LIST,
               keyed_has_notes(verdict->record, line_number) ? LAYOUT_BLOCK : bare);
    write_words(sink, verdict, line_number);
    sink_end(sink, NODE_LIST);
}

static void write_result(Sink *sink, const Verdict *verdict) {
    const Record *record = verdict->record;
    sink_key(sink, "result");
    if (!record->result.scored) {
        sink_word(sink, outcome_word(verdict->outcome));
        return;
    }
    sink_begin(sink, NODE_MAP, LAYOUT_FLOW);
    sink_number_field(sink, "top", record->result.score[TOP]);
    sink_number_field(sink, "bottom", record->result.score[BOTTOM]);
    sink_end(sink, NODE_MAP);
}

bool keyed_needs_start(const Verdict *verdict) {
    const Record *record = verdict->record;
    if (record->start.incidental && record->main.count > 0)
        return !verdict_starts_as_usual(verdict, rules_first(&verdict->rules));
    return record->start.present ||
           (record->main.count == 0 && verdict->start.turn != rules_first(&verdict->rules));
}

/* Setting libyaml up costs more than all else about a game that is only rules, moves and a winner.
 */
static bool write_bare_yaml(Writing *writing, const Verdict *verdict) {
    const Record *record = verdict->record;
    Buffer *out = &writing->out;
    if (record->pool.length > 0 || record->tag_names.count > 0 || record->note_count > 0 ||
        record->final.present || record->result.scored || keyed_needs_start(verdict))
        return false;
    buffer_text(out, "---\nrules: ");
    buffer_text(out, rules_text(&verdict->rules).text);
    Sink sink;
    sink_open_words(&sink, "\nmoves: [", out);
    write_words(&sink, verdict, MAIN_LINE);
    buffer_text(out, "]\nresult: ");
    buffer_text(out, outcome_word(verdict->outcome));
    buffer_char(out, '\n');
    return true;
}

void keyed_write(Writing *writing, const Verdict *verdict, Syntax syntax) {
    const Record *record = verdict->record;
    if (syntax == SYNTAX_YAML && write_bare_yaml(writing, verdict))
        return;
    bool escapes = syntax == SYNTAX_YAML && (sink_needs_escapes(&record->pool) ||
                                             sink_needs_escapes(&record->tag_names.bytes));
    Sink sink;
    sink_open(&sink, syntax, escapes, &writing->out);
    sink_begin(&sink, NODE_MAP, LAYOUT_BLOCK);
    sink_text_field(&sink, "rules", rules_text(&verdict->rules).text);
    if (record->tag_names.count > 0)
        write_tags(&sink, record);
    write_text(&sink, record, "comment", record->comment);
    if (keyed_needs_start(verdict))
        write_start(&sink, &verdict->start, &writing->scratch);
    sink_key(&sink, "moves");
    keyed_write_moves(&sink, verdict, MAIN_LINE);
    if (record->final.present)
        write_position(&sink, "final", &verdict->final, &writing->scratch);
    write_result(&sink, verdict);
    write_text(&sink, record, "end-comment", record->end_comment);
    sink_end(&sink, NODE_MAP);
    sink_close(&sink);
}
