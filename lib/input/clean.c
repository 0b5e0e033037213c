#include "input/clean.h"

#include <stdlib.h>

#include "input/bytes.h"
#include "input/lookalike.h"

/* No decision rests on more than this many bytes, nor on another line. */
enum { LOOK_AHEAD = 256, FENCE = 3 };

/* The part of a text that is still to be cleaned, and where the clean text goes. */
typedef struct Pass {
    Cleaner *cleaner;
    const char *at;
    const char *end;
    char *out;
} Pass;

static void copy(Pass *pass, size_t length) {
    if (pass->out != pass->at)
        memmove(pass->out, pass->at, length);
    pass->at += length;
    pass->out += length;
    pass->cleaner->offset += length;
}

/* Puts `with` for the next character. A look-alike has a `since` that is still to come. */
static void replace(Pass *pass, char with, uint64_t since) {
    Cleaner *cleaner = pass->cleaner;
    uint64_t age = cleaner->offset + 1 - since;
    Change change = {cleaner->offset++, utf8_next(&pass->at, pass->end),
                     age < UINT32_MAX ? (uint32_t)age : UINT32_MAX};
    Change *changes =
        array_room(cleaner->changes, cleaner->count, &cleaner->capacity, sizeof *changes);
    if (changes) {
        cleaner->changes = changes;
        changes[cleaner->count++] = change;
    }
    cleaner->failed |= !changes;
    *pass->out++ = with;
}

static void leave_margin(Cleaner *cleaner) {
    if (!cleaner->past_margin)
        cleaner->last_depth = cleaner->depth;
    cleaner->past_margin = true;
}

static const char *after_blanks(const char *at, const char *end) {
    while (at < end && is_blank(*at))
        at++;
    return at;
}

/* Passes text that needs no change. Of its lines, only the first and the last matter. */
static void pass_plain(Pass *pass, size_t length) {
    Cleaner *cleaner = pass->cleaner;
    const char *end = pass->at + length;
    const char *newline = memchr(pass->at, '\n', length);
    const char *line = pass->at;
    if (newline) {
        if (after_blanks(line, newline) < newline)
            leave_margin(cleaner);
        for (line = end; line[-1] != '\n';)
            line--;
        while (newline < line && is_space(*newline))
            newline++;
        if (newline < line)
            cleaner->last_depth = 0;
        cleaner->line_start = cleaner->offset + (uint64_t)(line - pass->at);
        cleaner->past_margin = cleaner->had_ticks = false;
        cleaner->depth = 0;
    }
    if (after_blanks(line, end) < end)
        leave_margin(cleaner);
    copy(pass, length);
}

static void pass_quote_mark(Pass *pass) {
    Cleaner *cleaner = pass->cleaner;
    unsigned level = cleaner->depth < QUOTE_LEVELS ? cleaner->depth++ : QUOTE_LEVELS - 1;
    if (level >= cleaner->last_depth) {
        cleaner->quoted_since[level] = cleaner->line_start;
        cleaner->last_depth = level + 1;
    }
    replace(pass, ' ', cleaner->quoted_since[level]);
}

/* Whether a word is a move such as T4, or pit letters: A to F, or of both cases by turns. */
static bool may_be_moves(const char *word, size_t length) {
    size_t pits = 0;
    bool turns = false;
    for (size_t i = 0; i < length; i++) {
        pits += to_lower(word[i]) >= 'a' && to_lower(word[i]) <= 'f';
        turns |= i > 0 && is_upper(word[i]) && !is_upper(word[i - 1]) && to_lower(word[i]) <= 'p';
    }
    bool lone_small = length == 1 && !is_upper(*word);
    return (length > 1 && is_digit(word[1])) || turns || (pits == length && !lone_small);
}

/* The end of the language's name after a fence, with its settings; `at` if it may be a game. */
static const char *after_language(const char *at, const char *end) {
    static const char *const formats[] = {"yaml", "yml", "json", "jsonl", "pgn",
                                          "ogn",  "csv", "text", "txt"};
    const char *word = after_blanks(at, end);
    const char *stop = word;
    while (stop < end && (is_alnum(*stop) || is_one_of(*stop, "+#-_")))
        stop++;
    size_t length = (size_t)(stop - word);
    if (end - word > 1 && word[0] == '{' && word[1] == '.')
        return end;
    if (length == 0 || !is_letter(*word) || may_be_moves(word, length))
        return at;
    const char *next = after_blanks(stop, end);
    if (next == end)
        return stop;
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (next == stop || !text_is(word, length, formats[i]))
            continue;
        while (next < end && is_letter(*next))
            next++;
        return next < end && *next == '=' ? end : stop;
    }
    return at;
}

/* A run of backticks or tildes, in a line that is seen up to `end`. */
static void pass_code_mark(Pass *pass, const char *end) {
    Cleaner *cleaner = pass->cleaner;
    const char *stop = pass->at;
    while (stop < end && *stop == *pass->at)
        stop++;
    size_t run = (size_t)(stop - pass->at);
    if (*pass->at == '~' && run < FENCE) {
        pass_plain(pass, run);
        return;
    }
    bool fence = run >= FENCE;
    bool in_span = cleaner->code_mark > 0 && cleaner->code_since == cleaner->line_start;
    bool in_block = cleaner->code_mark >= FENCE && !cleaner->had_ticks;
    bool closes =
        (in_span || in_block) && run >= cleaner->code_mark && after_blanks(stop, end) == end;
    bool indented = cleaner->offset - cleaner->line_start > 2 * (uint64_t)cleaner->depth;
    uint64_t since = cleaner->offset;
    if (cleaner->past_margin && closes) {
        since = cleaner->code_since;
        cleaner->code_mark = 0;
    } else if (!cleaner->past_margin) {
        since = cleaner->line_start;
        /* An indented fence may be the text of a record that is itself in a fence. */
        if (fence ? !indented : !in_block) {
            cleaner->code_mark = closes ? 0 : run;
            cleaner->code_since = since;
        }
        if (fence)
            stop = after_language(stop, end);
    }
    leave_margin(cleaner);
    cleaner->had_ticks = true;
    while (pass->at < stop)
        replace(pass, ' ', since);
}

static void pass_foreign(Pass *pass, const char *end) {
    bool passes;
    size_t span = lookalike_span(pass->at, (size_t)(end - pass->at), &passes);
    leave_margin(pass->cleaner);
    for (const char *stop = pass->at + span; pass->at < stop;) {
        const char *next = pass->at;
        if (!passes || (unsigned char)*next < 0x80)
            copy(pass, passes ? 1 : span);
        else
            replace(pass, lookalike_of(utf8_next(&next, stop)), pass->cleaner->offset + 1);
    }
}

static Bytes may_change(Bytes bytes) {
    return bytes | (bytes == '>') | (bytes == '`') | (bytes == '~');
}

size_t clean(Cleaner *cleaner, char *text, size_t *length, bool last) {
    Pass pass = {.cleaner = cleaner, .at = text, .end = text + *length};
    pass.out = text;
    for (;;) {
        pass_plain(&pass, bytes_before(pass.at, (size_t)(pass.end - pass.at), may_change));
        size_t left = (size_t)(pass.end - pass.at);
        size_t seen = left < LOOK_AHEAD ? left : LOOK_AHEAD;
        const char *newline = memchr(pass.at, '\n', seen);
        const char *end = newline ? newline : pass.at + seen;
        if (left == 0 || (!newline && seen < LOOK_AHEAD && !last))
            break;
        if (*pass.at == '>' && cleaner->past_margin)
            copy(&pass, 1);
        else if (*pass.at == '>')
            pass_quote_mark(&pass);
        else if ((unsigned char)*pass.at < 0x80)
            pass_code_mark(&pass, end);
        else
            pass_foreign(&pass, end);
    }
    size_t ready = (size_t)(pass.out - text);
    size_t held = (size_t)(pass.end - pass.at);
    memmove(pass.out, pass.at, held);
    *length = ready + held;
    return ready;
}

static uint32_t first_change_from(const Cleaner *cleaner, uint64_t offset) {
    uint32_t low = 0;
    for (uint32_t high = cleaner->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (cleaner->changes[middle].offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void cleaner_undo(const Cleaner *cleaner, uint64_t record, uint64_t offset, const char *text,
                  size_t length, Buffer *out) {
    size_t done = 0;
    for (uint32_t i = first_change_from(cleaner, offset);
         i < cleaner->count && cleaner->changes[i].offset < offset + length; i++) {
        const Change *change = &cleaner->changes[i];
        if (change->offset + 1 - change->age <= record)
            continue;
        size_t at = (size_t)(change->offset - offset);
        buffer_add(out, text + done, at - done);
        utf8_add(out, change->character);
        done = at + 1;
    }
    buffer_add(out, text + done, length - done);
}

void cleaner_forget(Cleaner *cleaner, uint64_t offset) {
    uint32_t first = first_change_from(cleaner, offset);
    cleaner->count -= first;
    if (first > 0)
        memmove(cleaner->changes, cleaner->changes + first, cleaner->count * sizeof(Change));
}

void cleaner_free(Cleaner *cleaner) {
    free(cleaner->changes);
    *cleaner = (Cleaner){0};
}
