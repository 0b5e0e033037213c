/* Reads the rows of a game of Bao. */
#include <stdio.h>

#include "format/bao/bao.h"
#include "format/heading.h"
#include "notation/bao.h"
#include "notation/moves.h"
#include "notation/remark.h"
#include "notation/words.h"
#include "referee/bao_claims.h"

static void begin(Reading *reading) {
    reading->record.notation = NOTATION_BAO;
    reading->record.fallback = BAO;
    reading->original.blank_after = true;
    reading->original.rules = (RulesSlot){RULES_REMARK, ";\n", .place = reading->record.place};
}

bool bao_read(Reading *reading) {
    Scan heading = reading->slice.heading;
    Movetext movetext;
    begin(reading);
    movetext_begin(&movetext, &reading->record, MAIN_LINE);
    movetext.levels->rows.starts_anywhere =
        memchr(heading.at, '[', (size_t)(heading.end - heading.at));
    movetext_take(&movetext, reading->slice.tokens, reading->slice.text);
    movetext_end(&movetext);
    reading_check_rows(reading, &movetext.levels->rows);
    return true;
}

/* Passes a line that is one of the usual entries, with a value that needs no quotes. */
static bool pass_tight_entry(Scan *text) {
    size_t name = strspn(text->at, "abcdefghijklmnopqrstuvwxyz");
    const char *end = text->at + strcspn(text->at, ";\"{}?\n");
    if (text->at[name] != ':' || end[0] != ';' || end[1] != '\n' ||
        !word_is_among(text->at, name, BAO_ENTRIES) || text_is(text->at, name, "rules"))
        return false;
    scan_skip_to(text, end + 2);
    return true;
}

static bool take_tight_row(Scan *text, Record *record, unsigned row) {
    unsigned number;
    if (*text->at == '0' || !scan_number(text, &number) || number != row || !scan_char(text, ':'))
        return false;
    for (int side = 0; side < 2 && scan_char(text, ' '); side++) {
        Ply ply;
        if (!bao_scan(text, &ply))
            return false;
        ply.row = side == 0 ? row : 0;
        record_add_ply(record, MAIN_LINE, ply);
    }
    if (strncmp(text->at, ";\n", 2) != 0 || record->main.count <= 2 * (row - 1))
        return false;
    scan_skip_to(text, text->at + 2);
    return record->main.count == 2 * row || *text->at == '\n';
}

bool bao_read_tight(Reading *reading, Scan *text) {
    Scan heading = *text;
    while (!reading->rules_asked && pass_tight_entry(text))
        continue;
    heading.end = text->at;
    reading->record.place = text->place;
    for (unsigned row = 1; heading.end > heading.at && take_tight_row(text, &reading->record, row);
         row++) {
        Scan next = *text;
        /* After a blank line, only the next game's entries show that no row follows. */
        if (!scan_char(&next, '\n'))
            continue;
        if (!pass_tight_entry(&next))
            return false;
        begin(reading);
        if (!heading_read(reading, heading))
            return false;
        *text =
            (Scan){text->at - 1, text->end, text->at - 1, {text->place.line - 1, 1}, text->ascii};
        return true;
    }
    return false;
}

void bao_tell_doubts(Reading *reading, const Verdict *verdict) {
    const Record *record = verdict->record;
    KeySet history = {0};
    Replay replay;
    for (replay_start(&replay, verdict, &history); replay_step(&replay);) {
        const Ply *ply = &record->main.moves[replay.ply - 1];
        const char *doubt =
            ply->form == FORM_BAO
                ? bao_claims_doubt((BaoMove){ply->number, ply->landing}, &replay.event)
                : NULL;
        char note[sizeof(Quote) + 128];
        if (!doubt)
            continue;
        (void)snprintf(note, sizeof note, "%s %s", record_spell(record, ply).text, doubt);
        reading_note(reading, ply->place, note);
    }
    reading->failed |= keyset_failed(&history);
    keyset_free(&history);
}
