/* The public functions that turn a game's moves and positions into text, and back. */
#include "api/api.h"
#include "notation/moves.h"
#include "referee/claims.h"
#include "referee/complaint.h"

static bool read_move(Record *said, const Game *game, const char *text, Event *event,
                      Fault *fault) {
    if (!move_parse(scan_string(text, (Place){1, 1}), said, MAIN_LINE) || said->fault.code) {
        *fault = said->fault;
        return fault_set(fault, FAULT_SYNTAX, (Place){1, 1}, "'%s' is no move",
                         quote_string(text).text);
    }
    Dialect dialect = record_dialect(said, game->position.geometry);
    Game after;
    FaultCode code = claims_move(dialect, game, said->main.moves, &after, event);
    if (code != FAULT_NONE)
        complain_of_lone_move(fault, &(BadMove){code, said, MAIN_LINE, 0, 0, game, &after, event});
    return code == FAULT_NONE;
}

MancalaMove mancala_game_read_move(const MancalaGame *game, const char *text, MancalaFault *why) {
    Record said = {0};
    Fault fault = {0};
    Event event = {0};
    record_clear(&said);
    bool legal = read_move(&said, &game->game, text, &event, &fault);
    record_free(&said);
    return legal ? api_move(game->start.geometry, event.mover, event.move) : api_fail(why, &fault);
}

static bool find_dialect(const MancalaGame *game, const char *name, Dialect *dialect,
                         MancalaFault *why) {
    static const Notation notations[] = {NOTATION_POST,  NOTATION_LETTERS, NOTATION_DIGITS,
                                         NOTATION_PAIRS, NOTATION_SQUARES, NOTATION_NUMBERS};
    *dialect =
        (Dialect){habit_notation(&game->rules, game->start.geometry), game->start.geometry, {{0}, false}};
    const Format *format = name ? api_format(name, 0, why) : NULL;
    if (!format)
        return !name;
    int choice = api_choice(format->name, "moves|letters|digits|pgn|playstrategy|numbers", why);
    if (choice < 0)
        return false;
    dialect->notation = notations[choice];
    dialect->numbering = format_numbering(name);
    return true;
}

char *mancala_game_write_move(const MancalaGame *game, MancalaMove move, const char *format,
                              MancalaFault *why) {
    Dialect dialect;
    Move inner;
    Game after;
    Event event = {0};
    Fault fault = {.code = FAULT_NO_SUCH_PIT};
    Buffer text = {0};
    if (!find_dialect(game, format, &dialect, why))
        return NULL;
    if (!api_inner_move(&game->game, move, &inner) ||
        (fault.code = game_preview(&game->game, inner, &after, &event))) {
        complain_of_illegal(&fault, dialect, &game->game, &event);
        api_fail(why, &fault);
        return NULL;
    }
    buffer_text(&text, spell_event(dialect, &event).text);
    return api_string(&text, why);
}

char *mancala_game_write(const MancalaGame *game, const char *format, MancalaFault *why) {
    MancalaRecord *record = mancala_record_from_game(game);
    char *text = record || api_no_memory(why) ? api_write(record, format, why) : NULL;
    mancala_record_free(record);
    return text;
}
