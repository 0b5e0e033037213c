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
typedef struct Header {
    KeySet seen;
    Buffer value;
    bool says_ogn; /* it has a South or a North */
    bool says_pgn;
    bool says_playstrategy;
    bool says_oware; /* its Variant is that word alone, as PlayStrategy spells it */
} Header;

/* Not the special spaces, which the input layer leaves as they are after a stray quote. */
static inline bool tag_name_may_hold(uint32_t c) {
    return c < 0x80 ? is_alnum((char)c) || is_one_of((char)c, "_-.+#=")
                    : !is_special_space(c) && c != BYTE_ORDER_MARK;
}

/* Whether a tag starts at the cursor: a bracket, a name and a quote. */
bool tag_starts(Scan scan);

/* Whether the game being read has the tag at the cursor already. */
bool tag_is_known(const Header *header, Scan scan);

/* Whether the tag at the cursor can only belong to another game than the one being read. */
bool tag_starts_game(const Header *header, Scan scan);

/* Reads the tag at the cursor. False, with the cursor unmoved, if it starts another game. */
bool tag_read(Reading *reading, Header *header, Scan *line);

/* Reads rules as a Variant tag may spell them, such as "Oware Abapa". */
void variant_read(Record *record, const char *text, Place place);

/* The values of the Result and Variant tags of a refereed record. */
Label result_text(const Verdict *verdict, bool ogn);
RulesText variant_text(const Rules *rules);

Fit pgn_starts(const Reading *reading, const Look *line);
bool pgn_read(Reading *reading);
void pgn_recover(Reading *reading);
void pgn_free_state(void *state);

#define TAGGED                                                                                     \
    .starts = pgn_starts, .read = pgn_read, .recover = pgn_recover, .free_state = pgn_free_state,  \
    .takes_title = true, .keeps_notes = true

#endif
