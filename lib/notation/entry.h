/* A line of a heading that names what it gives: "White: Ann", or as Bao's players end it,
 * "south: Ann; a comment". */
#ifndef NOTATION_ENTRY_H
#define NOTATION_ENTRY_H

#include "notation/columns.h"

typedef struct HeadingEntry {
    Scan name;
    Scan value;
    const ColumnName *column; /* of that name, if there is one */
    bool ended;               /* by a semicolon */
    Scan comment;             /* after that */
} HeadingEntry;

/* Whether the line is one: its name is known and its value is no moves, or else the value is in
 * quotes and ended. */
bool entry_find(Scan line, HeadingEntry *entry);

/* Whether its name is one of the words, which are separated by '|'. */
bool entry_is(const HeadingEntry *entry, const char *names);

/* What a line is, if it starts with a name and a colon, or with the dash of a list. */
typedef struct KeyLine {
    bool is_entry;  /* of a heading */
    bool is_ended;  /* by a semicolon */
    bool is_player; /* its name is that of a side */
    uint32_t rules; /* where they start in it, if it is an entry for those */
    bool is_yaml;   /* it has that form, and no capital */
    bool is_record; /* its first key is a record's, or one slip from it */
} KeyLine;

KeyLine key_line(Scan line);

enum { RECORD_KEYS = 9 };
extern const char *const record_keys[RECORD_KEYS];

#define BAO_ENTRIES "title|south|north|place|event|date|time|winner|takasia|opening|rules"

#endif
