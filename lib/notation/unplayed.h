/* Byes and forfeits. However they were spelt, a record has them as its result and one tag. */
#ifndef NOTATION_UNPLAYED_H
#define NOTATION_UNPLAYED_H

#include "record/record.h"

#define UNPLAYED_TAG "unplayed"

/* Gives a record that has been read that tag, if it needs it. `has_seats` says that its text has a
 * place for each player, so that a missing name is a blank one. */
void unplayed_settle(Record *record, bool has_seats);

#endif
