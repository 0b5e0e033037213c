/* Writes the tags of pgn, ogn and playstrategy. */
#include <stdio.h>

#include "format/pgn/page.h"
#include "format/playstrategy.h"
#include "input/lookalike.h"
#include "notation/positions.h"
#include "notation/words.h"

static void write_tag(Page *page, const char *name, const char *value) {
    buffer_printf(page->out, "[%s \"", name);
    while (*value) {
        size_t run = strcspn(value, "\"\\");
        text_add_safe(page->out, value, run);
        value += run;
        if (*value)
            buffer_printf(page->out, "\\%c", *value++);
    }
    buffer_text(page->out, "\"]\n");
}

/* Whether a name would be read as another tag's. To the reader, look-alike letters are ASCII. */
static bool is_taken(Page *page, const Buffer *name) {
    Buffer read = {0};
    buffer_add(&read, name->data, name->length);
    read.length = read.length > 0 ? lookalikes_replace(read.data, read.length) : 0;
    const char *text = buffer_string(&read);
    bool taken = read.length == 0 || roster_find(text, read.length) ||
                 special_tag(text, read.length) != TAG_ORDINARY ||
                 (page->notation == NOTATION_SQUARES && roster_find_player(text, read.length)) ||
                 (read.length < name->length && record_tag(page->record, text));
    page->out->failed |= read.failed;
    buffer_free(&read);
    return taken;
}

/* Whether a name may hold what the reader takes one character for. */
static bool fits_a_name(const char *character, size_t size) {
    char read[4];
    const char *at = memcpy(read, character, size);
    uint32_t c = utf8_next(&at, read + lookalikes_replace(read, size));
    return tag_name_may_hold(c) && !is_control(c);
}

/* A tag's name is changed only as far as it must be, to be read back as a tag of its own. */
static void write_other_tag(Page *page, const char *name, const char *value) {
    Buffer *safe = &page->writing->scratch;
    buffer_clear(safe);
    for (const char *at = name, *end = name + strlen(name); at < end;) {
        const char *from = at;
        uint32_t c = utf8_next(&at, end);
        utf8_add(safe, fits_a_name(from, (size_t)(at - from)) ? c : '_');
    }
    bool changed = strcmp(buffer_string(safe), name) != 0;
    if (is_taken(page, safe)) {
        buffer_char(safe, '_');
        changed = true;
    }
    size_t stem = safe->length;
    KeySet *used = &page->writing->names;
    for (uint32_t n = used->count + 2; changed && !safe->failed; n++) {
        if (!record_tag(page->record, buffer_string(safe)) &&
            keyset_add(used, safe->data, safe->length, NULL) != KEY_PRESENT)
            break;
        safe->length = stem;
        buffer_number(safe, n, 1, ' ');
    }
    write_tag(page, buffer_string(safe), value);
}

/* The tag that fills a place in the roster: the model's own, or else one that a YAML record has
 * under a PGN name. The count of tags if there is none. */
static uint32_t roster_tag(const Record *record, const RosterTag *usual) {
    const KeySet *names = &record->tag_names;
    uint32_t number = 0;
    if (!keyset_find(names, usual->model, strlen(usual->model), &number))
        while (number < names->count &&
               roster_find(keyset_key(names, number), names->entries[number].length) != usual)
            number++;
    return number;
}

Label result_text(const Verdict *verdict, bool ogn) {
    const Result *result = &verdict->record->result;
    Label label;
    int bottom =
        result->scored ? (int)result->score[BOTTOM] : position_score(&verdict->final, BOTTOM);
    int top = result->scored ? (int)result->score[TOP] : position_score(&verdict->final, TOP);
    /* In pgn a score is written only where the moves would not give it back. In ogn it is the
     * result, if it tells the outcome. */
    bool tells = verdict->rules.value[KEY_GOAL] == GOAL_MOST && bottom + top > 0 &&
                 outcome_of_score((unsigned)bottom, (unsigned)top) == verdict->outcome;
    if (verdict->ending ? ogn && tells : result->scored)
        (void)snprintf(label.text, sizeof label.text, "%d-%d", bottom, top);
    else
        (void)snprintf(label.text, sizeof label.text, "%s", outcome_figures(verdict->outcome));
    return label;
}

RulesText variant_text(const Rules *rules) {
    return rules_are_plain(rules, OWARE) ? (RulesText){"Oware Abapa"} : rules_text(rules);
}

/* PlayStrategy's own games go by its names for them. */
static RulesText playstrategy_variant(const Rules *rules) {
    for (size_t i = 0; i < COUNT_OF(playstrategy_games); i++) {
        Rules own = playstrategy_rules(playstrategy_games[i].pits);
        RulesText text;
        (void)snprintf(text.text, sizeof text.text, "%s", playstrategy_games[i].variant);
        if (rules_equal(rules, &own))
            return text;
    }
    return rules_text(rules);
}

static void write_start(Page *page) {
    const Position *start = &page->verdict->start;
    bool rows = page->notation == NOTATION_SQUARES && !position_is_counted_out(start);
    buffer_text(page->out, "[FEN \"");
    position_write(page->out, start, rows ? SPELT_ROWS : SPELT_FEN);
    buffer_text(page->out, "\"]\n");
}

void pgn_write_tags(Page *page) {
    const Record *record = page->record;
    const Verdict *verdict = page->verdict;
    bool ogn = page->notation == NOTATION_LETTERS;
    bool playstrategy = page->notation == NOTATION_SQUARES;
    if (ogn)
        write_tag(page, "Variant", variant_text(&verdict->rules).text);
    uint32_t usual[ROSTER_SIZE];
    for (size_t i = 0; i < ROSTER_SIZE; i++) {
        usual[i] = roster_tag(record, &roster[i]);
        write_tag(page,
                  ogn            ? roster[i].ogn
                  : playstrategy ? roster[i].playstrategy
                                 : roster[i].pgn,
                  usual[i] < record->tag_names.count
                      ? record_text(record, record->tag_values[usual[i]])
                      : "?");
    }
    write_tag(page, "Result", result_text(verdict, ogn).text);
    if (playstrategy)
        write_tag(page, "Variant", playstrategy_variant(&verdict->rules).text);
    else if (!ogn && !rules_are_plain(&verdict->rules, TOGYZKUMALAK))
        write_tag(page, "Variant", rules_text(&verdict->rules).text);
    if (!verdict_starts_as_usual(verdict, rules_first(&verdict->rules)) ||
        (ogn && !auale_knows_start(verdict)))
        write_start(page);
    keyset_truncate(&page->writing->names, 0);
    for (uint32_t i = 0; i < record->tag_names.count; i++) {
        bool written = false;
        for (size_t place = 0; place < ROSTER_SIZE; place++)
            written |= usual[place] == i;
        if (!written)
            write_other_tag(page, keyset_key(&record->tag_names, i),
                            record_text(record, record->tag_values[i]));
    }
}
