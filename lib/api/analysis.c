/* The public functions for what a search found. */
#include <errno.h>

#include "api/api.h"
#include "coach/chances.h"
#include "coach/report.h"

static MancalaMove public_move(const Game *game, Move move) {
    return api_move(game->position.geometry, game->position.turn, move);
}

static MancalaValue public_value(MancalaMove move, Value value) {
    return (MancalaValue){move, value_stones(value), value.score, value.exact, value.at_most};
}

MancalaValue mancala_analysis_value(const MancalaAnalysis *analysis) {
    return public_value(mancala_analysis_line(analysis, 1), analysis->value);
}

size_t mancala_analysis_list_moves(const MancalaAnalysis *analysis, MancalaValue *values,
                                   size_t room) {
    size_t count = (size_t)analysis->move_count;
    for (size_t i = 0; i < count && i < room; i++)
        values[i] = public_value(public_move(&analysis->game, analysis->moves[i].move),
                                 analysis->moves[i].value);
    return count;
}

size_t mancala_analysis_moves(const MancalaAnalysis *analysis,
                              MancalaValue values[MANCALA_MOST_MOVES]) {
    if (analysis->move_count <= MANCALA_MOST_MOVES)
        return mancala_analysis_list_moves(analysis, values, MANCALA_MOST_MOVES);
    errno = ERANGE;
    return 0;
}

double mancala_analysis_chances(const MancalaAnalysis *analysis, size_t place) {
    if (place > 0 && place >= (size_t)analysis->move_count)
        return -1;
    return chances_of(&analysis->game, place ? analysis->moves[place].value : analysis->value);
}

MancalaMove mancala_analysis_move_line(const MancalaAnalysis *analysis, size_t place, size_t ply) {
    Game game = analysis->game;
    Event event;
    if (ply == 1 && place < (size_t)analysis->move_count)
        return public_move(&game, analysis->moves[place].move);
    if (ply < 1 || place >= (size_t)analysis->line_count ||
        ply > (size_t)analysis->lines[place].length)
        return 0;
    for (size_t i = 0; i + 1 < ply; i++)
        game_play(&game, analysis->lines[place].moves[i], &event);
    return public_move(&game, analysis->lines[place].moves[ply - 1]);
}

MancalaMove mancala_analysis_line(const MancalaAnalysis *analysis, size_t ply) {
    return mancala_analysis_move_line(analysis, 0, ply);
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

/* Programs get the record's notation; and people that of the game's players, if they have one. */
static Dialect dialect_for(const Game *game, const MancalaRecord *record, bool is_for_people) {
    Geometry geometry = game->position.geometry;
    Dialect habit = {.notation = habit_notation(game->rules, geometry), .geometry = geometry};
    if (!record || (is_for_people && habit.notation != NOTATION_POST))
        return habit;
    Dialect own = record_dialect(record->record, geometry);
    return own.notation != NOTATION_BAO || bao_notation_fits(game->rules, geometry) ? own : habit;
}

char *mancala_analysis_write_row(const MancalaAnalysis *analysis, const char *format,
                                 const char *notation, const MancalaRecord *record, size_t number,
                                 size_t ply, MancalaFault *why) {
    Dialect dialect = dialect_for(&analysis->game, record, !format);
    int syntax = format ? api_choice(format, "json|yaml", why) : 0;
    if (syntax < 0 || (notation && !api_notation(notation, &dialect.notation, why)))
        return NULL;
    Buffer text = {0};
    if (format)
        analysis_write_keyed(&text, syntax == 0 ? SYNTAX_JSON : SYNTAX_YAML, analysis, dialect,
                             (Whence){number, ply});
    else
        analysis_write_text(&text, analysis, dialect);
    return api_string(&text, why);
}

char *mancala_analysis_write(const MancalaAnalysis *analysis, const char *format,
                             const char *notation, const MancalaRecord *record, MancalaFault *why) {
    return mancala_analysis_write_row(analysis, format, notation, record, 0, 0, why);
}
