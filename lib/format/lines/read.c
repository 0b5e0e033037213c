/* [RULES] [POSITION] MOVES [POSITION] [RESULT] */
#include "format/lines/lines.h"
#include "format/playstrategy.h"
#include "notation/moves.h"
#include "notation/tight.h"

/* What a line may be of a game that was typed on several. */
typedef enum Part { NO_PART, BOTTOMS_TURN, TOPS_TURN, SPACED_MOVES } Part;

/* The record before. */
typedef struct Neighbour {
    uint32_t line;
    Part part;
    bool told_parts;
    bool rules_alone;
    char prefix[128]; /* its rules and the space after them */
    size_t prefix_length;
    Rules rules;
} Neighbour;

/* A position is a game without moves, so each pair of formats is read as one. */
static const Format *game_format(const Format *format) {
    return format == &format_position ? &format_moves
           : format == &format_fen    ? &format_letters
                                      : format;
}

static void choose_format(Reading *reading, const Movetext *movetext) {
    static const Format *const by_spelling[] = {[NO_POSITION] = &format_moves,
                                                [SPELT_POST] = &format_position,
                                                [SPELT_FEN] = &format_fen,
                                                [SPELT_KGP] = &format_kgp,
                                                [SPELT_ROWS] = &format_fen};
    static const Format *const by_notation[] = {[NOTATION_POST] = &format_moves,
                                                [NOTATION_LETTERS] = &format_letters,
                                                [NOTATION_DIGITS] = &format_digits,
                                                [NOTATION_PAIRS] = &format_pgn,
                                                [NOTATION_SQUARES] = &format_playstrategy,
                                                [NOTATION_NUMBERS] = &format_numbers,
                                                [NOTATION_BAO] = &format_bao};
    Record *record = &reading->record;
    const Format *asked = reading->asked;
    Spelling spelling = movetext->spelling;
    bool figures = is_figures(record->notation);
    bool has_moves = record->main.count > 0 || figures;
    if (!has_moves && game_format(by_spelling[spelling]) == &format_letters)
        record->notation = NOTATION_LETTERS;
    record->fallback = spelling == NO_POSITION || (figures && spelling != SPELT_KGP)
                           ? notation_rules(record->notation)
                           : position_rules(spelling);
    if (spelling == SPELT_ROWS || record->notation == NOTATION_SQUARES)
        playstrategy_imply_rules(reading);
    reading->format = has_moves ? by_notation[record->notation] : by_spelling[spelling];
    const Format *found =
        spelling == NO_POSITION || figures ? reading->format : by_spelling[spelling];
    if (asked && asked->read == lines_read && game_format(asked) != game_format(found) &&
        (has_moves || spelling != NO_POSITION)) {
        Scan start = reading->slice.text;
        start.at = scan_find(start, movetext->first);
        fault_clear(&record->fault);
        fault_set(&record->fault, FAULT_SYNTAX, movetext->first,
                  "'%s' is not %s; without --from, the one-line formats are told apart",
                  scan_quote(&start).text, asked->name);
    }
}

static Part part_of(const Record *record, bool spaced) {
    const Ply *moves = record->main.moves;
    uint32_t count = record->main.count;
    if (count == 0 || moves->said_side == NO_SIDE || moves->claims)
        return NO_PART;
    for (uint32_t i = 1; i < count; i++)
        if (moves[i].said_side != moves->said_side)
            return spaced || (count == 2 && record->notation == NOTATION_LETTERS) ? SPACED_MOVES
                                                                                  : NO_PART;
    return moves->said_side == TOP ? TOPS_TURN : BOTTOMS_TURN;
}

static void doubt_digits(const Reading *reading) {
    const Ply *moves = reading->record.main.moves;
    bool lone = false;
    bool high = false;
    for (uint32_t i = 0, end, count = reading->record.main.count; i < count; i = end) {
        for (end = i + 1;
             end < count && moves[end].place.column == moves[end - 1].place.column + 1;)
            end++;
        if (end - i > 2)
            return;
        lone |= end - i == 1;
        high |= moves[i].number == (end - i == 2);
    }
    if (lone && high)
        reading_note(
            reading, reading->record.place,
            "each digit is read as a move; if these are pits numbered round the board or from 0, use --from numbers");
}

/* Notes on lines that read well, but may have been meant otherwise. */
static void doubt(Reading *reading, const Movetext *movetext, Neighbour *above, bool has_rules) {
    const Record *record = &reading->record;
    Part part =
        movetext->stopped || movetext->has_result ? NO_PART : part_of(record, movetext->spaced);
    bool follows = above->part && above->line + 1 == record->place.line && !has_rules &&
                   !record->start.present && record->main.count > 0;
    if (above->rules_alone && !has_rules)
        reading_note(
            reading, record->place,
            "the rules above are a record of their own, and do not apply here; put them on each line, or use --rules");
    if (follows && !above->told_parts &&
        (above->part == SPACED_MOVES ? movetext->spaced || record->main.count == 1
                                     : part && part != above->part)) {
        above->told_parts = true;
        reading_note(
            reading, record->place,
            "each line is read as a game of its own; if they are one game, end each line but the last with a comma");
    }
    if (record->notation == NOTATION_DIGITS)
        doubt_digits(reading);
    reading_check_rows(reading, &movetext->levels[0].rows);
    above->part = part;
    above->line = record->place.line;
    above->rules_alone = record->main.count == 0 && has_rules && !record->start.present &&
                         !record->fault.code && !movetext->stopped && !movetext->has_result;
}

/* In place of the `length` bytes of its own. */
static RulesSlot slot_at(Place place, size_t length) {
    return (RulesSlot){"", length > 0 ? "" : " ", place, length, NULL};
}

static void place_rules(Reading *reading, const Movetext *movetext, Neighbour *above) {
    Original *original = &reading->original;
    const char *from = scan_find(original->text, movetext->first);
    size_t length = movetext->rules_end.line
                        ? (size_t)(scan_find(original->text, movetext->rules_end) - from)
                        : 0;
    bool is_wrapped = length == 0 && movetext->wrapped.line &&
                      place_is_before(movetext->wrapped, movetext->first);
    original->rules = slot_at(is_wrapped ? movetext->wrapped : movetext->first, length);
    bool serves = length > 0 && length < sizeof above->prefix && from[length] == ' ' &&
                  !reading->record.fault.code;
    above->prefix_length = serves ? length + 1 : 0;
    above->rules = reading->record.named;
    memcpy(above->prefix, from, above->prefix_length);
}

bool lines_read(Reading *reading) {
    Neighbour *above = reading_state(reading, sizeof *above);
    Record *record = &reading->record;
    Movetext movetext;
    if (!above)
        return false;
    reading_use_notation(reading, reading->asked);
    movetext_begin(&movetext, record, MAIN_LINE);
    movetext_take(&movetext, reading->slice.tokens, reading->slice.text);
    movetext_end(&movetext);
    if (!movetext.first.line && !record->fault.code) {
        reading_note(reading, record->place, "this comment belongs to no game, and is left out");
        return false;
    }
    if (movetext.levels->rows.waiting && record->main.count == 0)
        fault_set(&record->fault, FAULT_SYNTAX, movetext.levels->rows.place,
                  "no move follows this move number");
    moves_refuse_bare_figures(record, "--from");
    place_rules(reading, &movetext, above);
    doubt(reading, &movetext, above, record->named.set);
    choose_format(reading, &movetext);
    if (!movetext.stopped && (movetext.spaced || reading->slice.is_open))
        reading->start = START_DOUBTFUL;
    /* At the head of another file, rules alone would be taken for a heading. */
    reading->original.kept &= !above->rules_alone;
    reading->original.blank_after = reading->slice.is_open;
    return true;
}

bool lines_read_tight(Reading *reading, Scan *text) {
    Neighbour *above = reading_state(reading, sizeof *above);
    Record *record = &reading->record;
    if (!above || above->rules_alone ||
        (reading->asked && game_format(reading->asked) != &format_moves))
        return false;
    size_t rules = is_post_move(text->at) ? 0 : above->prefix_length;
    if (rules > 0 && strncmp(text->at, above->prefix, rules) != 0)
        return false;
    text->at += rules;
    if (!tight_list(text, record, MAIN_LINE))
        return false;
    /* With no full stop, it takes moves of both sides to show that it is no turn of a longer game.
     */
    bool is_whole = scan_text(text, "??") || tight_move(text, record, MAIN_LINE, '.')
                        ? scan_char(text, '.')
                        : tight_move(text, record, MAIN_LINE, '\n') && !part_of(record, false);
    if (!is_whole || *text->at != '\n')
        return false;
    if (rules > 0)
        record->named = above->rules;
    reading->original.rules = slot_at(record->place, rules - (rules > 0));
    reading->format = &format_moves;
    above->part = NO_PART;
    return true;
}
