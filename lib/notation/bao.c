#include "notation/bao.h"

/* Until the spelling is known, a ply's amount says which of these it had. */
enum { HAS_LETTER = 1, HAS_LEFT_ARROW = 2, HAS_RIGHT_ARROW = 4 };

bool bao_scan(Scan *scan, Ply *ply) {
    Scan ahead = *scan;
    char row = (char)(is_one_of(*ahead.at, "ABab") ? *ahead.at++ : '\0');
    if (*ahead.at < '1' || *ahead.at > '0' + BAO_PITS)
        return false;
    BaoMove move = {bao_renumber(*ahead.at++ - '0', to_lower(row) != 'b'),
                    !row            ? 0
                    : is_upper(row) ? BAO_ROW
                                    : BAO_ROW | BAO_NORTH};
    char side = to_lower(*ahead.at);
    unsigned spelling = side == '<' ? HAS_LEFT_ARROW : side == 'l' || side == 'r' ? HAS_LETTER : 0;
    ahead.at += spelling > 0;
    move.signs |= !spelling ? 0 : side == 'r' ? BAO_RIGHT : BAO_LEFT;
    spelling |= side != '<' && scan_char(&ahead, '>') ? HAS_RIGHT_ARROW : 0;
    move.signs |= scan_char(&ahead, '+') ? BAO_SAFARI : 0;
    move.signs |= scan_text(&ahead, "**") ? BAO_TAKASIA : scan_char(&ahead, '*') ? BAO_TAKATA : 0;
    move.signs |= scan_char(&ahead, '#') ? BAO_WINS : 0;
    if (is_alnum(*ahead.at) || is_one_of(*ahead.at, "<>+*#"))
        return false;
    *ply = ply_of_bao(move, scan_place(scan));
    ply->amount = (uint16_t)spelling;
    scan->at = ahead.at;
    return true;
}

void bao_settle(Record *record) {
    bool has_letters = false;
    for (uint32_t i = 0; i < record->main.count; i++)
        has_letters |= record->main.moves[i].amount & HAS_LETTER;
    for (uint32_t number = 0; number <= record->variation_count; number++) {
        const Line *line = record_line(record, number);
        for (uint32_t i = 0; i < line->count; i++) {
            Ply *ply = &line->moves[i];
            if (has_letters && ply->amount & HAS_LEFT_ARROW)
                fault_set(
                    &record->fault, FAULT_SYNTAX, ply->place,
                    "this move says < for a side, where others say L or R, so a > could be a side or a safari");
            if (ply->amount & HAS_RIGHT_ARROW)
                ply->landing |= has_letters || ply->amount & HAS_LETTER ? BAO_SAFARI : BAO_RIGHT;
            ply->amount = 0;
        }
    }
}
