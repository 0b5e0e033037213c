#include "support/roundtrip.h"

#include <stdio.h>
#include <stdlib.h>

#include "stream/reader.h"
#include "stream/writer.h"

typedef struct Pair {
    const Record *a;
    const Record *b;
    const Verdict *verdicts[2];
    bool exact; /* text is kept as it is, not reflowed and stripped of controls */
    bool annotations;
} Pair;

static void add_words(Buffer *out, const char *text) {
    for (size_t length; (length = text_next_word(&text)) > 0; text += length) {
        for (const char *at = text; at < text + length;) {
            uint32_t character = utf8_next(&at, text + length);
            if (!is_special_space(character))
                utf8_add(out, is_control(character) ? REPLACEMENT_CHARACTER : character);
        }
    }
}

static bool same_text(const Pair *pair, const char *a, const char *b) {
    if (pair->exact)
        return strcmp(a, b) == 0;
    Buffer words[2] = {{0}, {0}};
    add_words(&words[0], a);
    add_words(&words[1], b);
    bool same = strcmp(buffer_string(&words[0]), buffer_string(&words[1])) == 0;
    buffer_free(&words[0]);
    buffer_free(&words[1]);
    return same;
}

static bool same_ref(const Pair *pair, TextRef a, TextRef b) {
    return same_text(pair, record_text(pair->a, a), record_text(pair->b, b));
}

static bool same_line(const Pair *pair, uint32_t a_line, uint32_t b_line) {
    const Line *a = record_view(pair->a, a_line);
    const Line *b = record_view(pair->b, b_line);
    if (a->count != b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++) {
        if (!move_equal(verdict_line(pair->verdicts[0], a_line)[i],
                        verdict_line(pair->verdicts[1], b_line)[i]))
            return false;
        if (!pair->annotations)
            continue;
        Note one = record_note(pair->a, &a->moves[i]);
        Note other = record_note(pair->b, &b->moves[i]);
        if (!same_ref(pair, one.comment, other.comment) || !same_ref(pair, one.marks, other.marks))
            return false;
        uint32_t x = one.first_variation;
        uint32_t y = other.first_variation;
        for (; x && y; x = record_view(pair->a, x)->next, y = record_view(pair->b, y)->next)
            if (!same_line(pair, x, y))
                return false;
        if (x || y)
            return false;
    }
    return true;
}

/* A tag such as Black is written as the player, and so an empty seat in it becomes a bye. */
static bool becomes_bye(const Pair *pair) {
    static const char *const seats[] = {"White", "Black", "South", "North"};
    for (size_t i = 0; i < COUNT_OF(seats); i++)
        if (record_tag(pair->a, seats[i]))
            return !pair->exact && pair->a->main.count == 0 && record_tag(pair->b, "unplayed");
    return false;
}

/* pgn and ogn may respell a tag's name, and take "?" for unknown, so only values are compared. */
static bool same_tags(const Pair *pair) {
    const KeySet *a = &pair->a->tag_names;
    const KeySet *b = &pair->b->tag_names;
    if (pair->exact ? a->count != b->count : a->count < b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++) {
        const char *value = record_text(pair->a, pair->a->tag_values[i]);
        bool found = !pair->exact && strcmp(value, "?") == 0;
        for (uint32_t j = 0; j < b->count && !found; j++)
            found = same_ref(pair, pair->a->tag_values[i], pair->b->tag_values[j]) &&
                    (!pair->exact || (i == j && strcmp(keyset_key(a, i), keyset_key(b, j)) == 0));
        if (!found)
            return false;
    }
    return true;
}

/* Only the keyed formats keep the score of a game that the rules ended, as the moves give it back;
 * and only they can tell a score of 1-0 from the result. */
static bool same_score(const Verdict *one, const Verdict *other, bool keyed) {
    const Result *a = &one->record->result;
    const Result *b = &other->record->result;
    if (!keyed && (one->ending || (a->scored && a->score[BOTTOM] + a->score[TOP] == 1)))
        return true;
    return a->scored == b->scored &&
           (!a->scored || memcmp(a->score, b->score, sizeof a->score) == 0);
}

static const char *compare(const Verdict *one, const Verdict *other, const Format *format) {
    const Record *a = one->record;
    const Record *b = other->record;
    bool keyed = format == &format_yaml || format == &format_json;
    Pair pair = {a, b, {one, other}, keyed, format->keeps_notes};
    Position final = one->final;
    if (format == &format_kgp && final.turn == TOP)
        final = position_turned(&final);
    /* A match may end on a board that was just refilled, and as a start that is one round more. */
    if (one->rules.value[KEY_ROUNDS] && one->ending && !format->write_record)
        final.turn = other->final.turn;
    /* And the sweep may give a side that could not reseed its row the means to. */
    if (one->rules.value[KEY_MANDARIN] && one->ending && one->ending != ENDED_BY_SQUARES &&
        !format->write_record)
        final = other->final;
    if (!rules_equal(&one->rules, &other->rules))
        return "the rules";
    if (!position_equal(&final, &other->final))
        return "the final position";
    if (format != &format_fen && format != &format_kgp && one->outcome != other->outcome)
        return "the outcome";
    if (!format->write_record)
        return NULL;
    if (!position_equal(&one->start, &other->start))
        return "the start";
    if (!same_line(&pair, MAIN_LINE, MAIN_LINE))
        return "the moves";
    if ((keyed || format == &format_moves) && a->final.present != b->final.present)
        return "the claim of a final position";
    if (pair.annotations && !same_score(one, other, keyed))
        return "the score";
    if (pair.annotations && !same_tags(&pair) && !becomes_bye(&pair))
        return "the tags";
    if (pair.annotations && !(same_ref(&pair, a->comment, b->comment) &&
                              same_ref(&pair, a->end_comment, b->end_comment)))
        return "the comments";
    return NULL;
}

/* Whether the format has the right to refuse the game. */
static bool is_too_rich(const Verdict *verdict, const Format *format) {
    bool holds_all = format == &format_moves || format == &format_position ||
                     format == &format_yaml || format == &format_json || format->is_drawing;
    if (format == &format_bao)
        return verdict->rules.set != &rule_sets[BAO] || !rules_are_plain(&verdict->rules, BAO) ||
               verdict->start.geometry.pits != BAO_PITS;
    bool one_digit = format == &format_pgn || format == &format_digits;
    const Position *start = &verdict->start;
    bool other_board =
        start->geometry.shape != TWO_ROWS ||
        (position_any_markings(start) | position_any_markings(&verdict->final)) & ~(1U << TUZDYK);
    bool ends_in_stores =
        verdict->rules.value[KEY_STORES] || verdict->rules.value[KEY_REACH] == REACH_EDGE;
    return !holds_all &&
           ((format == &format_playstrategy && ends_in_stores) || !verdict->all_plain ||
            other_board || (one_digit && verdict->start.geometry.pits > MAX_DIGIT_PITS));
}

const char *round_trip(const Verdict *verdict, const Format *format, Buffer *text) {
    Numbering numbering = format_numbering(verdict->length % 2 ? "numbers" : "numbers:0,0");
    Writer writer = {.format = format, .writing.numbering = numbering};
    bool written = writer_record(&writer, verdict);
    buffer_clear(text);
    buffer_add(text, writer.writing.out.data, writer.writing.out.length);
    writer_free(&writer);
    if (!written)
        return writer.writing.fault.code == FAULT_UNWRITABLE && is_too_rich(verdict, format)
                   ? NULL
                   : "nothing was written";

    Memory memory = {text->data, text->length};
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return "out of memory";
    reader->options = (ReadOptions){
        .format = format == &format_digits || format == &format_numbers ? format : NULL,
        .turn = NO_SIDE,
        .numbering = numbering};
    reader_open(reader, supply_from_memory(&memory));
    const Verdict *back = reader_next(reader);
    static _Thread_local char message[sizeof back->fault.message + 32];
    if (back && back->fault.code)
        (void)snprintf(message, sizeof message, "%u:%u: %s", back->fault.place.line,
                       back->fault.place.column, back->fault.message);
    const char *difference = !back              ? "nothing was read"
                             : back->fault.code ? message
                                                : compare(verdict, back, format);
    if (!difference && reader_next(reader))
        difference = "a second record was read";
    reader_free(reader);
    free(reader);
    return difference;
}
