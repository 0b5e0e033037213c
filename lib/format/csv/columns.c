#include "format/csv/columns.h"

#include "document/csv_row.h"
#include "document/yaml_stream.h"
#include "notation/play.h"

const ColumnName column_names[] = {
    {"Event", FIELD_TAG, "event"},
    {"Site", FIELD_TAG, "site"},
    {"Date", FIELD_TAG, "date"},
    {"Round", FIELD_TAG, "round"},
    {"Bottom", FIELD_TAG, "bottom"},
    {"Top", FIELD_TAG, "top"},
    {"Rules", FIELD_RULES, NULL},
    {"Start", FIELD_START, NULL},
    {"Moves", FIELD_MOVES, NULL},
    {"Final position", FIELD_FINAL, NULL},
    {"Result", FIELD_RESULT, NULL},
    {"Opening comment", FIELD_COMMENT, NULL},
    {"Closing comment", FIELD_END_COMMENT, NULL},
    {"More tags", FIELD_MORE_TAGS, NULL},

    {"White", FIELD_TAG, "bottom"},
    {"South", FIELD_TAG, "bottom"},
    {"P1", FIELD_TAG, "bottom"},
    {"Black", FIELD_TAG, "top"},
    {"North", FIELD_TAG, "top"},
    {"P2", FIELD_TAG, "top"},
    {"Variant", FIELD_RULES, NULL},
    {"FEN", FIELD_START, NULL},
    {"Start position", FIELD_START, NULL},
    {"Notation", FIELD_NOTATION, NULL},
    {"Белые", FIELD_TAG, "bottom"},
    {"Чёрные", FIELD_TAG, "top"},
    {"Черные", FIELD_TAG, "top"},
    {"Ходы", FIELD_MOVES, NULL},
    {"Нотация", FIELD_NOTATION, NULL},
    {"Результат", FIELD_RESULT, NULL},
};

const ColumnName *column_named(const char *name, size_t length) {
    for (; length > 0 && is_blank(*name); length--)
        name++;
    while (length > 0 && (is_space(name[length - 1]) || name[length - 1] == ':'))
        length--;
    for (size_t i = 0; i < COUNT_OF(column_names); i++)
        if (to_lower(*name) == to_lower(*column_names[i].name) &&
            text_is(name, length, column_names[i].name))
            return &column_names[i];
    return NULL;
}

const char *column_name(Field field) {
    return column_names[USUAL_TAGS + field - FIELD_RULES].name;
}

/* The number of columns, if one of them is the moves and the line is no sentence or game; else 0.
 * Among many names that are known, a tag may have any name, even one that reads as moves. */
static size_t count_columns(Scan line, char separator) {
    enum { MANY = 4 };
    size_t count = 0;
    size_t known = 0;
    bool has_moves = false;
    bool spaced = false;
    bool capital = false;
    for (const char *at = line.at; at <= line.end; count++) {
        CsvSpan span = csv_span(at, line.end, separator);
        const ColumnName *name = column_named(span.from, (size_t)(span.to - span.from));
        known += name != NULL;
        capital |= name && *line.at != separator && !(*span.from >= 'a' && *span.from <= 'z');
        has_moves |= name && (name->field == FIELD_MOVES || name->field == FIELD_NOTATION);
        spaced |= count > 0 && *at == ' ' && !span.quoted;
        at = span.stop + 1;
    }
    bool named = has_moves && (known > 1 || capital || !spaced);
    return named && (known >= MANY || !play_find(line)) ? count : 0;
}

/* Spares nearly every other line from being split. */
static bool may_name_moves(Scan line) {
    for (; line.at < line.end; line.at++)
        if (((*line.at | 0x20) == 'o' &&
             ((line.at[1] | 0x20) == 'v' || (line.at[1] | 0x20) == 't')) ||
            *line.at == '\xD0')
            return true;
    return false;
}

char header_separator(Scan line, bool *alone) {
    char found = 0;
    size_t most = 0;
    /* A record of YAML or JSON may have such a word between commas too. */
    if (yaml_starts_here(line.at) || !may_name_moves(line))
        return 0;
    for (const char *separator = ";\t,"; *separator; separator++) {
        size_t count = count_columns(line, *separator);
        if (count > most) {
            most = count;
            found = *separator;
        }
    }
    *alone = most == 1;
    return found;
}
