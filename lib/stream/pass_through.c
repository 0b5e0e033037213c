/* Passes a record through in its own text, adding only what it needs to stand alone. */
#include <errno.h>
#include <stdlib.h>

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

bool readback_first(Readback *readback, ReadOptions options, Scan text, const Verdict **verdict) {
    if (!readback->reader && !(readback->reader = calloc(1, sizeof *readback->reader)))
        return false;
    readback->reader->options = options;
    readback->reader->options.encoding = NULL;
    readback->memory = (Memory){text.at, (size_t)(text.end - text.at)};
    reader_open(readback->reader, supply_from_memory(&readback->memory));
    *verdict = reader_next(readback->reader);
    return readback->reader->segmenter.source.error != ENOMEM &&
           !(*verdict && (*verdict)->fault.code == FAULT_NO_MEMORY);
}

/* Whether what is added or left out could give it another sense, as when it shares its line, has a
 * heading or no plain start, or is the row that shows its table to be one. */
static bool is_touched(const Reader *reader) {
    const unsigned plain =
        1U << TOKEN_SURE | 1U << TOKEN_TAG | 1U << TOKEN_RULES | 1U << TOKEN_POSITION;
    const Slice *slice = &reader->reading.slice;
    if (!slice->heading.at || reader->verdict.fault.code)
        return false;
    bool gains = needs_rules(reader, &reader->reading.record, &(RulesText){0});
    bool is_inset = slice->heading.place.column > 1;
    if (slice->kind == SLICE_ROW)
        return gains || slice->header->count == 1 || reader->above.length == 0;
    if (!scan_done(&slice->heading) && !slice->has_marker)
        return true;
    if (slice->kind > SLICE_BAO)
        return is_inset && slice->kind != SLICE_JSON;
    return reader->segmenter.source.cursor.place.column > 1 ||
           (!(plain >> tokens_at(slice->tokens, 0)->kind & 1) &&
            (gains || is_inset || reader->reading.original.opening));
}

static bool reads_back(Reader *reader, bool *failed) {
    const Verdict *own = &reader->verdict;
    const Verdict *read = NULL;
    ReadOptions options = reader->options;
    Buffer above = {0}, alone = {0};
    options.rules.set = NULL;
    if (reader_pass_through(reader, reader_text(reader), &above, &alone))
        *failed |= alone.failed ||
                   !readback_first(&reader->readback, options,
                                   (Scan){alone.data, .end = alone.data + alone.length}, &read);
    buffer_free(&above);
    buffer_free(&alone);
    return read && !read->fault.code && read->record->move_total == own->record->move_total &&
           read->outcome == own->outcome && rules_equal(&read->rules, &own->rules) &&
           position_equal(&read->final, &own->final);
}

bool reader_pass(Reader *reader, Buffer *out) {
    if (!is_touched(reader) || reads_back(reader, &out->failed))
        return reader_pass_through(reader, reader_text(reader), &reader->above, out);
    buffer_clear(&reader->above);
    return false;
}
