/* The writers of the formats that put a record on a line. */
#include <stdlib.h>

#include "catalog/rules_text.h"
#include "format/capacity.h"
#include "format/lines/lines.h"
#include "notation/ply.h"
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

/* A move and the separator after it, in a size that is copied in one step. */
typedef struct Item {
    char text[15]; /* the longest move is as B32rfffffffffr */
    uint8_t length;
} Item;

static Item spell_item(Dialect dialect, Move move, char separator) {
    Item item = {{0}, 0};
    Label label = spell_move(dialect, move);
    for (const char *c = label.text; *c; c++)
        item.text[item.length++] = *c;
    if (separator)
        item.text[item.length++] = separator;
    return item;
}

static void write_move_list(Buffer *out, const Verdict *verdict, Dialect dialect) {
    static const char separators[NOTATION_NUMBERS + 1] = {
        [NOTATION_POST] = ',', [NOTATION_NUMBERS] = ' '};
    char *start = buffer_room(out, sizeof(Item) * verdict->length);
    if (!start || verdict->length == 0)
        return;
    char separator = separators[dialect.notation];
    Item plain[ALL_PITS];
    FOR_EACH_PIT (pit, geometry_all(dialect.geometry))
        plain[pit] = spell_item(dialect, move_from(pit, 0), separator);
    const Move *moves = verdict_line(verdict, MAIN_LINE);
    char *end = start;
    for (uint32_t i = 0; i < verdict->length; i++) {
        Move move = moves[i];
        Item item =
            move_is_plain(move) ? plain[move_pit(move)] : spell_item(dialect, move, separator);
        memcpy(end, &item, sizeof item);
        end += item.length;
    }
    out->length += (size_t)(end - start) - (separator ? 1 : 0);
}

static Outcome hidden_outcome(const Verdict *verdict) {
    bool told = verdict->length > 0 || !winner_is_hidden(&verdict->rules, &verdict->final);
    return verdict->ending && told ? UNFINISHED : verdict->outcome;
}

static void write_moves(Writing *writing, const Verdict *verdict) {
    Buffer *out = &writing->out;
    bool has_moves = verdict->length > 0;
    bool has_start = !has_moves || !verdict_starts_as_usual(verdict, verdict->start.turn);
    write_rules(out, &verdict->rules, SAUYET);
    if (has_start)
        position_write(out, &verdict->start, SPELT_POST);
    if (has_moves || verdict->record->final.present) {
        buffer_text(out, has_start ? " " : "");
        write_move_list(out, verdict, verdict_dialect(verdict, NOTATION_POST));
        buffer_text(out, verdict->ending ? "." : has_moves ? ",??." : "??.");
    }
    if (verdict->record->final.present) {
        buffer_char(out, ' ');
        position_write(out, &verdict->final, SPELT_POST);
    }
    end_line(out, hidden_outcome(verdict));
}

static void write_run(Buffer *out, const Verdict *verdict, Dialect dialect) {
    write_rules(out, &verdict->rules, notation_rules(dialect.notation));
    /* A move alone on its line would be read as part of a game with one move a line. */
    if (verdict->length <= 1 || !verdict_starts_as_usual(verdict, rules_first(&verdict->rules))) {
        position_write(out, &verdict->start, SPELT_FEN);
        buffer_text(out, verdict->length ? " " : "");
    }
    write_move_list(out, verdict, dialect);
    end_line(out, hidden_outcome(verdict));
}

static void write_letters(Writing *writing, const Verdict *verdict) {
    if (writing_fits_game(writing, verdict, "letters"))
        write_run(&writing->out, verdict, verdict_dialect(verdict, NOTATION_LETTERS));
}

static void write_digits(Writing *writing, const Verdict *verdict) {
    if (writing_fits_digits(writing, verdict, "digits") &&
        writing_fits_game(writing, verdict, "digits"))
        write_run(&writing->out, verdict, verdict_dialect(verdict, NOTATION_DIGITS));
}

static void write_numbers(Writing *writing, const Verdict *verdict) {
    Dialect dialect = {NOTATION_NUMBERS, verdict->start.geometry, writing->numbering};
    const uint8_t *first = dialect.numbering.first;
    int apart = abs(first[TOP] - first[BOTTOM]);
    if (!dialect.numbering.round_the_board && apart > 0 && apart < dialect.geometry.pits)
        fault_set(&writing->fault, FAULT_UNWRITABLE, verdict->record->place,
                  "numbers:%d,%d gives two pits one number on a board of %d pits a side",
                  first[BOTTOM], first[TOP], dialect.geometry.pits);
    else if (writing_fits_game(writing, verdict, "numbers"))
        write_run(&writing->out, verdict, dialect);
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
    if (writing_fits_position(writing, scene->verdict, scene->position, "fen"))
        write_board(&writing->out, scene, SPELT_FEN, OWARE);
}

static void write_kgp(Writing *writing, const Scene *scene) {
    if (writing_fits_position(writing, scene->verdict, scene->position, "kgp"))
        write_board(&writing->out, scene, SPELT_KGP, KALAH);
}

const Format format_moves = {"moves", "a game on a line: T4,T1,B5,??.", ONE_LINE,
                             .write_record = write_moves};
const Format format_position = {"position", "a position on a line: B|00|04,04,04|04,04,04|00",
                                ONE_LINE, .write_scene = write_position};
const Format format_fen = {"fen", "a position as oware programs give it: 4-4-4-4-4-4-0-0-S",
                           ONE_LINE, .write_scene = write_fen};
const Format format_letters = {"letters", "a game as oware engines give it: AcBd", ONE_LINE,
                               .write_record = write_letters};
const Format format_digits = {"digits", "a game as pit numbers in sowing order: 3625", ONE_LINE,
                              .write_record = write_digits};
const Format format_numbers = {"numbers",
                               "a game as engines log it; numbers:B,T names the first pits: 3 6 12",
                               ONE_LINE, .write_record = write_numbers, .takes_numbering = true};
const Format format_kgp = {"kgp", "a Kalah Game Protocol board: <3,0,0,4,4,4,4,4,4>", ONE_LINE,
                           .write_scene = write_kgp};
