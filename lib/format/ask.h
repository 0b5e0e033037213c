/* Asks the formats what starts at a line. Asking changes nothing. */
#ifndef FORMAT_ASK_H
#define FORMAT_ASK_H

#include "format/format.h"
#include "format/heading.h"

typedef struct Claim {
    Fit fit;
    const Format *format;
    size_t label; /* the bytes of words such as "Game 1:" that stand in front of the record */
} Claim;

/* The best claim to a line. The last format is asked first, and one that the user named alone. */
Claim format_ask(const Reading *reading, const Look *line);

/* The first format that is sure of a record at the line, or else NULL. The current one and those
 * that share its reader are not asked, and none is if the user named a format. */
const Format *format_interrupting(const Reading *reading, const Look *line);

/* The format of the record that starts at the line, or below a heading that does; else NULL. Lines
 * that were searched in vain are not searched again, so that long prose stays cheap. */
const Format *format_ahead(Reading *reading, const Look *line);

#endif
