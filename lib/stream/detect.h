/* Finds where the next record starts, and its format. */
#ifndef STREAM_DETECT_H
#define STREAM_DETECT_H

#include "format/format.h"

/* Rules that a heading named. They hold for the records of one reader, until the next such. */
typedef struct Heading {
    Rules rules;
    const Format *format;
} Heading;

typedef enum Detection {
    DETECTED,         /* the reading has the format, and the cursor is at the record */
    DETECTED_NOTHING, /* the input has ended */
    DETECTED_JUNK,    /* the record has the fault, and the cursor is past it */
    DETECTED_FOREIGN, /* the record has the fault; the whole file is something else */
} Detection;

Detection detect(Reading *reading, Heading *heading);

#endif
