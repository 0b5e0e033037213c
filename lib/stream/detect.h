/* Tells an input's format from its first lines. */
#ifndef STREAM_DETECT_H
#define STREAM_DETECT_H

#include "format/format.h"

typedef enum Detection {
    DETECTED,
    DETECTED_NOTHING, /* the input is empty */
    DETECTED_JUNK,    /* the record has the fault; a record may still follow */
    DETECTED_FOREIGN, /* the record has the fault; the whole file is something else */
} Detection;

/* Sets the reading's format, unless it is forced, and moves past a title. A title that is the
 * name of a rule set sets `heading`, unless that has rules already. */
Detection detect(Reading *reading, Rules *heading);

#endif
