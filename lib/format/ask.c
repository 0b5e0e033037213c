#include "format/ask.h"

#include "catalog/rules_text.h"
#include "notation/play.h"

enum { LONGEST_LABEL = 200 };

static Claim ask(const Reading *reading, const Look *line) {
    const Format *first = reading->asked ? reading->asked : reading->format;
    Claim best = {first ? first->starts(reading, line) : FIT_NO, first, 0};
    for (size_t i = 0; best.fit != FIT_SURE && !reading->asked && i < format_count; i++) {
        Fit fit =
            formats[i]->starts && formats[i] != first ? formats[i]->starts(reading, line) : FIT_NO;
        if (fit > best.fit)
            best = (Claim){fit, formats[i], 0};
    }
    return best;
}

/* Bare figures are moves only in a format that the user named. */
static const char *find_record(const Reading *reading, const Look *line) {
    const char *figures = reading->asked ? play_find_figures(look_scan(line)) : NULL;
    const char *play = play_find(look_scan(line));
    return figures && (!play || figures < play) ? figures
           : play                               ? play
           : strstr(line->text, "\"]")          ? strchr(line->text, '[')
                                                : strstr(line->text, "{\"");
}

/* Behind a label, a record starts at its play, or at the rules or a bracket before that. Bare
 * figures need a colon before them. What may be a record itself has no other in its comment. */
Claim format_ask(const Reading *reading, const Look *line) {
    Claim claim = ask(reading, line);
    const char *play = claim.fit == FIT_SURE ? NULL : find_record(reading, line);
    bool colon = false;
    for (Scan scan = look_scan(line);
         play && scan.at < play && scan.at < line->text + LONGEST_LABEL;) {
        if (claim.fit && strncmp(scan.at, "# ", 2) == 0)
            break;
        char before = *scan.at++;
        colon = is_one_of(before, reading->asked ? ":=" : ":") || (colon && is_blank(before));
        bool figures = is_digit(scan.at[0]) && is_digit(scan.at[1]) && is_blank(scan.at[2]);
        bool apart =
            is_blank(before) || colon || (is_one_of(before, "\"'[(") && rule_set_at(&scan));
        if (!apart || (figures && !colon) ||
            !(scan.at == play || is_one_of(*scan.at, "\"[{") || rule_set_at(&scan)))
            continue;
        Look rest;
        size_t label = (size_t)(scan.at - line->text);
        look_at(&rest, line->source, line->ahead + label);
        Claim behind = ask(reading, &rest);
        if (behind.fit == FIT_SURE)
            return (Claim){FIT_SURE, behind.format, label};
    }
    return claim;
}

const Format *format_interrupting(const Reading *reading, const Look *line) {
    for (size_t i = 0; i < format_count && !reading->asked && !look_is_empty(line); i++) {
        const Format *format = formats[i];
        if (format->starts && format->read != reading->format->read &&
            format->starts(reading, line) == FIT_SURE)
            return format;
    }
    return NULL;
}

const Format *format_ahead(Reading *reading, const Look *line) {
    Look look = *line;
    uint64_t cursor = reading->source.cursor.offset;
    for (int lines = 0; lines <= LONGEST_HEADING; lines++) {
        Claim claim = format_ask(reading, &look);
        if (claim.fit == FIT_SURE)
            return claim.format;
        if (cursor + line->ahead < reading->searched || !line_may_head(&look) ||
            !look_further(&look, &look))
            break;
    }
    if (cursor + look.ahead > reading->searched)
        reading->searched = cursor + look.ahead;
    return NULL;
}
