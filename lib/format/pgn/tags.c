/* Reads the tags of pgn and ogn. */
#include "catalog/rules_text.h"
#include "format/pgn/pgn.h"
#include "format/playstrategy.h"
#include "input/lookalike.h"
#include "notation/positions.h"
#include "notation/results.h"
#include "notation/words.h"

const RosterTag roster[ROSTER_SIZE] = {
    {"event", "Event", "Event", "Event"}, {"site", "Site", "Site", "Site"},
    {"date", "Date", "Date", "Date"},     {"round", "Round", "Round", "Round"},
    {"bottom", "White", "South", "P1"},   {"top", "Black", "North", "P2"},
};

const RosterTag *roster_find(const char *name, size_t length) {
    char initial = (char)(length == 4 || length == 5 ? *name & ~0x20 : 0);
    for (const RosterTag *tag = roster; initial && tag < roster + ROSTER_SIZE; tag++)
        if ((initial == *tag->pgn && text_is(name, length, tag->pgn)) ||
            (initial == *tag->ogn && text_is(name, length, tag->ogn)))
            return tag;
    return NULL;
}

const RosterTag *roster_find_player(const char *name, size_t length) {
    for (size_t i = 0; i < ROSTER_SIZE; i++)
        if (*roster[i].playstrategy != *roster[i].pgn &&
            text_is(name, length, roster[i].playstrategy))
            return &roster[i];
    return NULL;
}

SpecialTag special_tag(const char *name, size_t length) {
    return text_is(name, length, "Variant")  ? TAG_VARIANT
           : text_is(name, length, "Result") ? TAG_RESULT
           : text_is(name, length, "FEN")    ? TAG_FEN
                                             : TAG_ORDINARY;
}

/* Whether the letters of `text` spell `name`, whatever stands between them. */
static bool spells(const char *text, const char *name) {
    for (; *text; text++)
        if (is_alnum(*text) && to_lower(*text) != *name++)
            return false;
    return *name == '\0';
}

void variant_read(Record *record, const char *text, Place place) {
    static const struct {
        const char *letters;
        RuleSetId id;
    } aliases[] = {
        {"owareabapa", OWARE},          {"abapa", OWARE},
        {"togyzkumalak", TOGYZKUMALAK}, {"toguzkumalak", TOGYZKUMALAK},
        {"togyzqumalaq", TOGYZKUMALAK}, {"toguzkorgool", TOGYZKUMALAK},
    };
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (spells(text, aliases[i].letters)) {
            record->named = rules_of(&rule_sets[aliases[i].id]);
            return;
        }
    }
    if (!spells(text, "standard"))
        rules_parse(text, place, &record->named, &record->fault);
}

static void read_special(Record *record, SpecialTag tag, const char *text, Place place) {
    Scan scan = scan_string(text, place);
    Result result;
    if (scan_rest_is_empty(&scan) || strcmp(text, "?") == 0)
        return;
    if (tag == TAG_VARIANT)
        variant_read(record, text, place);
    else if (tag == TAG_FEN)
        position_parse(scan, &record->start, &record->fault);
    else if (result_scan(&scan, &result) && scan_rest_is_empty(&scan))
        result_claim(record, result);
    else
        fault_set(&record->fault, FAULT_SYNTAX, place,
                  "a Result is 1-0, 0-1, 1/2-1/2, * or a score such as 25-23, not '%s'",
                  quote_string(text).text);
}

/* P1 and P2 name the players only in a game that has no other tags for them, and the other way. */
static const RosterTag *roster_tag_in(const Tags *tags, const char *name, size_t length) {
    const RosterTag *player = length == 2 ? roster_find_player(name, length) : NULL;
    if (player)
        return tags->says_pgn || tags->says_ogn ? NULL : player;
    const RosterTag *usual = roster_find(name, length);
    return tags->says_playstrategy && usual && *usual->pgn != *usual->ogn ? NULL : usual;
}

static void keep_special(Tags *tags, SpecialTag special, Scan value, size_t written_length) {
    const char *text = lookalikes_fold(value, &tags->plain).at;
    if (special == TAG_VARIANT) {
        tags->reading->original.rules = (RulesSlot){"", "", value.place, written_length, NULL};
        tags->says_oware = strcmp(text, playstrategy_games->variant) == 0;
    }
    read_special(&tags->reading->record, special, text, value.place);
    tags->reading->failed |= tags->plain.failed;
}

/* White and South are one tag. */
static void keep_tag(Tags *tags, const TagText *tag, Scan value, Place place) {
    Record *record = &tags->reading->record;
    const RosterTag *usual = roster_tag_in(tags, tag->name, tag->name_length);
    SpecialTag special = usual ? TAG_ORDINARY : special_tag(tag->name, tag->name_length);
    size_t length = (size_t)(value.end - value.at);
    unsigned bit = usual                     ? 1U << (usual - roster)
                   : special == TAG_ORDINARY ? 0
                                             : 1U << ROSTER_SIZE << special;
    bool is_new = !(tags->seen & bit);
    bool is_player = usual && *usual->pgn != *usual->ogn;
    tags->seen |= bit;
    if (is_player)
        *(tag->name_length == 2                           ? &tags->says_playstrategy
          : to_lower(*tag->name) == to_lower(*usual->ogn) ? &tags->says_ogn
                                                          : &tags->says_pgn) = true;
    if (is_new && special != TAG_ORDINARY)
        keep_special(tags, special, value, (size_t)(tag->value_end - tag->value));
    else if (usual && length == 1 && *value.at == '?')
        record->player_unknown |= is_player;
    else if (is_new)
        is_new = record_add_tag(record, usual ? usual->model : tag->name,
                                usual ? strlen(usual->model) : tag->name_length,
                                record_add_text(record, value.at, length));
    if (!is_new)
        fault_set(&record->fault, FAULT_SYNTAX, place,
                  "the tag %s is given twice; put a blank line between games",
                  quote(tag->name, tag->name_length).text);
}

void tag_read(void *context, Scan text) {
    Tags *tags = context;
    Place place = scan_place(&text);
    TagText tag = tag_find(text);
    Buffer *value = &tags->value;
    if (!tag.value_end) {
        fault_set(&tags->reading->record.fault, FAULT_SYNTAX, place,
                  "this tag is not closed with \"] on its line");
        return;
    }
    buffer_clear(value);
    for (const char *at = tag.value; at < tag.value_end; at++) {
        at += tag.value[-1] == '"' && *at == '\\' && is_one_of(at[1], "\"\\");
        buffer_char(value, *at);
    }
    Scan unescaped = scan_string(buffer_string(value), scan_place_of(text, tag.value));
    tags->end = scan_place_of(text, tag.end);
    tags->reading->failed |= value->failed;
    keep_tag(tags, &tag, unescaped, place);
}

bool tag_read_tight(Tags *tags, Scan *text) {
    TagText tag = {.name = text->at + 1};
    const char *at = tag.name;
    while (is_alnum(*at))
        at++;
    tag.name_length = (size_t)(at - tag.name);
    if (tag.name_length == 0 || at[0] != ' ' || at[1] != '"')
        return false;
    tag.value = at += 2;
    while (*at != '"' && *at != '\\' && (unsigned char)*at >= ' ')
        at++;
    text->at = tag.value_end = at;
    if (at[0] != '"' || at[1] != ']' || at[2] != '\n')
        return false;
    Place place = text->place;
    keep_tag(
        tags, &tag,
        (Scan){tag.value, at, tag.value, {place.line, (uint32_t)tag.name_length + 4}, text->ascii},
        place);
    text->at += 2;
    tags->end = scan_place(text);
    text->counted = ++text->at;
    text->place = (Place){place.line + 1, 1};
    return true;
}
