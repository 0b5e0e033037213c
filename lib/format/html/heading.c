#include "format/html/heading.h"

#include "catalog/rules_text.h"
#include "format/svg/markup.h"
#include "notation/remark.h"

static const char *const side_tags[] = {[BOTTOM] = "bottom", [TOP] = "top"};

/* PGN fills an unknown tag with question marks, as in ????.??.?? */
static bool is_known(const char *value) {
    return value && value[strspn(value, "?. ")] != '\0';
}

const char *heading_player(const Record *record, Dialect dialect, Side side) {
    const char *name = record_tag(record, side_tags[side]);
    return is_known(name) ? name : spell_side(dialect, side);
}

const char *puzzle_task(const Verdict *verdict) {
    return verdict->length > 0 && !verdict->fault.code ? record_tag(verdict->record, "puzzle")
                                                       : NULL;
}

void heading_title(Buffer *out, Dialect dialect, const Verdict *verdict) {
    const Record *record = verdict->record;
    const char *event = record_tag(record, "event");
    if (is_known(event))
        buffer_printf(out, "%s: ", event);
    if (puzzle_task(verdict))
        buffer_text(out, "A mancala puzzle");
    else
        buffer_printf(out, "%s – %s", heading_player(record, dialect, BOTTOM),
                      heading_player(record, dialect, TOP));
}

static bool has_claim(const Verdict *verdict) {
    Outcome claim = verdict->record->result.outcome;
    return claim != NO_OUTCOME && claim != UNFINISHED;
}

/* Where play stopped early or went wrong, the result and any score are the record's word. */
void heading_status(Buffer *out, Dialect dialect, const Verdict *verdict) {
    const Result *result = &verdict->record->result;
    if (verdict->fault.code && has_claim(verdict)) {
        buffer_printf(out, "The record claims %s: ", outcome_figures(result->outcome));
    } else if (verdict->fault.code && verdict->length < verdict->record->main.count) {
        buffer_text(out, "The record claims no result.");
        return;
    } else if (verdict->ending || !has_claim(verdict)) {
        Scene scene = scene_final(verdict);
        scene.view.dialect = dialect;
        remark_write_status(out, &scene);
        buffer_char(out, '.');
        return;
    }
    Side ahead = result->outcome == TOP_WINS ? TOP : BOTTOM;
    if (result->outcome == TOP_WINS || result->outcome == BOTTOM_WINS)
        buffer_printf(out, "%s wins", spell_side(dialect, ahead));
    else
        buffer_text(out, outcome_phrase(result->outcome));
    if (result->scored && result->outcome != BOTH_LOSE)
        buffer_printf(out, " %d-%d", (int)result->score[ahead],
                      (int)result->score[opponent(ahead)]);
    buffer_char(out, '.');
}

static void write_tag(Buffer *out, const char *name, const char *value) {
    markup_element(out, "<dt>", name, "</dt>");
    markup_element(out, "<dd>", value, "</dd>");
}

void heading_write(Buffer *out, Dialect dialect, const Verdict *verdict, uint64_t number) {
    const Record *record = verdict->record;
    const char *task = puzzle_task(verdict);
    bool is_claim = verdict->fault.code && has_claim(verdict);
    buffer_printf(out, "<header data-moves=\"%u\"><h2>", record->main.count);
    if (task) {
        buffer_printf(out, "Puzzle %llu", (unsigned long long)number);
    } else {
        markup_element(out, "<bdi>", heading_player(record, dialect, BOTTOM), "</bdi> – ");
        markup_element(out, "<bdi>", heading_player(record, dialect, TOP), "</bdi> ");
        markup_element(out, "<b>",
                       outcome_figures(is_claim ? record->result.outcome : verdict->outcome),
                       "</b>");
    }
    buffer_text(out, "</h2>\n");
    if (task)
        markup_element(out, "<p><strong>", task, "</strong></p>\n");
    buffer_text(out, "<dl>");
    write_tag(out, "rules", rules_text(&verdict->rules).text);
    for (uint32_t i = 0; i < record->tag_names.count; i++) {
        const char *name = keyset_key(&record->tag_names, i);
        const char *value = record_text(record, record->tag_values[i]);
        if (is_known(value) && text_choice(name, "bottom|top|" CHANCES_TAG) < 0 && value != task)
            write_tag(out, name, value);
    }
    buffer_text(out, "</dl></header>\n");
}
