/* The one model behind every format: what a text said of rules, tags, a start, moves and claims. */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include "base/keyset.h"
#include "catalog/catalog.h"
#include "input/scan.h"
#include "record/spelling.h"

/* Text in a record's pool; 0 is none. */
typedef uint32_t TextRef;

enum { CLAIMS_LANDING = 1, CLAIMS_STORE = 2, CLAIMS_GAIN = 4, CLAIMS_TUZDYK = 8 };

/* What stands in a move's place. */
typedef enum Form {
    FORM_SOW,    /* a pit */
    FORM_CHOSEN, /* a pit and its choices, as in B3r */
    FORM_SWAP,
    FORM_BAO,     /* as Bao's players write it; `landing` has its signs */
    FORM_UNKNOWN, /* ??, -- or .., which say that a move was played but not which */
    FORM_GARBLED, /* anything else that is no move */
} Form;

/* One move as it was written. */
typedef struct Ply {
    Place place;
    uint32_t note; /* its annotation, plus one; 0 for none */
    uint32_t row;  /* the move number written before it; 0 for none */
    Choices choices;
    uint16_t amount; /* the claimed store or gain */
    uint8_t landing; /* the claimed pit reached, as dialect_landing gives it */
    uint8_t claims;
    uint8_t said_side; /* NO_SIDE where the notation implies it */
    uint8_t number;    /* the pit, as the notation numbers it */
    uint8_t form;
    bool joined; /* near the start of a line that a comma joined to the one before */
} Ply;

#define JOINED_BY_COMMA "; the comma at the end of line %u joined the lines"

/* The game's moves, or a variation: moves to play instead of the one it hangs on. */
typedef struct Line {
    Ply *moves;
    uint32_t count;
    uint32_t capacity;
    uint32_t next; /* the next variation on the same move; 0 for none */
} Line;

enum { MAIN_LINE = 0 };

typedef struct Note {
    TextRef comment;
    TextRef marks;
    uint32_t first_variation; /* 0 for none */
    uint32_t last_variation;
    TextRef unread;   /* the text of an unknown or garbled move */
    uint32_t row_due; /* where the move's number skips or repeats, the one that was due; else 0 */
    Place row_place;  /* and where that number stands */
} Note;

typedef enum Outcome { NO_OUTCOME, BOTTOM_WINS, TOP_WINS, DRAWN, UNFINISHED, BOTH_LOSE } Outcome;

typedef struct Result {
    Outcome outcome;
    bool scored;
    unsigned score[2];
    Place place;
    bool forfeited;
} Result;

/* A position as it was written, so that a fault can point at one number in it. */
typedef struct StatedPosition {
    bool present;
    bool incidental;   /* not worth writing again if it is the usual start */
    Position position; /* its turn may be NO_SIDE */
    Place place;
    Place places[ALL_HOLES];
} StatedPosition;

typedef struct Record {
    Place place;
    Notation notation;
    Numbering numbering; /* only for NOTATION_NUMBERS */
    bool neutral;        /* its notation is that of its format, and says nothing of its players */
    bool player_unknown; /* a "?" stood for a name, so the game is no bye */
    Rules named;         /* the rules that the record names, if it does */
    RuleSetId fallback;  /* its format's rules */
    Side turn;           /* who starts, where neither the start nor the first move says */
    StatedPosition start;
    StatedPosition final;
    Result result;
    TextRef comment;
    TextRef end_comment;

    KeySet tag_names;
    TextRef *tag_values;
    uint32_t tag_capacity;
    Line main;
    Line *variations; /* line N is variations[N - 1] */
    uint32_t variation_count;
    uint32_t variation_capacity;
    uint32_t move_total;
    Note *notes;
    uint32_t note_count;
    uint32_t note_capacity;
    Buffer pool;

    Fault fault; /* why the text could not be read to its end */
} Record;

/* All zeros is a record that can be cleared. Clearing keeps its memory for the next one. */
void record_clear(Record *record);
void record_free(Record *record);

/* Makes `copy`, which can be cleared, the same as the record. False if memory ran out. */
bool record_copy(Record *copy, const Record *record);

static inline Dialect record_dialect(const Record *record, Geometry geometry) {
    return (Dialect){record->notation, geometry, record->numbering};
}

/* A move as the record has it, legal or not, with the landing that it claims. */
Quote record_spell(const Record *record, const Ply *ply);

/* A move as a record in this dialect would have it: with no claims, and with its landing. */
Ply ply_of_move(Dialect dialect, Move move, Place place);
Ply ply_of_event(Dialect dialect, const Event *event, Place place);

static inline Ply ply_of_bao(BaoMove move, Place place) {
    return (Ply){.place = place,
                 .landing = (uint8_t)move.signs,
                 .said_side = NO_SIDE,
                 .number = (uint8_t)move.number,
                 .form = FORM_BAO};
}

/* The functions that add to a record set its fault when they fail. */
TextRef record_add_text(Record *record, const char *text, size_t length);

static inline const char *record_text(const Record *record, TextRef text) {
    return text ? record->pool.data + text : "";
}

/* False if the record has that tag already. */
bool record_add_tag(Record *record, const char *name, size_t length, TextRef value);

/* The same for a name that is a string, and a value that is not in the record yet. */
static inline bool record_give_tag(Record *record, const char *name, Scan value) {
    TextRef text = record_add_text(record, value.at, (size_t)(value.end - value.at));
    return record_add_tag(record, name, strlen(name), text);
}

/* Give a tag a value whether the record has it or not, and take it away. False if memory ran out.
 */
bool record_set_tag(Record *record, const char *name, TextRef value);
bool record_remove_tag(Record *record, const char *name);

/* A tag's value, or NULL. */
const char *record_tag(const Record *record, const char *name);

static inline Line *record_line(Record *record, uint32_t line) {
    return line == MAIN_LINE ? &record->main : &record->variations[line - 1];
}

static inline const Line *record_view(const Record *record, uint32_t line) {
    return line == MAIN_LINE ? &record->main : &record->variations[line - 1];
}

/* Makes room in a line for `count` moves in all. */
bool record_reserve(Line *line, uint32_t count);
bool record_grow_line(Record *record, Line *line, Place place);

/* How many moves can be added before the line must grow, or the limit is reached. */
static inline uint32_t record_room(const Record *record, const Line *line) {
    uint32_t allowed = MAX_MOVES - record->move_total;
    return line->capacity - line->count < allowed ? line->capacity - line->count : allowed;
}

/* Adds a move, or returns NULL. It is valid until the line grows again. */
static inline Ply *record_add_move(Record *record, uint32_t line_number, Place place, Side side,
                                   unsigned number) {
    Line *line = record_line(record, line_number);
    if (record_room(record, line) == 0 && !record_grow_line(record, line, place))
        return NULL;
    record->move_total++;
    Ply *move = &line->moves[line->count++];
    *move = (Ply){.place = place, .said_side = (uint8_t)side, .number = (uint8_t)number};
    return move;
}

/* Adds a move that nobody could read. That is no fault of the record's: the referee reports it. */
Ply *record_add_unread(Record *record, uint32_t line, Place place, Form form, const char *text,
                       size_t length);

/* Says that the move's number, at `place`, is not the one that was `due`. The referee reports it.
 */
void record_misnumber(Record *record, Ply *ply, Place place, uint32_t due);

/* The line's last move, or NULL. */
Ply *record_last_move(Record *record, uint32_t line);

/* The move's annotation, made if need be; NULL on failure. Valid until another is made. */
Note *record_annotate(Record *record, Ply *move);

/* The move's annotation; an empty one if it has none. */
Note record_note(const Record *record, const Ply *move);

/* Adds a copy of a move to a line, as record_add_move does. */
static inline Ply *record_add_ply(Record *record, uint32_t line, Ply ply) {
    Ply *added = record_add_move(record, line, ply.place, NO_SIDE, 0);
    if (added)
        *added = ply;
    return added;
}

/* Hangs an empty variation on a move and returns its line; 0 on failure. */
uint32_t record_add_variation(Record *record, Ply *move);

/* Takes back the newest variation, which hangs on a move whose note was `before`. */
void record_drop_variation(Record *record, const Ply *move, Note before);

/* Finds the first word that is no mark such as !? or $1, and returns its length; 0 if none. */
size_t marks_find_bad(const char **text);

static inline Outcome outcome_of_score(unsigned bottom, unsigned top) {
    return bottom > top ? BOTTOM_WINS : top > bottom ? TOP_WINS : DRAWN;
}

/* "bottom", "top", "draw", "unfinished" or "0-0". */
const char *outcome_word(Outcome outcome);

/* "1-0", "0-1", "1/2-1/2", "*" or "0-0". */
const char *outcome_figures(Outcome outcome);

/* "Bottom wins", "Top wins", "Draw", "Unfinished" or "Both lose". */
const char *outcome_phrase(Outcome outcome);

#endif
