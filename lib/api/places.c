/* The public functions that tie a record's moves to its text: where each stands, and its name. */
#include "api/api.h"
#include "stream/writer.h"

void mancala_line_place(const MancalaRecord *record, size_t line, size_t ply, size_t *text_line,
                        size_t *text_column) {
    const Ply *found = api_ply(record, line, ply);
    *text_line = found ? found->place.line : 0;
    *text_column = found ? found->place.column : 0;
}

char *mancala_record_name_move(const MancalaRecord *record, const MancalaGame *game,
                               MancalaMove move, MancalaFault *why) {
    Move inner;
    Buffer text = {0};
    if (!record->has_start || !rules_equal(&record->rules, &game->rules) ||
        !mancala_game_is_legal(game, move) || !api_inner_move(api_game(game), move, &inner)) {
        api_refuse(why, "%d is no legal move by the record's rules", move);
        return NULL;
    }
    buffer_text(&text, spell_legal(people_dialect(record, NULL), api_game(game), inner).text);
    return api_string(&text, why);
}
