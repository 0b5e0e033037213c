#include "coach/remarks.h"

#include <stdlib.h>

#define OPENING "[engine"

static const char spaces[] = " \n";

/* The coach's words in a comment, and the mark that goes with them. */
typedef struct Span {
    size_t length; /* 0 if none are there */
    char mark[3];
} Span;

/* The length of the text's start that fits a pattern, or 0. In that, # is a number, and a space
 * may have become a line break. */
static size_t match(const char *text, const char *pattern) {
    size_t at = 0;
    for (; *pattern; pattern++) {
        size_t length = *pattern == '#'   ? strspn(text + at, "+-0123456789")
                        : *pattern == ' ' ? strspn(text + at, spaces)
                                          : text[at] == *pattern;
        if (length == 0)
            return 0;
        at += length;
    }
    return at;
}

static Span brackets_at(const char *text) {
    Span span = {0};
    size_t at = match(text, OPENING);
    if (at == 0)
        return span;
    at += strspn(text + at, spaces);
    for (size_t i = 0; i < sizeof span.mark - 1 && (text[at] == '?' || text[at] == '!'); i++)
        span.mark[i] = text[at++];
    size_t end = at + strcspn(text + at, "[]");
    span.length = text[at] == ':' && text[end] == ']' ? end + 1 : 0;
    return span;
}

/* Records from release 1.1 have bare sentences. With the first, the mark was its own. */
static Span sentence_at(const char *text, const char *marks) {
    static const char *const heads[] = {"Loses #: # instead of # (", "It loses #: # instead of # (",
                                        "Value # ("};
    Span span = {0};
    for (size_t i = 0; i < COUNT_OF(heads) && !span.length; i++) {
        size_t head = match(text, heads[i]);
        size_t tail = head ? match(text + head, "exact).") + match(text + head, "depth=#).") : 0;
        span.length = tail ? head + tail : 0;
        if (tail && i == 0)
            memcpy(span.mark, "??", strcmp(marks, "??") == 0 ? 2 : 1);
    }
    return span;
}

/* Takes the coach's words and mark from a note, and says whether it had any. */
static bool clean_note(Record *record, Note *note, Buffer *kept) {
    const char *marks = record_text(record, note->marks);
    bool found = false;
    buffer_clear(kept);
    for (const char *at = record_text(record, note->comment); *at;) {
        Span span = *at == '[' ? brackets_at(at) : sentence_at(at, marks);
        if (span.length == 0) {
            buffer_char(kept, *at++);
            continue;
        }
        at += span.length;
        if (kept->length == 0)
            at += strspn(at, spaces);
        else
            kept->length -= strchr(spaces, kept->data[kept->length - 1]) != NULL;
        note->marks = strcmp(marks, span.mark) == 0 ? 0 : note->marks;
        found = true;
    }
    if (found && !kept->failed)
        note->comment = record_add_text(record, kept->data, kept->length);
    return found;
}

static bool is_blank_note(Note note) {
    return !note.comment && !note.marks && !note.first_variation;
}

/* Cleans a line's notes, and says whether it is then left as the coach's variations are. */
static bool clean_line(Record *record, const Line *line, Buffer *scratch) {
    bool is_signed = false;
    bool is_bare = true;
    for (const Ply *move = line->moves; move < line->moves + line->count; move++) {
        Note *note = move->note ? &record->notes[move->note - 1] : NULL;
        is_bare &= !is_signed;
        is_signed = note && clean_note(record, note, scratch);
        is_bare &= !note || is_blank_note(*note);
    }
    return is_signed && is_bare;
}

/* `numbers` has each variation's new number, or 0 for one that goes. */
static void renumber(Record *record, const uint32_t *numbers) {
    for (Note *note = record->notes; note < record->notes + record->note_count; note++) {
        uint32_t *link = &note->first_variation;
        note->last_variation = 0;
        for (uint32_t line = *link, next; line; line = next) {
            next = record_line(record, line)->next;
            if (numbers[line]) {
                *link = note->last_variation = numbers[line];
                link = &record_line(record, line)->next;
            }
        }
        *link = 0;
    }
    uint32_t count = record->variation_count;
    for (uint32_t line = 1; line <= count; line++) {
        Line variation = *record_line(record, line);
        if (numbers[line]) {
            *record_line(record, numbers[line]) = variation;
        } else {
            record->move_total -= variation.count;
            record->variation_count--;
            free(variation.moves);
        }
    }
}

void remarks_remove(Record *record) {
    Buffer scratch = {0};
    uint32_t *numbers = calloc(record->variation_count + 1, sizeof *numbers);
    clean_line(record, &record->main, &scratch);
    for (uint32_t line = 1, kept = 0; numbers && line <= record->variation_count; line++)
        numbers[line] = clean_line(record, record_line(record, line), &scratch) ? 0 : ++kept;
    if (numbers && record->variation_count)
        renumber(record, numbers);
    if (!numbers || scratch.failed)
        fault_no_memory(&record->fault, record->place);
    free(numbers);
    buffer_free(&scratch);
}

static TextRef add_text(Record *record, Buffer *text) {
    if (text->failed)
        fault_no_memory(&record->fault, record->place);
    return text->failed ? 0 : record_add_text(record, text->data, text->length);
}

void remarks_add(Record *record, Ply *move, const char *mark, Buffer *words) {
    Note *note = move && (words->length || words->failed) ? record_annotate(record, move) : NULL;
    Buffer text = {.failed = words->failed};
    if (!note)
        return;
    mark = mark && !note->marks ? mark : "";
    buffer_printf(&text, "%s%s" OPENING "%s%s: ", record_text(record, note->comment),
                  note->comment ? " " : "", *mark ? " " : "", mark);
    /* A player's name may have brackets. */
    for (const char *at = buffer_string(words); *at; at++)
        buffer_add(&text, *at == '[' ? "(" : *at == ']' ? ")" : at, 1);
    buffer_char(&text, ']');
    note->comment = add_text(record, &text);
    if (*mark)
        note->marks = record_add_text(record, mark, strlen(mark));
    buffer_free(&text);
}

Ply *remarks_add_moves(Record *record, uint32_t line, Game game, const Sequel *sequel, int count) {
    Dialect dialect = record_dialect(record, game.position.geometry);
    Ply *last = NULL;
    for (int i = 0; i < count && i < sequel->length && !record->fault.code; i++) {
        Event event;
        game_play(&game, sequel->moves[i], &event);
        last = record_add_ply(record, line, ply_of_event(dialect, &event, record->place));
    }
    return last;
}

void remarks_set_tag(Record *record, const char *name, Buffer *text) {
    if (!record_set_tag(record, name, add_text(record, text)))
        fault_no_memory(&record->fault, record->place);
}
