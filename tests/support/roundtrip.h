/* The promise that the property tests and the fuzzers share: what is written reads back the same.
 */
#ifndef SUPPORT_ROUNDTRIP_H
#define SUPPORT_ROUNDTRIP_H

#include "format/format.h"

/* Writes a good record in a format that is also read, reads it back with no flags but those the
 * format needs, and compares all that the format keeps. Returns NULL, or what differs; `text`
 * receives what was written. */
const char *round_trip(const Verdict *verdict, const Format *format, Buffer *text);

#endif
