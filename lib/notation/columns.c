#include "notation/columns.h"

#include <utf8proc.h>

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
    {"Тур", FIELD_TAG, "round"},
    {"Бастаушы", FIELD_TAG, "bottom"},
    {"Қостаушы", FIELD_TAG, "top"},
    {"Жүрістер", FIELD_MOVES, NULL},
    {"Нәтиже", FIELD_RESULT, NULL},
    {"Player 1", FIELD_TAG, "bottom"},
    {"Player 2", FIELD_TAG, "top"},
    {"Player1", FIELD_TAG, "bottom"},
    {"Player2", FIELD_TAG, "top"},
};

/* In any letter case, and whatever blanks, colon or Markdown's bold stand round it. */
static bool is_called(const char *at, size_t length, const char *name) {
    const char *end = at + length;
    const char *name_end = name + strlen(name);
    while (at < end && (is_blank(*at) || *at == '*'))
        at++;
    while (at < end && name < name_end)
        if (utf8proc_tolower((utf8proc_int32_t)utf8_next(&at, end)) !=
            utf8proc_tolower((utf8proc_int32_t)utf8_next(&name, name_end)))
            return false;
    while (at < end && (is_space(*at) || *at == ':' || *at == '*'))
        at++;
    return at == end && name == name_end;
}

const ColumnName *column_named(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(column_names) && length > 1 && !is_digit(*name); i++)
        if ((!is_alnum(*name) || to_lower(*name) == to_lower(*column_names[i].name)) &&
            is_called(name, length, column_names[i].name))
            return &column_names[i];
    return NULL;
}

const char *column_name(Field field) {
    return column_names[USUAL_TAGS + field - FIELD_RULES].name;
}

/* The place of a tag among the usual ones. */
static size_t usual_place(const char *tag) {
    size_t place = 0;
    while (strcmp(column_names[place].tag, tag) != 0)
        place++;
    return place;
}

Side column_side(const ColumnName *column) {
    size_t place = column->tag ? usual_place(column->tag) : 0;
    return place == TAG_BOTTOM ? BOTTOM : place == TAG_TOP ? TOP : NO_SIDE;
}

bool column_map_parse(ColumnMap *map, const char *text, Fault *fault) {
    map->count = 0;
    for (const char *at = text;; at++) {
        size_t length = strcspn(at, ",");
        size_t key = strcspn(at, "=,");
        const ColumnName *meaning =
            text_is(at, key, "final") ? column_named("Final position", 14) : column_named(at, key);
        if (!meaning || key + 1 >= length || length - key > sizeof(Quote) ||
            map->count == MOST_MAPPED)
            return fault_set(
                fault, FAULT_SYNTAX, (Place){0},
                "expected KEY=NAME, where KEY is moves, bottom, top, result, rules, start, final, event, site, date or round; found '%s'",
                quote(at, length).text);
        memset(&map->columns[map->count], 0, sizeof *map->columns);
        map->columns[map->count].meaning = meaning;
        memcpy(map->columns[map->count++].name.text, at + key + 1, length - key - 1);
        if (!*(at += length))
            return true;
    }
}

static uint32_t *place_of(Header *header, const ColumnName *name) {
    return name->tag ? &header->tag[usual_place(name->tag)] : &header->column[name->field];
}

Header header_of(const CsvRow *row, const ColumnMap *map) {
    Header header = {row->separator, .count = row->count};
    for (size_t i = 0; i < FIELD_COUNT; i++)
        header.column[i] = header.tag[i % USUAL_TAGS] = NO_COLUMN;
    for (uint32_t i = row->count; i-- > 0;) {
        const ColumnName *name = column_named(csv_at(row, i), csv_length(row, i));
        header.known += name != NULL;
        if (name)
            *place_of(&header, name) = i;
    }
    if (header.column[FIELD_NOTATION] != NO_COLUMN)
        header.column[FIELD_MOVES] = header.column[FIELD_NOTATION];
    header.column[FIELD_NOTATION] = NO_COLUMN;
    for (size_t i = 0; i < map->count; i++) {
        const ColumnName *meaning = map->columns[i].meaning;
        uint32_t cell = 0;
        while (cell < row->count &&
               !is_called(csv_at(row, cell), csv_length(row, cell), map->columns[i].name.text))
            cell++;
        header.unmet |= (uint32_t)(cell == row->count) << i;
        if (cell == row->count)
            continue;
        for (size_t j = 0; j < FIELD_COUNT; j++) {
            uint32_t *tag = &header.tag[j % USUAL_TAGS];
            header.column[j] = header.column[j] == cell ? NO_COLUMN : header.column[j];
            *tag = *tag == cell ? NO_COLUMN : *tag;
        }
        *(field_is_moves(meaning->field) ? &header.column[FIELD_MOVES]
                                         : place_of(&header, meaning)) = cell;
        header.known += 2;
    }
    return header;
}
