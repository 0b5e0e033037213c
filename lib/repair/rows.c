#include "repair/rows.h"

#include <stdlib.h>

bool plies_alike(const Ply *a, const Ply *b, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (a[i].number != b[i].number || a[i].said_side != b[i].said_side ||
            a[i].form != b[i].form || a[i].landing != b[i].landing)
            return false;
    return true;
}

/* Returns how many rows have a number. */
static uint32_t follow_numbers(const Record *record, const Line *line, Slot *slots) {
    uint32_t rows = 0;
    Slot above = {0};
    int64_t last_skip = 0;
    for (uint32_t i = 0; i < line->count; i++) {
        const Ply *ply = &line->moves[i];
        uint32_t due = record_note(record, ply).row_due;
        slots[i] = (Slot){.row = above.row, .drift = above.drift};
        if (!due && (!ply->row || ply->row == above.row))
            continue;
        int64_t skip = due ? (int64_t)ply->row - due : 0;
        above = slots[i] = (Slot){.row_length = 1,
                                  .row = ply->row,
                                  .drift = above.drift + skip,
                                  .recovers = skip != 0 && skip == -last_skip};
        last_skip = above.recovers ? 0 : skip;
        rows++;
    }
    slots[line->count].drift = above.drift;
    return rows;
}

Slot *rows_survey(const Record *record, const Line *line, bool *numbered) {
    Slot *slots = calloc(line->count + 1, sizeof *slots);
    if (!slots)
        return NULL;
    *numbered = follow_numbers(record, line, slots) > 1;
    for (uint32_t i = line->count, next_row = i; i-- > 0;) {
        slots[i].unread = slots[i + 1].unread + (line->moves[i].form >= FORM_UNKNOWN);
        if (!*numbered) {
            slots[i].row_length = i + 1 < line->count ? 2 : 1;
        } else if (slots[i].row_length) {
            slots[i].row_length = next_row - i;
            next_row = i;
        }
    }
    return slots;
}
