/* The writers of the formats that put a record on a line. */
#include "catalog/rules_text.h"
#include "format/lines/lines.h"
#include "notation/moves.h"
#include "notation/positions.h"

static void write_rules(Buffer *out, const Rules *rules, RuleSetId usual) {
    if (rules_are_plain(rules, usual))
        return;
    buffer_text(out, rules_text(rules).text);
    buffer_char(out, ' ');
}

static void end_line(Buffer *out, Outcome outcome) {
    if (outcome != UNFINISHED) {
        buffer_char(out, ' ');
        buffer_text(out, outcome_word(outcome));
    }
    buffer_char(out, '\n');
}

static void write_move_list(Buffer *out, const Record *record, Notation notation) {
    char *start = buffer_room(out, 4 * (size_t)record->main.count);
    if (!start)
        return;
    char *end = start;
    for (uint32_t i = 0; i < record->main.count; i++) {
        Label label = move_spell(notation, record->verdict.start.pits, &record->main.moves[i]);
        if (i > 0 && notation == NOTATION_POST)
            *end++ = ',';
        for (const char *c = label.text; *c; c++)
            *end++ = *c;
    }
    out->length += (size_t)(end - start);
}

static Outcome hidden_outcome(const Record *record) {
    return record->verdict.ending ? UNFINISHED : record_outcome(record);
}

static void write_moves(Writing *writing, const Record *record) {
    Buffer *out = &writing->out;
    const Verdict *verdict = &record->verdict;
    bool has_moves = record->main.count > 0;
    bool has_start = !has_moves || !record_starts_as_usual(record, verdict->start.turn);
    write_rules(out, &verdict->rules, SAUYET);
    if (has_start)
        position_write(out, &verdict->start, SPELT_POST);
    if (has_moves || record->final.present) {
        buffer_text(out, has_start ? " " : "");
        write_move_list(out, record, NOTATION_POST);
        buffer_text(out, verdict->ending ? "." : has_moves ? ",??." : "??.");
    }
    if (record->final.present) {
        buffer_char(out, ' ');
        position_write(out, &verdict->final, SPELT_POST);
    }
    end_line(out, hidden_outcome(record));
}

static void write_run(Buffer *out, const Record *record, Notation notation, RuleSetId usual) {
    const Verdict *verdict = &record->verdict;
    write_rules(out, &verdict->rules, usual);
    /* A move alone on its line would be read as part of a game with one move a line. */
    if (record->main.count <= 1 || !record_starts_as_usual(record, verdict->rules.set->first)) {
        position_write(out, &verdict->start, SPELT_FEN);
        buffer_text(out, record->main.count ? " " : "");
    }
    write_move_list(out, record, notation);
    end_line(out, hidden_outcome(record));
}

static void write_letters(Writing *writing, const Record *record) {
    write_run(&writing->out, record, NOTATION_LETTERS, OWARE);
}

static void write_digits(Writing *writing, const Record *record) {
    if (writing_fits_digits(writing, record, "digits"))
        write_run(&writing->out, record, NOTATION_DIGITS, SAUYET);
}

static void write_board(Buffer *out, const Scene *scene, Spelling spelling, RuleSetId usual) {
    write_rules(out, scene->rules, usual);
    position_write(out, scene->position, spelling);
    end_line(out, spelling == SPELT_POST ? scene_hidden_outcome(scene) : UNFINISHED);
}

static void write_position(Writing *writing, const Scene *scene) {
    write_board(&writing->out, scene, SPELT_POST, SAUYET);
}

static void write_fen(Writing *writing, const Scene *scene) {
    write_board(&writing->out, scene, SPELT_FEN, OWARE);
}

static void write_kgp(Writing *writing, const Scene *scene) {
    write_board(&writing->out, scene, SPELT_KGP, KALAH);
}

#define ONE_LINE .read = lines_read, .recover = lines_recover

const Format format_moves = {"moves", "a game on a line: T4,T1,B5,??.", .fits = lines_fit, ONE_LINE,
                             .write_record = write_moves};
const Format format_position = {"position", "a position on a line: B|00|04,04,04|04,04,04|00",
                                ONE_LINE, .write_scene = write_position};
const Format format_fen = {"fen", "a position as oware programs give it: 4-4-4-4-4-4-0-0-S",
                           ONE_LINE, .write_scene = write_fen};
const Format format_letters = {"letters", "a game as oware engines give it: AcBd", ONE_LINE,
                               .write_record = write_letters};
const Format format_digits = {"digits", "a game as pit numbers in sowing order: 3625", ONE_LINE,
                              .write_record = write_digits};
const Format format_kgp = {"kgp", "a Kalah Game Protocol board: <3,0,0,4,4,4,4,4,4>", ONE_LINE,
                           .write_scene = write_kgp};
