/* A leaflet of rules as it is being written: parts, with wrapped paragraphs and numbered steps. */
#ifndef CATALOG_LEAFLET_H
#define CATALOG_LEAFLET_H

#include "base/text.h"
#include "rules/rules.h"

typedef struct Leaflet {
    Buffer *out;
    Buffer text; /* of the paragraph so far */
    const Rules *rules;
    int step;
} Leaflet;

/* What the rules' value of a key means, and the same added to the paragraph. */
const char *leaflet_phrase(const Leaflet *leaflet, RuleKey key);
void leaflet_say(Leaflet *leaflet, RuleKey key);

/* Adds the numbers whose bits are set: "2, 4 or 6". */
void leaflet_add_list(Leaflet *leaflet, uint64_t numbers);

void leaflet_begin_part(Leaflet *leaflet, const char *title);

/* These write what has been said, if anything has: after `lead`, or after the next number. */
void leaflet_end_paragraph(Leaflet *leaflet, const char *lead);
void leaflet_end_step(Leaflet *leaflet);

#endif
