/* What a format is: a row in a table, and the state its reader and writer work with. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include "document/tree.h"
#include "input/source.h"
#include "referee/scene.h"

typedef struct Format Format;

/* How to pass the record just read through, in its own text. */
typedef struct Original {
    bool kept;           /* its text is the source's kept text */
    const Tree *tree;    /* or else it can be written anew from this, unless NULL */
    const char *opening; /* what must stand before it, or NULL */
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

typedef struct Reading {
    Source source;
    Record record;
    Original original;
    const Format *format;
    bool forced;      /* the user named the format */
    bool rules_asked; /* and the rules */
    bool is_diagram;
    bool in_prose;    /* a move list whose start is still to be found */
    bool rules_alone; /* the last record was a line with rules and nothing else */
    void *state;      /* the format's own */

    /* Optional: gets what is worth telling, but no fault. */
    void (*note)(void *context, Place place, const char *message);
    void *note_context;
} Reading;

/* The format's state, all zeros at first; NULL, with the source's error set, if memory ran out. */
void *reading_state(Reading *reading, size_t size);
void reading_note(const Reading *reading, Place place, const char *message);

/* Drops blank lines and comments, and starts a record there. False at the end of the input. */
bool reading_begin(Reading *reading);

typedef struct Writing {
    Buffer out;
    Fault fault;
    uint64_t count; /* of what has been written before */
    bool color;
    Buffer caption; /* the lines of text that go with a drawing */
    KeySet history;
    KeySet names;
    Buffer scratch;

    /* A format that lays its scenes out on one sheet. */
    struct {
        Buffer first; /* what describes the first scene */
        long x, y, row_height, width;
    } sheet;
} Writing;

/* Sets the fault if the board has too many pits for a format that numbers them with one digit. */
bool writing_fits_digits(Writing *writing, const Record *record, const char *format);

struct Format {
    const char *name;
    const char *summary;

    /* Whether input that starts with `head`, a copy of its first line, is in this format. */
    bool (*fits)(Reading *reading, Scan head);
    /* Reads a record or sets its fault. False at the end of the input. */
    bool (*read)(Reading *reading);
    /* Optional: passes the rest of a record that was over the limit. */
    void (*recover)(Reading *reading);
    void (*free_state)(void *state);

    /* A format writes either whole records or scenes. */
    void (*write_record)(Writing *writing, const Record *record);
    void (*write_scene)(Writing *writing, const Scene *scene);
    /* Optional: what goes before and after all the scenes, known only at the end. */
    void (*frame)(Writing *writing, Buffer *before, Buffer *after);
    bool keeps_notes; /* tags, comments and variations */
    bool is_drawing;
    bool shows_move;
    bool takes_title; /* a title above the first record is usual, and needs no note */
};

/* In the order in which detection tries them. */
extern const Format *const formats[];
extern const size_t format_count;

extern const Format format_pgn, format_ogn, format_json, format_yaml, format_board,
    format_shorthand, format_moves, format_position, format_fen, format_letters, format_digits,
    format_kgp, format_text, format_unicode, format_svg, format_csv, format_html;

const Format *format_named(const char *name);

static inline bool format_writes(const Format *format) {
    return format->write_record || format->write_scene;
}

#endif
