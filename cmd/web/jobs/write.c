/* The jobs that answer with a file, as mancala-convert, mancala-render and mancala-table write it.
 */
#include "base/text.h"
#include "web/jobs/records.h"

static void write_record(MancalaWriter *writer, const MancalaRecord *record, size_t number) {
    const MancalaFault *fault = mancala_record_fault(record);
    if (fault)
        hear_fault(fault, number, 0);
    if (given("show") ? !mancala_writer_show(writer, record, why)
                      : !fault && !mancala_writer_put(writer, record, why))
        hear_fault(why, number, 0);
}

JOB(write) {
    MancalaReader *reader = read_text(given_text("text"));
    MancalaWriter *writer = given_writer(write_file, NULL);
    const MancalaRecord *record;
    mancala_writer_on_note(writer, hear_note, NULL);
    if (given("record"))
        write_record(writer, given_record(reader), given_number("record"));
    for (size_t number = 0; !given("record") && (record = next_record(reader)); number++)
        write_record(writer, record, number);
    require(mancala_writer_finish(writer, why));
    put_heard();
    mancala_writer_free(writer);
    mancala_reader_free(reader);
}

JOB(picture) {
    MancalaReader *reader = read_text(given_text("text"));
    MancalaWriter *writer = given_writer(write_file, NULL);
    MancalaRecord *record = allocated(mancala_record_copy(given_record(reader)));
    MancalaGame *game = given_game(record);
    require(mancala_record_set_game(record, game, why) &&
            mancala_writer_set(writer, "to", "svg", why) &&
            mancala_writer_show(writer, record, why) && mancala_writer_finish(writer, why));
    put_heard();
    mancala_game_free(game);
    mancala_record_free(record);
    mancala_writer_free(writer);
    mancala_reader_free(reader);
}

JOB(table) {
    MancalaReader *reader = read_text(given_text("text"));
    MancalaTable *table = allocated(mancala_table_new(write_file, NULL));
    const MancalaRecord *record;
    for (Setting setting = {0}; next_setting("table.", &setting);)
        require(mancala_table_set(table, setting.option, setting.value, why));
    mancala_table_on_note(table, hear_note, NULL);
    for (size_t number = 0; (record = next_record(reader)); number++) {
        if (mancala_record_fault(record))
            hear_fault(mancala_record_fault(record), number, 0);
        if (!mancala_table_add(table, record, why)) {
            require(text_choice(mancala_fault_code(why), "no-memory|io-error") < 0);
            hear_fault(why, number, 0);
        }
    }
    require(mancala_table_finish(table, why));
    put_heard();
    mancala_table_free(table);
    mancala_reader_free(reader);
}
