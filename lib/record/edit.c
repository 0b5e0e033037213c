/* What only a record that is changed after it was read needs. */
#include <stdlib.h>

#include "record/record.h"

/* A block with `count` items, or NULL for none. Clears `*sound` if memory ran out. */
static void *duplicate(const void *items, size_t count, size_t size, bool *sound) {
    void *copy = count ? malloc(count * size) : NULL;
    *sound &= copy || !count;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

static Line copy_line(const Line *line, bool *sound) {
    Ply *moves = duplicate(line->moves, line->count, sizeof *moves, sound);
    return (Line){moves, line->count, line->count, line->next};
}

bool record_copy(Record *copy, const Record *record) {
    bool sound = true;
    record_free(copy);
    *copy = *record;
    copy->pool = (Buffer){0};
    buffer_add(&copy->pool, record->pool.data, record->pool.length);
    copy->tag_names = (KeySet){0};
    copy->tag_capacity = record->tag_names.count;
    copy->tag_values = duplicate(record->tag_values, copy->tag_capacity, sizeof(TextRef), &sound);
    for (uint32_t i = 0; i < record->tag_names.count; i++)
        keyset_add(&copy->tag_names, keyset_key(&record->tag_names, i),
                   record->tag_names.entries[i].length, NULL);
    copy->note_capacity = record->note_count;
    copy->notes = duplicate(record->notes, record->note_count, sizeof(Note), &sound);
    copy->main = copy_line(&record->main, &sound);
    copy->variations = duplicate(record->variations, record->variation_count, sizeof(Line), &sound);
    copy->variation_capacity = copy->variation_count =
        copy->variations ? record->variation_count : 0;
    for (uint32_t i = 0; i < copy->variation_count; i++)
        copy->variations[i] = copy_line(&record->variations[i], &sound);
    if (sound && !copy->pool.failed && !keyset_failed(&copy->tag_names))
        return true;
    record_free(copy);
    return false;
}

bool record_set_tag(Record *record, const char *name, TextRef value) {
    uint32_t number;
    if (!keyset_find(&record->tag_names, name, strlen(name), &number)) {
        record_add_tag(record, name, strlen(name), value);
        return record_tag(record, name) != NULL;
    }
    record->tag_values[number] = value;
    return true;
}

bool record_remove_tag(Record *record, const char *name) {
    KeySet *names = &record->tag_names;
    KeySet rest = {0};
    uint32_t number;
    if (!keyset_find(names, name, strlen(name), &number))
        return true;
    for (uint32_t i = 0; i < names->count; i++)
        if (i != number)
            keyset_add(&rest, keyset_key(names, i), names->entries[i].length, NULL);
    if (keyset_failed(&rest)) {
        keyset_free(&rest);
        return false;
    }
    memmove(record->tag_values + number, record->tag_values + number + 1,
            (rest.count - number) * sizeof(TextRef));
    keyset_free(names);
    *names = rest;
    return true;
}

bool record_reserve(Line *line, uint32_t count) {
    Ply *moves = count > line->capacity ? realloc(line->moves, count * sizeof *moves) : NULL;
    if (moves)
        *line = (Line){moves, line->count, count, line->next};
    return count <= line->capacity;
}

void record_drop_variation(Record *record, const Ply *move, Note before) {
    Line *newest = &record->variations[--record->variation_count];
    record->move_total -= newest->count;
    free(newest->moves);
    record->notes[move->note - 1] = before;
    if (before.last_variation)
        record_line(record, before.last_variation)->next = 0;
}

size_t marks_find_bad(const char **text) {
    size_t length;
    for (; (length = text_next_word(text)) > 0; *text += length)
        if (strspn(*text, "!?") != length &&
            (**text != '$' || length == 1 || strspn(*text + 1, "0123456789") != length - 1))
            break;
    return length;
}
