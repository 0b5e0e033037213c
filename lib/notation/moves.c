#include "notation/moves.h"

#include "notation/positions.h"
#include "notation/results.h"

static bool scan_curly(Scan *scan) {
    static const char *const quotes[] = {"\u201C", "\u201D", "\u201E", "\u2018",
                                         "\u2019", "\u00AB", "\u00BB"};
    for (size_t i = 0; i < COUNT_OF(quotes) && (unsigned char)*scan->at >= 0x80; i++)
        if (scan_text(scan, quotes[i]))
            return true;
    return false;
}

bool moves_scan_opening(Scan *scan) {
    return !is_alnum(*scan->at) &&
           (scan_char(scan, '"') || scan_char(scan, '\'') || scan_char(scan, '(') ||
            scan_char(scan, '[') || scan_curly(scan));
}

bool moves_scan_closing(Scan *scan) {
    return scan_char(scan, '"') || scan_char(scan, '\'') || scan_char(scan, ')') ||
           scan_char(scan, ']') || scan_curly(scan);
}

bool moves_scan_tight(Scan *scan, Record *record, uint32_t line_number) {
    Line *line = record_line(record, line_number);
    uint32_t room = record_room(record, line);
    if (room == 0)
        return false;
    Place place = scan_place(scan);
    const char *at = scan->at;
    size_t most = (size_t)(scan->end - at) / 3;
    Ply *first = line->moves + line->count;
    Ply *move = first;
    for (const Ply *full = first + (most < room ? most : room); move < full;
         move++, at += 3, place.column += 3) {
        unsigned side = at[0] == 'T';
        unsigned number = (unsigned char)at[1] - (unsigned)'0';
        if (!(side | (at[0] == 'B')) || number > 9 || at[2] != ',')
            break;
        memset(move, 0, sizeof *move);
        move->place = place;
        move->said_side = (uint8_t)side;
        move->number = (uint8_t)number;
    }
    uint32_t taken = (uint32_t)(move - first);
    line->count += taken;
    record->move_total += taken;
    scan->at = at;
    return taken > 0;
}

static bool is_separator(char c) {
    return c == ',' || c == ';';
}

static size_t token_length(const Scan *scan) {
    size_t length = 1;
    while (scan->at + length < scan->end && !is_space(scan->at[length]) &&
           !is_separator(scan->at[length]))
        length++;
    return length;
}

static bool has_figures(Notation notation) {
    return notation == NOTATION_DIGITS || notation == NOTATION_PAIRS ||
           notation == NOTATION_NUMBERS;
}

static bool is_negative(const char *at) {
    return at[0] == '-' && is_digit(at[1]);
}

/* Engines log a reward or padding of -1 after a move, which makes no score of the two. */
static bool is_move_and_negative(Scan scan, Notation notation) {
    unsigned number;
    if (!has_figures(notation) || !scan_number(&scan, &number) || !is_blank(*scan.at))
        return false;
    scan_blanks(&scan);
    return is_negative(scan.at);
}

static bool ends_list(Scan scan, Notation notation) {
    if ((notation == NOTATION_POST && is_post_move(scan.at)) ||
        is_move_and_negative(scan, notation))
        return false;
    return scan_done(&scan) || *scan.at == '\n' || *scan.at == '\r' || *scan.at == '#' ||
           (*scan.at != '?' && *scan.at != '.' &&
            (position_spelling(&scan) != NO_POSITION || result_starts(scan) ||
             moves_scan_closing(&scan) ||
             ((scan_char(&scan, '(') || scan_char(&scan, '[')) && result_starts(scan))));
}

/* Where moves are figures, "3." is a last move unless it is due as a number or the list goes on. */
static bool scan_row_number(Scan *scan, Notation notation, const Rows *rows, MoveNumber *number) {
    Scan ahead = *scan;
    if (!is_digit(*scan->at) || !move_number_scan(&ahead, number))
        return false;
    bool due = rows->written.value > 0 && number->value == rows->written.value + 1;
    if (has_figures(notation) &&
        (scan->at[strspn(scan->at, "0123456789")] == '\t' || (!due && ends_list(ahead, notation))))
        return false;
    *scan = ahead;
    return true;
}

bool moves_notation(Scan scan, Notation *notation) {
    MoveNumber number;
    for (int tokens = 0; tokens < 4 && !scan_rest_is_empty(&scan) && *scan.at != '\n';) {
        Scan ahead = scan;
        const char *close =
            *scan.at == '{' ? memchr(scan.at, '}', (size_t)(scan.end - scan.at)) : NULL;
        if (close) {
            scan.at = close + 1;
        } else if (move_number_scan(&ahead, &number) &&
                   (number.dotted ? !scan_done(&ahead) : number.value == 1)) {
            scan = ahead;
        } else if (is_square_move(scan.at) || is_post_move(scan.at) ||
                   (!result_starts(scan) && position_spelling(&scan) == NO_POSITION)) {
            if (notation_at(scan.at, notation))
                return true;
            scan.at += token_length(&scan);
            scan.at += is_separator(*scan.at);
            tokens++;
        } else {
            break;
        }
    }
    return false;
}

/* Adds words to those that the last move has. */
static void add_words(MoveList *list, bool marks, const char *text, size_t length) {
    Record *record = list->record;
    Ply *last = record_last_move(record, list->line);
    Note *note = last ? record_annotate(record, last) : NULL;
    TextRef *words = !note ? &record->comment : marks ? &note->marks : &note->comment;
    TextRef added = record_add_text(record, text, length);
    /* Words that are added one after the other are neighbours in the pool. */
    if (!*words)
        *words = list->last_words = added;
    else if (added && *words == list->last_words)
        record->pool.data[added - 1] = ' ';
    else
        fault_set(&record->fault, FAULT_SYNTAX, last ? last->place : record->place,
                  "a move's marks stand together, and so do its comments");
}

static void add_unread(MoveList *list, Form form, Place place, const char *text, size_t length) {
    Ply *ply = record_add_unread(list->record, list->line, place, form, text, length);
    if (ply)
        rows_move(&list->rows, list->record, ply);
}

/* More of the list follows the gap, so it is no close. */
static void settle_gap(MoveList *list, bool at_comma) {
    const char *text = list->gap.text;
    if (*text == '?' && (list->gap.touches || (list->gap.follows && (at_comma || !text[1]))))
        add_words(list, true, text, strlen(text));
    else if (*text)
        add_unread(list, FORM_UNKNOWN, list->gap.place, text, strlen(text));
    *list->gap.text = '\0';
}

static void take_gap(MoveList *list, Scan *scan, size_t length, bool after_blank) {
    bool dots = *scan->at != '?' && *scan->at != '-';
    if (!dots || !rows_resume(&list->rows)) {
        size_t kept = length < sizeof list->gap.text ? length : sizeof list->gap.text - 1;
        memcpy(list->gap.text, scan->at, kept);
        list->gap.text[kept] = '\0';
        list->gap.place = scan_place(scan);
        list->gap.follows = list->rows.plies > 0 && !list->commas && !list->rows.waiting;
        list->gap.touches = list->gap.follows && !after_blank && !is_alnum(scan->at[length]);
    }
    scan->at += length;
}

static bool take_comment(MoveList *list, Scan *scan) {
    const char *close =
        *scan->at == '{' ? memchr(scan->at, '}', (size_t)(scan->end - scan->at)) : NULL;
    /* With a quote, it is more likely JSON. */
    if (!close || scan->at[1] == '"')
        return false;
    for (const char *word = ++scan->at; scan->at <= close; scan->at++) {
        if (scan->at < close && !is_space(*scan->at))
            continue;
        if (scan->at > word)
            add_words(list, false, word, (size_t)(scan->at - word));
        word = scan->at + 1;
    }
    return true;
}

/* Takes letters for as long as the next is one too, so that they claim nothing. */
static void take_tight_letters(MoveList *list, Scan *scan) {
    Record *record = list->record;
    Line *line = record_line(record, list->line);
    uint32_t room = list->rows.written.value ? 0 : record_room(record, line);
    Place place = scan_place(scan);
    const char *at = scan->at;
    uint32_t taken = 0;
    for (Ply *move = room ? line->moves + line->count : NULL;
         taken < room && is_letter(at[0]) && is_letter(at[1]); taken++, at++, place.column++)
        move[taken] = (Ply){.place = place,
                            .said_side = is_upper(*at) ? BOTTOM : TOP,
                            .number = (uint8_t)(*at & 0x1F)};
    line->count += taken;
    record->move_total += taken;
    list->rows.plies += taken;
    scan->at = at;
}

/* Letters and digits need nothing between them. */
static bool take_moves(MoveList *list, Scan *scan) {
    Record *record = list->record;
    bool runs = record->notation == NOTATION_LETTERS || record->notation == NOTATION_DIGITS;
    const char *start = scan->at;
    if (record->notation == NOTATION_LETTERS)
        take_tight_letters(list, scan);
    bool any = scan->at > start;
    for (Ply ply; (!any || runs) && ply_scan(scan, record->notation, &ply, &record->fault);) {
        Ply *added = ply_add(record, list->line, &ply);
        if (added)
            rows_move(&list->rows, record, added);
        any = true;
    }
    return any;
}

/* A dash, slash or arrow between two moves, or before a result. Figures that a dash joins are all
 * moves, though the last two have the form of a score. */
static bool take_link(MoveList *list, Scan *scan, bool after_blank) {
    bool joins_figures = has_figures(list->record->notation) && is_negative(scan->at);
    if (list->rows.plies == 0 || list->commas || list->rows.waiting ||
        (joins_figures && after_blank))
        return false;
    if (!is_one_of(*scan->at, "-/>:") || is_one_of(scan->at[1], "-+/"))
        return (unsigned char)*scan->at >= 0x80 && scan_text(scan, "\u2192");
    scan->at++;
    if (joins_figures)
        take_moves(list, scan);
    return true;
}

static void take_token(MoveList *list, Scan *scan, bool after_blank) {
    Record *record = list->record;
    Place place = scan_place(scan);
    MoveNumber number;
    const char *mark;
    size_t length = is_alnum(*scan->at) ? 0 : gap_length(scan->at);
    if (!is_alnum(*scan->at) && take_link(list, scan, after_blank))
        return;
    settle_gap(list, list->commas > 0);
    if (length > 0) {
        take_gap(list, scan, length, after_blank);
    } else if (scan_row_number(scan, record->notation, &list->rows, &number)) {
        rows_number(&list->rows, number, place);
    } else if (take_moves(list, scan)) {
        list->spaced |= after_blank && !list->commas;
        list->loose |= after_blank || list->rows.current > 0;
    } else if (list->rows.plies > 0 && mark_scan(scan, &mark, &length)) {
        add_words(list, true, mark, length);
    } else if (!take_comment(list, scan)) {
        if (scan_nests_too_deep(scan))
            fault_set(&record->fault, FAULT_LIMIT, place, OVER_NESTING);
        length = *scan->at == '{' ? strcspn(scan->at + 1, "\n") + 1 : token_length(scan);
        add_unread(list, FORM_GARBLED, place, scan->at, length);
        scan->at += length;
    }
    list->commas = 0;
}

void moves_scan(MoveList *list, Scan *scan) {
    Record *record = list->record;
    Rows *rows = &list->rows;
    Place second_comma = {0};
    rows->starts_anywhere = record->start.present || list->line != MAIN_LINE ||
                            record_line(record, list->line)->count > rows->plies;
    if (record->notation == NOTATION_POST && !rows->written.value && !*list->gap.text &&
        moves_scan_tight(scan, record, list->line)) {
        rows->plies = record_line(record, list->line)->count;
        list->commas = 1;
    }
    while (!list->stopped && !record->fault.code) {
        bool after_blank = is_blank(*scan->at);
        scan_blanks(scan);
        if (is_separator(*scan->at)) {
            if (++list->commas == 2)
                second_comma = scan_place(scan);
            scan->at++;
        } else if (*scan->at == '.' && scan->at[1] != '.') {
            list->stopped = true;
            scan->at++;
        } else if (ends_list(*scan, record->notation)) {
            return;
        } else if (second_comma.line) {
            fault_set(&record->fault, FAULT_SYNTAX, second_comma,
                      "expected a move, found a second comma");
        } else {
            take_token(list, scan, after_blank);
        }
    }
}

void moves_end(MoveList *list) {
    const char *gap = list->gap.text;
    if ((*gap == '-' && !list->gap.follows) || (*gap == '?' && !gap[1]))
        settle_gap(list, false);
    if (!*gap)
        rows_end(&list->rows, &list->record->fault);
}
