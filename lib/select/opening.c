#include "select/opening.h"

#include <stdlib.h>

#include "notation/bao.h"
#include "notation/moves.h"
#include "referee/claims.h"
#include "referee/scene.h"

static bool holds_only_moves(const Record *record) {
    for (uint32_t i = 0; i < record->main.count; i++) {
        const Ply *ply = &record->main.moves[i];
        if (ply->form >= FORM_UNKNOWN ||
            (record->notation == NOTATION_LETTERS && ply->number > MAX_PITS))
            return false;
    }
    return true;
}

/* False if memory ran out. */
static bool read_as(OpeningReading *reading, Scan text, Notation notation) {
    Record record = {0};
    record_clear(&record);
    record.notation = notation;
    if (moves_parse(text, &record, MAIN_LINE) && record.notation == NOTATION_BAO)
        bao_settle(&record);
    if (!record.fault.code && record.main.count > 0 && holds_only_moves(&record)) {
        *reading = (OpeningReading){record.notation, record.main};
        record.main = (Line){0};
    }
    bool had_memory = record.fault.code != FAULT_NO_MEMORY;
    record_free(&record);
    return had_memory;
}

bool opening_parse(Opening *opening, const char *text, Fault *fault) {
    static const Notation figures[] = {[READ_AS_PAIRS] = NOTATION_PAIRS,
                                       [READ_AS_NUMBERS] = NOTATION_NUMBERS,
                                       [READ_AS_DIGITS] = NOTATION_DIGITS,
                                       [READ_AS_BAO] = NOTATION_BAO};
    Scan scan = scan_string(text, (Place){0});
    Notation notation = NOTATION_POST;
    Scan first = scan;
    first.at += strspn(first.at, " [(\"");
    if (strncmp(first.at, "1.", 2) == 0)
        first.at += strspn(first.at + 1, ". ") + 1;
    if (!notation_at(first.at, &notation))
        notation = NOTATION_POST;
    bool in_figures = notation == NOTATION_PAIRS || notation == NOTATION_DIGITS;
    bool any = false;
    *opening = (Opening){0};
    for (int i = 0; i < OPENING_READINGS; i++) {
        if (!read_as(&opening->readings[i], scan,
                     in_figures || i == READ_AS_BAO ? figures[i] : notation)) {
            opening_free(opening);
            return fault_no_memory(fault, (Place){0});
        }
        any |= opening->readings[i].line.count > 0;
    }
    return any || fault_set(fault, FAULT_SYNTAX, (Place){0},
                            "expected moves such as T4,T1 or AcB or '87 87', found '%s'",
                            quote_string(text).text);
}

void opening_free(Opening *opening) {
    for (int i = 0; i < OPENING_READINGS; i++)
        free(opening->readings[i].line.moves);
    *opening = (Opening){0};
}

static bool stands_for(Dialect dialect, const Ply *ply, Move move) {
    Side side = hole_side(move_pit(move));
    if (ply->form == FORM_SWAP || move_is_swap(move))
        return ply->form == FORM_SWAP && move_is_swap(move);
    return (ply->said_side == NO_SIDE || ply->said_side == side) &&
           ply->number == dialect_number(dialect, move_pit(move)) &&
           ply->choices == move_choices(move);
}

/* The pit reached follows from the pit played, but a move that has it wrong matches nothing. */
static bool landings_match(Dialect dialect, const Line *line, const Verdict *verdict) {
    Replay replay;
    replay_start(&replay, verdict, NULL);
    for (const Ply *ply = line->moves; replay.ply < line->count && replay_step(&replay); ply++)
        if (ply->claims & CLAIMS_LANDING &&
            ply->landing != dialect_landing(dialect, replay.event.last))
            return false;
    return true;
}

/* What a move of Bao's means depends on the position. */
static bool bao_matches(Dialect dialect, const Line *line, const Verdict *verdict) {
    Replay replay;
    Game after;
    Event event;
    replay_start(&replay, verdict, NULL);
    for (const Ply *ply = line->moves; replay.ply < line->count && replay_step(&replay); ply++)
        if (claims_move(dialect, &replay.before, ply, &after, &event) ||
            !move_equal(event.move, replay.event.move))
            return false;
    return true;
}

static const OpeningReading *reading_for(const Opening *opening, const Verdict *verdict) {
    const OpeningReading *readings = opening->readings;
    Notation own = verdict->record->notation;
    bool in_post = readings[READ_AS_DIGITS].notation == NOTATION_POST &&
                   readings[READ_AS_DIGITS].line.count > 0;
    if (!in_post && readings[READ_AS_BAO].line.count > 0 &&
        verdict_notation(verdict) == NOTATION_BAO)
        return &readings[READ_AS_BAO];
    if (own == NOTATION_PAIRS && readings[READ_AS_PAIRS].line.count > 0)
        return &readings[READ_AS_PAIRS];
    return &readings[own == NOTATION_NUMBERS ? READ_AS_NUMBERS : READ_AS_DIGITS];
}

uint32_t opening_match(const Opening *opening, const Verdict *verdict) {
    const OpeningReading *reading = reading_for(opening, verdict);
    const Line *line = &reading->line;
    Dialect dialect = verdict_dialect(verdict, reading->notation);
    unsigned claims = 0;
    if (line->count > verdict->length)
        return 0;
    if (reading->notation == NOTATION_BAO)
        return bao_matches(dialect, line, verdict) ? line->count : 0;
    for (uint32_t i = 0; i < line->count; i++) {
        if (!stands_for(dialect, &line->moves[i], verdict_line(verdict, MAIN_LINE)[i]))
            return 0;
        claims |= line->moves[i].claims;
    }
    return !(claims & CLAIMS_LANDING) || landings_match(dialect, line, verdict) ? line->count : 0;
}
