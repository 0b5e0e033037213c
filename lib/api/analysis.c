/* The public functions for what a search found. */
#include "api/api.h"
#include "solve/report.h"

static MancalaValue public_value(MancalaMove move, Value value) {
    return (MancalaValue){move, value_stones(value), value.score, value.exact, value.at_most};
}

MancalaValue mancala_analysis_value(const MancalaAnalysis *analysis) {
    return public_value(mancala_analysis_line(analysis, 1), analysis->value);
}

size_t mancala_analysis_moves(const MancalaAnalysis *analysis,
                              MancalaValue values[MANCALA_MOST_MOVES]) {
    for (int i = 0; i < analysis->move_count; i++)
        values[i] = public_value(api_move(analysis->game.position.geometry,
                                          analysis->game.position.turn, analysis->moves[i].move),
                                 analysis->moves[i].value);
    return (size_t)analysis->move_count;
}

MancalaMove mancala_analysis_line(const MancalaAnalysis *analysis, size_t ply) {
    if (ply < 1 || ply > (size_t)analysis->line_length)
        return 0;
    Game game = analysis->game;
    Event event;
    game.history = NULL;
    for (size_t i = 0; i + 1 < ply; i++)
        game_play(&game, analysis->line[i], &event);
    return api_move(game.position.geometry, game.position.turn, analysis->line[ply - 1]);
}

int mancala_analysis_depth(const MancalaAnalysis *analysis) {
    return analysis->depth;
}

unsigned long long mancala_analysis_positions(const MancalaAnalysis *analysis) {
    return analysis->nodes;
}

const char *mancala_analysis_doubt(const MancalaAnalysis *analysis) {
    return analysis->doubt;
}

char *mancala_analysis_write(const MancalaAnalysis *analysis, const char *format,
                             const char *notation, const MancalaRecord *record, MancalaFault *why) {
    Geometry geometry = analysis->game.position.geometry;
    Dialect dialect = record ? record_dialect(record->record, geometry)
                             : (Dialect){.notation = habit_notation(analysis->game.rules, geometry),
                                         .geometry = geometry};
    int syntax = format ? api_choice(format, "json|yaml", why) : 0;
    if (syntax < 0 || (notation && !api_notation(notation, &dialect.notation, why)))
        return NULL;
    Buffer text = {0};
    if (format)
        analysis_write_keyed(&text, syntax == 0 ? SYNTAX_JSON : SYNTAX_YAML, analysis, dialect);
    else
        analysis_write_text(&text, analysis, dialect);
    return api_string(&text, why);
}
