/* Passes a record through in its own text, adding only what it needs to stand alone. */
#include "catalog/rules_text.h"
#include "document/sink.h"
#include "stream/reader.h"

/* The offset of a place in the kept text, or `length` if it is not there. */
static size_t offset_of(const Source *source, Place wanted, size_t length) {
    const char *text = source_text_at(source, source->kept.offset);
    Place place = source->kept.place;
    for (size_t i = 0; i < length; i++) {
        if (!starts_character(text[i]))
            continue;
        if (place.line == wanted.line && place.column == wanted.column)
            return i;
        place =
            text[i] == '\n' ? (Place){place.line + 1, 1} : (Place){place.line, place.column + 1};
    }
    return length;
}

/* The length of the kept text without the blank lines at its end. */
static size_t trimmed_length(const char *text, size_t length) {
    size_t end = length;
    for (size_t i = length; i > 0 && is_space(text[i - 1]); i--)
        if (text[i - 1] == '\n')
            end = i;
    return end;
}

static bool copy_text(const Reading *reading, const char *rules, Buffer *out) {
    const Original *original = &reading->original;
    const char *text = source_text_at(&reading->source, reading->source.kept.offset);
    size_t length = trimmed_length(text, source_kept_length(&reading->source));
    size_t at = length;
    size_t replaced = 0;
    if (rules) {
        const char *expected = original->rules.replaced;
        at = offset_of(&reading->source, original->rules.place, length);
        replaced = expected ? strlen(expected) : original->rules.length;
        if (!original->rules.before || replaced > length - at ||
            (expected && (at == length || memcmp(text + at, expected, replaced) != 0)))
            return false;
    }
    buffer_text(out, original->opening ? original->opening : "");
    source_add_text(&reading->source, text, text + at, out);
    if (rules && original->rules.place.line == 0 && length > 0 && text[length - 1] != '\n')
        buffer_char(out, '\n');
    if (rules)
        buffer_printf(out, "%s%s%s", original->rules.before, rules, original->rules.after);
    source_add_text(&reading->source, text + at + replaced, text + length, out);
    if (length == 0 || text[length - 1] != '\n')
        buffer_char(out, '\n');
    if (original->closing)
        buffer_printf(out, "\n%s\n", original->closing);
    if (original->blank_after)
        buffer_char(out, '\n');
    return true;
}

/* Whether the record would be read by other rules without the option, and the rules if so. */
static bool needs_rules(const Reader *reader, const Record *record, RulesText *text) {
    if (!reader->asked.set || !reader->reader || record->fault.code == FAULT_BAD_RULES)
        return false;
    Rules own = rules_settle(&record->named, &(Rules){0}, record->fallback);
    Rules settled = rules_settle(&record->named, &reader->asked, record->fallback);
    *text = rules_text(&settled);
    return !rules_equal(&own, &settled);
}

bool reader_pass_through(Reader *reader, Buffer *out) {
    const Reading *reading = &reader->reading;
    const Record *record = &reading->record;
    const Original *original = &reading->original;
    RulesText text;
    const char *rules = needs_rules(reader, record, &text) ? text.text : NULL;
    bool kept = original->kept && !reading->source.overflowed;
    if (kept && reader->reader && reader->reader->pass) {
        reader->reader->pass(reading, rules, &reader->above, out);
        return true;
    }
    buffer_clear(&reader->above);
    if (kept && copy_text(reading, rules, out))
        return true;
    if (original->tree) {
        sink_write_tree(reading->format == &format_json ? SYNTAX_JSON : SYNTAX_YAML, original->tree,
                        "rules", rules, out);
        return true;
    }
    return kept && copy_text(reading, NULL, out);
}
