/* Reads movetext for as long as it has exactly the form that programs write, which is nearly all
 * of any big file: "12. 87(10) 68 ", "12. A f " or "12. c1f2 b2c1 ". */
#include "format/pgn/parser.h"
#include "notation/ply.h"

/* Reads up to three digits and then `stop`. Returns what follows, or NULL. */
static inline const char *tight_number(const char *at, char stop, unsigned *number) {
    if (!is_digit(*at))
        return NULL;
    *number = (unsigned)(*at++ - '0');
    if (is_digit(*at))
        *number = *number * 10 + (unsigned)(*at++ - '0');
    if (*at == stop)
        return at + 1;
    *number = *number * 10 + (unsigned)(*at - '0');
    return is_digit(*at) && at[1] == stop ? at + 2 : NULL;
}

/* These fill in a move, and return the start of the next token, or NULL. */
static inline const char *tight_pair(const char *at, Ply *move) {
    if (!is_digit(at[0]) || !is_digit(at[1]))
        return NULL;
    *move = (Ply){.landing = (uint8_t)(at[1] - '0'),
                  .claims = CLAIMS_LANDING,
                  .said_side = NO_SIDE,
                  .number = (uint8_t)(at[0] - '0')};
    at += 2;
    if (*at == '(') {
        unsigned score;
        if (!(at = tight_number(at + 1, ')', &score)))
            return NULL;
        move->amount = (uint16_t)score;
        move->claims = CLAIMS_LANDING | CLAIMS_STORE;
    } else if (*at == 'X') {
        move->claims = CLAIMS_LANDING | CLAIMS_TUZDYK;
        at++;
    }
    return *at == ' ' && is_digit(at[1]) ? at + 1 : *at == '\n' ? at : NULL;
}

static inline const char *tight_letter(const char *at, Ply *move) {
    if (!is_pit_letter(*at))
        return NULL;
    *move = (Ply){.said_side = is_upper(*at) ? BOTTOM : TOP, .number = (uint8_t)(*at & 0x1F)};
    return at[1] == ' ' && is_alnum(at[2]) ? at + 2 : at[1] == '\n' ? at + 1 : NULL;
}

static inline bool tight_square(const char *at) {
    return (unsigned)(at[0] - 'a') < MAX_PITS && (unsigned)(at[1] - '1') < 2;
}

static inline const char *tight_squares(const char *at, Ply *move) {
    if (!tight_square(at) || !tight_square(at + 2))
        return NULL;
    *move = (Ply){.landing = square_landing(at[3] == '1' ? BOTTOM : TOP, at[2] - 'a' + 1),
                  .claims = CLAIMS_LANDING,
                  .said_side = at[1] == '1' ? BOTTOM : TOP,
                  .number = (uint8_t)(at[0] - 'a' + 1)};
    return at[4] == ' ' ? at + 5 : at[4] == '\n' ? at + 4 : NULL;
}

/* Inlined, so that each notation has a loop of its own. */
static inline __attribute__((always_inline)) bool read_tight(Parser *parser, Notation notation) {
    Record *record = parser->record;
    Rows *rows = pgn_rows(parser);
    const Place place = scan_place(&parser->scan);
    const char *start = parser->scan.at;
    const char *at = start;
    Ply *first = record->main.moves + record->main.count;
    Ply *move = first;
    const Ply *full = first + record_room(record, &record->main);
    uint32_t row = rows->current;
    uint32_t plies = rows->plies + rows->halved;
    for (; move < full; move++, plies++) {
        const char *token = at;
        unsigned number = 0;
        if (plies == 2) {
            token = tight_number(at, '.', &number);
            if (!token || number != row + 1 || *token++ != ' ')
                break;
        }
        const char *next = notation == NOTATION_PAIRS     ? tight_pair(token, move)
                           : notation == NOTATION_LETTERS ? tight_letter(token, move)
                                                          : tight_squares(token, move);
        if (!next)
            break;
        move->place = (Place){place.line, place.column + (uint32_t)(token - start)};
        if (plies == 2) {
            move->row = row = number;
            plies = 0;
        }
        at = next;
    }
    if (row != rows->current) {
        *rows = (Rows){
            .current = row, .written = {row, .dotted = true}, .out_of_step = rows->out_of_step};
        first = move - plies;
    }
    for (; first < move; first++)
        rows_move(rows, record, first);
    record->move_total += (uint32_t)(move - record->main.moves) - record->main.count;
    record->main.count = (uint32_t)(move - record->main.moves);
    parser->scan.at = at;
    return at != start;
}

bool pgn_read_tight_moves(Parser *parser) {
    const Record *record = parser->record;
    const Rows *rows = pgn_rows(parser);
    if (parser->depth > 0 || record->fault.code || rows->current == 0 || rows->waiting ||
        *parser->gap.text || parser->comments.length + parser->marks.length > 0)
        return false;
    switch (record->notation) {
    case NOTATION_PAIRS:
        return read_tight(parser, NOTATION_PAIRS);
    case NOTATION_LETTERS:
        return read_tight(parser, NOTATION_LETTERS);
    case NOTATION_SQUARES:
        return read_tight(parser, NOTATION_SQUARES);
    default:
        return false;
    }
}
