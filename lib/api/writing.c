/* The public functions for writing. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/api.h"
#include "stream/spool.h"
#include "stream/writer.h"

struct MancalaWriter {
    Writer writer;
    Showing showing;
    Buffer at; /* the showing's plies */
    bool partial;
    Listener listener;
    Spool spool; /* for a format with a frame */
    MancalaWrite *write;
    void *context;
    int fd;
    int error; /* of a write; nothing is written after one */
};

static void keep_error(MancalaWriter *writer, bool sound) {
    if (!sound)
        writer->error = errno ? errno : EIO;
}

static void send(MancalaWriter *writer, const Buffer *text) {
    if (text->failed && !writer->error)
        writer->error = ENOMEM;
    if (!writer->error && text->length > 0)
        keep_error(writer, writer->write(writer->context, text->data, text->length));
}

static void drain(void *context) {
    MancalaWriter *writer = context;
    Buffer *out = &writer->writer.writing.out;
    if (!writer->writer.format->frame)
        send(writer, out);
    else if (!writer->error)
        keep_error(writer, spool_add(&writer->spool, out->data, out->length));
    out->length = 0;
}

static bool check_output(const MancalaWriter *writer, MancalaFault *why) {
    return !writer->error || api_write_failed(why, writer->error);
}

static bool deliver(MancalaWriter *writer, bool written, MancalaFault *why) {
    const Fault *fault = &writer->writer.writing.fault;
    drain(writer);
    if (!check_output(writer, why))
        return false;
    if (written)
        return true;
    api_fail(why, fault);
    errno = fault->code == FAULT_NO_MEMORY ? ENOMEM : ERANGE;
    return false;
}

MancalaWriter *mancala_writer_new(MancalaWrite *write, void *context) {
    MancalaWriter *writer = calloc(1, sizeof *writer);
    if (!writer)
        return NULL;
    writer->write = write;
    writer->context = context;
    writer->writer.format = &format_yaml;
    writer->writer.drain = drain;
    writer->writer.drain_context = writer;
    writer->writer.writing.note = listener_hear;
    writer->writer.writing.note_context = &writer->listener;
    return writer;
}

void mancala_writer_free(MancalaWriter *writer) {
    if (!writer)
        return;
    int error = errno;
    writer_free(&writer->writer);
    spool_free(&writer->spool);
    buffer_free(&writer->at);
    free(writer);
    errno = error;
}

static bool write_fd(void *context, const char *bytes, size_t length) {
    for (const char *end = bytes + length; bytes < end;) {
        ssize_t written = write(*(const int *)context, bytes, (size_t)(end - bytes));
        if (written < 0 && errno != EINTR)
            return false;
        bytes += written > 0 ? written : 0;
    }
    return true;
}

MancalaWriter *mancala_writer_to_fd(int fd, const char *format) {
    MancalaWriter *writer = mancala_writer_new(write_fd, NULL);
    if (!writer || (format && !mancala_writer_set(writer, "to", format, NULL))) {
        mancala_writer_free(writer);
        return NULL;
    }
    writer->fd = fd;
    writer->context = &writer->fd;
    return writer;
}

void mancala_writer_on_note(MancalaWriter *writer, MancalaNote *note, void *context) {
    writer->listener = (Listener){note, context};
}

static bool set_format(Writer *writer, const char *value, MancalaFault *why) {
    const Format *format = api_format(value, MANCALA_WRITES, why);
    if (!format)
        return false;
    if (format != writer->format && writer->writing.count > 0 &&
        (format->frame || writer->format->frame))
        return api_refuse(why, "%s cannot follow %s in one output", format->name,
                          writer->format->name);
    writer->format = format;
    writer->writing.numbering = format_numbering(value);
    return true;
}

static bool set_strip(Writer *writer, const char *value, MancalaFault *why) {
    static const char *const parts[] = {"comments", "variations", "marks", "tags"};
    Scan scan = scan_string(value ? value : "", (Place){0});
    unsigned strip = 0;
    bool known;
    do {
        known = false;
        for (unsigned i = 0; i < COUNT_OF(parts) && !known; i++)
            strip |= (unsigned)(known = scan_word(&scan, parts[i])) << i;
    } while (known && scan_spaced(&scan, ','));
    if (!known || !scan_done(&scan))
        return api_refuse(why, "it takes a list of comments, variations, marks and tags, not '%s'",
                          scan_quote(&scan).text);
    writer->strip = strip;
    return true;
}

static bool set_at(MancalaWriter *writer, const char *value, MancalaFault *why) {
    Scan scan = scan_string(value ? value : "", (Place){0});
    Buffer plies = {0};
    bool sound;
    do {
        unsigned ply = AT_END;
        sound = scan_word(&scan, "end") || (scan_number(&scan, &ply) && ply <= MAX_MOVES);
        buffer_add(&plies, (const char *)&(uint32_t){ply}, sizeof(uint32_t));
    } while (sound && scan_spaced(&scan, ','));
    bool failed = plies.failed;
    if (failed || !sound || !scan_done(&scan)) {
        buffer_free(&plies);
        return failed
                   ? api_no_memory(why)
                   : api_refuse(
                         why,
                         "it takes a whole number from 0 to %d, or a list such as 10,20,end, not '%s'",
                         MAX_MOVES, quote_string(value ? value : "").text);
    }
    buffer_free(&writer->at);
    writer->at = plies;
    writer->showing.moments = SHOW_AT;
    writer->showing.at = (const uint32_t *)(const void *)plies.data;
    writer->showing.at_count = plies.length / sizeof(uint32_t);
    return true;
}

bool mancala_writer_set(MancalaWriter *writer, const char *option, const char *value,
                        MancalaFault *why) {
    enum { TO, STRIP, NOTATION, FLIP, EACH, AT, EXPLAIN, GUIDE, PARTIAL, COLOR };
    Writer *inner = &writer->writer;
    int choice =
        api_choice(option, "to|strip|notation|flip|each|at|explain|guide|partial|color", why);
    switch (choice) {
    case TO:
        return set_format(inner, value, why);
    case STRIP:
        return set_strip(inner, value, why);
    case NOTATION:
        return api_notation(value, &inner->notation, why) && (inner->has_notation = true);
    case AT:
        return set_at(writer, value, why);
    case EACH:
        writer->showing.moments = SHOW_EACH;
        writer->showing.at_count = 0;
        return true;
    case COLOR:
        choice = api_choice(value, "never|always", why);
        inner->writing.color = choice < 0 ? inner->writing.color : choice;
        return choice >= 0;
    default:
        inner->flipped |= choice == FLIP;
        writer->showing.explain |= choice == EXPLAIN;
        writer->showing.guide |= choice == GUIDE;
        writer->partial |= choice == PARTIAL;
        return choice >= 0;
    }
}

static bool refuse_faulty(const Verdict *verdict, MancalaFault *why) {
    api_fail(why, &verdict->fault);
    errno = EINVAL;
    return false;
}

bool mancala_writer_put(MancalaWriter *writer, const MancalaRecord *record, MancalaFault *why) {
    if (record->fault.code)
        return refuse_faulty(record, why);
    return deliver(writer, writer_record(&writer->writer, record), why);
}

bool mancala_writer_show(MancalaWriter *writer, const MancalaRecord *record, MancalaFault *why) {
    if (record->fault.code && !writer->partial)
        return refuse_faulty(record, why);
    return !record->has_start ||
           deliver(writer, writer_show(&writer->writer, record, &writer->showing), why);
}

bool api_write_as(MancalaWriter *writer, const Verdict *verdict, const Format *format,
                  MancalaFault *why) {
    Writer *inner = &writer->writer;
    const Format *own = inner->format;
    inner->format = format;
    bool written = deliver(writer, writer_record(inner, verdict), why);
    inner->format = own;
    return written;
}

#define NO_PLACE "this format has no place for a record's own text"

/* Delivers what has been passed through, or else writes the record anew. */
static bool finish_passing(MancalaWriter *writer, const Verdict *verdict, bool passed,
                           MancalaFault *why) {
    const Record *record = verdict->record;
    Writing *writing = &writer->writer.writing;
    if (passed || writing->out.failed)
        return deliver(writer, true, why);
    fault_clear(&writing->fault);
    if (verdict->fault.code && verdict->fault.code != FAULT_UNFINISHED)
        return deliver(writer,
                       fault_set(&writing->fault, FAULT_UNWRITABLE, record->place,
                                 "this record's text cannot be passed through"),
                       why);
    bool has_more = record->tag_names.count || record->note_count || record->comment ||
                    record->end_comment || record->result.scored;
    return api_write_as(writer, verdict, has_more ? &format_yaml : &format_moves, why);
}

bool api_pass_text(MancalaWriter *writer, const Reader *reader, Scan text, Buffer *above,
                   MancalaFault *why) {
    Buffer *out = &writer->writer.writing.out;
    return writer->writer.format->frame
               ? api_refuse(why, NO_PLACE)
               : finish_passing(writer, &reader->verdict,
                                reader_pass_through(reader, text, above, out), why);
}

bool mancala_writer_pass(MancalaWriter *writer, MancalaReader *reader, MancalaFault *why) {
    Reader *inner = &reader->reader;
    if (!reader->has_record || writer->writer.format->frame)
        return api_refuse(why,
                          reader->has_record ? NO_PLACE : "there is no record to pass through");
    return finish_passing(writer, &inner->verdict, reader_pass(inner, &writer->writer.writing.out),
                          why);
}

bool mancala_writer_finish(MancalaWriter *writer, MancalaFault *why) {
    if (!writer->writer.format->frame)
        return check_output(writer, why);
    Buffer before = {0};
    Buffer after = {0};
    writer->writer.format->frame(&writer->writer.writing, &before, &after);
    before.failed |= after.failed;
    send(writer, &before);
    if (!writer->error)
        keep_error(writer, spool_replay(&writer->spool, writer->write, writer->context));
    send(writer, &after);
    buffer_free(&before);
    buffer_free(&after);
    spool_free(&writer->spool);
    return check_output(writer, why);
}

static bool gather(void *context, const char *bytes, size_t length) {
    buffer_add(context, bytes, length);
    return true;
}

char *api_write(const MancalaRecord *record, const char *format, MancalaFault *why) {
    Buffer text = {0};
    MancalaWriter *writer = mancala_writer_new(gather, &text);
    bool written = (writer || api_no_memory(why)) &&
                   mancala_writer_set(writer, "to", format, why) &&
                   mancala_writer_put(writer, record, why) && mancala_writer_finish(writer, why);
    mancala_writer_free(writer);
    if (written)
        return api_string(&text, why);
    buffer_free(&text);
    return NULL;
}

char *mancala_record_write(const MancalaRecord *record, const char *format) {
    return api_write(record, format, NULL);
}
