/* Makes a repair. */
#ifndef REPAIR_MEND_H
#define REPAIR_MEND_H

#include "repair/fix.h"

/* Makes `mended`, which can be cleared, a copy of the record with the fixes, each told in a
 * comment. False if memory ran out; a limit that was passed is the copy's fault. */
bool mend_record(Record *mended, const Record *record, Repair repair);

#endif
