/* Before each record the formats are asked. Lines that none is sure of are a heading if they hold
 * no play and a record follows soon. Otherwise a format that may want them gets them, or they are
 * junk. */
#include "stream/detect.h"

#include <stdio.h>

#include "catalog/rules_text.h"
#include "format/ask.h"
#include "notation/play.h"
#include "stream/junk.h"

enum { MOST_JUNK_KEPT = 1 << 20 };

static bool names_rules(const Look *line, Rules *rules) {
    Scan scan = look_scan(line);
    Fault fault = {0};
    if ((scan_word(&scan, "rules") || scan_word(&scan, "variant")) && !scan_spaced(&scan, ':'))
        return false;
    if (!rule_set_at(&scan) || !rules_scan(&scan, rules, &fault))
        return false;
    scan_spaced(&scan, ':');
    return scan_rest_is_empty(&scan);
}

/* Rules alone are also a record, their standard start. They are that above a line with rules of its
 * own, and among records of their kind that have no heading. */
static bool rules_can_head(const Reading *reading, const Heading *heading, const Format *own,
                           const Look *below) {
    Scan scan = look_scan(below);
    return !rule_set_at(&scan) &&
           (heading->format || !reading->format || !own || reading->format->read != own->read);
}

static void tell_heading(const Reading *reading, const Look *first, unsigned lines, bool rules,
                         const Format *below) {
    char note[96];
    if (lines == 1 && !reading->format && below->takes_title && line_has_word(first))
        return;
    (void)snprintf(note, sizeof note, "these %u lines are taken as a heading, and are left out%s",
                   lines, rules ? " but for their rules" : "");
    reading_note(reading, reading->source.cursor.place,
                 lines > 1 ? note
                 : rules   ? "this line is taken as the rules of the records below"
                           : "this line is taken as a title, and is left out");
}

/* Moves past the heading that starts at the cursor, if one does. */
static bool skip_heading(Reading *reading, Heading *heading, const Look *first, Claim claim) {
    Look line = *first;
    Rules rules = {0};
    for (unsigned lines = 1; lines <= LONGEST_HEADING && line_may_head(&line); lines++) {
        size_t end = line.ahead + line.length + 1;
        Rules named;
        bool is_rules = names_rules(&line, &named);
        if (!look_further(&line, &line) ||
            (is_rules && !rules_can_head(reading, heading, claim.fit ? claim.format : NULL, &line)))
            return false;
        rules = is_rules ? named : rules;
        Claim below = format_ask(reading, &line);
        if (below.fit != FIT_SURE && !(below.fit && !line_may_head(&line))) {
            claim = below;
            continue;
        }
        /* A doubtful line right above a record of its format is the start of that record. */
        if (claim.fit && !is_rules && claim.format->read == below.format->read &&
            line.ahead - line.indent == end)
            return false;
        tell_heading(reading, first, lines, rules.set, below.format);
        if (rules.set)
            *heading = (Heading){rules, below.format};
        reading->rules_asked |= rules.set != NULL;
        source_skip(&reading->source, line.ahead - line.indent);
        source_keep(&reading->source);
        return true;
    }
    return false;
}

static void skip_label(Reading *reading, const Look *line, size_t length) {
    char note[sizeof(Quote) + 64];
    size_t shown = length;
    while (is_blank(line->text[shown - 1]))
        shown--;
    (void)snprintf(note, sizeof note, "'%s' is taken as a label, and is left out",
                   quote(line->text, shown).text);
    reading_note(reading, reading->source.cursor.place, note);
    source_skip(&reading->source, line->ahead + length);
}

/* A comment of any format is no sign that the junk is over, and neither are a few small letters. */
static bool ends_junk(const Reading *reading, const Look *line) {
    if (look_is_empty(line) || is_one_of(*line->text, ";%"))
        return false;
    Claim claim = format_ask(reading, line);
    Scan record = look_scan(line);
    record.at += claim.label;
    return claim.fit == FIT_SURE && (!is_letter(*record.at) || is_upper(*record.at) ||
                                     strpbrk(record.at, ":0123456789") || rule_set_at(&record));
}

/* One fault covers all the lines up to the next sure record. */
static Detection refuse(Reading *reading, const Look *first) {
    Source *source = &reading->source;
    Scan text;
    Look line;
    reading->record.place = source->cursor.place;
    reading->original.kept = true;
    uint32_t last = source->cursor.place.line;
    for (bool more = source_line(source, &text); more;) {
        if (!scan_rest_is_empty(&text))
            last = source->cursor.place.line;
        source_next_line(source);
        if (!reading->original.kept || source_kept_length(source) > MOST_JUNK_KEPT) {
            reading->original.kept = false;
            source_keep(source);
        }
        more =
            look_at(&line, source, 0) && !ends_junk(reading, &line) && source_line(source, &text);
    }
    junk_complain(reading, first, last);
    return DETECTED_JUNK;
}

Detection detect(Reading *reading, Heading *heading) {
    const Format *last = reading->format;
    Look line;
    if (last && last->goes_on && last->goes_on(reading))
        return DETECTED;
    if (reading->asked && !reading->asked->starts) {
        reading->format = reading->asked;
        return DETECTED;
    }
    Claim claim;
    do {
        if (!source_skip_empty_lines(&reading->source))
            return DETECTED_NOTHING;
        look_at(&line, &reading->source, 0);
        if (!last && !reading->asked && junk_is_foreign(reading, &line))
            return DETECTED_FOREIGN;
        claim = format_ask(reading, &line);
    } while (claim.fit != FIT_SURE && skip_heading(reading, heading, &line, claim));
    if (claim.label)
        skip_label(reading, &line, claim.label);
    /* A format that the user named can best say what is wrong with a line of play. */
    if (reading->asked ? !claim.fit && !play_find(look_scan(&line))
                       : !claim.fit || (claim.fit == FIT_DOUBTFUL && line_is_numbers(&line)))
        return refuse(reading, &line);
    reading->format = claim.format;
    return DETECTED;
}
