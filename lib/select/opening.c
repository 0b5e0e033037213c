#include "select/opening.h"

#include <inttypes.h>
#include <stdlib.h>

#include "catalog/rules_text.h"
#include "notation/moves.h"
#include "notation/positions.h"
#include "referee/scene.h"
#include "select/query.h"

/* Skips what stands between moves: signs, move numbers, and the claims of pgn and ogn. */
static void skip_filler(Scan *scan, bool after_digits) {
    for (unsigned number;;) {
        Scan ahead = *scan;
        if (is_one_of(*scan->at, after_digits ? " \t,.?!xX" : " \t,.?!"))
            ahead.at++;
        else if (scan_char(&ahead, '(')   ? !scan_number(&ahead, &number) || !scan_char(&ahead, ')')
                 : scan_char(&ahead, '+') ? !scan_number(&ahead, &number)
                                          : !scan_number(&ahead, &number) ||
                                                !scan_char(&ahead, '.') || scan_done(&ahead))
            return;
        *scan = ahead;
    }
}

bool opening_parse(const char *text, Buffer *words, Fault *fault) {
    Scan scan = scan_string(text, (Place){0});
    bool post = false;
    buffer_clear(words);
    for (skip_filler(&scan, false); !scan_done(&scan) || words->length == 0;) {
        const char *word = scan.at;
        post |= is_post_move(word);
        if (post ? !is_post_move(word)
                 : !is_digit(*word) &&
                       (!is_letter(*word) || to_lower(*word) > 'p' || is_digit(word[1])))
            return scan_expected(&scan, fault, "moves such as T4,T1 or AcB or '87 87'");
        for (scan.at++; (post || is_digit(*word)) && is_digit(*scan.at);)
            scan.at++;
        buffer_add(words, word, (size_t)(scan.at - word));
        buffer_char(words, ' ');
        skip_filler(&scan, is_digit(*word));
    }
    return true;
}

/* The pit reached follows from the pit played, but a pair that has it wrong matches nothing. */
static bool landings_match(const char *words, const Verdict *verdict) {
    Replay replay;
    replay_start(&replay, verdict, NULL);
    for (; *words; words += strcspn(words, " ") + 1)
        if (!replay_step(&replay) ||
            (is_digit(words[0]) && is_digit(words[1]) &&
             words[1] - '0' !=
                 dialect_landing(verdict_dialect(verdict, NOTATION_PAIRS), replay.event.last)))
            return false;
    return true;
}

bool opening_matches(const char *words, const Verdict *verdict) {
    bool pairs = verdict->record->notation == NOTATION_PAIRS;
    const Move *move = verdict_line(verdict, MAIN_LINE);
    uint32_t left = verdict->length;
    for (const char *at = words; *at; move++, left--) {
        if (left == 0)
            return false;
        Notation notation = is_digit(*at)      ? NOTATION_DIGITS
                            : is_post_move(at) ? NOTATION_POST
                                               : NOTATION_LETTERS;
        size_t length = notation == NOTATION_POST ? strcspn(at, " ") : 1;
        Label label = spell_move(verdict_dialect(verdict, notation), *move);
        if (!text_is(at, length, label.text) ||
            (notation == NOTATION_LETTERS && *at != *label.text))
            return false;
        at += pairs ? strcspn(at, " ") : length;
        at += *at == ' ';
    }
    return !pairs || landings_match(words, verdict);
}

static void name_opening(Buffer *out, const Verdict *verdict, uint32_t moves) {
    const char *separator = verdict->record->notation == NOTATION_POST    ? ","
                            : verdict->record->notation == NOTATION_PAIRS ? " "
                                                                          : "";
    bool says_side = moves > 0 && (verdict->record->notation == NOTATION_POST ||
                                   verdict->record->notation == NOTATION_LETTERS);
    if (!rules_are_plain(&verdict->rules, verdict->record->fallback))
        buffer_printf(out, "%s ", rules_text(&verdict->rules).text);
    if (!verdict_starts_as_usual(verdict,
                                 says_side ? verdict->start.turn : rules_first(&verdict->rules))) {
        position_write(out, &verdict->start,
                       verdict->record->notation == NOTATION_POST ? SPELT_POST : SPELT_FEN);
        buffer_char(out, ' ');
    }
    Replay replay;
    for (replay_start(&replay, verdict, NULL); replay.ply < moves && replay_step(&replay);)
        buffer_printf(
            out, "%s%s", replay.ply > 1 ? separator : "",
            spell_event(verdict_dialect(verdict, verdict->record->notation), &replay.event).text);
    buffer_text(out, moves == 0 ? "(no moves)" : "");
    buffer_char(out, '\0');
}

void openings_add(OpeningTable *table, Verdict *verdict) {
    uint32_t moves = verdict->length < table->length ? verdict->length : table->length;
    uint32_t number;
    OpeningRow *rows = array_room(table->rows, table->keys.count, &table->capacity, sizeof *rows);
    if (rows)
        table->rows = rows;
    game_identity(verdict, moves, &table->scratch);
    KeyStatus status =
        !rows || table->scratch.failed
            ? KEY_NO_MEMORY
            : keyset_add(&table->keys, table->scratch.data, table->scratch.length, &number);
    if (status == KEY_NO_MEMORY) {
        fault_no_memory(&verdict->fault, verdict->record->place);
        return;
    }
    OpeningRow *row = &rows[number];
    if (status == KEY_ADDED) {
        *row = (OpeningRow){.name = table->names.length};
        name_opening(&table->names, verdict, moves);
    }
    Outcome outcome = verdict->outcome;
    bool top_first = verdict->start.turn == TOP;
    row->games++;
    row->wins += outcome == (top_first ? TOP_WINS : BOTTOM_WINS);
    row->draws += outcome == DRAWN;
    row->losses += outcome == (top_first ? BOTTOM_WINS : TOP_WINS);
}

static int commonest_first(const void *one, const void *other) {
    const OpeningRow *a = one;
    const OpeningRow *b = other;
    if (a->games != b->games)
        return a->games > b->games ? -1 : 1;
    return (a->name > b->name) - (a->name < b->name);
}

void openings_write(OpeningTable *table, Buffer *out) {
    out->failed |= table->names.failed;
    if (table->keys.count > 0)
        qsort(table->rows, table->keys.count, sizeof *table->rows, commonest_first);
    buffer_text(out, "  games    wins   draws  losses  opening\n");
    for (uint32_t i = 0; i < table->keys.count && !out->failed; i++) {
        const OpeningRow *row = &table->rows[i];
        buffer_printf(out, "%7" PRIu64 " %7" PRIu64 " %7" PRIu64 " %7" PRIu64 "  %s\n", row->games,
                      row->wins, row->draws, row->losses, table->names.data + row->name);
    }
}

void openings_free(OpeningTable *table) {
    keyset_free(&table->keys);
    free(table->rows);
    buffer_free(&table->names);
    buffer_free(&table->scratch);
}
