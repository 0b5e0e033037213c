/* pgn and ogn: one grammar of tags and movetext, with two ways to spell a move. */
#ifndef FORMAT_PGN_PGN_H
#define FORMAT_PGN_PGN_H

#include "catalog/rules_text.h"
#include "format/format.h"

/* The tags that every game has, in their order, under the model's name and each format's. */
typedef struct RosterTag {
    const char *model;
    const char *pgn;
    const char *ogn;
    const char *playstrategy;
} RosterTag;

enum { ROSTER_SIZE = 6 };

extern const RosterTag roster[ROSTER_SIZE];

/* The roster tag that a name stands for, or NULL. */
const RosterTag *roster_find(const char *name, size_t length);

/* The same for P1 and P2, which are ordinary tags outside playstrategy. */
const RosterTag *roster_find_player(const char *name, size_t length);

/* Tags that are no tags in the model. */
typedef enum SpecialTag { TAG_VARIANT, TAG_RESULT, TAG_FEN, TAG_ORDINARY } SpecialTag;

SpecialTag special_tag(const char *name, size_t length);

/* What the tags of the game being read have said. */
typedef struct Tags {
    Reading *reading;
    Buffer value, plain;
    unsigned seen; /* a bit for each of the roster, and then each special one */
    Place end;     /* of the last; line 0 if there is none */
    bool says_ogn; /* it has a South or a North */
    bool says_pgn;
    bool says_playstrategy;
    bool says_oware; /* its Variant is that word alone, as PlayStrategy spells it */
} Tags;

/* Reads the tag at the cursor. The context is its Tags. */
void tag_read(void *context, Scan text);

/* The same for a line that is just [Name "value"], with no escapes. False for any other. */
bool tag_read_tight(Tags *tags, Scan *text);

/* Reads rules as a Variant tag may spell them, such as "Oware Abapa". */
void variant_read(Record *record, const char *text, Place place);

/* The values of the Result and Variant tags of a refereed record. */
Label result_text(const Verdict *verdict, bool ogn);
RulesText variant_text(const Rules *rules);

bool pgn_read(Reading *reading);
bool pgn_read_tight(Reading *reading, Scan *text);
void pgn_free_state(void *state);

#define TAGGED                                                                                     \
    .read = pgn_read, .read_tight = pgn_read_tight, .free_state = pgn_free_state,                  \
    .keeps_notes = true

#endif
