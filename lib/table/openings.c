/* Counts openings and names them. */
#include "table/openings.h"

#include <stdlib.h>

#include "catalog/rules_text.h"
#include "notation/positions.h"
#include "referee/scene.h"

void openings_free(Openings *openings) {
    keyset_free(&openings->keys);
    free(openings->rows);
    buffer_free(&openings->names);
    buffer_free(&openings->scratch);
}

/* A game is played again only as far as a new row needs it for its name. */
typedef struct Naming {
    const Verdict *verdict;
    bool started;
    Replay replay;
} Naming;

/* Adds move `ply`, counted from 1, and what parts it from the one before. */
static void name_move(Buffer *out, Naming *naming, Dialect dialect, uint32_t ply) {
    Notation notation = dialect.notation;
    if (!naming->started)
        replay_start(&naming->replay, naming->verdict, NULL);
    naming->started = true;
    while (naming->replay.ply < ply)
        replay_step(&naming->replay);
    if (ply > 1 && notation != NOTATION_LETTERS && notation != NOTATION_DIGITS)
        buffer_char(out, notation == NOTATION_POST ? ',' : ' ');
    buffer_text(out, spell_event(dialect, &naming->replay.event).text);
}

/* Adds the rules and the start, where the notation and the first move do not imply them. */
static void name_start(Buffer *out, const Verdict *verdict, Notation notation) {
    bool says_side =
        verdict->length > 0 &&
        (notation == NOTATION_POST || notation == NOTATION_LETTERS || notation == NOTATION_SQUARES);
    Side first = says_side ? verdict->start.turn : rules_first(&verdict->rules);
    if (!rules_are_plain(&verdict->rules, verdict->record->fallback) ||
        notation != verdict->record->notation)
        buffer_printf(out, "%s ", rules_text(&verdict->rules).text);
    if (!verdict_starts_as_usual(verdict, first)) {
        bool fen = notation != NOTATION_POST && !position_claims(&verdict->start);
        position_write(out, &verdict->start, fen ? SPELT_FEN : SPELT_POST);
        buffer_char(out, ' ');
    }
}

/* Later games name their branches in the same dialect, and only the post's has every move. */
static Dialect trunk_dialect(const Verdict *verdict, bool branches) {
    const uint16_t *keys = verdict->rules.value;
    bool odd_moves = keys[KEY_PIE] || keys[KEY_DIRECTION] != DIRECTION_FORWARD ||
                     keys[KEY_ROUNDS] == ROUNDS_TAKE || verdict->start.geometry.shape != TWO_ROWS;
    return verdict_dialect(verdict,
                           branches && odd_moves ? NOTATION_POST : verdict->record->notation);
}

/* Counts the game in the row that has this key. KEY_ADDED leaves a new row to be named. */
static KeyStatus count_in(Openings *openings, const void *key, size_t length, Fortune fortune,
                          uint32_t *number) {
    OpeningRow *rows =
        array_room(openings->rows, openings->keys.count, &openings->capacity, sizeof *rows);
    if (!rows)
        return KEY_NO_MEMORY;
    openings->rows = rows;
    KeyStatus status = keyset_add(&openings->keys, key, length, number);
    if (status == KEY_ADDED)
        rows[*number] = (OpeningRow){.name = openings->names.length, .parent = NO_ROW};
    if (status != KEY_NO_MEMORY)
        rows[*number].score.count[fortune]++;
    return status;
}

static void name_trunk(Openings *openings, OpeningRow *row, Naming *naming, uint32_t length) {
    name_start(&openings->names, naming->verdict, row->dialect.notation);
    for (uint32_t ply = 1; ply <= length; ply++)
        name_move(&openings->names, naming, row->dialect, ply);
    buffer_text(&openings->names, naming->verdict->length == 0 ? "(no moves)" : "");
    buffer_char(&openings->names, '\0');
}

static void name_branch(Openings *openings, OpeningRow *row, Naming *naming, uint32_t ply) {
    const OpeningRow *parent = &openings->rows[row->parent];
    row->dialect = parent->dialect;
    row->prefix = parent->prefix + strlen(openings->names.data + parent->name);
    name_move(&openings->names, naming, row->dialect, ply);
    buffer_char(&openings->names, '\0');
}

bool openings_add(Openings *openings, const Verdict *verdict, Fortune fortune, uint32_t length,
                  uint32_t depth) {
    /* A game's identity starts with its rule set's place in the catalogue, which is never this. */
    enum { BRANCH = UINT8_MAX };
    Buffer *identity = &openings->scratch;
    Naming naming;
    uint32_t row;
    naming.verdict = verdict;
    naming.started = false;
    length = length < verdict->length ? length : verdict->length;
    game_identity(verdict, length, identity);
    KeyStatus status = identity->failed
                           ? KEY_NO_MEMORY
                           : count_in(openings, identity->data, identity->length, fortune, &row);
    if (status == KEY_ADDED) {
        openings->rows[row].dialect = trunk_dialect(verdict, depth > 0);
        name_trunk(openings, &openings->rows[row], &naming, length);
    }
    for (uint32_t ply = length; ply < length + depth && ply < verdict->length; ply++) {
        if (status == KEY_NO_MEMORY || openings->names.failed)
            return false;
        uint32_t parent = row;
        uint8_t key[1 + sizeof parent + sizeof(Move)] = {BRANCH};
        memcpy(key + 1, &parent, sizeof parent);
        memcpy(key + 1 + sizeof parent, verdict_line(verdict, MAIN_LINE) + ply, sizeof(Move));
        status = count_in(openings, key, sizeof key, fortune, &row);
        if (status == KEY_ADDED) {
            openings->rows[row].parent = parent;
            name_branch(openings, &openings->rows[row], &naming, ply + 1);
        }
    }
    return status != KEY_NO_MEMORY && !openings->names.failed;
}
