/* The changes of one key that are tried on a rule set. */
#ifndef FIT_CHANGES_H
#define FIT_CHANGES_H

#include "catalog/catalog.h"

enum { LARGEST_NUMBER = 16, LARGEST_IN_LIST = 8 };

typedef struct KeyChange {
    RuleKey key;
    Rules from; /* which have the new value */
} KeyChange;

/* Fills `changes` with a KeyChange for each word of each key, each small number, each short list,
 * and each value that the catalogue has. A failure shows in the buffer. */
void changes_list(Buffer *changes);

/* False if the rules have that key stated or that value already, or cannot take it. */
bool change_make(const KeyChange *change, Rules *rules);

#endif
