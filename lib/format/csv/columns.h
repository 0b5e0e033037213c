/* What the names in a spreadsheet's header mean. */
#ifndef FORMAT_CSV_COLUMNS_H
#define FORMAT_CSV_COLUMNS_H

#include "input/scan.h"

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

/* The separator of a header that names the moves, or 0 if the line is none. `alone` says that it
 * has no other column. */
char header_separator(Scan line, bool *alone);

#endif
