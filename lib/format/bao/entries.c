/* Reads the entries above a game of Bao. */
#include <stdio.h>

#include "catalog/rules_text.h"
#include "format/bao/bao.h"
#include "notation/cells.h"
#include "notation/results.h"
#include "notation/words.h"

static bool scan_part(Scan *scan, unsigned *numbers, size_t count, unsigned most) {
    for (size_t i = 0; i < count; i++) {
        scan_blanks(scan);
        if (!scan_number(scan, &numbers[i]) || numbers[i] > most)
            return false;
    }
    return scan_spaced(scan, '|') || scan_spaced(scan, ']');
}

static bool scan_houses(Scan *scan, Position *position) {
    FOR_EACH_SIDE (side) {
        scan_blanks(scan);
        if (scan_char(scan, 'T'))
            position_mark(position, pit_bit(house_of(position->geometry, side)), HOUSE);
        else if (!scan_char(scan, 'F'))
            return false;
    }
    return scan_spaced(scan, '|');
}

/* The rows as drawn, the hands, the houses, the pit under takasia, and the side to move. */
static bool scan_opening(Scan *scan, StatedPosition *stated) {
    const Geometry board = {BAO_PITS, FOUR_ROWS};
    Position *position = &stated->position;
    unsigned numbers[BAO_PITS];
    unsigned total = 0;
    position_init(position, board, 0, BOTTOM);
    stated->place = scan_place(scan);
    for (size_t hole = 0; hole < ALL_HOLES; hole++)
        stated->places[hole] = stated->place;
    scan->at++;
    for (int row = 0; row <= geometry_rows(board); row++) {
        bool hands = row == geometry_rows(board);
        int count = hands ? 2 : BAO_PITS;
        if (!scan_part(scan, numbers, (size_t)count, MAX_STONES))
            return false;
        for (int i = 0; i < count; i++) {
            Hole hole = hands ? store_of((Side)i) : geometry_at(board, (Spot){row, i});
            position->stones[hole] = (int16_t)numbers[i];
            total += numbers[i];
        }
    }
    if (total > MAX_STONES || !scan_houses(scan, position) ||
        !scan_part(scan, numbers, 1, NO_TAKASIA) ||
        (numbers[0] >= BAO_PITS && numbers[0] != NO_TAKASIA) || !scan_part(scan, numbers + 1, 1, 1))
        return false;
    position->turn = (uint8_t)numbers[1];
    if (numbers[0] != NO_TAKASIA)
        position_mark(
            position,
            pit_bit(geometry_pit(board, position->turn, bao_renumber((int)numbers[0] + 1, true))),
            TAKASIA);
    return stated->present = scan->at >= scan->end;
}

/* The day comes first. The tag has the year first, so that dates compare. */
static bool read_date(Record *record, Scan value) {
    unsigned day, month, year;
    char date[128];
    if (!scan_number(&value, &day) || !scan_char(&value, '-') || !scan_number(&value, &month) ||
        !scan_char(&value, '-') || !scan_number(&value, &year) || day > 31 || month > 12 ||
        value.end - value.at > 64)
        return false;
    if (year < 100)
        year += year < BAO_FIRST_YEAR % 100 ? 2000 : 1900;
    (void)snprintf(date, sizeof date, "%04u-%02u-%02u%.*s", year, month, day,
                   (int)(value.end - value.at), value.at);
    record_give_tag(record, "date", scan_string(date, value.place));
    return true;
}

static void read_winner(Record *record, Scan value) {
    Scan rest = value;
    Result result = {scan_word(&rest, "south")   ? BOTTOM_WINS
                     : scan_word(&rest, "north") ? TOP_WINS
                                                 : NO_OUTCOME,
                     .place = value.place};
    if ((result.outcome || result_scan(&rest, &result)) && rest.at >= rest.end)
        result_claim(record, result);
    else
        scan_expected(&value, &record->fault, "south, north or draw");
}

static void read_rules(BaoEntries *entries, Record *record, const HeadingEntry *entry) {
    Scan value = entry->value;
    size_t length = (size_t)(value.end - value.at);
    entries->place = value.place;
    if (entry_is(entry, "takasia") && word_is_among(value.at, length, "yes|no"))
        entries->takasia = length == strlen("no") ? "no" : "yes";
    else if (entry_is(entry, "takasia"))
        scan_expected(&value, &record->fault, "yes or no");
    else if (word_is_among(value.at, length, "official|novice"))
        entries->is_novice = to_lower(*value.at) == 'n';
    else if (*value.at != '[' || !scan_opening(&value, &record->start))
        scan_expected(
            &value, &record->fault,
            "official, novice, or [ four rows of 8 counts, each and then a | | 22 22 | T T | 255 | 0 ]");
}

bool bao_read_entry(BaoEntries *entries, Record *record, const HeadingEntry *entry) {
    Scan value = entry->value;
    if (scan_done(&value))
        return true;
    if (entry_is(entry, "date"))
        return read_date(record, value);
    if (entry_is(entry, "winner"))
        read_winner(record, value);
    else if (entry_is(entry, "takasia|opening"))
        read_rules(entries, record, entry);
    else if (entry_is(entry, "place|title|time"))
        record_give_tag(record,
                        entry_is(entry, "place")  ? "site"
                        : entry_is(entry, "time") ? "time"
                                                  : "title",
                        value);
    else if (!entry->column)
        record_add_tag(record, entry->name.at, (size_t)(entry->name.end - entry->name.at),
                       record_add_text(record, value.at, (size_t)(value.end - value.at)));
    else
        return false;
    return true;
}

void bao_settle_rules(const BaoEntries *entries, Record *record) {
    char text[64];
    Rules rules;
    if (!entries->is_novice && !entries->takasia)
        return;
    (void)snprintf(text, sizeof text, "%s,takasia=%s", entries->is_novice ? "kujifunza" : "bao",
                   entries->takasia ? entries->takasia : "yes");
    if (!rules_parse(text, entries->place, &rules, &record->fault))
        return;
    if (record->named.set)
        rules_adopt(&record->named, &rules);
    else
        record->named = rules;
}
