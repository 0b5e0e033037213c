/* The text of one record, as the segmenter has cut it out. Its places are those of the input. */
#ifndef FORMAT_SLICE_H
#define FORMAT_SLICE_H

#include "notation/scanner.h"
#include "notation/sheet.h"

typedef enum SliceKind {
    SLICE_JUNK, /* the record has its fault */
    SLICE_LINE, /* a one-line record, though it may have been typed on several */
    SLICE_PGN,
    SLICE_BAO,
    SLICE_YAML,
    SLICE_JSON,
    SLICE_HEADER,
    SLICE_ROW,
    SLICE_TABLE, /* all of one whose columns are not known */
    SLICE_SHEET,
    SLICE_DIAGRAM,
    SLICE_PROSE,
} SliceKind;

typedef struct Slice {
    SliceKind kind;
    Scan heading; /* with any label */
    Scan text;
    const Tokens *tokens; /* of a typed record, as the segmenter had them scanned */
    bool has_labels;      /* before its later lines too */
    bool is_open;         /* the next line could have been more of it */

    bool has_marker; /* YAML's */
    bool is_item;    /* of a list in YAML or JSON */
    bool goes_on;    /* from the item before */
    size_t margin;

    bool is_marked; /* the input has a byte-order mark, by which Excel knows UTF-8 */
    CsvRow *row;    /* a header or row, as it is split */
    const Header *header;
    SheetLayout layout;
} Slice;

#endif
