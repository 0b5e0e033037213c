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
