/* Passes a record through in its own text, adding only what it needs to stand alone. */
#include "catalog/rules_text.h"
#include "document/sink.h"
#include "stream/reader.h"

static bool copy_text(const Original *original, Scan text, const char *rules, Buffer *out) {
    /* Without the blank lines at its end. */
    for (const char *at = text.end; at > text.at && is_space(at[-1]); at--)
        text.end = at[-1] == '\n' ? at - 1 : text.end;
    const char *at = text.end;
    size_t replaced = 0;
    if (rules) {
        const char *expected = original->rules.replaced;
        at = original->rules.place.line ? scan_find(text, original->rules.place) : text.end;
        replaced = expected ? strlen(expected) : original->rules.length;
        if (!original->rules.before || replaced > (size_t)(text.end - at) ||
            (expected && (at == text.end || memcmp(at, expected, replaced) != 0)))
            return false;
    }
    buffer_span(out, original->heading.at, original->heading.end);
    /* Nothing can be put between a label and its record. */
    if (original->heading.at < original->heading.end && original->heading.end[-1] != '\n' &&
        (original->opening || (rules && strchr(original->rules.after, '\n'))))
        buffer_char(out, '\n');
    buffer_text(out, original->opening ? original->opening : "");
    buffer_span(out, text.at, at);
    if (rules)
        buffer_printf(out, "%s%s%s%s", original->rules.place.line ? "" : "\n",
                      original->rules.before, rules, original->rules.after);
    buffer_span(out, at + replaced, text.end);
    if (!rules || original->rules.place.line)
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

bool reader_pass_through(const Reader *reader, Scan text, Buffer *above, Buffer *out) {
    const Reading *reading = &reader->reading;
    const Original *original = &reading->original;
    RulesText named;
    const char *rules = needs_rules(reader, &reading->record, &named) ? named.text : NULL;
    if (original->kept && reader->reader && reader->reader->pass) {
        reader->reader->pass(reading, text, rules, above, out);
        return true;
    }
    buffer_clear(above);
    if (original->kept && copy_text(original, text, rules, out))
        return true;
    if (original->tree) {
        if (reading->slice.heading.at && !reading->slice.has_marker)
            buffer_span(out, original->heading.at, original->heading.end);
        sink_write_tree(reading->format == &format_json ? SYNTAX_JSON : SYNTAX_YAML, original->tree,
                        "rules", rules, out);
        return true;
    }
    return original->kept && copy_text(original, text, NULL, out);
}
