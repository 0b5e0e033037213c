#include "notation/bao.h"

/* Until the spelling is known, a ply's amount says that it had a >. */
enum { HAS_ARROW = 1 };

typedef struct Spelt {
    BaoMove move;
    bool letter;
    bool left_arrow;
    bool right_arrow;
} Spelt;

static bool ends_word(const Scan *scan) {
    return scan_done(scan) || is_space(*scan->at) || is_one_of(*scan->at, ";,");
}

static bool scan_move(Scan *scan, Spelt *spelt) {
    char row = (char)(is_one_of(*scan->at, "ABab") ? *scan->at++ : '\0');
    if (*scan->at < '1' || *scan->at > '0' + BAO_PITS)
        return false;
    *spelt = (Spelt){.move.number = bao_renumber(*scan->at++ - '0', to_lower(row) != 'b')};
    unsigned signs = !row ? 0 : is_upper(row) ? BAO_ROW : BAO_ROW | BAO_NORTH;
    spelt->letter = is_one_of(*scan->at, "LRlr");
    if (spelt->letter)
        signs |= to_lower(*scan->at++) == 'l' ? BAO_LEFT : BAO_RIGHT;
    else if ((spelt->left_arrow = scan_char(scan, '<')))
        signs |= BAO_LEFT;
    spelt->right_arrow = !spelt->left_arrow && scan_char(scan, '>');
    signs |= scan_char(scan, '+') ? BAO_SAFARI : 0;
    signs |= scan_text(scan, "**") ? BAO_TAKASIA : scan_char(scan, '*') ? BAO_TAKATA : 0;
    spelt->move.signs = signs | (scan_char(scan, '#') ? BAO_WINS : 0);
    return ends_word(scan) || (*scan->at == '.' && (is_space(scan->at[1]) || !scan->at[1]));
}

bool bao_move_starts(Scan scan, bool plain) {
    Spelt spelt;
    return scan_move(&scan, &spelt) &&
           (plain || spelt.right_arrow || spelt.move.signs & ~(unsigned)(BAO_ROW | BAO_NORTH));
}

Ply *bao_moves_take(BaoMoves *moves, Scan *scan) {
    Place place = scan_place(scan);
    const char *start = scan->at;
    Spelt spelt;
    bool sound = scan_move(scan, &spelt);
    while (scan->at == start || !ends_word(scan))
        scan->at++;
    size_t length = (size_t)(scan->at - start);
    if (!sound)
        return record_add_unread(moves->record, MAIN_LINE, place,
                                 strspn(start, "?") == length ? FORM_UNKNOWN : FORM_GARBLED, start,
                                 length);
    Ply ply = ply_of_bao(spelt.move, place);
    ply.amount = spelt.right_arrow ? HAS_ARROW : 0;
    moves->has_letters |= spelt.letter;
    if (spelt.left_arrow && !moves->arrow.line)
        moves->arrow = place;
    return record_add_ply(moves->record, MAIN_LINE, ply);
}

void bao_moves_end(BaoMoves *moves) {
    Record *record = moves->record;
    record->notation = NOTATION_BAO;
    record->fallback = BAO;
    if (moves->has_letters && moves->arrow.line)
        fault_set(
            &record->fault, FAULT_SYNTAX, moves->arrow,
            "this move says < for a side, where others say L or R, so a > could be a side or a safari");
    for (Ply *ply = record->main.moves; ply && ply < record->main.moves + record->main.count;
         ply++) {
        if (ply->amount == HAS_ARROW)
            ply->landing |= moves->has_letters ? BAO_SAFARI : BAO_RIGHT;
        ply->amount = 0;
    }
}

bool bao_scan_row_number(Scan *scan, unsigned *number) {
    Scan ahead = *scan;
    if (!scan_number(&ahead, number))
        return false;
    scan_blanks(&ahead);
    if (!scan_char(&ahead, ':') && !scan_char(&ahead, '.'))
        return false;
    *scan = ahead;
    return true;
}

bool bao_moves_parse(Scan text, Record *record) {
    BaoMoves moves = {record, false, {0, 0}};
    unsigned row;
    while (!scan_done(&text) && !record->fault.code) {
        if (ends_word(&text))
            text.at++;
        else if (!bao_scan_row_number(&text, &row))
            bao_moves_take(&moves, &text);
    }
    bao_moves_end(&moves);
    return !record->fault.code;
}
