/* The public functions that turn a game's moves and positions into text, and back. */
#include "api/api.h"
#include "notation/bao.h"
#include "notation/ply.h"
#include "referee/claims.h"
#include "referee/complaint.h"

/* One way to read a text, and what comes of it. */
typedef struct Attempt {
    MancalaMove move; /* 0 if it is no legal move */
    Fault fault;
} Attempt;

static Dialect habit_dialect(const MancalaGame *game) {
    return (Dialect){habit_notation(&game->rules, game->start.geometry),
                     .geometry = game->start.geometry};
}

/* In Bao, a > after a capture that needs no side can only be the safari that we write so. */
static bool parse_bao(Record *said, const Game *game, Scan text) {
    Ply spelt;
    Ply *ply = bao_scan(&text, &spelt) ? record_add_ply(said, MAIN_LINE, spelt) : NULL;
    if (!ply || !scan_done(&text))
        return false;
    bao_settle(said);
    Ply bare = ply_of_bao((BaoMove){ply->number, BAO_SAFARI}, ply->place);
    if (text.end[-1] == '>' && !(ply->landing & BAO_SAFARI) &&
        !claims_move(record_dialect(said, game->position.geometry), game, &bare, &(Game){0},
                     &(Event){0}))
        *ply = bare;
    return true;
}

/* A pit in a notation that has no choices of its own, and then perhaps an r. */
static bool parse_pit(Record *said, Scan text) {
    Ply ply;
    Notation notation = said->notation == NOTATION_DIGITS ? NOTATION_NUMBERS : said->notation;
    if (!ply_scan(&text, notation, &ply, &said->fault))
        return false;
    if (ply.form == FORM_SOW && !ply.choices && scan_char(&text, 'r')) {
        ply.form = FORM_CHOSEN;
        ply.choices = CHOICE_BACKWARDS;
    }
    return scan_done(&text) && record_add_ply(said, MAIN_LINE, ply);
}

static Attempt read_in(Dialect dialect, const Game *game, const char *text) {
    Attempt attempt = {0};
    Record said = {0};
    Game after;
    Event event = {0};
    Scan scan = scan_string(text, (Place){1, 1});
    record_clear(&said);
    said.notation = text_is(text, strlen(text), SWAP_WORD) ? NOTATION_POST : dialect.notation;
    said.numbering = dialect.numbering;
    bool parsed =
        said.notation == NOTATION_BAO ? parse_bao(&said, game, scan) : parse_pit(&said, scan);
    FaultCode code = FAULT_SYNTAX;
    if (!parsed || said.fault.code) {
        attempt.fault = said.fault;
        fault_set(&attempt.fault, code, (Place){1, 1}, "'%s' is no move", quote_string(text).text);
    } else if ((code = claims_move(dialect, game, said.main.moves, &after, &event))) {
        complain_of_lone_move(&attempt.fault,
                              &(BadMove){code, &said, MAIN_LINE, 0, 0, game, &after, &event});
    } else {
        attempt.move = api_move(dialect.geometry, event.mover, event.move);
    }
    record_free(&said);
    return attempt;
}

/* Figures are a pair where a game's players write pairs. Elsewhere they may also count the pits of
 * a row, or round the board as engines do, and must not fit two moves. */
static Attempt read_figures(Dialect habit, const Game *game, const char *text) {
    bool wide = geometry_side_pits(habit.geometry) > MAX_DIGIT_PITS;
    Dialect usual = {wide || text[1] == 'r' ? NOTATION_DIGITS : NOTATION_PAIRS,
                     .geometry = habit.geometry};
    Attempt first = read_in(usual, game, text);
    if (habit.notation == NOTATION_PAIRS || game->position.turn == BOTTOM)
        return first;
    Attempt round = read_in(
        (Dialect){NOTATION_NUMBERS, habit.geometry, format_numbering("numbers")}, game, text);
    if (!first.move || !round.move || first.move == round.move)
        return round.move || round.fault.code == FAULT_NO_MEMORY ? round : first;
    first = (Attempt){0};
    fault_set(
        &first.fault, FAULT_SYNTAX, (Place){1, 1},
        "'%s' could be a pit and its landing, or a pit as numbered round the board; name the pit, as in T4",
        quote_string(text).text);
    return first;
}

static Attempt read_any(const MancalaGame *game, const char *text) {
    Dialect dialect = habit_dialect(game);
    Scan scan = scan_string(text, (Place){1, 1});
    Ply ply;
    bool bao = bao_notation_fits(&game->rules, dialect.geometry) && bao_scan(&scan, &ply) &&
               (dialect.notation == NOTATION_BAO || bao_is_signed(&ply));
    /* B7 and B7r are the post's, and B7R is Bao's. */
    if (bao && (!is_post_move(text) || text[strspn(text, "Bb0123456789rs")]))
        dialect.notation = NOTATION_BAO;
    else if (is_digit(*text))
        return read_figures(dialect, &game->game, text);
    else if (!notation_at(text, &dialect.notation))
        dialect.notation = NOTATION_POST;
    return read_in(dialect, &game->game, text);
}

MancalaMove mancala_game_read_move(const MancalaGame *game, const char *text, MancalaFault *why) {
    Attempt attempt = read_any(game, text);
    return attempt.move ? attempt.move : api_fail(why, &attempt.fault);
}

static bool find_dialect(const MancalaGame *game, const char *name, Dialect *dialect,
                         MancalaFault *why) {
    static const Notation notations[] = {NOTATION_POST,  NOTATION_LETTERS, NOTATION_DIGITS,
                                         NOTATION_PAIRS, NOTATION_SQUARES, NOTATION_NUMBERS,
                                         NOTATION_BAO};
    *dialect = habit_dialect(game);
    const Format *format = name ? api_format(name, 0, why) : NULL;
    if (!format)
        return !name;
    int choice = api_choice(format->name, "moves|letters|digits|pgn|playstrategy|numbers|bao", why);
    if (choice < 0)
        return false;
    dialect->notation = notations[choice];
    dialect->numbering = format_numbering(name);
    return true;
}

/* Whether the notation has a name for every pit of the board. */
static bool holds_board(Dialect dialect, const Rules *rules) {
    if (dialect.notation == NOTATION_BAO)
        return bao_notation_fits(rules, dialect.geometry);
    return dialect.notation == NOTATION_POST ||
           (dialect.geometry.shape != FOUR_ROWS &&
            (dialect.notation != NOTATION_PAIRS || dialect.geometry.pits <= MAX_DIGIT_PITS));
}

static bool holds_move(Dialect dialect, const Event *event) {
    bool lands = dialect.notation == NOTATION_PAIRS || dialect.notation == NOTATION_SQUARES;
    if (dialect.notation == NOTATION_POST || move_is_swap(event->move))
        return true;
    return hole_side(event->from) == event->mover && (!lands || move_is_plain(event->move)) &&
           (dialect.notation != NOTATION_SQUARES ||
            (!hole_is_store(event->last) && dialect.geometry.shape == TWO_ROWS));
}

static bool refuse_format(const char *format, MancalaFault *why) {
    Fault fault = {0};
    fault_set(&fault, FAULT_UNWRITABLE, (Place){0}, "%s cannot hold this move; try moves", format);
    return api_fail(why, &fault);
}

MancalaMove mancala_game_read_move_as(const MancalaGame *game, const char *text, const char *format,
                                      MancalaFault *why) {
    Dialect dialect;
    if (!find_dialect(game, format, &dialect, why))
        return 0;
    if (!holds_board(dialect, &game->rules))
        return refuse_format(format, why);
    Attempt attempt = read_in(dialect, &game->game, text);
    return attempt.move ? attempt.move : api_fail(why, &attempt.fault);
}

/* Where players write pairs, a number from round the board is read as one. */
static bool is_misread(const MancalaGame *game, Dialect dialect, const char *text,
                       MancalaMove move) {
    MancalaMove read = dialect.notation == NOTATION_NUMBERS && dialect.numbering.round_the_board
                           ? read_any(game, text).move
                           : 0;
    return read && read != move;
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
    bool sound = holds_board(dialect, &game->rules);
    if (sound && (!api_inner_move(&game->game, move, &inner) ||
                  (fault.code = game_preview(&game->game, inner, &after, &event)))) {
        complain_of_illegal(&fault, dialect, &game->game, &event);
        api_fail(why, &fault);
        return NULL;
    }
    sound = sound && holds_move(dialect, &event);
    /* Players whose own notation falls short use the post's. */
    if (!sound && !format)
        dialect.notation = NOTATION_POST;
    if (format && (!sound || is_misread(game, dialect, spell_event(dialect, &event).text, move))) {
        refuse_format(format, why);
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
