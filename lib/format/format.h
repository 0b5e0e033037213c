/* What a format is: a row in a table, and the state its reader and writer work with. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "document/tree.h"
#include "format/look.h"
#include "notation/rows.h"
#include "referee/scene.h"

typedef struct Format Format;

/* How to pass the record just read through, in its own text. */
typedef struct Original {
    bool kept;           /* its text is the source's kept text */
    const Tree *tree;    /* or else it can be written anew from this, unless NULL */
    const char *opening; /* what must stand before it, or NULL */
    const char *closing; /* and after it */
    bool blank_after;

    /* Where rules can be put: in place of `replaced`, between `before` and `after`. */
    struct {
        Place place; /* line 0 for the end of the text */
        const char *replaced;
        size_t length;      /* of what is replaced, where its text is not at hand */
        const char *before; /* NULL if there is no such place */
        const char *after;
    } rules;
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
    Source source;
    Record record;
    Original original;
    /* That of the record being read, or else of the last one; NULL before the first. A reader
     * that serves several formats sets the one that it found. */
    const Format *format;
    const Format *asked; /* the one that the user named, or NULL */
    Numbering numbering; /* and what followed its name */
    bool rules_asked;    /* the user or a heading named the rules */
    bool is_diagram;
    Start start;
    uint64_t searched; /* the offset up to which no heading starts */

    struct {
        const Format *format; /* one of those that share it */
        void *data;
    } states[MAX_READERS];

    Noting *note; /* optional */
    void *note_context;
} Reading;

/* The state of the current format's reader, all zeros at first and kept to the end of the input.
 * NULL, with the source's error set, if memory ran out. */
void *reading_state(Reading *reading, size_t size);
void reading_free_states(Reading *reading);
void reading_note(const Reading *reading, Place place, const char *message);

/* Notes move numbers that are out of step with the moves. */
void reading_check_rows(const Reading *reading, const Rows *rows);

/* Drops blank lines and comments, and starts a record there. False at the end of the input. */
bool reading_begin(Reading *reading);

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

/* Whether a record starts at a line. */
typedef enum Fit {
    FIT_NO,
    FIT_DOUBTFUL, /* it has the form, but may be a heading, as "Subject: games" may */
    FIT_SURE,     /* it is meant as one, sound or not */
} Fit;

struct Format {
    const char *name;
    const char *summary;

    /* Whether a record starts at the line, which is not empty and need not be the cursor's. It
     * may look below that, and changes nothing. Of formats that share a reader, all give the same
     * answer. Without it, a format is read only if it is named, and then reads all the input. */
    Fit (*starts)(const Reading *reading, const Look *line);
    /* Optional: whether what follows the last record is plainly more of the same, as in a list or
     * a table. Then no format is asked, nothing is skipped, and this one reads. */
    bool (*goes_on)(Reading *reading);
    /* Reads a record or sets its fault. False if what it passed held none; then the formats are
     * asked again. It takes no line at which a record of another format starts. */
    bool (*read)(Reading *reading);
    /* Optional: passes the rest of a record that was over the limit. */
    void (*recover)(Reading *reading);
    void (*free_state)(void *state);
    /* Optional: passes the record through in place of the stream, adding `rules` unless NULL. In
     * `above` it may keep what it has put above its rows, until another format's record is passed.
     */
    void (*pass)(const Reading *reading, const char *rules, Buffer *above, Buffer *out);

    /* A format writes either whole records or scenes. */
    void (*write_record)(Writing *writing, const Verdict *verdict);
    void (*write_scene)(Writing *writing, const Scene *scene);
    /* Optional: what goes before and after all the scenes, known only at the end. */
    void (*frame)(Writing *writing, Buffer *before, Buffer *after);
    bool keeps_notes; /* tags, comments and variations */
    bool is_drawing;
    bool shows_move;
    bool takes_numbering; /* its name may be followed by :B,T */
    bool takes_title;     /* a title above the first record is usual, and needs no note */
};

/* In the order in which detection tries them. */
extern const Format *const formats[];
extern const size_t format_count;

extern const Format format_pgn, format_ogn, format_playstrategy, format_numbers, format_json,
    format_yaml, format_board, format_shorthand, format_moves, format_position, format_fen,
    format_letters, format_digits, format_kgp, format_text, format_unicode, format_svg, format_csv,
    format_html;

/* The format that NAME or NAME:B,T stands for, or NULL; and the numbers that such a name gives. */
const Format *format_named(const char *name);
Numbering format_numbering(const char *name);

static inline bool format_writes(const Format *format) {
    return format->write_record || format->write_scene;
}

#endif
