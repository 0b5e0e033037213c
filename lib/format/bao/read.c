/* Reads the rows of a game of Bao. */
#include <stdio.h>

#include "format/bao/bao.h"
#include "format/heading.h"
#include "input/lookalike.h"
#include "notation/bao.h"
#include "notation/ply.h"
#include "notation/remark.h"
#include "notation/results.h"
#include "notation/words.h"
#include "referee/bao_claims.h"

typedef struct BaoRows {
    BaoMoves moves;
    Rows rows;
    Buffer plain;
    Buffer comment; /* on the last move */
} BaoRows;

static void settle_comment(BaoRows *game) {
    Record *record = game->moves.record;
    Ply *last = record_last_move(record, MAIN_LINE);
    if (game->comment.length == 0)
        return;
    Note *note = last ? record_annotate(record, last) : NULL;
    *(note ? &note->comment : &record->comment) =
        record_add_text(record, game->comment.data, game->comment.length);
    game->comment.length = 0;
}

static void add_comment(BaoRows *game, const char *at, const char *end) {
    while (at < end && is_blank(*at))
        at++;
    while (at < end && is_blank(end[-1]))
        end--;
    buffer_text(&game->comment, game->comment.length > 0 && at < end ? " " : "");
    buffer_add(&game->comment, at, (size_t)(end - at));
}

/* What follows a semicolon is a comment, unless it is the next row, or nothing but moves. */
static bool is_more_play(Scan rest) {
    unsigned number;
    scan_blanks(&rest);
    if (bao_scan_row_number(&rest, &number) &&
        (rest.at[-1] == '.' || !is_digit(*rest.at) || bao_move_starts(rest, true)))
        return true;
    for (scan_blanks(&rest); bao_move_starts(rest, true); scan_blanks(&rest)) {
        rest.at += strcspn(rest.at, " \t;");
        if (scan_done(&rest) || *rest.at == ';')
            return true;
    }
    return false;
}

static void take_word(BaoRows *game, Scan *scan) {
    Record *record = game->moves.record;
    Place place = scan_place(scan);
    Result result;
    unsigned number;
    size_t gap = *scan->at == '?' ? 0 : gap_length(scan->at);
    Scan ahead = *scan;
    /* A pit and a full stop may end a list. */
    if (bao_scan_row_number(&ahead, &number) &&
        !(scan_done(&ahead) && ahead.at[-1] == '.' && !game->rows.current)) {
        *scan = ahead;
        rows_number(&game->rows, (MoveNumber){.value = number}, place);
    } else if (gap > 0 && record->main.count == 0 && rows_resume(&game->rows)) {
        record->turn = TOP;
        scan->at += gap;
    } else if (!bao_move_starts(*scan, true) && !game->rows.waiting && result_scan(scan, &result)) {
        result_claim(record, result);
    } else {
        settle_comment(game);
        Ply *ply = bao_moves_take(&game->moves, scan);
        if (ply)
            rows_move(&game->rows, record, ply);
    }
}

static void take_line(BaoRows *game, Scan line) {
    Scan scan = lookalikes_fold(line, &game->plain);
    Twins twins = {scan.at, line.at, line.end};
    for (bool leads = true;
         scan_blanks(&scan), !scan_done(&scan) && !game->moves.record->fault.code; leads = false) {
        char sign = *scan.at;
        const char *close = sign == '{' ? strchr(scan.at, '}') : NULL;
        if (leads && sign == '#')
            return;
        if (!is_one_of(sign, ";,") && !(leads && sign == '%') && !close) {
            take_word(game, &scan);
            continue;
        }
        scan.at++;
        if (sign == ',' || (!leads && !close && is_more_play(scan)))
            continue;
        const char *from = twins_find(&twins, scan.at);
        add_comment(game, from, twins_find(&twins, close ? close : scan.end));
        scan.at = close ? close + 1 : scan.end;
    }
}

static void place_rules(Original *original, Place first_row) {
    original->blank_after = true;
    original->rules.place = first_row;
    original->rules.before = RULES_REMARK;
    original->rules.after = ";\n";
}

bool bao_read(Reading *reading) {
    Record *record = &reading->record;
    Original *original = &reading->original;
    Scan text = reading->slice.text;
    BaoRows game = {{.record = record},
                    .rows = {.starts_anywhere = strchr(reading->slice.heading.at, '[')}};
    for (Scan line; scan_line(&text, &line);)
        take_line(&game, line);
    settle_comment(&game);
    bao_moves_end(&game.moves);
    rows_end(&game.rows, &record->fault);
    reading_check_rows(reading, &game.rows);
    reading->failed |= game.plain.failed || game.comment.failed;
    buffer_free(&game.plain);
    buffer_free(&game.comment);
    place_rules(original, reading->slice.text.place);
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

static bool take_tight_row(Scan *text, BaoMoves *moves, unsigned row) {
    unsigned number;
    if (*text->at == '0' || !scan_number(text, &number) || number != row || !scan_char(text, ':'))
        return false;
    for (int side = 0; side < 2 && scan_char(text, ' '); side++) {
        Ply *ply = is_alnum(*text->at) ? bao_moves_take(moves, text) : NULL;
        if (!ply || ply->form != FORM_BAO)
            return false;
        ply->row = side == 0 ? row : 0;
    }
    if (strncmp(text->at, ";\n", 2) != 0 || moves->record->main.count <= 2 * (row - 1))
        return false;
    scan_skip_to(text, text->at + 2);
    return moves->record->main.count == 2 * row || *text->at == '\n';
}

bool bao_read_tight(Reading *reading, Scan *text) {
    BaoMoves moves = {.record = &reading->record};
    Scan heading = *text;
    while (!reading->rules_asked && pass_tight_entry(text))
        continue;
    heading.end = text->at;
    reading->record.place = text->place;
    for (unsigned row = 1; heading.end > heading.at && take_tight_row(text, &moves, row); row++) {
        Scan next = *text;
        /* After a blank line, only the next game's entries show that no row follows. */
        if (!scan_char(&next, '\n'))
            continue;
        if (!pass_tight_entry(&next))
            return false;
        bao_moves_end(&moves);
        if (!heading_read(reading, heading))
            return false;
        place_rules(&reading->original, reading->record.place);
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
