/* The public functions for reading and writing records. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/outcome.h"
#include "catalog/rules_text.h"
#include "stream/reader.h"
#include "stream/writer.h"

struct MancalaReader {
    int fd;
    Memory memory;
    Reader reader;
};

const char *mancala_version(void) {
    return MANCALA_VERSION;
}

static MancalaReader *new_reader(const char *format, const char *rules) {
    ReadOptions options = {.format = format ? format_named(format) : NULL, .turn = NO_SIDE};
    Fault fault = {0};
    if ((format && (!options.format || !options.format->read)) ||
        (rules && !rules_parse(rules, (Place){0}, &options.rules, &fault))) {
        errno = EINVAL;
        return NULL;
    }
    MancalaReader *reader = calloc(1, sizeof *reader);
    if (reader)
        reader->reader.options = options;
    return reader;
}

static ssize_t read_fd(void *context, char *bytes, size_t size) {
    return read(*(const int *)context, bytes, size);
}

MancalaReader *mancala_reader_from_fd(int fd, const char *format, const char *rules) {
    MancalaReader *reader = new_reader(format, rules);
    if (reader) {
        reader->fd = fd;
        reader_open(&reader->reader, (Supply){.read = read_fd, .context = &reader->fd});
    }
    return reader;
}

MancalaReader *mancala_reader_from_memory(const char *bytes, size_t length, const char *format,
                                          const char *rules) {
    MancalaReader *reader = new_reader(format, rules);
    if (reader) {
        reader->memory = (Memory){bytes, length};
        reader_open(&reader->reader, supply_from_memory(&reader->memory));
    }
    return reader;
}

const MancalaRecord *mancala_reader_next(MancalaReader *reader) {
    return reader_next(&reader->reader);
}

int mancala_reader_error(const MancalaReader *reader) {
    return reader->reader.reading.source.error;
}

void mancala_reader_free(MancalaReader *reader) {
    if (reader)
        reader_free(&reader->reader);
    free(reader);
}

const MancalaFault *mancala_record_fault(const MancalaRecord *record) {
    return record->fault.code ? &record->fault : NULL;
}

const char *mancala_record_tag(const MancalaRecord *record, const char *name) {
    return record_tag(record->record, name);
}

size_t mancala_record_length(const MancalaRecord *record) {
    return record->fault.code ? 0 : record->length;
}

int mancala_record_move(const MancalaRecord *record, size_t ply, MancalaSide *side) {
    if (ply == 0 || ply > mancala_record_length(record))
        return 0;
    Move move = verdict_line(record, MAIN_LINE)[ply - 1];
    if (side)
        *side = move_side(move) == TOP ? MANCALA_TOP : MANCALA_BOTTOM;
    return record->start.pits - move_pit(move).index;
}

MancalaOutcome mancala_record_outcome(const MancalaRecord *record) {
    return record->fault.code ? MANCALA_UNFINISHED : public_outcome(record->outcome);
}

char *mancala_record_write(const MancalaRecord *record, const char *format) {
    Writer writer = {.format = format ? format_named(format) : NULL};
    if (record->fault.code || !writer.format || !format_writes(writer.format)) {
        errno = EINVAL;
        return NULL;
    }
    Buffer text = {0};
    Buffer after = {0};
    bool written = writer_record(&writer, record);
    if (writer.format->frame)
        writer.format->frame(&writer.writing, &text, &after);
    buffer_text(&text, buffer_string(&writer.writing.out));
    buffer_text(&text, buffer_string(&after));
    buffer_string(&text);
    bool no_memory = text.failed || after.failed || writer.writing.fault.code == FAULT_NO_MEMORY;
    buffer_free(&after);
    writer_free(&writer);
    if (written && !no_memory)
        return text.data;
    buffer_free(&text);
    errno = no_memory ? ENOMEM : ERANGE;
    return NULL;
}

const char *mancala_fault_code(const MancalaFault *fault) {
    return fault_code_name(fault->code);
}

const char *mancala_fault_message(const MancalaFault *fault) {
    return fault->message;
}

size_t mancala_fault_line(const MancalaFault *fault) {
    return fault->place.line;
}

size_t mancala_fault_column(const MancalaFault *fault) {
    return fault->place.column;
}

size_t mancala_fault_ply(const MancalaFault *fault) {
    return fault->ply;
}
