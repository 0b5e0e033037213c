/* What the public functions share: the objects behind the header's types, and the way to fail. */
#ifndef API_API_H
#define API_API_H

#include "mancala.h"
#include "stream/reader.h"

/* Each sets errno, fills `why` unless it is NULL, and returns false. */
bool api_fail(MancalaFault *why, const Fault *fault);
bool api_refuse(MancalaFault *why, const char *format, ...) PRINTF_LIKE(2, 3);
bool api_no_memory(MancalaFault *why);
bool api_write_failed(MancalaFault *why, int error);

/* The text as a string for the caller to free, or NULL if it could not all be made. */
char *api_string(Buffer *text, MancalaFault *why);

/* One good record in a format, in the same way. */
char *api_write(const MancalaRecord *record, const char *format, MancalaFault *why);

/* Write a good record in another format than the writer's; and pass a text through in the place of
 * the reader's record, as reader_pass_through does. */
bool api_write_as(MancalaWriter *writer, const Verdict *verdict, const Format *format,
                  MancalaFault *why);
bool api_pass_text(MancalaWriter *writer, const Reader *reader, Scan text, Buffer *above,
                   MancalaFault *why);

/* These read the values of options, and refuse a bad one. A format must have all the `traits`. */
bool api_rules(const char *value, Rules *rules, MancalaFault *why);
bool api_notation(const char *value, Notation *notation, MancalaFault *why);
const Format *api_format(const char *value, unsigned traits, MancalaFault *why);

/* `most` is HUGE_NUMBER or less. */
bool api_whole_number(const char *value, uint32_t least, uint32_t most, uint32_t *number,
                      MancalaFault *why);

/* The place of `value` among `choices`, which are separated by '|'; -1 if it is refused. */
int api_choice(const char *value, const char *choices, MancalaFault *why);

static inline MancalaSide api_side(Side side) {
    return side == TOP ? MANCALA_TOP : MANCALA_BOTTOM;
}

MancalaOutcome api_outcome(Outcome outcome);

/* A move as programs have it, which counts from its mover's side; and the way back, which is false
 * if the board has no such move. */
MancalaMove api_move(Geometry geometry, Side mover, Move move);
bool api_inner_move(const Game *game, MancalaMove move, Move *inner);

/* A move of the legal part as it was written, or NULL. */
const Ply *api_ply(const MancalaRecord *record, size_t line, size_t ply);

/* A MancalaNote, as the insides give notes. */
typedef struct Listener {
    MancalaNote *note;
    void *context;
} Listener;

void listener_hear(void *listener, Place place, const char *message);

struct MancalaReader {
    Reader reader;
    bool needs_ending;
    bool begun; /* a record has been asked of this input */
    bool has_record;
    Label format_name; /* as the user gave it, with any numbers */
    char *encoding;
    Buffer answer;
    Listener listener;
    /* Where the bytes come from. */
    int fd;
    Memory memory;
    MancalaRead *read;
    void *context;
};

/* A move that was played, and the game before it. */
typedef struct Step {
    Game before;
    Move move;
} Step;

struct MancalaGame {
    Rules rules;
    Position start;
    KeySet history;
    Game game;
    Step *steps;
    uint32_t length;
    uint32_t capacity;
    struct Packing *packing;
};

static inline const Game *api_game(const MancalaGame *game) {
    return &game->game;
}

/* What is behind a record that a program owns. */
typedef struct Draft {
    Verdict verdict;
    Record record;
    Referee referee;
} Draft;

static inline Draft *draft_of(MancalaRecord *record) {
    return (Draft *)record;
}

/* Judges the record again, by the rules of its verdict, and says whether it is good. */
bool draft_judge(Draft *draft);

#endif
