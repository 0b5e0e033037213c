#include "fuzz/target.h"

#include <stdio.h>
#include <stdlib.h>

#include "alchemy/read.h"
#include "alchemy/write.h"
#include "stream/reader.h"
#include "stream/writer.h"
#include "support/roundtrip.h"

static void require(bool holds, const char *what, const char *detail, Buffer *text) {
    if (holds)
        return;
    (void)fprintf(stderr, "%s: %s\n%s\n", what, detail, buffer_string(text));
    abort();
}

static bool has_controls(const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text, end);
        if (character != '\n' && is_control(character))
            return true;
    }
    return false;
}

static void check_fault(const Fault *fault) {
    Buffer none = {0};
    require(fault->place.line > 0 && fault->place.column > 0, "no place", fault->message, &none);
    require(!has_controls(fault->message, strlen(fault->message)), "a control character in",
            fault->message, &none);
}

/* A few bytes at a time, as from a pipe, so that every kind of text gets split somewhere. */
static ssize_t trickle(void *context, char *bytes, size_t size) {
    Supply supply = supply_from_memory(context);
    size_t piece = 1 + ((Memory *)context)->length % 61;
    return supply.read(context, bytes, piece < size ? piece : size);
}

static void check_drawing(const Verdict *record, const Format *format) {
    Writer writer = {.format = format};
    Showing showing = {.explain = true, .guide = true};
    Buffer *out = &writer.writing.out;
    require(writer_show(&writer, record, &showing), format->name, "not drawn", out);
    require(!has_controls(out->data, out->length), format->name, "a control character was drawn",
            out);
    writer_free(&writer);
}

/* What is passed through must read back alone, as good as it was. */
static void check_pass_through(Reader *reader, const Verdict *record, Buffer *text) {
    static Reader again;
    buffer_clear(text);
    buffer_clear(&reader->above);
    if (!reader_pass(reader, text) || record->fault.code)
        return;
    Memory memory = {text->data, text->length};
    again.options = (ReadOptions){.format = reader->reading.asked, .turn = NO_SIDE};
    again.options.numbering = reader->options.numbering;
    reader_open(&again, supply_from_memory(&memory));
    const Verdict *back = reader_next(&again);
    require(back && !back->fault.code, "passed through",
            back ? back->fault.message : "nothing was read", text);
    require(position_equal(&back->final, &record->final) &&
                rules_equal(&back->rules, &record->rules),
            "passed through", "it reads back differently", text);
}

static void check_record(Reader *reader, const Verdict *record, size_t choice) {
    Buffer text = {0};
    Rules hint;
    check_pass_through(reader, record, &text);
    /* A hint tries every rule set, which takes longer than all the reading. */
    if (choice % 16 == 1)
        reader_hint(reader, &hint);
    for (size_t i = 0; i < format_count && !record->fault.code; i++) {
        const Format *format = formats[i];
        /* Every writer for every input would make the fuzzer five times slower. */
        if (format != reader->reading.format && (i + choice) % 5 != 0)
            continue;
        const char *difference =
            format->read && format_writes(format) ? round_trip(record, format, &text) : NULL;
        require(!difference, format->name, difference, &text);
        if (format->is_drawing)
            check_drawing(record, format);
    }
    buffer_free(&text);
}

static void check_alchemy_text(const AlchemyRecord *record, Buffer *text) {
    static AlchemyReader reader;
    Memory memory = {text->data, text->length};
    alchemy_open(&reader, supply_from_memory(&memory), NULL, ALCHEMY_DETECT, true);
    const AlchemyRecord *back = alchemy_next(&reader);
    require(back && !back->fault.code && back->count == record->count &&
                back->final.turn == record->final.turn &&
                back->final.diagonals == record->final.diagonals &&
                memcmp(back->final.square, record->final.square, SQUARES) == 0,
            "alchemy", "it reads back differently", text);
    alchemy_close(&reader);
    buffer_free(text);
}

static void check_alchemy(Supply supply) {
    static AlchemyReader reader;
    Buffer text = {0};
    alchemy_open(&reader, supply, NULL, ALCHEMY_DETECT, true);
    for (const AlchemyRecord *record; (record = alchemy_next(&reader));) {
        if (record->fault.code) {
            check_fault(&record->fault);
            continue;
        }
        alchemy_write_moves(&text, record);
        check_alchemy_text(record, &text);
        alchemy_write_yaml(&text, record);
        check_alchemy_text(record, &text);
    }
    alchemy_close(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Reader reader;
    const char *name = getenv("FUZZ_READER");
    Memory memory = {(const char *)data, size};
    Supply supply = {.read = trickle, .context = &memory};
    if (name && strcmp(name, "alchemy") == 0) {
        check_alchemy(supply);
        return 0;
    }
    reader.options = (ReadOptions){.format = name ? format_named(name) : NULL, .turn = NO_SIDE};
    reader.options.numbering = format_numbering(name ? name : "");
    if (size % 4 == 0)
        reader.options.rules = rules_of(&rule_sets[KALAH]);
    reader_open(&reader, supply);
    /* An input may hold hundreds of tiny records. All are read, but only some are written. */
    size_t count = 0;
    for (const Verdict *record; (record = reader_next(&reader)); count++) {
        if (record->fault.code)
            check_fault(&record->fault);
        if (count < 3 || count == size % 32)
            check_record(&reader, record, size);
    }
    return 0;
}
