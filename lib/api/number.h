/* The value of an option that is a whole number. */
#ifndef API_NUMBER_H
#define API_NUMBER_H

#include "api/api.h"

/* `most` is HUGE_NUMBER or less. A value that is refused leaves `number` as it was. */
static inline bool api_whole_number(const char *value, uint32_t least, uint32_t most,
                                    uint32_t *number, MancalaFault *why) {
    Scan scan = scan_string(value, (Place){0});
    unsigned found;
    if (!scan_number(&scan, &found) || !scan_done(&scan) || found < least || found > most)
        return api_refuse(why, "it takes a whole number from %u to %u, not '%s'", least, most,
                          quote_string(value).text);
    *number = found;
    return true;
}

#endif
