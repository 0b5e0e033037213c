/* Reads the rows of a game of Bao. */
#include <stdio.h>

#include "format/bao/bao.h"
#include "input/lookalike.h"
#include "notation/bao.h"
#include "notation/ply.h"
#include "notation/remark.h"
#include "notation/results.h"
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
    original->blank_after = true;
    original->rules.place = reading->slice.text.place;
    original->rules.before = RULES_REMARK;
    original->rules.after = ";\n";
    return true;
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
