/* The jobs that go through all the records: to referee them, and to list them. */
#include "web/jobs/records.h"

/* The characters of the word at fault; 0 if that is not known. */
static size_t fault_length(const MancalaReader *reader) {
    MancalaSpan word = mancala_reader_fault_span(reader);
    return word.end_line == word.line ? word.end_column - word.column : 0;
}

JOB(check) {
    MancalaReader *reader = read_text(given_text("text"));
    const MancalaRecord *record;
    mancala_reader_on_note(reader, hear_note, NULL);
    open_list("starts");
    for (size_t number = 0; (record = next_record(reader)); number++) {
        MancalaSpan span = mancala_reader_span(reader);
        open_list(NULL);
        put_number(NULL, span.line);
        put_number(NULL, span.column);
        close_list();
        if (mancala_record_fault(record))
            hear_fault(mancala_record_fault(record), number, fault_length(reader));
    }
    close_list();
    put_heard();
    mancala_reader_free(reader);
}

JOB(list) {
    static const char *const outcomes[] = {OUTCOMES};
    static const char *const tags[] = {CHIEF_TAGS};
    MancalaReader *reader = read_text(given_text("text"));
    const MancalaRecord *record;
    open_list("games");
    for (size_t number = 1; (record = next_record(reader)); number++) {
        open_object(NULL);
        put_number("number", number);
        for (size_t i = 0; i < COUNT_OF(tags); i++)
            put_text(tags[i], mancala_record_tag(record, tags[i]));
        put_text("result",
                 mancala_record_fault(record) ? "" : outcomes[mancala_record_outcome(record)]);
        put_number("moves", mancala_line_length(record, MANCALA_MAIN_LINE));
        put_owned("rules", mancala_record_rules(record));
        close_object();
    }
    close_list();
    mancala_reader_free(reader);
}
