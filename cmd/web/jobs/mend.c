/* The job that finds the repairs of a faulty record. */
#include "web/jobs/records.h"

enum { MOST_OFFERED = 8 };

static void put_repair(MancalaMender *mender, size_t repair) {
    const MancalaChange *change;
    const MancalaSplice *splice;
    open_object(NULL);
    open_list("changes");
    for (size_t i = 0; (change = mancala_mender_change(mender, repair, i)); i++)
        put_text(NULL, change->message);
    close_list();
    require(mancala_mender_choose(mender, repair, why));
    open_list("splices");
    for (size_t i = 0; (splice = mancala_mender_splice(mender, i)); i++) {
        open_object(NULL);
        put_number("line", splice->line);
        put_number("column", splice->column);
        put_number("endLine", splice->end_line);
        put_number("endColumn", splice->end_column);
        put_text("text", splice->text);
        close_object();
    }
    close_list();
    put_owned("record", mancala_record_write(mancala_mender_record(mender), "json"));
    close_object();
}

JOB(mend) {
    MancalaReader *reader = read_text(given_text("text"));
    MancalaMender *mender = allocated(mancala_mender_new());
    given_record(reader);
    require(mancala_mender_search(mender, reader, why));
    put_text("summary", mancala_mender_summary(mender));
    open_list("repairs");
    for (size_t i = 0; i < mancala_mender_count(mender) && i < MOST_OFFERED; i++)
        put_repair(mender, i);
    close_list();
    mancala_mender_free(mender);
    mancala_reader_free(reader);
}
