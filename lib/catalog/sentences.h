/* What each value of each key means to a player. */
#ifndef CATALOG_SENTENCES_H
#define CATALOG_SENTENCES_H

#include "rules/keys.h"

/* A key's sentence, or part of one, for one of its values; "" if there is nothing to say. */
const char *key_sentence(RuleKey key, unsigned value);

#endif
