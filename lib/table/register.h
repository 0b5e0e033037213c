/* The numbers that a tournament gives to what its records say. */
#ifndef TABLE_REGISTER_H
#define TABLE_REGISTER_H

#include "table/bout.h"

/* Set any of the flags, and leave the rest zero. */
typedef struct Register {
    bool trusts_results;
    bool keeps_teams;
    bool keeps_rules;

    Names names;  /* of players and teams */
    Names labels; /* of events, stages and boards */
    KeySet rules; /* as text */
    Rules last_rules;
    uint32_t last_rules_number;
    KeySet moves;
    Buffer scratch;
} Register;

void register_free(Register *known);

/* Makes a bout of one record. False if memory ran out. */
bool register_read(Register *known, const Verdict *verdict, Bout *bout);

#endif
