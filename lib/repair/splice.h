/* Makes a repair in a record's own text, and changes no more of it than it must. */
#ifndef REPAIR_SPLICE_H
#define REPAIR_SPLICE_H

#include "referee/verdict.h"
#include "repair/fix.h"
#include "repair/typed.h"

/* How a move is given the comment that says what stood there. */
typedef enum Remarking { IN_BRACES, IN_YAML, IN_JSON, UNREMARKED } Remarking;

typedef struct Splice {
    Stretch old;
    size_t text; /* where the string that replaces it starts, in the list's texts */
} Splice;

/* All zeros is an empty list. */
typedef struct Splices {
    Buffer list; /* in the order of the text */
    Buffer texts;
} Splices;

static inline size_t splices_count(const Splices *splices) {
    return splices->list.length / sizeof(Splice);
}

static inline const Splice *splices_get(const Splices *splices, size_t index) {
    return (const Splice *)(const void *)splices->list.data + index;
}

/* Replaces the list with what turns `text`, that of `record`, into that of `mended`. It knows no
 * format, so read the outcome back before trusting it. It stays empty if there is no way. False if
 * memory ran out. */
bool splices_make(Splices *splices, Scan text, const Record *record, Repair repair,
                  const Verdict *mended, Remarking remarking);

/* Adds the text with the splices made. */
void splices_apply(const Splices *splices, Scan text, Buffer *out);

void splices_free(Splices *splices);

#endif
