/* What a format is: a row in a table, and the state its reader and writer work with. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "document/tree.h"
#include "format/slice.h"
#include "notation/rows.h"
#include "referee/scene.h"

typedef struct Format Format;

/* Where rules can be put in a record's text, between `before` and `after`. */
typedef struct RulesSlot {
    const char *before; /* NULL if there is no such place */
    const char *after;
    Place place;          /* line 0 for the end of the text */
    size_t length;        /* of what they replace */
    const char *replaced; /* or else its text, which must stand there */
} RulesSlot;

/* How to pass the record just read through, in its own text. */
typedef struct Original {
    Scan heading;
    Scan text;
    bool kept;           /* that text can stand alone */
    const Tree *tree;    /* or else it can be written anew from this, unless NULL */
    const char *opening; /* what must stand between its heading and it, or NULL */
    const char *closing; /* and after it */
    bool blank_after;
    RulesSlot rules;
} Original;

/* Gets what is worth telling, but no fault. */
typedef void Noting(void *context, Place place, const char *message);

/* Where a list of moves starts. */
typedef enum Start {
    START_OWN,      /* as the record says */
    START_DOUBTFUL, /* the same, but it is typed as people type moves below a diagram */
    START_BEFORE,   /* from the position that stands right before it */
    START_IN_PROSE, /* from the nearest position before it that serves */
} Start;

enum { MAX_READERS = 16 };

typedef struct Reading {
    Slice slice;
    bool has_more; /* the slice holds further records */
    bool failed;   /* for want of memory, so that reading cannot go on */
    Record record;
    Original original;
    /* That of the record being read, or else of the last one; NULL before the first. A reader
     * that serves several formats sets the one that it found. */
    const Format *format;
    const Format *asked;    /* the one that the user named, or NULL */
    const Format *moves_as; /* and that of the moves in a cell or under a key */
    Numbering numbering;    /* what followed the name of either */
    const ColumnMap *columns;
    bool rules_asked; /* the user or a heading named the rules */
    bool is_diagram;
    Start start;

    struct {
        const Format *format; /* one of those that share it */
        void *data;
    } states[MAX_READERS];

    Noting *note; /* optional */
    void *note_context;
} Reading;

/* The state of the current format's reader, all zeros at first and kept to the end of the input.
 * NULL, with `failed` set, if memory ran out. */
void *reading_state(Reading *reading, size_t size);
void reading_free_states(Reading *reading);
void reading_note(const Reading *reading, Place place, const char *message);

/* Sets the fault of text that is no record, quoting its first line. */
void reading_refuse(Reading *reading, Scan text, bool is_prose);

/* Notes move numbers that are out of step with the moves. */
void reading_check_rows(const Reading *reading, const Rows *rows);

/* The notation of a format that the user has named, where the moves alone might not show it. */
Notation format_notation(const Format *format);

static inline void reading_use_notation(Reading *reading, const Format *format) {
    reading->record.notation = format_notation(format);
    reading->record.numbering = reading->numbering;
}

typedef struct Writing {
    Buffer out;
    Fault fault;
    uint64_t count; /* of what has been written before */
    bool color;
    View view; /* for a format that draws whole records; a scene has its own */
    struct {
        const uint32_t *plies; /* UINT32_MAX is the end */
        size_t count;
    } at;                /* the moments asked of such a format */
    Numbering numbering; /* what followed the format's name */
    Noting *note;        /* optional */
    void *note_context;
    Buffer caption; /* the lines of text that go with a drawing */
    KeySet history;
    KeySet names;
    Buffer scratch;

    /* A format that lays its scenes out on one sheet. */
    struct {
        Buffer first; /* what describes the first scene */
        long x, y, row_height, width;
        uint64_t puzzles; /* among the records of a page */
    } sheet;
} Writing;

void writing_note(const Writing *writing, Place place, const char *message);

struct Format {
    const char *name;
    const char *summary;

    /* Reads the slice into the record, or sets its fault. False if it held no record. */
    bool (*read)(Reading *reading);
    /* Optional: reads a record that is exactly as programs write it, and follows one of its kind,
     * straight from the input. It leaves the cursor after the record, or where it gave up. */
    bool (*read_tight)(Reading *reading, Scan *text);
    void (*free_state)(void *state);
    /* Optional: passes the record through in place of the stream, adding `rules` unless NULL. In
     * `above` it may keep what it has put above its rows, until another format's record is passed.
     */
    void (*pass)(const Reading *reading, Scan text, const char *rules, Buffer *above, Buffer *out);

    /* A format writes either whole records or scenes. */
    void (*write_record)(Writing *writing, const Verdict *verdict);
    void (*write_scene)(Writing *writing, const Scene *scene);
    /* Optional: what goes before and after all the scenes, known only at the end. */
    void (*frame)(Writing *writing, Buffer *before, Buffer *after);
    bool keeps_notes; /* tags, comments and variations */
    bool is_drawing;
    bool shows_move;
    bool takes_numbering; /* its name may be followed by :B,T */
};

extern const Format *const formats[];
extern const size_t format_count;

extern const Format format_pgn, format_ogn, format_playstrategy, format_numbers, format_json,
    format_yaml, format_board, format_shorthand, format_moves, format_position, format_fen,
    format_letters, format_digits, format_kgp, format_text, format_unicode, format_svg, format_csv,
    format_html, format_bao;

/* The format that NAME or NAME:B,T stands for, or NULL; and the numbers that such a name gives. */
const Format *format_named(const char *name);
Numbering format_numbering(const char *name);

static inline bool format_writes(const Format *format) {
    return format->write_record || format->write_scene;
}

#endif
