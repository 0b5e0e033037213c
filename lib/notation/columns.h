/* What the names in a spreadsheet's header mean. */
#ifndef NOTATION_COLUMNS_H
#define NOTATION_COLUMNS_H

#include "board/geometry.h"
#include "document/csv_row.h"

/* Those from FIELD_RULES on are in the order in which they are written. */
typedef enum Field {
    FIELD_TAG,
    FIELD_NOTATION, /* the moves too; a column Moves beside it is a tag, as it may be their count */
    FIELD_RULES,
    FIELD_START,
    FIELD_MOVES,
    FIELD_FINAL,
    FIELD_RESULT,
    FIELD_COMMENT,
    FIELD_END_COMMENT,
    FIELD_MORE_TAGS,
    FIELD_COUNT
} Field;

typedef struct ColumnName {
    const char *name;
    Field field;
    const char *tag; /* what a usual tag is called in a record */
} ColumnName;

/* The first names are those that we write for the usual tags, in their usual order. */
extern const ColumnName column_names[];
enum { USUAL_TAGS = 6 };

/* The name's meaning, in any letter case; NULL for a tag like any other. */
const ColumnName *column_named(const char *name, size_t length);

/* The name that we write. */
const char *column_name(Field field);

static inline bool field_is_moves(Field field) {
    return field == FIELD_MOVES || field == FIELD_NOTATION;
}

/* Whose name such a column holds, or NO_SIDE. */
Side column_side(const ColumnName *column);

enum { MOST_MAPPED = USUAL_TAGS + FIELD_COUNT };

/* What the user says that other names mean. All zeros is nothing. */
typedef struct ColumnMap {
    struct {
        const ColumnName *meaning;
        Quote name;
    } columns[MOST_MAPPED];
    size_t count;
} ColumnMap;

/* Reads KEY=NAME,KEY=NAME. */
bool column_map_parse(ColumnMap *map, const char *text, Fault *fault);

enum { NO_COLUMN = INT32_MAX };

/* Where a table has what it may hold. */
typedef struct Header {
    char separator;
    uint32_t count;
    uint32_t known;
    uint32_t column[FIELD_COUNT]; /* of each field but the tags */
    uint32_t tag[USUAL_TAGS];
    uint32_t unmet; /* a bit for each of the user's names that it lacks */
} Header;

enum { TAG_ROUND = 3, TAG_BOTTOM, TAG_TOP };

Header header_of(const CsvRow *row, const ColumnMap *map);

#endif
