/* The notation of Bao's players: entries such as "south: Ann;", and rows such as "1: 7L* 5R;". */
#ifndef FORMAT_BAO_BAO_H
#define FORMAT_BAO_BAO_H

#include "format/format.h"
#include "notation/entry.h"

/* What the entries have said of the rules. All zeros is nothing. */
typedef struct BaoEntries {
    bool is_novice;
    const char *takasia; /* "yes" or "no" */
    Place place;
} BaoEntries;

/* False if the entry means here what it means above any record. */
bool bao_read_entry(BaoEntries *entries, Record *record, const HeadingEntry *entry);
void bao_settle_rules(const BaoEntries *entries, Record *record);

bool bao_read(Reading *reading);
bool bao_read_tight(Reading *reading, Scan *text);

/* Notes the signs that legal moves have in vain. */
void bao_tell_doubts(Reading *reading, const Verdict *verdict);

/* Years of two digits are those from this one on. */
enum { BAO_FIRST_YEAR = 1969, NO_TAKASIA = 255 };

#endif
