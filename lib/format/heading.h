/* Makes tags of what stands above a record. */
#ifndef FORMAT_HEADING_H
#define FORMAT_HEADING_H

#include "format/format.h"

/* Call it when the record has been read: what that says itself comes first.
 * Says whether each line was an entry, such as "White: Ann". */
bool heading_read(Reading *reading, Scan text);

#endif
