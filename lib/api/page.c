/* The public function behind a page that is not written by the library. */
#include <errno.h>

#include "api/api.h"
#include "format/html/data.h"
#include "stream/writer.h"

char *mancala_record_page_data(const MancalaRecord *record, MancalaFault *why) {
    static const Format format = {"data", .write_record = data_write, .is_drawing = true,
                                  .shows_move = true};
    Writer writer = {.format = &format};
    char *data = NULL;
    if (!record->has_start) {
        api_fail(why, &record->fault);
    } else if (!writer_show(&writer, record, &(Showing){.moments = SHOW_FINAL})) {
        api_fail(why, &writer.writing.fault);
    } else {
        data = api_string(&writer.writing.out, why);
        writer.writing.out = (Buffer){0};
    }
    int error = errno;
    writer_free(&writer);
    errno = error;
    return data;
}
