/* What can be done for a faulty record, and how that is told. */
#ifndef REPAIR_DIAGNOSIS_H
#define REPAIR_DIAGNOSIS_H

#include "repair/search.h"

/* All zeros is one that can be made. */
typedef struct Diagnosis {
    const Verdict *verdict;
    Rules other_rules; /* by which the record is legal, unless their `set` is NULL */
    bool searched;
    Halt halt;
    Findings found;
    Fault difference; /* from the other player's sheet */
} Diagnosis;

/* `other_rules` and the other player's sheet may be NULL. False if memory ran out. */
bool diagnose(Diagnosis *diagnosis, const Verdict *verdict, const Rules *other_rules,
              const Verdict *other_sheet, unsigned most_edits);
void diagnosis_free(Diagnosis *diagnosis);

/* Whether there is one repair, and nothing else could explain the record as well. */
bool diagnosis_is_sure(const Diagnosis *diagnosis);

/* Adds a sentence that says how the search came out. */
void diagnosis_summarise(const Diagnosis *diagnosis, Buffer *out);

#endif
