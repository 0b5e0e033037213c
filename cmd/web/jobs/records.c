#include "web/jobs/records.h"

#include <stdlib.h>

#include "base/json.h"

MancalaReader *read_text(Text text) {
    MancalaReader *reader =
        allocated(mancala_reader_from_memory(text.bytes, text.length, NULL, NULL));
    for (Setting setting = {0}; next_setting("reader.", &setting);)
        require(mancala_reader_set(reader, setting.option, setting.value, why));
    return reader;
}

const MancalaRecord *next_record(MancalaReader *reader) {
    const MancalaRecord *record = mancala_reader_next(reader);
    if (!record && mancala_reader_error(reader))
        refuse(strerror(mancala_reader_error(reader)));
    return record;
}

const MancalaRecord *given_record(MancalaReader *reader) {
    const MancalaRecord *record = next_record(reader);
    for (size_t before = given_number("record"); record && before > 0; before--)
        record = next_record(reader);
    if (!record)
        refuse("there is no such record");
    return record;
}

MancalaGame *given_game(const MancalaRecord *record) {
    MancalaGame *game = allocated(mancala_game_from_legal_part(record, 0));
    const char *moves = given("moves");
    for (char *end; moves && *moves; moves = end) {
        const char *code = mancala_game_play(game, (MancalaMove)strtol(moves, &end, 10));
        if (code)
            refuse(code);
    }
    return game;
}

MancalaWriter *given_writer(MancalaWrite *write, void *context) {
    MancalaWriter *writer = allocated(mancala_writer_new(write, context));
    for (Setting setting = {0}; next_setting("writer.", &setting);)
        require(mancala_writer_set(writer, setting.option, setting.value, why));
    return writer;
}

/* The items of two JSON lists. */
static Buffer faults, notes;

static void begin_item(Buffer *list, size_t line, size_t column, const char *message) {
    buffer_printf(list, "%s{\"line\":%zu,\"column\":%zu,\"message\":", list->length ? "," : "",
                  line, column);
    json_add_string(list, message, NULL);
}

void hear_note(void *unused, size_t line, size_t column, const char *message) {
    (void)unused;
    begin_item(&notes, line, column, message);
    buffer_char(&notes, '}');
}

void hear_fault(const MancalaFault *fault, size_t record, size_t length) {
    begin_item(&faults, mancala_fault_line(fault), mancala_fault_column(fault),
               mancala_fault_message(fault));
    buffer_printf(&faults, ",\"code\":\"%s\",\"record\":%zu,\"length\":%zu}",
                  mancala_fault_code(fault), record, length);
}

static void put_items(const char *key, Buffer *list) {
    open_list(key);
    put_json(NULL, text_of(list).bytes);
    close_list();
    buffer_free(list);
}

void put_heard(void) {
    put_items("faults", &faults);
    put_items("notes", &notes);
}
