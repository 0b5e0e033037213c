#include "common/showing.h"

int show_records(Filter *filter, const ShowingOptions *options, const char *usual) {
    unsigned traits = mancala_format_traits(filter->to ? filter->to : usual);
    options_exclude(options->each, "each", options->at, "at");
    filter_to(filter, usual);
    if (options->flip && traits & MANCALA_READS)
        usage_error("--flip is for pictures that are not read back: --to unicode, svg or html");
    if (options->notation && !(traits & MANCALA_DRAWS))
        usage_error("--notation is for diagrams and pictures; --to chooses a format's notation");
    filter_set(filter, "each", options->each);
    filter_set(filter, "at", options->at);
    filter_set(filter, "partial", options->partial);
    filter_set(filter, "notation", options->notation);
    filter_set(filter, "flip", options->flip);
    for (const MancalaRecord *record; (record = filter_next(filter));) {
        if (options->partial || !mancala_record_fault(record))
            filter_show(filter, record);
        if (mancala_record_fault(record))
            filter_report(filter, record);
    }
    return filter_close(filter);
}
