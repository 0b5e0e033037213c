/* Writes one table, a row at a time. Its header cannot wait for the last record, so it has the
 * usual tags and those of the first record; any others go in one last column, as JSON. */
#include "catalog/rules_text.h"
#include "document/csv_cell.h"
#include "format/csv/csv.h"
#include "format/keyed/keyed.h"
#include "input/decode.h"
#include "input/lookalike.h"
#include "notation/positions.h"
#include "notation/unplayed.h"

/* Longer names go in More tags, to keep the header short. */
enum { MOST_NAME_BYTES = 1024 };

/* Whether a cell gives this text back. An empty one is no tag at all. */
static bool fits_cell(const char *text) {
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        uint32_t character = utf8_next(&at, end);
        if (is_special_space(character) || (is_control(character) && character != '\n'))
            return false;
    }
    return *text != '\0';
}

static const ColumnName *usual_column(const char *tag) {
    for (size_t i = 0; i < USUAL_TAGS; i++)
        if (strcmp(tag, column_names[i].tag) == 0)
            return &column_names[i];
    return NULL;
}

/* To the reader, look-alike letters are ASCII. */
static bool looks_known(const char *tag, size_t length) {
    char name[MOST_NAME_BYTES];
    memcpy(name, tag, length);
    name[length] = '\0';
    return column_named(tag, length) || column_named(name, lookalikes_replace(name, length));
}

/* The first column is always a usual one, so that the header looks like no other format. */
static bool may_have_column(const KeySet *columns, const char *tag) {
    size_t length = strlen(tag);
    return columns->count > 0 && fits_cell(tag) && !strchr(tag, '\n') &&
           columns->bytes.length + 2 * length + 4 * (size_t)columns->count < MOST_NAME_BYTES &&
           !looks_known(tag, length);
}

/* Adds the usual tags from number `next` on, as far as the first that the record has. */
static void add_missing_columns(KeySet *columns, const Record *record, size_t next) {
    for (; next < USUAL_TAGS && !record_tag(record, column_names[next].tag); next++)
        keyset_add(columns, column_names[next].tag, strlen(column_names[next].tag), NULL);
}

static void write_header(Writing *writing, const Record *record) {
    KeySet *columns = &writing->names;
    Buffer *out = &writing->out;
    keyset_truncate(columns, 0);
    add_missing_columns(columns, record, 0);
    for (uint32_t i = 0; i < record->tag_names.count; i++) {
        const char *tag = keyset_key(&record->tag_names, i);
        const ColumnName *usual = usual_column(tag);
        if (usual || may_have_column(columns, tag))
            keyset_add(columns, tag, strlen(tag), NULL);
        if (usual)
            add_missing_columns(columns, record, (size_t)(usual - column_names) + 1);
    }
    for (size_t i = 0; i < USUAL_TAGS; i++)
        keyset_add(columns, column_names[i].tag, strlen(column_names[i].tag), NULL);

    buffer_text(out, CSV_UTF8_MARK);
    for (uint32_t i = 0; i < columns->count; i++) {
        const ColumnName *usual = usual_column(keyset_key(columns, i));
        csv_add_cell(out, usual ? usual->name : keyset_key(columns, i));
        buffer_char(out, ',');
    }
    for (Field field = FIELD_RULES; field < FIELD_COUNT; field++)
        buffer_printf(out, "%s%c", column_name(field), field + 1 < FIELD_COUNT ? ',' : '\n');
}

static bool find_column(const KeySet *columns, const Record *record, uint32_t tag,
                        uint32_t *column) {
    const char *name = keyset_key(&record->tag_names, tag);
    return keyset_find(columns, name, strlen(name), column) &&
           fits_cell(record_text(record, record->tag_values[tag]));
}

/* How many tags the last column must list. It is read first, so the rest are those that have cells
 * and come in the order of their columns. */
static uint32_t count_listed(const KeySet *columns, const Record *record) {
    uint32_t listed = record->tag_names.count;
    for (uint32_t next = UINT32_MAX, column;
         listed > 0 && find_column(columns, record, listed - 1, &column) && column < next; listed--)
        next = column;
    return listed;
}

static void spell_more_tags(Buffer *text, const KeySet *columns, const Record *record) {
    uint32_t listed = count_listed(columns, record);
    Sink sink;
    if (listed == 0)
        return;
    sink_open(&sink, SYNTAX_JSON, true, text);
    sink_begin(&sink, NODE_MAP, LAYOUT_FLOW);
    for (uint32_t i = 0, column; i < listed; i++) {
        sink_key(&sink, keyset_key(&record->tag_names, i));
        if (find_column(columns, record, i, &column))
            sink_null(&sink);
        else
            sink_text(&sink, record_text(record, record->tag_values[i]));
    }
    sink_end(&sink, NODE_MAP);
}

/* Always in quotes, which tell even one move from a line of another format. */
static void write_moves(Writing *writing, const Verdict *verdict) {
    Buffer *out = &writing->out;
    if (keyed_has_notes(verdict->record, MAIN_LINE)) {
        Sink sink;
        sink_open(&sink, SYNTAX_JSON, true, &writing->scratch);
        keyed_write_moves(&sink, verdict, MAIN_LINE);
        csv_add_cell(out, buffer_string(&writing->scratch));
        return;
    }
    Dialect dialect = verdict_dialect(verdict, NOTATION_POST);
    const Move *moves = verdict_line(verdict, MAIN_LINE);
    uint32_t count = verdict->record->main.count;
    for (uint32_t i = 0; i < count; i++) {
        buffer_char(out, i == 0 ? '"' : ',');
        buffer_text(out, spell_move(dialect, moves[i]).text);
    }
    buffer_text(out, count > 0 ? "\"" : "");
}

/* In words, as a spreadsheet makes a date of 1-0. A score that does not give the outcome, as that
 * of a loss for both does not, stands alone. */
static void spell_result(Buffer *text, const Verdict *verdict) {
    const Result *result = &verdict->record->result;
    const unsigned *score = result->score;
    if (!result->scored || verdict->outcome == outcome_of_score(score[BOTTOM], score[TOP]))
        buffer_text(text, outcome_word(verdict->outcome));
    if (result->scored)
        buffer_printf(text, "%s%u-%u", text->length ? " " : "", score[BOTTOM], score[TOP]);
}

static void write_cell(Writing *writing, const Verdict *verdict, Field field) {
    const Record *record = verdict->record;
    Buffer *text = &writing->scratch;
    text->length = 0;
    if (field == FIELD_MOVES) {
        write_moves(writing, verdict);
        return;
    }
    if (field == FIELD_RULES)
        buffer_text(text, rules_text(&verdict->rules).text);
    else if (field == FIELD_START && keyed_needs_start(verdict))
        position_write(text, &verdict->start, SPELT_POST);
    else if (field == FIELD_FINAL && record->final.present)
        position_write(text, &verdict->final, SPELT_POST);
    else if (field == FIELD_RESULT)
        spell_result(text, verdict);
    else if (field == FIELD_COMMENT || field == FIELD_END_COMMENT)
        buffer_text(text, record_text(record, field == FIELD_COMMENT ? record->comment
                                                                     : record->end_comment));
    else if (field == FIELD_MORE_TAGS)
        spell_more_tags(text, &writing->names, record);
    csv_add_cell(&writing->out, buffer_string(text));
}

/* An empty cell beside a player's name would say so. */
static bool may_pass_for_bye(const Verdict *verdict) {
    const Record *record = verdict->record;
    return record->main.count == 0 && record->tag_names.count > 0 &&
           verdict->outcome != UNFINISHED && !record_tag(record, UNPLAYED_TAG) &&
           !record_tag(record, "bottom") != !record_tag(record, "top");
}

void csv_write(Writing *writing, const Verdict *verdict) {
    const Record *record = verdict->record;
    if (writing->count == 0)
        write_header(writing, record);
    for (uint32_t i = 0; i < writing->names.count; i++) {
        const char *name = keyset_key(&writing->names, i);
        const char *value = record->tag_names.count ? record_tag(record, name) : NULL;
        if (value && fits_cell(value))
            csv_add_cell(&writing->out, value);
        else if (!value && may_pass_for_bye(verdict) && text_choice(name, "bottom|top") >= 0)
            buffer_char(&writing->out, '?');
        buffer_char(&writing->out, ',');
    }
    for (Field field = FIELD_RULES; field < FIELD_COUNT; field++) {
        write_cell(writing, verdict, field);
        buffer_char(&writing->out, field + 1 < FIELD_COUNT ? ',' : '\n');
    }
}
