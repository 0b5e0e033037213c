/* The public functions for building and editing a record. */
#include <stdlib.h>

#include "api/api.h"

bool draft_judge(Draft *draft) {
    Rules rules = draft->verdict.rules;
    return referee_judge(&draft->referee, &draft->record, &rules, &draft->verdict);
}

void mancala_record_free(MancalaRecord *record) {
    if (!record)
        return;
    record_free(&draft_of(record)->record);
    referee_free(&draft_of(record)->referee);
    verdict_free(record);
    free(record);
}

/* Gives up a new record that could not be filled. */
static MancalaRecord *keep_if(bool filled, Draft *draft) {
    if (filled && draft->verdict.fault.code != FAULT_NO_MEMORY)
        return &draft->verdict;
    mancala_record_free(draft ? &draft->verdict : NULL);
    api_no_memory(NULL);
    return NULL;
}

MancalaRecord *mancala_record_copy(const MancalaRecord *record) {
    Draft *draft = calloc(1, sizeof *draft);
    bool copied = draft && record_copy(&draft->record, record->record);
    if (copied) {
        draft->verdict.rules = record->rules;
        draft_judge(draft);
    }
    return keep_if(copied, draft);
}

MancalaRecord *mancala_record_from_game(const MancalaGame *game) {
    Draft *draft = calloc(1, sizeof *draft);
    if (draft)
        record_clear(&draft->record);
    return keep_if(draft && mancala_record_set_game(&draft->verdict, game, NULL), draft);
}

/* The record's functions leave their failure in its fault, which is kept for how it was read. */
typedef struct Edit {
    Record *record;
    FaultCode before;
} Edit;

static Edit edit_begin(MancalaRecord *record) {
    Edit edit = {&draft_of(record)->record, record->record->fault.code};
    edit.record->pool.failed = false;
    return edit;
}

static bool edit_end(Edit edit, bool made, MancalaFault *why) {
    if (made && !edit.record->pool.failed && edit.record->fault.code == edit.before)
        return true;
    if (edit.record->fault.code == edit.before)
        return api_no_memory(why);
    api_fail(why, &edit.record->fault);
    fault_clear(&edit.record->fault);
    return false;
}

static bool check_text(const char *text, MancalaFault *why) {
    size_t length = text ? strlen(text) : 0;
    uint32_t character;
    for (size_t at = 0, size; at < length; at += size)
        if ((size = utf8_decode(text + at, length - at, &character)) == 0 || size > length - at)
            return api_refuse(why, "'%s' is not UTF-8", quote_string(text).text);
    return length <= MAX_RECORD_BYTES || api_refuse(why, OVER_RECORD_BYTES);
}

/* The text may be the record's own, which moves as more is added. */
static bool add_text(Record *record, const char *text, TextRef *added) {
    char *copy = strdup(text ? text : "");
    *added = copy ? record_add_text(record, copy, strlen(copy)) : 0;
    bool sound = copy && (*added || !*copy);
    free(copy);
    return sound;
}

bool mancala_record_set_tag(MancalaRecord *record, const char *name, const char *value,
                            MancalaFault *why) {
    if (!check_text(name, why) || !check_text(value, why))
        return false;
    Edit edit = edit_begin(record);
    char *own_name = strdup(name);
    TextRef text;
    bool made = own_name && (value ? add_text(edit.record, value, &text) &&
                                         record_set_tag(edit.record, own_name, text)
                                   : record_remove_tag(edit.record, own_name));
    free(own_name);
    return edit_end(edit, made, why);
}

static Ply *find_ply(MancalaRecord *record, size_t line, size_t ply, MancalaFault *why) {
    if (api_ply(record, line, ply))
        return &record_line(&draft_of(record)->record, (uint32_t)line)->moves[ply - 1];
    api_refuse(why, "line %zu has no move %zu", line, ply);
    return NULL;
}

static bool set_words(MancalaRecord *record, size_t line, size_t ply, const char *text,
                      bool is_marks, MancalaFault *why) {
    bool outside = !is_marks && line == MANCALA_MAIN_LINE && (ply == 0 || ply == MANCALA_END);
    Ply *found = outside ? NULL : find_ply(record, line, ply, why);
    if ((!outside && !found) || !check_text(text, why))
        return false;
    Edit edit = edit_begin(record);
    Note *note = NULL;
    TextRef added;
    bool made = add_text(edit.record, text, &added) &&
                (outside || (note = record_annotate(edit.record, found)));
    if (made && note)
        *(is_marks ? &note->marks : &note->comment) = added;
    else if (made)
        *(ply == 0 ? &edit.record->comment : &edit.record->end_comment) = added;
    return edit_end(edit, made, why);
}

bool mancala_line_set_comment(MancalaRecord *record, size_t line, size_t ply, const char *text,
                              MancalaFault *why) {
    return set_words(record, line, ply, text, false, why);
}

bool mancala_line_set_marks(MancalaRecord *record, size_t line, size_t ply, const char *marks,
                            MancalaFault *why) {
    const char *bad = marks;
    size_t length = marks ? marks_find_bad(&bad) : 0;
    if (length > 0)
        return api_refuse(why, "'%s' is no mark such as !? or $1", quote(bad, length).text);
    return set_words(record, line, ply, marks, true, why);
}

bool mancala_record_set_outcome(MancalaRecord *record, MancalaOutcome outcome, MancalaFault *why) {
    static const Outcome claims[] = {[MANCALA_UNFINISHED] = NO_OUTCOME,
                                     [MANCALA_BOTTOM_WINS] = BOTTOM_WINS,
                                     [MANCALA_TOP_WINS] = TOP_WINS,
                                     [MANCALA_DRAW] = DRAWN,
                                     [MANCALA_BOTH_LOSE] = DRAWN};
    Draft *draft = draft_of(record);
    Result before = draft->record.result;
    if ((size_t)outcome >= COUNT_OF(claims))
        return api_refuse(why, "there is no such outcome");
    draft->record.result =
        (Result){.outcome = claims[outcome], .scored = outcome == MANCALA_BOTH_LOSE};
    draft_judge(draft);
    if (record->fault.code != FAULT_WRONG_RESULT && record->fault.code != FAULT_NO_MEMORY)
        return true;
    api_fail(why, &record->fault);
    draft->record.result = before;
    draft_judge(draft);
    return false;
}

/* How many moves the record and the game begin with; none unless they have one start. */
static uint32_t moves_in_common(const Verdict *verdict, const MancalaGame *game, bool *same_start) {
    uint32_t count = 0;
    *same_start = verdict->has_start && rules_equal(&verdict->rules, &game->rules) &&
                  position_equal(&verdict->start, &game->start);
    while (*same_start && count < verdict->length && count < game->length &&
           move_equal(verdict_line(verdict, MAIN_LINE)[count], game->steps[count].move))
        count++;
    return count;
}

static void set_start(Draft *draft, const MancalaGame *game) {
    Record *record = &draft->record;
    Position usual;
    rules_start(&game->rules, game->start.turn, &usual);
    record->named = draft->verdict.rules = game->rules;
    record->notation = NOTATION_POST;
    record->neutral = true;
    record->start.position = game->start;
    record->start.present =
        !position_equal(&usual, &game->start) ||
        (game->length > 0 && game->steps->before.position.turn != game->start.turn);
}

bool mancala_record_set_game(MancalaRecord *record, const MancalaGame *game, MancalaFault *why) {
    Draft *draft = draft_of(record);
    Record *said = &draft->record;
    bool same_start;
    uint32_t kept = moves_in_common(record, game, &same_start);
    uint32_t others = said->move_total - said->main.count;
    if (others + game->length > MAX_MOVES)
        return api_refuse(why, OVER_MOVES);
    if (!record_reserve(&said->main, game->length))
        return api_no_memory(why);
    if (!same_start)
        set_start(draft, game);
    if (!same_start || kept != game->length || kept != said->main.count || record->fault.code) {
        said->final.present = false;
        said->result = (Result){0};
    }
    Dialect dialect = record_dialect(said, game->start.geometry);
    for (uint32_t i = kept; i < game->length; i++)
        said->main.moves[i] = ply_of_move(dialect, game->steps[i].move, said->place);
    said->main.count = game->length;
    said->move_total = others + game->length;
    said->turn = game->start.turn;
    fault_clear(&said->fault);
    return draft_judge(draft) || api_fail(why, &record->fault);
}
