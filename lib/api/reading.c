/* The public functions for reading. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/api.h"
#include "catalog/rules_text.h"

MancalaReader *mancala_reader_new(void) {
    MancalaReader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    reader->reader.options.turn = NO_SIDE;
    reader->reader.finished = true;
    reader->reader.reading.note = listener_hear;
    reader->reader.reading.note_context = &reader->listener;
    return reader;
}

void mancala_reader_free(MancalaReader *reader) {
    if (!reader)
        return;
    reader_free(&reader->reader);
    buffer_free(&reader->answer);
    free(reader->encoding);
    free(reader);
}

static ssize_t read_given(void *context, char *bytes, size_t size) {
    const MancalaReader *reader = context;
    return reader->read(reader->context, bytes, size);
}

static void open_given(MancalaReader *reader) {
    reader_open(&reader->reader, (Supply){.read = read_given, .context = reader});
}

void mancala_reader_open(MancalaReader *reader, MancalaRead *read, void *context) {
    reader->begun = reader->has_record = false;
    reader->read = read;
    reader->context = context;
    open_given(reader);
}

static bool set_encoding(MancalaReader *reader, const char *name, MancalaFault *why) {
    if (!name || !encoding_is_known(name))
        return api_refuse(why, UNKNOWN_ENCODING, quote_string(name ? name : "").text);
    char *copy = strdup(name);
    if (!copy)
        return api_no_memory(why);
    free(reader->encoding);
    reader->reader.options.encoding = reader->encoding = copy;
    return true;
}

static bool set_columns(ReadOptions *options, const char *text, MancalaFault *why) {
    ColumnMap columns;
    Fault fault = {0};
    if (!column_map_parse(&columns, text ? text : "", &fault))
        return api_refuse(why, "%s", fault.message);
    options->columns = columns;
    return true;
}

static bool set_moves_as(ReadOptions *options, const char *name, MancalaFault *why) {
    static const char spellings[] = "moves|letters|digits|numbers|pgn|ogn|playstrategy|bao";
    const Format *format = name ? format_named(name) : NULL;
    if (api_choice(format ? format->name : name, spellings, why) < 0)
        return false;
    options->moves_as = format;
    if (format && format->takes_numbering)
        options->numbering = format_numbering(name);
    return true;
}

static bool set_option(MancalaReader *reader, const char *option, const char *value,
                       MancalaFault *why) {
    enum { FROM, RULES, TURN, ENCODING, FINISHED, COLUMNS, MOVES_AS };
    ReadOptions *options = &reader->reader.options;
    const Format *format;
    Rules rules;
    int side;
    switch (api_choice(option, "from|rules|turn|encoding|finished|columns|moves-as", why)) {
    case FROM:
        if (!(format = api_format(value, MANCALA_READS, why)))
            return false;
        options->format = format;
        if (format->takes_numbering)
            options->numbering = format_numbering(value);
        (void)snprintf(reader->format_name.text, sizeof reader->format_name.text, "%s%s",
                       format->name, value + strcspn(value, ":"));
        return true;
    case RULES:
        if (!api_rules(value, &rules, why))
            return false;
        options->rules = rules;
        return true;
    case TURN:
        if ((side = api_choice(value, "bottom|top", why)) >= 0)
            options->turn = (Side)side;
        return side >= 0;
    case ENCODING:
        return set_encoding(reader, value, why);
    case FINISHED:
        return reader->needs_ending = true;
    case COLUMNS:
        return set_columns(options, value, why);
    case MOVES_AS:
        return set_moves_as(options, value, why);
    default:
        return false;
    }
}

bool mancala_reader_set(MancalaReader *reader, const char *option, const char *value,
                        MancalaFault *why) {
    if (!set_option(reader, option, value, why))
        return false;
    /* An input takes its options as it is opened, and opening reads nothing. */
    if (reader->read && !reader->begun)
        open_given(reader);
    return true;
}

static MancalaReader *reader_with(const char *format, const char *rules) {
    MancalaReader *reader = mancala_reader_new();
    if (!reader || ((!format || mancala_reader_set(reader, "from", format, NULL)) &&
                    (!rules || mancala_reader_set(reader, "rules", rules, NULL))))
        return reader;
    mancala_reader_free(reader);
    errno = EINVAL;
    return NULL;
}

static ptrdiff_t read_fd(void *context, char *bytes, size_t size) {
    return read(*(const int *)context, bytes, size);
}

MancalaReader *mancala_reader_from_fd(int fd, const char *format, const char *rules) {
    MancalaReader *reader = reader_with(format, rules);
    if (reader) {
        reader->fd = fd;
        mancala_reader_open(reader, read_fd, &reader->fd);
    }
    return reader;
}

static ptrdiff_t read_memory(void *context, char *bytes, size_t size) {
    return supply_from_memory(context).read(context, bytes, size);
}

MancalaReader *mancala_reader_from_memory(const char *bytes, size_t length, const char *format,
                                          const char *rules) {
    MancalaReader *reader = reader_with(format, rules);
    if (reader) {
        reader->memory = (Memory){bytes, length};
        mancala_reader_open(reader, read_memory, &reader->memory);
    }
    return reader;
}

void mancala_reader_on_note(MancalaReader *reader, MancalaNote *note, void *context) {
    reader->listener = (Listener){note, context};
}

static void require_ending(const MancalaReader *reader, Verdict *verdict) {
    const Record *record = verdict->record;
    if (reader->needs_ending && verdict->fault.code == FAULT_NONE && !verdict->ending)
        fault_set(&verdict->fault, FAULT_UNFINISHED,
                  verdict->length ? record->main.moves[verdict->length - 1].place : record->place,
                  "the game is not finished: %s is to move", side_name(verdict->final.turn));
}

const MancalaRecord *mancala_reader_next(MancalaReader *reader) {
    Verdict *verdict = reader_next(&reader->reader);
    reader->begun = true;
    reader->has_record = verdict != NULL;
    if (verdict)
        require_ending(reader, verdict);
    return verdict;
}

int mancala_reader_error(const MancalaReader *reader) {
    return reader->reader.segmenter.source.error;
}

const char *mancala_reader_format(const MancalaReader *reader) {
    const Reading *reading = &reader->reader.reading;
    if (!reader->has_record || !reading->format ||
        reading->record.fault.code == FAULT_UNKNOWN_FORMAT)
        return NULL;
    return reading->format == reader->reader.options.format ? reader->format_name.text
                                                            : reading->format->name;
}

static const char *answer(MancalaReader *reader) {
    const char *text = buffer_string(&reader->answer);
    bool failed = reader->answer.failed || reader->reader.referee.failed;
    reader->reader.referee.failed = false;
    return !failed || api_no_memory(NULL) ? text : NULL;
}

const char *mancala_reader_hint(MancalaReader *reader) {
    Rules rules;
    buffer_clear(&reader->answer);
    if (reader->has_record && reader_hint(&reader->reader, &rules))
        buffer_text(&reader->answer, rules_text(&rules).text);
    return answer(reader);
}

const char *mancala_reader_which_rules(MancalaReader *reader) {
    Referee *referee = &reader->reader.referee;
    Verdict *verdict = &reader->reader.verdict;
    buffer_clear(&reader->answer);
    if (reader->has_record) {
        hint_which_rules(referee, verdict, reader->needs_ending, &reader->answer);
        require_ending(reader, verdict);
    }
    return answer(reader);
}

MancalaSpan mancala_reader_span(const MancalaReader *reader) {
    const Original *original = &reader->reader.reading.original;
    Scan text = original->text.at ? original->text : reader->reader.reading.slice.text;
    if (!reader->has_record)
        return (MancalaSpan){0};
    while (text.end > text.at && is_space(text.end[-1]))
        text.end--;
    Place from = original->heading.at ? original->heading.place : text.place;
    Place to = scan_place_of(text, text.end);
    return (MancalaSpan){from.line, from.column, to.line, to.column};
}

MancalaSpan mancala_reader_fault_span(const MancalaReader *reader) {
    const Fault *fault = &reader->reader.verdict.fault;
    const Reading *reading = &reader->reader.reading;
    Scan text = reading->original.text.at ? reading->original.text : reading->slice.text;
    Place at = fault->place;
    if (!reader->has_record || !fault->code)
        return (MancalaSpan){0};
    const char *word = scan_find(text, at);
    const char *end = word;
    while (!place_is_before(at, text.place) && end < text.end && !is_space(*end) &&
           !is_one_of(*end, ",;|\"]}"))
        end++;
    /* In a run, each letter or digit is a move. */
    Notation notation = reading->record.notation;
    bool in_run = fault->ply > 0 && (notation == NOTATION_LETTERS || notation == NOTATION_DIGITS);
    end -= end - word > 1 && end[-1] == '.';
    size_t width = in_run || end == word ? 1 : utf8_count(word, (size_t)(end - word));
    return (MancalaSpan){at.line, at.column, at.line, at.column + width};
}
