#include "repair/pile.h"

#include <stdlib.h>

#include "base/fold.h"

static bool names_players(const Record *record) {
    return record_tag(record, "bottom") && record_tag(record, "top");
}

static void add_to_key(Pile *pile, const Record *record, const char *tag) {
    const char *value = record_tag(record, tag);
    buffer_text(&pile->key, text_fold(&pile->folded, value ? value : ""));
    buffer_char(&pile->key, '\0');
}

static void make_key(Pile *pile, const Record *record) {
    buffer_clear(&pile->key);
    add_to_key(pile, record, "bottom");
    add_to_key(pile, record, "top");
    add_to_key(pile, record, "round");
}

static PiledSheet *first_of(const Pile *pile, uint32_t game) {
    return &pile->sheets[((const uint32_t *)(const void *)pile->firsts.data)[game] - 1];
}

static bool is_sound(const Pile *pile) {
    return !pile->key.failed && !pile->folded.failed && !pile->firsts.failed;
}

static bool file_sheet(Pile *pile, const Record *record, uint32_t number) {
    uint32_t game;
    make_key(pile, record);
    if (!is_sound(pile) || !buffer_room(&pile->firsts, sizeof number))
        return false;
    KeyStatus status = keyset_add(&pile->games, pile->key.data, pile->key.length, &game);
    if (status == KEY_NO_MEMORY)
        return false;
    if (status == KEY_ADDED)
        buffer_add(&pile->firsts, (const char *)&number, sizeof number);
    PiledSheet *first = first_of(pile, game);
    if (status == KEY_ADDED)
        first->due = number;
    else
        pile->sheets[first->last - 1].next = number;
    first->last = number;
    return true;
}

bool pile_add(Pile *pile, const Record *record) {
    if (record->fault.code == FAULT_UNKNOWN_FORMAT)
        return true;
    PiledSheet *grown = array_room(pile->sheets, pile->count, &pile->capacity, sizeof *grown);
    if (!grown)
        return false;
    pile->sheets = grown;
    grown[pile->count] = (PiledSheet){0};
    if (!record_copy(&grown[pile->count].record, record))
        return false;
    pile->count++;
    return !names_players(record) || file_sheet(pile, record, pile->count);
}

static uint32_t find_by_name(Pile *pile, const Record *record) {
    uint32_t game;
    make_key(pile, record);
    if (!is_sound(pile) || !keyset_find(&pile->games, pile->key.data, pile->key.length, &game))
        return 0;
    PiledSheet *first = first_of(pile, game);
    while (first->due && pile->sheets[first->due - 1].taken)
        first->due = pile->sheets[first->due - 1].next;
    return first->due;
}

static bool contradict(Pile *pile, const Record *a, const Record *b, const char *tag) {
    const char *one = record_tag(a, tag);
    const char *other = record_tag(b, tag);
    return one && other && strcmp(text_fold(&pile->key, one), text_fold(&pile->folded, other)) != 0;
}

/* One name may be spelt in another way, but another round or pair of players is another game. */
static uint32_t find_in_order(Pile *pile, const Record *record) {
    if (pile->asked > pile->count || pile->sheets[pile->asked - 1].taken)
        return 0;
    const Record *sheet = &pile->sheets[pile->asked - 1].record;
    bool is_other =
        contradict(pile, record, sheet, "round") ||
        (contradict(pile, record, sheet, "bottom") && contradict(pile, record, sheet, "top"));
    return is_other ? 0 : pile->asked;
}

bool pile_take(Pile *pile, const Record *record, uint32_t *number) {
    *number = 0;
    if (pile->count == 0 || record->fault.code == FAULT_UNKNOWN_FORMAT)
        return true;
    pile->asked++;
    *number = names_players(record) ? find_by_name(pile, record) : 0;
    *number = *number ? *number : find_in_order(pile, record);
    if (*number)
        pile->sheets[*number - 1].taken = true;
    return is_sound(pile);
}

void pile_free(Pile *pile) {
    for (uint32_t i = 0; i < pile->count; i++)
        record_free(&pile->sheets[i].record);
    free(pile->sheets);
    keyset_free(&pile->games);
    buffer_free(&pile->firsts);
    buffer_free(&pile->key);
    buffer_free(&pile->folded);
}
