/* A record keeps its format if that can hold it, and the text round it stays if that still reads as
 * it did. No format is trusted for this: each way is tried, and its result read back. */
#include "web/jobs/rewrite.h"

#include <stdlib.h>

#include "base/text.h"

/* Adds all that a record says, or its fault, for comparing. */
static void add_gist(Buffer *gist, const MancalaRecord *record) {
    const MancalaFault *fault = mancala_record_fault(record);
    char *json = fault ? NULL : allocated(mancala_record_write(record, "json"));
    buffer_text(gist, fault ? mancala_fault_code(fault) : json);
    free(json);
}

/* Of record `number`, or `instead` if that is not NULL; of its neighbours; and of their count. */
static Buffer gist_of(Text text, size_t number, const MancalaRecord *instead) {
    MancalaReader *reader = read_text(text);
    Buffer gist = {0};
    size_t count = 0;
    for (const MancalaRecord *record; (record = next_record(reader)); count++) {
        if (count + 1 >= number && count <= number + 1)
            add_gist(&gist, count == number && instead ? instead : record);
        else
            buffer_char(&gist, mancala_record_fault(record) ? '-' : '+');
    }
    mancala_reader_free(reader);
    return gist;
}

typedef struct Rewriting {
    const MancalaRecord *record;
    size_t number;
    Text before, after; /* the text that stays */
    Buffer wanted;      /* the gist that the result must have */
} Rewriting;

/* Answers with the text if it reads as it should, and frees it. */
static bool put_if_right(Rewriting *rewriting, Buffer *text) {
    Buffer gist = gist_of(text_of(text), rewriting->number, NULL);
    bool right = strcmp(text_of(&gist).bytes, text_of(&rewriting->wanted).bytes) == 0;
    if (right)
        write_file(NULL, text->data, text->length);
    buffer_free(&gist);
    buffer_free(text);
    return right;
}

static bool try_between(Rewriting *rewriting, const char *written, const char *gap) {
    Buffer text = {0};
    size_t length = strlen(written);
    while (length > 0 && written[length - 1] == '\n')
        length--;
    buffer_add(&text, rewriting->before.bytes, rewriting->before.length);
    buffer_text(&text, rewriting->before.length > 0 ? gap : "");
    buffer_add(&text, written, length);
    buffer_text(&text, rewriting->after.length > 0 ? gap : "\n");
    buffer_add(&text, rewriting->after.bytes, rewriting->after.length);
    return put_if_right(rewriting, &text);
}

/* With a reader of their own, the first of these records gets what it needs to stand alone: the
 * rows after one that has left its table get their header again. */
static bool pass_records(MancalaWriter *writer, size_t from, size_t to) {
    MancalaReader *reader = read_text(given_text("text"));
    bool written = true;
    for (size_t number = 0; written && number < to && next_record(reader); number++)
        written = number < from || mancala_writer_pass(writer, reader, why);
    mancala_reader_free(reader);
    return written;
}

static bool try_passing(Rewriting *rewriting, const char *written) {
    Buffer text = {0};
    MancalaWriter *writer = given_writer(write_buffer, &text);
    bool passed = pass_records(writer, 0, rewriting->number);
    buffer_printf(&text, "%s%s\n", text.length > 0 ? "\n" : "", written);
    passed = passed && pass_records(writer, rewriting->number + 1, SIZE_MAX);
    mancala_writer_free(writer);
    if (!passed)
        buffer_clear(&text);
    return put_if_right(rewriting, &text);
}

static bool try_format(Rewriting *rewriting, const char *format) {
    if (!format || mancala_format_traits(format) & MANCALA_DRAWS)
        return false;
    char *file = mancala_record_write(rewriting->record, format);
    if (!file)
        return false;
    const char *written = file + (strncmp(file, "\uFEFF", 3) == 0 ? 3 : 0);
    /* A row is written with a header, which its table may have already. */
    bool done =
        (strcmp(format, "csv") == 0 && try_between(rewriting, strchr(written, '\n') + 1, "")) ||
        try_between(rewriting, written, "") || try_between(rewriting, written, "\n\n") ||
        (given("text") && try_passing(rewriting, written));
    free(file);
    return done;
}

/* The format with tags and comments that spells moves as this game's players do, or NULL. */
static const char *players_format(const MancalaRecord *record) {
    static const struct {
        const char *spelling, *format;
    } habits[] = {{"letters", "ogn"}, {"pgn", "pgn"}, {"bao", "bao"}};
    MancalaGame *game = allocated(mancala_game_from_record(record, 0));
    MancalaMove move = 0;
    const char *format = NULL;
    mancala_game_list_moves(game, &move, 1);
    char *usual = mancala_game_write_move(game, move, NULL, NULL);
    for (size_t i = 0; usual && i < COUNT_OF(habits); i++) {
        char *spelt = mancala_game_write_move(game, move, habits[i].spelling, NULL);
        format = spelt && strcmp(spelt, usual) == 0 ? habits[i].format : format;
        free(spelt);
    }
    free(usual);
    mancala_game_free(game);
    return format;
}

static void rewrite(Rewriting *rewriting, const char *own_format) {
    /* YAML has no end of its own, so what follows may run into it. */
    const char *formats[] = {own_format, players_format(rewriting->record), "yaml", "json"};
    for (size_t i = 0; !try_format(rewriting, formats[i]);)
        if (++i == COUNT_OF(formats))
            refuse("this game cannot be changed where it stands without harm to the text round it");
    buffer_free(&rewriting->wanted);
}

static const char *find_place(Text text, size_t line, size_t column) {
    const char *at = text.bytes;
    const char *end = at + text.length;
    for (const char *newline; line > 1 && at < end; line--)
        at = (newline = memchr(at, '\n', (size_t)(end - at))) ? newline + 1 : end;
    for (; column > 1 && at < end && *at != '\n'; column--)
        utf8_next(&at, end);
    return at;
}

void put_rewritten(const MancalaReader *reader, const MancalaRecord *record) {
    Text text = given_text("text");
    MancalaSpan span = mancala_reader_span(reader);
    const char *start = find_place(text, span.line, span.column);
    const char *end = find_place(text, span.end_line, span.end_column);
    while (end > start && end[-1] == '\n')
        end--;
    size_t number = given_number("record");
    Rewriting rewriting = {record,
                           number,
                           {text.bytes, (size_t)(start - text.bytes)},
                           {end, text.length - (size_t)(end - text.bytes)},
                           gist_of(text, number, record)};
    rewrite(&rewriting, mancala_reader_format(reader));
}

void put_written(const MancalaRecord *record) {
    Rewriting rewriting = {.record = record};
    add_gist(&rewriting.wanted, record);
    rewrite(&rewriting, NULL);
}
