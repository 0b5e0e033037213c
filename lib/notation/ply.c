#include "notation/ply.h"

#include "notation/bao.h"

enum { LARGEST_NUMBER = 99 };

bool notation_at(const char *at, Notation *notation) {
    if (!is_alnum(*at))
        return false;
    bool swap = text_is(at, strlen(SWAP_WORD), SWAP_WORD) && !is_alnum(at[strlen(SWAP_WORD)]);
    *notation = is_square_move(at)                   ? NOTATION_SQUARES
                : is_post_move(at) || swap           ? NOTATION_POST
                : is_letter(*at)                     ? NOTATION_LETTERS
                : is_digit(at[1]) && is_digit(at[2]) ? NOTATION_DIGITS
                                                     : NOTATION_PAIRS;
    return *notation != NOTATION_LETTERS || !is_digit(at[1]);
}

RuleSetId notation_rules(Notation notation) {
    return notation == NOTATION_BAO                                       ? BAO
           : notation == NOTATION_PAIRS                                   ? TOGYZKUMALAK
           : notation == NOTATION_LETTERS || notation == NOTATION_SQUARES ? OWARE
                                                                          : SAUYET;
}

static void take_pit(Scan *scan, const char *start, Ply *ply, Fault *fault) {
    unsigned number;
    scan_number(scan, &number);
    if (number > LARGEST_NUMBER)
        fault_set(fault, FAULT_NO_SUCH_PIT, ply->place, "%s: there is no such pit on any board",
                  quote(start, (size_t)(scan->at - start)).text);
    ply->number = (uint8_t)(number > LARGEST_NUMBER ? 0 : number);
}

/* Takes what follows the pit in B3r, B3fr, B13rs or B14x5x12, unless it is the start of a word. */
static bool scan_choices(Scan *scan, Ply *ply) {
    Scan ahead = *scan;
    Choices choices = 0;
    for (int nth = 0; nth < MOST_TURNS && is_one_of(*ahead.at, "frFR"); nth++)
        choices |= to_lower(*ahead.at++) == 'r' ? choice_to_turn(nth) : 0;
    if (to_lower(*ahead.at) == 's' && ahead.at++)
        choices |= CHOICE_SAFARI;
    for (unsigned number; to_lower(*ahead.at) == 'x' && is_digit(ahead.at[1]);) {
        ahead.at++;
        if (!scan_number(&ahead, &number) || !choices_take(&choices, (int)number))
            return true;
    }
    if (!is_letter(*ahead.at) || is_post_move(ahead.at)) {
        scan->at = ahead.at;
        ply->choices = choices;
        ply->form = choices ? FORM_CHOSEN : FORM_SOW;
    }
    return true;
}

static bool scan_post(Scan *scan, Ply *ply, Fault *fault) {
    const char *start = scan->at;
    if (!is_post_move(start)) {
        ply->form = FORM_SWAP;
        return to_lower(*start) == 's' && scan_word(scan, SWAP_WORD);
    }
    ply->said_side = post_side(scan->at++);
    take_pit(scan, start, ply, fault);
    return !is_letter(*scan->at) || scan_choices(scan, ply);
}

static void claim_amount(Ply *ply, uint8_t claim, unsigned amount, Fault *fault) {
    if (amount > MAX_STONES)
        fault_set(fault, FAULT_LIMIT, ply->place, OVER_STONES);
    ply->claims |= claim;
    ply->amount = (uint16_t)amount;
}

static bool scan_letter(Scan *scan, Ply *ply, Fault *fault) {
    char letter = *scan->at;
    if (!is_letter(letter) || is_digit(scan->at[1]))
        return false;
    ply->said_side = is_upper(letter) ? BOTTOM : TOP;
    ply->number = (uint8_t)(to_lower(letter) - 'a' + 1);
    const char *plus = ++scan->at;
    while (is_blank(*plus))
        plus++;
    if (*plus == '+' && is_digit(plus[1])) {
        unsigned gain;
        scan->at = plus + 1;
        scan_number(scan, &gain);
        claim_amount(ply, CLAIMS_GAIN, gain, fault);
    }
    return true;
}

/* A number alone in brackets is a score; anything else in them is a variation. */
static bool scan_score(Scan *scan, unsigned *score) {
    Scan ahead = *scan;
    if (!scan_char(&ahead, '(') || !scan_number(&ahead, score) || !scan_char(&ahead, ')'))
        return false;
    *scan = ahead;
    return true;
}

static bool scan_tuzdyk(Scan *scan) {
    if ((unsigned char)*scan->at >= 0x80)
        return scan_text(scan, "\u0445") || scan_text(scan, "\u0425") || scan_text(scan, "\u00D7");
    return scan_char(scan, 'X') || scan_char(scan, 'x');
}

static bool scan_pair(Scan *scan, Ply *ply, Fault *fault) {
    if (!is_digit(scan->at[0]) || (is_digit(scan->at[1]) && is_digit(scan->at[2])))
        return false;
    ply->number = (uint8_t)(*scan->at++ - '0');
    if (is_digit(*scan->at)) {
        ply->claims = CLAIMS_LANDING;
        ply->landing = (uint8_t)(*scan->at++ - '0');
    }
    for (Scan ahead = *scan;; *scan = ahead) {
        unsigned score;
        scan_blanks(&ahead);
        if (!(ply->claims & CLAIMS_STORE) && scan_score(&ahead, &score))
            claim_amount(ply, CLAIMS_STORE, score, fault);
        else if (scan_tuzdyk(&ahead))
            ply->claims |= CLAIMS_TUZDYK;
        else
            return true;
    }
}

static bool scan_squares(Scan *scan, Ply *ply) {
    const char *at = scan->at;
    if (!is_square(at) || !is_square(at + 2) || is_alnum(at[4]))
        return false;
    ply->number = (uint8_t)(to_lower(at[0]) - 'a' + 1);
    ply->said_side = at[1] == '1' ? BOTTOM : TOP;
    ply->claims = CLAIMS_LANDING;
    ply->landing = square_landing(at[3] == '1' ? BOTTOM : TOP, to_lower(at[2]) - 'a' + 1);
    scan->at += 4;
    return true;
}

bool ply_scan(Scan *scan, Notation notation, Ply *ply, Fault *fault) {
    *ply = (Ply){.place = scan_place(scan), .said_side = NO_SIDE};
    if (notation == NOTATION_POST)
        return scan_post(scan, ply, fault);
    if (notation == NOTATION_LETTERS)
        return scan_letter(scan, ply, fault);
    if (notation == NOTATION_PAIRS)
        return scan_pair(scan, ply, fault);
    if (notation == NOTATION_SQUARES)
        return scan_squares(scan, ply);
    if (notation == NOTATION_BAO)
        return bao_scan(scan, ply);
    if (!is_digit(*scan->at))
        return false;
    if (notation == NOTATION_DIGITS)
        ply->number = (uint8_t)(*scan->at++ - '0');
    else
        take_pit(scan, scan->at, ply, fault);
    return true;
}

bool mark_scan(Scan *scan, const char **text, size_t *length) {
    /* Signs of judgement, and the numbers that PGN gives them. A longer sign comes first. */
    static const char *const signs[][2] = {
        {"+/-", "$16"},    {"-/+", "$17"},    {"+/=", "$14"},    {"=/+", "$15"},
        {"+-", "$18"},     {"-+", "$19"},     {"+=", "$14"},     {"=+", "$15"},
        {"=", "$10"},      {"\u00B1", "$16"}, {"\u2213", "$17"}, {"\u2A72", "$14"},
        {"\u2A71", "$15"}, {"\u221E", "$13"}, {"\u25A1", "$7"},  {"\u203C", "!!"},
        {"\u2047", "??"},  {"\u2049", "!?"},  {"\u2048", "?!"},
    };
    *text = scan->at;
    *length =
        **text == '$' && is_digit((*text)[1]) ? 1 + digits_length(*text + 1) : strspn(*text, "!?");
    scan->at += *length;
    for (size_t i = 0; i < COUNT_OF(signs) && *length == 0; i++)
        if (*scan->at == *signs[i][0] && scan_text(scan, signs[i][0]))
            *length = strlen(*text = signs[i][1]);
    return *length > 0;
}

size_t gap_length(const char *at) {
    static const char ellipsis[] = "\u2026";
    if (*at == *ellipsis && strncmp(at, ellipsis, strlen(ellipsis)) == 0)
        return strlen(ellipsis);
    size_t length = 0;
    while ((*at == '?' || *at == '-' || *at == '.') && at[length] == *at)
        length++;
    bool is_sign = length == 1 && (*at == '.' || (*at == '-' && is_digit(at[1])));
    return is_one_of(at[length], "!+/") || is_sign ? 0 : length;
}
