/* Reads pgn, ogn and playstrategy. */
#include "format/pgn/pgn.h"
#include "format/playstrategy.h"
#include "notation/moves.h"
#include "notation/results.h"
#include "notation/tight.h"

static Tags *begin(Reading *reading) {
    Tags *tags = reading_state(reading, sizeof *tags);
    if (tags)
        *tags = (Tags){reading, .value = tags->value, .plain = tags->plain};
    reading->original.blank_after = true;
    return tags;
}

void pgn_free_state(void *state) {
    buffer_free(&((Tags *)state)->value);
    buffer_free(&((Tags *)state)->plain);
}

/* A game that stops without a result may have been cut off, even in the middle of a move. */
static void check_whole(Reading *reading) {
    Record *record = &reading->record;
    Ply *last = record_last_move(record, MAIN_LINE);
    if (!last || record->fault.code)
        return;
    if (record->notation == NOTATION_PAIRS && last->form == FORM_SOW && !last->claims &&
        record->main.count > 1 && last[-1].claims & CLAIMS_LANDING) {
        char digit = (char)('0' + last->number);
        TextRef text = record_add_text(record, &digit, 1);
        Note *note = record_annotate(record, last);
        last->form = FORM_GARBLED;
        if (note)
            note->unread = text;
    } else if (record->result.outcome != NO_OUTCOME) {
        reading_note(
            reading, last->place,
            "the moves stop here without the result that the tag gives; the game may be cut off");
    }
}

static void choose_format(Reading *reading, const Tags *tags, bool has_notation) {
    Record *record = &reading->record;
    if (!has_notation) {
        bool letters = record->named.set
                           ? record->named.set != &rule_sets[notation_rules(NOTATION_PAIRS)]
                       : tags->says_ogn != tags->says_pgn ? tags->says_ogn
                                                          : reading->asked == &format_ogn;
        record->notation = tags->says_playstrategy || reading->asked == &format_playstrategy
                               ? NOTATION_SQUARES
                           : letters ? NOTATION_LETTERS
                                     : NOTATION_PAIRS;
    }
    record->fallback = notation_rules(record->notation);
    reading->format = record->notation == NOTATION_SQUARES ? &format_playstrategy
                      : record->notation == NOTATION_PAIRS || record->notation == NOTATION_BAO
                          ? &format_pgn
                          : &format_ogn;
    if (record->notation == NOTATION_SQUARES && tags->says_oware)
        record->named = playstrategy_rules(playstrategy_games->pits);
    else if (record->notation == NOTATION_SQUARES)
        playstrategy_imply_rules(reading);
    if (!reading->original.rules.before)
        reading->original.rules =
            tags->end.line ? (RulesSlot){"\n[Variant \"", "\"]", .place = tags->end}
                           : (RulesSlot){"[Variant \"", "\"]\n\n", .place = record->place};
}

bool pgn_read(Reading *reading) {
    Record *record = &reading->record;
    Original *original = &reading->original;
    Tags *tags = begin(reading);
    Movetext movetext;
    if (!tags)
        return false;
    movetext_begin(&movetext, record, MAIN_LINE);
    movetext.read_tag = tag_read;
    movetext.context = tags;
    movetext_take(&movetext, reading->slice.tokens, reading->slice.text);
    movetext_end(&movetext);
    if (!tags->end.line)
        moves_refuse_bare_figures(record, "--from");
    if (!movetext.has_result)
        check_whole(reading);
    choose_format(reading, tags, movetext.has_notation);
    reading_check_rows(reading, &movetext.levels[0].rows);
    if (movetext.spaced && !tags->end.line)
        reading->start = START_DOUBTFUL;
    /* Passed through, a game must neither join the one before it nor take in the one after it. */
    if (!tags->end.line && !record->fault.code &&
        (record->main.count == 0 || record->main.moves->row != 1 || record->turn == TOP))
        original->opening = "[Event \"?\"]\n";
    if (!movetext.has_result && !movetext.has_moves && !record->fault.code)
        original->closing =
            outcome_figures(record->result.scored ? NO_OUTCOME : record->result.outcome);
    return true;
}

static bool take_tight_result(Scan *text, Result *result) {
    *result = (Result){*text->at == '1' ? BOTTOM_WINS : TOP_WINS, .place = scan_place(text)};
    if ((strncmp(text->at, "1-0", 3) != 0 && strncmp(text->at, "0-1", 3) != 0) ||
        !is_space(text->at[3]))
        return !is_letter(*text->at) && result_scan(text, result);
    text->at += 3;
    return true;
}

/* One word in braces, as PlayOK puts after the result. */
static void take_tight_comment(Record *record, Scan *text) {
    const char *word = text->at + 2;
    const char *end = word;
    if (strncmp(text->at, " {", 2) != 0)
        return;
    while (is_alnum(*end))
        end++;
    if (*end != '}')
        return;
    record->end_comment = record_add_text(record, word, (size_t)(end - word));
    text->at = end + 1;
}

bool pgn_read_tight(Reading *reading, Scan *text) {
    Record *record = &reading->record;
    Tags *tags = begin(reading);
    Result result;
    while (tags && *text->at == '[') {
        if (!tag_read_tight(tags, text))
            return false;
    }
    if (!tags || !tags->end.line || *text->at != '\n')
        return false;
    scan_skip_to(text, text->at + 1);
    if (!scan_text(text, "1. ") || !notation_at(text->at, &record->notation))
        return false;
    text->at -= strlen("1. ");
    tight_rows(text, record);
    if (record->main.count == 0 || !take_tight_result(text, &result))
        return false;
    result_claim(record, result);
    take_tight_comment(record, text);
    choose_format(reading, tags, true);
    return text->at[0] == '\n' && text->at[1] == '\n';
}
