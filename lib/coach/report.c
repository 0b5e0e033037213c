#include "coach/report.h"

#include "catalog/rules_text.h"
#include "coach/chances.h"
#include "notation/positions.h"

/* The line is known to be legal, so it needs no history to be followed. Returns its length. */
static int spell_line(const Analysis *analysis, Dialect dialect, Label *labels) {
    Game game = analysis->game;
    int length = analysis->line_count ? analysis->lines->length : 0;
    for (int i = 0; i < length; i++) {
        Event event;
        labels[i] = spell_legal(dialect, &game, analysis->lines->moves[i]);
        game_play(&game, analysis->lines->moves[i], &event);
    }
    return length;
}

static void write_value(Buffer *out, Value value, int depth) {
    buffer_printf(out, "%s%+d ", value.at_most ? "<=" : "", value_stones(value));
    if (!value.exact)
        buffer_printf(out, "depth=%d", depth);
    else
        buffer_text(out, value.at_most ? "bound" : "exact");
}

void analysis_write_text(Buffer *out, const Analysis *analysis, Dialect dialect) {
    const Game *game = &analysis->game;
    Label line[MAX_LINE];
    int length = spell_line(analysis, dialect, line);
    if (!rules_are_plain(game->rules, SAUYET))
        buffer_printf(out, "%s ", rules_text(game->rules).text);
    position_write(out, &game->position, SPELT_POST);
    buffer_char(out, ' ');
    write_value(out, analysis->value, analysis->depth);
    buffer_printf(out, " %s\n", length ? line[0].text : "-");
    for (int i = 0; i < analysis->move_count; i++) {
        buffer_printf(out, "  %s ", spell_legal(dialect, game, analysis->moves[i].move).text);
        write_value(out, analysis->moves[i].value, analysis->depth);
        buffer_char(out, '\n');
    }
    buffer_printf(out, "  chances: %d%%\n", per_cent(chances_of(game, analysis->value)));
    for (int i = 0; i < length; i++)
        buffer_printf(out, "%s %s%s", i == 0 ? "  line:" : "", line[i].text,
                      i + 1 == length ? "\n" : "");
}

static void sink_value(Sink *sink, const Analysis *analysis, Value value) {
    sink_number_field(sink, value.at_most ? "at-most" : "value", value_stones(value));
    sink_key(sink, "exact");
    sink_bool(sink, value.exact && !value.at_most);
    if (!value.exact)
        sink_number_field(sink, "depth", analysis->depth);
    if (value.at_most)
        return;
    sink_key(sink, "chances");
    sink_fraction(sink, chances_of(&analysis->game, value));
}

void analysis_write_keyed(Buffer *out, Syntax syntax, const Analysis *analysis, Dialect dialect,
                          Whence whence) {
    const Game *game = &analysis->game;
    Label line[MAX_LINE];
    Buffer position = {0};
    Sink sink;
    int length = spell_line(analysis, dialect, line);
    position_write(&position, &game->position, SPELT_POST);
    sink_open(&sink, syntax, false, out);
    sink_begin(&sink, NODE_MAP, LAYOUT_BLOCK);
    if (whence.record) {
        sink_number_field(&sink, "record", (long long)whence.record);
        sink_number_field(&sink, "ply", (long long)whence.ply);
    }
    sink_text_field(&sink, "rules", rules_text(game->rules).text);
    sink_text_field(&sink, "position", buffer_string(&position));
    sink_value(&sink, analysis, analysis->value);
    if (length > 0)
        sink_text_field(&sink, "best", line[0].text);
    sink_key(&sink, "line");
    sink_begin(&sink, NODE_LIST, LAYOUT_FLOW);
    for (int i = 0; i < length; i++)
        sink_text(&sink, line[i].text);
    sink_end(&sink, NODE_LIST);
    sink_key(&sink, "moves");
    sink_begin(&sink, NODE_LIST, LAYOUT_BLOCK);
    for (int i = 0; i < analysis->move_count; i++) {
        sink_begin(&sink, NODE_MAP, LAYOUT_FLOW);
        sink_text_field(&sink, "move", spell_legal(dialect, game, analysis->moves[i].move).text);
        sink_value(&sink, analysis, analysis->moves[i].value);
        sink_end(&sink, NODE_MAP);
    }
    sink_end(&sink, NODE_LIST);
    sink_end(&sink, NODE_MAP);
    sink_close(&sink);
    out->failed |= position.failed;
    buffer_free(&position);
}
