#include "alchemy/write.h"

#include "document/sink.h"

void alchemy_write_moves(Buffer *out, const AlchemyRecord *record) {
    if (!record->start.diagonals)
        buffer_text(out, NO_DIAGONALS_WORD " ");
    if (record->has_start)
        grid_write_line(out, &record->start);
    else if (record->draw != NO_CARD)
        buffer_printf(out, "draw=%s", card_word(record->draw).text);
    for (uint32_t i = 0; i < record->count; i++) {
        bool first = i == 0 && !record->has_start && record->draw == NO_CARD;
        buffer_printf(out, "%s%s", first ? "" : " ", step_word(record->steps[i].step).text);
    }
    buffer_char(out, '\n');
}

static void write_grid(Sink *sink, const char *key, const Grid *grid) {
    Buffer line = {0};
    grid_write_line(&line, grid);
    sink_text_field(sink, key, buffer_string(&line));
    sink->out->failed |= line.failed;
    buffer_free(&line);
}

void alchemy_write_yaml(Buffer *out, const AlchemyRecord *record) {
    Sink sink;
    Color winner = grid_winner(&record->final);
    sink_open(&sink, SYNTAX_YAML, false, out);
    sink_begin(&sink, NODE_MAP, LAYOUT_BLOCK);
    if (!record->start.diagonals) {
        sink_key(&sink, "diagonals");
        sink_bool(&sink, false);
    }
    if (record->draw != NO_CARD)
        sink_text_field(&sink, "draw", card_word(record->draw).text);
    if (record->has_start)
        write_grid(&sink, "start", &record->start);
    sink_key(&sink, "moves");
    sink_begin(&sink, NODE_LIST, LAYOUT_FLOW);
    for (uint32_t i = 0; i < record->count; i++)
        sink_text(&sink, step_word(record->steps[i].step).text);
    sink_end(&sink, NODE_LIST);
    write_grid(&sink, "final", &record->final);
    sink_text_field(
        &sink, "result",
        alchemy_result_word(record->result_place.line ? record->claimed_winner : winner));
    sink_end(&sink, NODE_MAP);
    sink_close(&sink);
}

void alchemy_write_legal(Buffer *out, const Grid *grid) {
    Step step;
    for (int cursor = 0; grid_next_move(grid, &cursor, &step);)
        buffer_printf(out, "%s\n", step_word(step).text);
}

AlchemyRecord alchemy_record_of(const Grid *grid) {
    return (AlchemyRecord){.has_start = true, .start = *grid, .final = *grid};
}
