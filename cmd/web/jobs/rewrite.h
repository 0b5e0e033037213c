/* Puts a changed record into a text, in place of the one that it was made from. */
#ifndef WEB_JOBS_REWRITE_H
#define WEB_JOBS_REWRITE_H

#include "web/jobs/records.h"

/* The answer's file is the given text, changed. `reader` is at the given record. */
void put_rewritten(const MancalaReader *reader, const MancalaRecord *record);

/* The answer's file holds this record alone. */
void put_written(const MancalaRecord *record);

#endif
