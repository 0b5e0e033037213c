#include "notation/entry.h"

#include "base/nearest.h"
#include "document/yaml_stream.h"
#include "notation/census.h"
#include "notation/words.h"

enum { LONGEST_NAME = 256 };

/* Without blanks or Markdown's bold round it. */
static Scan trimmed(Scan line, const char *from, const char *to) {
    while (from < to && (is_blank(*from) || (*from == '*' && from[1] == '*')))
        from += 1 + (*from == '*' && from + 1 < to);
    while (to > from && (is_blank(to[-1]) || (to[-1] == '*' && to - from > 2 && to[-2] == '*')))
        to -= 1 + (to[-1] == '*');
    line.at = from;
    line.end = to;
    scan_place(&line);
    return line;
}

bool entry_is(const HeadingEntry *entry, const char *names) {
    return word_is_among(entry->name.at, (size_t)(entry->name.end - entry->name.at), names);
}

static bool find_quoted(Scan line, HeadingEntry *entry) {
    const char *close = entry->value.end;
    /* After a backslash, the quote lies inside a text of YAML. */
    while (close - entry->value.at > 2 &&
           !(close[-1] == ';' && close[-2] == '"' && close[-3] != '\\'))
        close--;
    if (*entry->value.at != '"' || close - entry->value.at <= 2)
        return false;
    entry->value.at++;
    entry->value.end = close - 2;
    entry->comment = trimmed(line, close, line.end);
    return entry->ended = true;
}

static bool holds_play(const HeadingEntry *entry, Scan line) {
    const ColumnName *column = entry->column;
    bool names_player = column && column_side(column) != NO_SIDE;
    if (entry->ended && !names_player && !is_upper(*entry->name.at))
        return false;
    line.at = line.counted = entry->value.at;
    Census census = census_text(line);
    if (column && column->field == FIELD_START)
        return census.tokens != 1 || census.first.kind != TOKEN_POSITION;
    return census.run || census.count[TOKEN_POSITION] ||
           (census.count[TOKEN_UNCLOSED] && !entry->ended) ||
           (names_player &&
            (census.count[TOKEN_SURE] || (census.likely > 0 && census.likely >= census.words)));
}

bool entry_find(Scan line, HeadingEntry *entry) {
    size_t length = (size_t)(line.end - line.at);
    const char *colon = memchr(line.at, ':', length < LONGEST_NAME ? length : LONGEST_NAME);
    if (!colon)
        return false;
    *entry = (HeadingEntry){trimmed(line, line.at, colon), trimmed(line, colon + 1, line.end),
                            .comment = trimmed(line, line.end, line.end)};
    size_t name_length = (size_t)(entry->name.end - entry->name.at);
    entry->column = column_named(entry->name.at, name_length);
    if (name_length > 0 && strcspn(entry->name.at, " \t,;\"{[:") >= name_length &&
        find_quoted(line, entry))
        return true;
    const char *stop = memchr(colon, ';', (size_t)(line.end - colon));
    if (stop && entry_is(entry, BAO_ENTRIES)) {
        entry->ended = true;
        entry->value = trimmed(line, colon + 1, stop);
        entry->comment = trimmed(line, stop + 1, line.end);
    }
    bool known = entry->column
                     ? !field_is_moves(entry->column->field) && entry->column->field != FIELD_FINAL
                     : entry_is(entry, BAO_ENTRIES "|board|table|score");
    return known && !holds_play(entry, line);
}

const char *const record_keys[RECORD_KEYS] = {"version", "rules", "tags",   "comment",    "start",
                                              "moves",   "final", "result", "end-comment"};

static bool has_record_key(const char *at) {
    at += strspn(at, "-[{\"' ");
    Nearest nearest = {.typed = at, .length = scan_name_length(&(Scan){.at = at})};
    const char *after = at + nearest.length;
    if (nearest.length < 4 || nearest.length > 16 || after[strspn(after, "\"' ")] != ':' ||
        is_upper(*at))
        return false;
    for (size_t i = 0; i < RECORD_KEYS; i++)
        nearest_offer(&nearest, record_keys[i]);
    return nearest.word && nearest.distance <= 1;
}

KeyLine key_line(Scan line) {
    HeadingEntry entry = {0};
    KeyLine key = {.is_entry = !is_one_of(*line.at, "[{;") && entry_find(line, &entry)};
    if ((key.is_ended = key.is_entry && entry.ended))
        return key;
    if (key.is_entry && entry.column && entry.column->field == FIELD_RULES)
        key.rules = (uint32_t)(entry.value.at - line.at);
    key.is_player = entry.column && column_side(entry.column) != NO_SIDE;
    key.is_yaml = !is_upper(*line.at) && !is_digit(*line.at) && (unsigned char)*line.at < 0x80 &&
                  yaml_is_entry(line.at);
    key.is_record = has_record_key(line.at);
    return key;
}
