/* Reads the tags of pgn and ogn. */
#include "catalog/rules_text.h"
#include "format/pgn/pgn.h"
#include "format/playstrategy.h"
#include "notation/positions.h"
#include "notation/results.h"

const RosterTag roster[ROSTER_SIZE] = {
    {"event", "Event", "Event", "Event"}, {"site", "Site", "Site", "Site"},
    {"date", "Date", "Date", "Date"},     {"round", "Round", "Round", "Round"},
    {"bottom", "White", "South", "P1"},   {"top", "Black", "North", "P2"},
};

/* For a name of four or five letters, as the roster's are. Most have the usual capitals. */
static inline bool is_spelt(const char *name, size_t length, const char *word) {
    if (memcmp(name, word, 4) == 0 && (length == 4 ? !word[4] : name[4] == word[4] && word[4]))
        return true;
    return text_is(name, length, word);
}

const RosterTag *roster_find(const char *name, size_t length) {
    char initial = (char)(length == 4 || length == 5 ? *name & ~0x20 : 0);
    for (const RosterTag *tag = roster; initial && tag < roster + ROSTER_SIZE; tag++)
        if ((initial == *tag->pgn && is_spelt(name, length, tag->pgn)) ||
            (initial == *tag->ogn && is_spelt(name, length, tag->ogn)))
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

/* Takes the bracket and the name, and returns the length of the name. */
static size_t scan_tag_name(Scan *scan, const char **name) {
    bool bracket = scan_spaced(scan, '[');
    const char *at = *name = scan->at;
    while (bracket && is_letter(*at))
        at++;
    for (const char *next = at; bracket && *at != ' '; at = next) {
        uint32_t character =
            (unsigned char)*next < 0x80 ? (uint32_t)*next++ : utf8_next(&next, scan->end);
        if (!tag_name_may_hold(character))
            break;
    }
    scan->at = at;
    scan_blanks(scan);
    return (size_t)(at - *name);
}

/* What a word processor makes of a typed quote. */
static bool scan_curly_quote(Scan *scan) {
    return scan_text(scan, "\u201C") || scan_text(scan, "\u201D") || scan_text(scan, "\u201E") ||
           scan_text(scan, "\u00AB") || scan_text(scan, "\u00BB");
}

static bool scan_any_quote(Scan *scan) {
    return scan_char(scan, '"') || scan_curly_quote(scan);
}

bool tag_starts(Scan scan) {
    const char *name;
    return scan_tag_name(&scan, &name) > 0 && scan_any_quote(&scan);
}

/* A tag's name, as written and as it is known, so that White and South are one tag. */
typedef struct TagName {
    const char *written;
    size_t written_length;
    const char *known;
    size_t length;
    const RosterTag *usual;
    SpecialTag special;
} TagName;

/* P1 and P2 name the players only in a game that has no other tags for them, and the other way. */
static const RosterTag *roster_tag_in(const Header *header, const char *name, size_t length) {
    const RosterTag *player = length == 2 ? roster_find_player(name, length) : NULL;
    if (player)
        return header->says_pgn || header->says_ogn ? NULL : player;
    const RosterTag *usual = roster_find(name, length);
    return header->says_playstrategy && usual && *usual->pgn != *usual->ogn ? NULL : usual;
}

static TagName identify_tag(const Header *header, Scan *scan) {
    static const char *const specials[] = {"Variant", "Result", "FEN"};
    TagName name;
    name.length = name.written_length = scan_tag_name(scan, &name.written);
    name.known = name.written;
    name.usual = roster_tag_in(header, name.written, name.length);
    name.special = name.usual ? TAG_ORDINARY : special_tag(name.written, name.length);
    if (name.usual || name.special != TAG_ORDINARY) {
        name.known = name.usual ? name.usual->model : specials[name.special];
        name.length = strlen(name.known);
    }
    return name;
}

/* Whether a tag that comes a second time, having been the game's tag `number`, starts another. */
static bool repeat_starts_game(const TagName *name, uint32_t number) {
    return number == 0 || name->usual == &roster[0] || name->special == TAG_VARIANT;
}

bool tag_is_known(const Header *header, Scan scan) {
    TagName name = identify_tag(header, &scan);
    uint32_t number;
    return keyset_find(&header->seen, name.known, name.length, &number);
}

bool tag_starts_game(const Header *header, Scan scan) {
    TagName name = identify_tag(header, &scan);
    uint32_t number;
    return keyset_find(&header->seen, name.known, name.length, &number) &&
           repeat_starts_game(&name, number);
}

/* People leave quotes inside a value unescaped, so the closing one is the one before a bracket. */
static bool closes_value(const char *at, bool had_quotes) {
    do
        at++;
    while (is_blank(*at));
    if (*at != ']' || !had_quotes)
        return *at == ']';
    at += 1 + strspn(at + 1, " \t");
    return is_one_of(*at, "[{;") || at[strcspn(at, "\"\n")] != '"';
}

/* With a source, it adds the text as it was written. */
static void add_value(Buffer *value, const Source *source, const char *from, const char *to) {
    if (source)
        source_add_text(source, from, to, value);
    else
        buffer_add(value, from, (size_t)(to - from));
}

static bool scan_value(Scan *scan, const Source *source, Buffer *value) {
    buffer_clear(value);
    for (bool had_quotes = false; !scan_done(scan);) {
        const char *stop = scan->at;
        while (*stop != '"' && *stop != '\\' && *stop != '\n')
            stop++;
        add_value(value, source, scan->at, stop);
        scan->at = stop;
        if (scan_done(scan))
            break;
        if (*scan->at == '"' && closes_value(scan->at, had_quotes))
            return true;
        had_quotes |= *scan->at == '"';
        scan->at += *scan->at == '\\' && is_one_of(scan->at[1], "\"\\");
        buffer_char(value, *scan->at++);
    }
    return false;
}

static bool scan_curly_value(Scan *scan, const Source *source, Buffer *value) {
    buffer_clear(value);
    for (const char *start = scan->at; !scan_done(scan); scan->at++) {
        Scan ahead = *scan;
        if (scan_any_quote(&ahead) && scan_spaced(&ahead, ']')) {
            add_value(value, source, start, scan->at);
            return true;
        }
    }
    return false;
}

static void add_tag(Reading *reading, Header *header, const TagName *name) {
    Record *record = &reading->record;
    Buffer *text = &header->value;
    TextRef value = record_add_text(record, text->data, text->length);
    if (name->usual) {
        record_add_tag(record, name->known, name->length, value);
        return;
    }
    buffer_clear(text);
    source_add_text(&reading->source, name->written, name->written + name->length, text);
    if (text->failed)
        fault_no_memory(&record->fault, record->place);
    else
        record_add_tag(record, text->data, text->length, value);
}

static void keep_tag(Reading *reading, Header *header, const TagName *name, Place place,
                     size_t length) {
    Record *record = &reading->record;
    const char *value = buffer_string(&header->value);
    if (name->special == TAG_VARIANT) {
        reading->original.rules.place = place;
        reading->original.rules.length = length;
        reading->original.rules.before = reading->original.rules.after = "";
        header->says_oware = strcmp(value, playstrategy_games->variant) == 0;
    }
    if (name->usual && *name->usual->pgn != *name->usual->ogn)
        *(name->written_length == 2                                 ? &header->says_playstrategy
          : to_lower(*name->written) == to_lower(*name->usual->ogn) ? &header->says_ogn
                                                                    : &header->says_pgn) = true;
    if (name->special != TAG_ORDINARY)
        read_special(record, name->special, value, place);
    else if (!name->usual || strcmp(value, "?") != 0)
        add_tag(reading, header, name);
    else
        record->player_unknown |= *name->usual->pgn != *name->usual->ogn;
}

bool tag_read(Reading *reading, Header *header, Scan *line) {
    Fault *fault = &reading->record.fault;
    Scan scan = *line;
    Place place = scan_place(line);
    TagName name = identify_tag(header, &scan);
    uint32_t number;
    KeyStatus status = keyset_add(&header->seen, name.known, name.length, &number);
    if (status == KEY_PRESENT && repeat_starts_game(&name, number))
        return false;
    bool curly = *scan.at != '"';
    bool opened = name.length > 0 && scan_any_quote(&scan);
    Place value_place = scan_place(&scan);
    const char *value = scan.at;
    const Source *source = name.special == TAG_ORDINARY ? &reading->source : NULL;
    if (!opened || !(curly ? scan_curly_value : scan_value)(&scan, source, &header->value)) {
        if (opened)
            fault_set(fault, FAULT_SYNTAX, place, "this tag is not closed with \"] on its line");
        else
            scan_expected(line, fault, "a tag such as [Name \"value\"]");
        line->at = line->end;
        return true;
    }
    if (status == KEY_NO_MEMORY || header->value.failed)
        fault_no_memory(fault, place);
    if (status == KEY_PRESENT)
        fault_set(fault, FAULT_SYNTAX, place,
                  "the tag %s is given twice; put a blank line between games",
                  quote(name.written, name.written_length).text);
    if (!fault->code)
        keep_tag(reading, header, &name, value_place, (size_t)(scan.at - value));
    line->at = scan.at;
    scan_any_quote(line);
    scan_spaced(line, ']');
    return true;
}
