#include "catalog/rules_text.h"
#include "format/bao/bao.h"
#include "input/lookalike.h"
#include "notation/words.h"
#include "referee/bao_claims.h"

enum { LONGEST_NAME = 128 };

/* The value is put in quotes unless it reads back without them. */
static void write_entry(Buffer *out, const char *name, const char *value) {
    size_t start = out->length;
    for (const char *at = name, *end = name + strlen(name);
         at < end && out->length - start < LONGEST_NAME;) {
        uint32_t character = utf8_next(&at, end);
        utf8_add(out, is_in_word(character) || (character == '-' && out->length > start) ? character
                                                                                         : '_');
    }
    buffer_text(out, *name ? ": " : "_: ");
    size_t value_start = out->length;
    text_add_safe(out, value, strlen(value));
    size_t length = out->length - value_start;
    buffer_char(out, ';');
    HeadingEntry entry;
    if (!out->failed &&
        !(entry_find(scan_string(buffer_string(out) + start, (Place){1, 1}), &entry) &&
          entry.ended && entry.value.end - entry.value.at == (ptrdiff_t)length)) {
        buffer_insert(out, out->length - 1, out->data[out->length - 2] == '\\' ? " \"" : "\"");
        buffer_insert(out, value_start, "\"");
    }
    buffer_char(out, '\n');
}

static void write_date(Buffer *out, const char *date, Buffer *scratch) {
    Scan scan = scan_string(date, (Place){1, 1});
    unsigned year, month, day;
    buffer_clear(scratch);
    if (scan_number(&scan, &year) && year >= 1000 && is_one_of(*scan.at, "-.") && scan.at++ &&
        scan_number(&scan, &month) && month <= 12 && is_one_of(*scan.at, "-.") && scan.at++ &&
        scan_number(&scan, &day) && day <= 31)
        buffer_printf(scratch, "%02u-%02u-%02u%s", day, month,
                      year - BAO_FIRST_YEAR < 100 ? year % 100 : year, scan.at);
    write_entry(out, "date", scratch->length > 0 ? buffer_string(scratch) : date);
}

static void write_tag(Writing *writing, const char *name, const char *value) {
    static const char *const own[][2] = {
        {"bottom", "south"}, {"top", "north"},   {"site", "place"}, {"event", "event"},
        {"round", "round"},  {"title", "title"}, {"time", "time"}};
    size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(own); i++) {
        if (strcmp(name, own[i][0]) == 0) {
            write_entry(&writing->out, own[i][1], value);
            return;
        }
    }
    if (strcmp(name, "date") == 0) {
        write_date(&writing->out, value, &writing->scratch);
        return;
    }
    bool is_taken = column_named(name, length) || word_is_among(name, length, BAO_ENTRIES);
    buffer_clear(&writing->scratch);
    buffer_printf(&writing->scratch, "%s%s", name, is_taken ? "_" : "");
    write_entry(&writing->out, buffer_string(&writing->scratch), value);
}

static void write_opening(Buffer *out, const Position *position) {
    Geometry board = position->geometry;
    int takasia = NO_TAKASIA;
    buffer_text(out, "opening: [");
    for (int row = 0; row < geometry_rows(board); row++) {
        for (int column = 0; column < BAO_PITS; column++) {
            Hole pit = geometry_at(board, (Spot){row, column});
            buffer_printf(out, " %d", position->stones[pit]);
            if (position_is(position, pit, TAKASIA))
                takasia = bao_renumber(geometry_number(board, pit), true) - 1;
        }
        buffer_text(out, " |");
    }
    buffer_printf(out, " %d %d |", position_store(position, BOTTOM), position_store(position, TOP));
    FOR_EACH_SIDE (side)
        buffer_text(out, position_is(position, house_of(board, side), HOUSE) ? " T" : " F");
    buffer_printf(out, " | %d | %d ];\n", takasia, position->turn == TOP);
}

static void write_rules(Buffer *out, const Verdict *verdict) {
    bool is_usual = verdict_starts_as_usual(verdict, rules_first(&verdict->rules));
    bool is_novice = is_usual && strcmp(verdict->rules.set->name, "kujifunza") == 0;
    Rules plain = verdict->rules;
    rules_copy_key(&plain, &plain.set->rules, KEY_TAKASIA);
    Rules base = rules_of(is_novice ? plain.set : &rule_sets[BAO]);
    bool is_house = plain.set != base.set || !rules_equal(&plain, &base);
    if (!is_usual)
        write_opening(out, &verdict->start);
    else
        buffer_printf(out, "opening: %s;\n", is_novice && !is_house ? "novice" : "official");
    /* Not first, where a diagram above would take them for its remark. */
    if (is_house)
        buffer_printf(out, "rules: %s;\n", rules_text(&verdict->rules).text);
    else if (!verdict->rules.value[KEY_TAKASIA])
        buffer_text(out, "takasia: no;\n");
}

/* After a semicolon, a comment that starts as a move does would be more of the game. */
static void write_comment(Buffer *out, const char *text, bool beside) {
    if (text_next_word(&text) == 0)
        return;
    beside &= !is_digit(text[0]) && !is_digit(text[1]) && out->length > 0;
    out->length -= beside;
    buffer_text(out, beside ? " " : "% ");
    text_add_safe(out, text, strlen(text));
    buffer_char(out, '\n');
}

static bool write_move(Writing *writing, const Replay *replay) {
    BaoMove said = bao_move_of(&replay->event);
    Game before = game_branch(&replay->before);
    Game after;
    Event event;
    bao_claims_move(&before, said, &after, &event);
    game_close_branch(&before);
    buffer_printf(&writing->out, " %s", bao_move_text(said).text);
    return move_equal(event.move, replay->event.move);
}

static bool write_rows(Writing *writing, const Verdict *verdict) {
    const Record *record = verdict->record;
    Buffer *out = &writing->out;
    const char *comments[2] = {"", ""};
    bool fits = true;
    unsigned row = 1;
    Replay replay;
    buffer_text(out, verdict->length == 0 ? "1: ;\n" : verdict->start.turn == TOP ? "1: ..." : "");
    for (replay_start(&replay, verdict, &writing->history); replay_step(&replay);) {
        Side side = replay.event.mover;
        if (side == BOTTOM)
            buffer_printf(out, "%u:", row);
        fits &= write_move(writing, &replay);
        comments[side] =
            record_text(record, record_note(record, &record->main.moves[replay.ply - 1]).comment);
        if (side == BOTTOM && replay.ply < verdict->length)
            continue;
        buffer_text(out, ";\n");
        write_comment(out, comments[BOTTOM], true);
        write_comment(out, comments[TOP], !*comments[BOTTOM]);
        comments[BOTTOM] = comments[TOP] = "";
        row++;
    }
    return fits;
}

static void write_bao(Writing *writing, const Verdict *verdict) {
    static const char *const winners[] = {
        [BOTTOM_WINS] = "south", [TOP_WINS] = "north", [DRAWN] = "draw", [BOTH_LOSE] = "0-0"};
    const Record *record = verdict->record;
    Buffer *out = &writing->out;
    bool fits =
        bao_notation_fits(&verdict->rules, verdict->start.geometry) &&
        (!verdict->start.truce || verdict_starts_as_usual(verdict, rules_first(&verdict->rules)));
    for (uint32_t i = 0; fits && i < record->tag_names.count; i++)
        write_tag(writing, keyset_key(&record->tag_names, i),
                  record_text(record, record->tag_values[i]));
    if (fits && winners[verdict->outcome])
        buffer_printf(out, "winner: %s;\n", winners[verdict->outcome]);
    if (fits) {
        write_rules(out, verdict);
        write_comment(out, record_text(record, record->comment), false);
    }
    if (!fits || !write_rows(writing, verdict))
        fault_set(
            &writing->fault, FAULT_UNWRITABLE, record->place,
            "bao holds only games on four rows of 8 whose moves are a pit and a side; try --to moves or yaml");
    write_comment(out, record_text(record, record->end_comment), false);
    buffer_char(out, '\n');
    bool has_more = false;
    for (uint32_t i = 0; i < record->note_count; i++)
        has_more |= record->notes[i].marks || record->notes[i].first_variation;
    if (has_more && !writing->fault.code)
        writing_note(writing, record->place,
                     "bao has no place for variations or marks such as !?; yaml has");
}

const Format format_bao = {"bao", "Bao as its players write it: 1: 7L* 5R;", .read = bao_read,
                           .read_tight = bao_read_tight, .write_record = write_bao};
