#include "repair/typed.h"

#include <stdlib.h>

#define PARTING " \t\r\n,;|\"'>-"
#define AFTER_NUMBER " \t\r\n,;|\"'.):*-"

/* Moves the cursor on to a place, across lines. */
static bool go_to(Scan *text, Place place) {
    while (text->place.line < place.line) {
        const char *end = memchr(text->at, '\n', (size_t)(text->end - text->at));
        if (!end)
            return false;
        text->at = end + 1;
        text->place = (Place){text->place.line + 1, 1};
    }
    for (; text->place.column < place.column && !scan_done(text); text->place.column++)
        utf8_next(&text->at, text->end);
    return text->place.line == place.line && text->place.column == place.column;
}

static const char *skip_back(const char *at, const char *limit, const char *signs) {
    while (at > limit && is_one_of(at[-1], signs))
        at--;
    return at;
}

static const char *skip_on(const char *at, const char *limit, const char *signs) {
    while (at < limit && is_one_of(*at, signs))
        at++;
    return at;
}

static const char *end_of_move(const Record *record, const Ply *ply, const char *at,
                               const char *limit) {
    const char *unread = record_text(record, record_note(record, ply).unread);
    size_t length = strlen(unread);
    if (length > 0 && length <= (size_t)(limit - at) && memcmp(at, unread, length) == 0)
        return skip_on(at + length, limit, "?"); /* as in B?, where it is no mark */
    while (at < limit && !is_one_of(*at, " \t\r\n,;|\"'(){}[]!?.$"))
        at++;
    const char *bracket = skip_on(at, limit, " ");
    if (!(ply->claims & CLAIMS_STORE) || *bracket != '(')
        return at;
    return skip_on(skip_on(bracket + 1, limit, " 0123456789"), limit, ")");
}

/* Finds what leads up to a move, as far back as `limit`. */
static void find_lead(TypedMove *typed, bool numbered, const char *limit) {
    const char *at = typed->move.from;
    const char *figures = skip_back(at, limit, AFTER_NUMBER);
    typed->number =
        numbered ? (Stretch){skip_back(figures, limit, "0123456789"), figures} : (Stretch){at, at};
    typed->lead = (Stretch){
        skip_back(stretch_length(typed->number) ? typed->number.from : at, limit, PARTING), at};
}

static void take_quotes(Stretch *move, const char *earliest) {
    if (move->from > earliest && is_one_of(move->from[-1], "\"'") && *move->to == move->from[-1])
        *move = (Stretch){move->from - 1, move->to + 1};
}

static void find_rows(TypedMove *typed, const Line *line) {
    uint32_t row = 0;
    for (uint32_t i = 0; i < line->count; i++) {
        typed[i].opens_row = line->moves[i].row && line->moves[i].row != row;
        row = line->moves[i].row ? line->moves[i].row : row;
    }
    for (uint32_t i = 0; row == 0 && i < line->count; i++)
        typed[i].opens_row =
            i == 0 || memchr(typed[i].lead.from, '\n', stretch_length(typed[i].lead));
}

TypedMove *typed_moves(const Record *record, const Line *line, Scan text) {
    const char *limit = text.at;
    TypedMove *typed = calloc(line->count, sizeof *typed);
    for (uint32_t i = 0; typed && i < line->count; i++) {
        if (!go_to(&text, line->moves[i].place)) {
            free(typed);
            return NULL;
        }
        typed[i].move.from = text.at;
    }
    for (uint32_t i = 0; typed && i < line->count; i++) {
        TypedMove *one = &typed[i];
        const char *next = i + 1 < line->count ? one[1].move.from : text.end;
        one->move.to = end_of_move(record, &line->moves[i], one->move.from, next);
        take_quotes(&one->move, limit);
        find_lead(one, line->moves[i].row > 0, limit);
        if (i > 0)
            one[-1].trail.to = one->lead.from;
        limit = skip_on(one->move.to, next, "!?");
        one->marks = (Stretch){one->move.to, limit};
        one->trail = (Stretch){limit, limit};
    }
    if (typed)
        find_rows(typed, line);
    return typed;
}
