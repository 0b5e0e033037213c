/* libmancala: reads, referees, writes, searches, mends and analyses mancala records, and plays
 * games.
 *
 * The library has no global state, never prints and never exits. Each object may be used by one
 * thread at a time. Strings are UTF-8. Formats, rules and options are named and spelt as on the
 * command line; an option that takes no value there takes NULL here.
 *
 * Failure: a function that fails returns NULL, false or 0, and sets errno: EINVAL for a bad
 * argument, ERANGE for what a format cannot hold, ENOMEM, or the error of a read or write. If it
 * takes `why`, and that is not NULL, the reason is put there too.
 *
 * Ownership: a result that is not const is yours, to give to the _free function of its type, or to
 * free() if it is a string. One that is const belongs to the object that it came from, and is valid
 * until that object next changes. */
#ifndef MANCALA_H
#define MANCALA_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define MANCALA_API __attribute__((visibility("default")))
#else
#define MANCALA_API
#endif

/* The version of this header, and that of the library in use. */
#define MANCALA_VERSION "1.2.0"
MANCALA_API const char *mancala_version(void);

typedef enum MancalaSide { MANCALA_BOTTOM, MANCALA_TOP } MancalaSide;

typedef enum MancalaOutcome {
    MANCALA_UNFINISHED,
    MANCALA_BOTTOM_WINS,
    MANCALA_TOP_WINS,
    MANCALA_DRAW,
    MANCALA_BOTH_LOSE /* 0-0 */
} MancalaOutcome;

/* A move of the side to move, and never 0. Pit n is n steps from its owner's store, and the move
 * from it is n, plus MANCALA_BACKWARDS where the mover chooses that way. Other bits hold the
 * further choices of four-row games, and say that a pit lies in the other half of the board: get
 * such moves from a list or from their text. */
typedef int MancalaMove;
enum {
    MANCALA_BACKWARDS = 0x10000,
    MANCALA_SWAP = 0x20000,
    MANCALA_MOST_MOVES = 33,
    MANCALA_MOST_HOLES = 66
};

typedef struct MancalaFault MancalaFault;
typedef struct MancalaReader MancalaReader;
typedef struct MancalaWriter MancalaWriter;
typedef struct MancalaRecord MancalaRecord;
typedef struct MancalaGame MancalaGame;

/* As read(2) and write(2), but a write takes all the bytes or fails. */
typedef ptrdiff_t MancalaRead(void *context, char *bytes, size_t size);
typedef bool MancalaWrite(void *context, const char *bytes, size_t length);

/* Gets what is worth telling a person, but is no fault. */
typedef void MancalaNote(void *context, size_t line, size_t column, const char *message);

/* ---- Faults ---- */

/* One to pass as `why`, as often as you like. */
MANCALA_API MancalaFault *mancala_fault_new(void);
MANCALA_API void mancala_fault_free(MancalaFault *fault);

/* A short name such as "empty-pit"; mancala-validate(1) lists them. Later versions may add more. */
MANCALA_API const char *mancala_fault_code(const MancalaFault *fault);

/* A sentence for people. Its wording may change. */
MANCALA_API const char *mancala_fault_message(const MancalaFault *fault);

/* These count from 1, and are 0 for a fault that is not in a text, or not in a move. */
MANCALA_API size_t mancala_fault_line(const MancalaFault *fault);
MANCALA_API size_t mancala_fault_column(const MancalaFault *fault);
MANCALA_API size_t mancala_fault_ply(const MancalaFault *fault);

/* ---- The catalogue ---- */

/* The names of the formats and of the rule sets, counted from 0; NULL after the last. */
MANCALA_API const char *mancala_format_name(size_t index);
MANCALA_API const char *mancala_rules_name(size_t index);

/* A line about a format, and what it can do; NULL and 0 if there is no such format. */
enum { MANCALA_READS = 1, MANCALA_WRITES = 2, MANCALA_DRAWS = 4, MANCALA_KEEPS_COMMENTS = 8 };
MANCALA_API const char *mancala_format_summary(const char *format);
MANCALA_API unsigned mancala_format_traits(const char *format);

/* Any rules in plain words: in one line, or in full, enough to play by. */
MANCALA_API char *mancala_rules_summary(const char *rules, MancalaFault *why);
MANCALA_API char *mancala_rules_describe(const char *rules, MancalaFault *why);

/* Rules as the other functions take them. Only here may `rules` be the name of a .yaml or .yml
 * file. */
MANCALA_API char *mancala_rules_load(const char *rules, MancalaFault *why);

/* How widely a named game is played today, from 0 up; -1 if there is no such game. */
MANCALA_API int mancala_rules_popularity(const char *rules);

/* The keys of mancala-rules(7), counted from 0: a key's name, or NULL after the last; what it
 * settles, in a few words; the words that it takes, counted from 0 with NULL after the last; and
 * whether it takes a number or a list of them. */
MANCALA_API const char *mancala_key_name(size_t key);
MANCALA_API const char *mancala_key_summary(size_t key);
MANCALA_API const char *mancala_key_word(size_t key, size_t index);
MANCALA_API bool mancala_key_takes_numbers(size_t key);

/* A key's value in any rules, as it would be written; "" if it means nothing beside the others. */
MANCALA_API char *mancala_rules_value(const char *rules, size_t key, MancalaFault *why);

/* ---- Reading ---- */

/* Reads from a file descriptor, which stays the caller's to close. `format` is NULL to detect it.
 * `rules` is for records that name none, or NULL. */
MANCALA_API MancalaReader *mancala_reader_from_fd(int fd, const char *format, const char *rules);

/* The same for bytes in memory, which must outlive the reader. */
MANCALA_API MancalaReader *mancala_reader_from_memory(const char *bytes, size_t length,
                                                      const char *format, const char *rules);

/* A reader with no input yet, and a way to give it one input after another. */
MANCALA_API MancalaReader *mancala_reader_new(void);
MANCALA_API void mancala_reader_open(MancalaReader *reader, MancalaRead *read, void *context);

/* Sets from, rules, turn, encoding, columns, moves-as or finished, before the first record of an
 * input. */
MANCALA_API bool mancala_reader_set(MancalaReader *reader, const char *option, const char *value,
                                    MancalaFault *why);
MANCALA_API void mancala_reader_on_note(MancalaReader *reader, MancalaNote *note, void *context);

/* The next record, refereed; NULL at the end. A faulty record is returned too, and reading goes on.
 */
MANCALA_API const MancalaRecord *mancala_reader_next(MancalaReader *reader);

/* Of that record: the format that it was in, or NULL; rules that were likely meant and cure its
 * fault, or ""; and all the rule sets by which it is legal, with spaces between them. A faulty
 * record is then judged again, by the first of those. */
MANCALA_API const char *mancala_reader_format(const MancalaReader *reader);
MANCALA_API const char *mancala_reader_hint(MancalaReader *reader);
MANCALA_API const char *mancala_reader_which_rules(MancalaReader *reader);

/* A part of the input, counted as the places of faults are. Its end is the place just after it. */
typedef struct MancalaSpan {
    size_t line, column, end_line, end_column;
} MancalaSpan;

/* Where the reader's last record stands, good or faulty, with its heading; and where the word
 * stands that its fault is about. All zeros if there is no record, or no fault. */
MANCALA_API MancalaSpan mancala_reader_span(const MancalaReader *reader);
MANCALA_API MancalaSpan mancala_reader_fault_span(const MancalaReader *reader);

/* The errno that ended the input early, or 0. */
MANCALA_API int mancala_reader_error(const MancalaReader *reader);
MANCALA_API void mancala_reader_free(MancalaReader *reader);

/* ---- Writing ---- */

/* A stream of records, to a function or to a file descriptor that stays the caller's to close. */
MANCALA_API MancalaWriter *mancala_writer_new(MancalaWrite *write, void *context);
MANCALA_API MancalaWriter *mancala_writer_to_fd(int fd, const char *format);

/* Sets to (yaml at first), strip, notation, flip, each, at, explain, guide, partial, or color,
 * which takes always or never. */
MANCALA_API bool mancala_writer_set(MancalaWriter *writer, const char *option, const char *value,
                                    MancalaFault *why);
MANCALA_API void mancala_writer_on_note(MancalaWriter *writer, MancalaNote *note, void *context);

/* Write a record, as mancala-convert does; its positions, as mancala-replay and mancala-render do;
 * and the reader's last record, good or faulty, in its own text. A record that fails costs only
 * itself. */
MANCALA_API bool mancala_writer_put(MancalaWriter *writer, const MancalaRecord *record,
                                    MancalaFault *why);
MANCALA_API bool mancala_writer_show(MancalaWriter *writer, const MancalaRecord *record,
                                     MancalaFault *why);
MANCALA_API bool mancala_writer_pass(MancalaWriter *writer, MancalaReader *reader,
                                     MancalaFault *why);

/* Writes what is still held back, and ends a format that is one whole, such as svg or html. */
MANCALA_API bool mancala_writer_finish(MancalaWriter *writer, MancalaFault *why);
MANCALA_API void mancala_writer_free(MancalaWriter *writer);

/* One good record in a format, with no writer. */
MANCALA_API char *mancala_record_write(const MancalaRecord *record, const char *format);

/* ---- Records ---- */

/* What is wrong with the record, or NULL. */
MANCALA_API const MancalaFault *mancala_record_fault(const MancalaRecord *record);

/* The line of the input at which it starts, and the rules that it was judged by. */
MANCALA_API size_t mancala_record_line(const MancalaRecord *record);
MANCALA_API char *mancala_record_rules(const MancalaRecord *record);

/* A tag's value, or NULL; the players are "bottom" and "top". And the names, counted from 0. */
MANCALA_API const char *mancala_record_tag(const MancalaRecord *record, const char *name);
MANCALA_API const char *mancala_record_tag_name(const MancalaRecord *record, size_t index);

/* The number of moves, and move `ply`, counted from 1; `side`, unless NULL, receives who played
 * it. To these two a faulty record has no moves; the mancala_line functions give its legal part. */
MANCALA_API size_t mancala_record_length(const MancalaRecord *record);
MANCALA_API MancalaMove mancala_record_move(const MancalaRecord *record, size_t ply,
                                            MancalaSide *side);

/* By the claimed result, else by the board; and whether the rules ended the game. A faulty record
 * is unfinished. */
MANCALA_API MancalaOutcome mancala_record_outcome(const MancalaRecord *record);
MANCALA_API bool mancala_record_is_over(const MancalaRecord *record);

/* A line is the game's moves, or a variation: moves to play instead of the one that it hangs on.
 * Plies count from 1 in each line, and variations from 0 on each move; after the last comes
 * MANCALA_MAIN_LINE. Text is "" if there is none. In the main line, the comment of ply 0 is that
 * before the moves, and the comment of MANCALA_END that after the result. */
enum { MANCALA_MAIN_LINE = 0, MANCALA_END = 0x7FFFFFFF };
MANCALA_API size_t mancala_line_length(const MancalaRecord *record, size_t line);
MANCALA_API MancalaMove mancala_line_move(const MancalaRecord *record, size_t line, size_t ply,
                                          MancalaSide *side);
MANCALA_API const char *mancala_line_comment(const MancalaRecord *record, size_t line, size_t ply);
MANCALA_API const char *mancala_line_marks(const MancalaRecord *record, size_t line, size_t ply);
MANCALA_API size_t mancala_line_variation(const MancalaRecord *record, size_t line, size_t ply,
                                          size_t index);

/* Sets where a move stands in the input; to 0 for a move that there is not. */
MANCALA_API void mancala_line_place(const MancalaRecord *record, size_t line, size_t ply,
                                    size_t *text_line, size_t *text_column);

/* A legal move of any game by the record's rules, as pictures of that record name it. */
MANCALA_API char *mancala_record_name_move(const MancalaRecord *record, const MancalaGame *game,
                                           MancalaMove move, MancalaFault *why);

/* Every position of a record, with its board, notes and any fault, as the JSON from which the
 * scripts of the html format draw it. Its shape goes with those scripts, and may change from one
 * version to the next. A faulty record is refused only if it has no start. */
MANCALA_API char *mancala_record_page_data(const MancalaRecord *record, MancalaFault *why);

/* ---- Building and editing ---- */

/* A record of your own: a copy, or the game so far. It is refereed again as it is changed, and a
 * change that is illegal fails and changes nothing. */
MANCALA_API MancalaRecord *mancala_record_copy(const MancalaRecord *record);
MANCALA_API MancalaRecord *mancala_record_from_game(const MancalaGame *game);
MANCALA_API void mancala_record_free(MancalaRecord *record);

/* NULL removes a tag or a text. */
MANCALA_API bool mancala_record_set_tag(MancalaRecord *record, const char *name, const char *value,
                                        MancalaFault *why);
MANCALA_API bool mancala_line_set_comment(MancalaRecord *record, size_t line, size_t ply,
                                          const char *text, MancalaFault *why);
MANCALA_API bool mancala_line_set_marks(MancalaRecord *record, size_t line, size_t ply,
                                        const char *marks, MancalaFault *why);

/* Claims a result, as for a resignation; MANCALA_UNFINISHED takes the claim away. */
MANCALA_API bool mancala_record_set_outcome(MancalaRecord *record, MancalaOutcome outcome,
                                            MancalaFault *why);

/* Gives the record the rules, start and moves of a game. Its tags stay, and so does all that hangs
 * on the moves that the two begin with. If the moves change, its claims of the end go. */
MANCALA_API bool mancala_record_set_game(MancalaRecord *record, const MancalaGame *game,
                                         MancalaFault *why);

/* Plays on at random, each legal move as likely, to the end or for at most `most` moves. The same
 * seed gives the same moves. */
MANCALA_API bool mancala_record_play_random(MancalaRecord *record, size_t most,
                                            unsigned long long seed, MancalaFault *why);

/* Returns the new line. */
MANCALA_API size_t mancala_line_add_variation(MancalaRecord *record, size_t line, size_t ply,
                                              const MancalaMove *moves, size_t count,
                                              MancalaFault *why);

/* These three change a good record. If they change its main line, its claims of the end go.
 * Adds a move at the end of a line. */
MANCALA_API bool mancala_line_extend(MancalaRecord *record, size_t line, MancalaMove move,
                                     MancalaFault *why);

/* Keeps the first `length` moves of a line, with what hangs on them. A variation with none goes. */
MANCALA_API bool mancala_line_cut(MancalaRecord *record, size_t line, size_t length,
                                  MancalaFault *why);

/* A variation changes places with the moves that it was played instead of. Those are then the
 * line `variation`, and the first variation there. */
MANCALA_API bool mancala_line_promote(MancalaRecord *record, size_t variation, MancalaFault *why);

/* ---- Playing ---- */

/* A game at the standard start of `rules`, or at a position in any one-line spelling. */
MANCALA_API MancalaGame *mancala_game_new(const char *rules);
MANCALA_API MancalaGame *mancala_game_from_position(const char *rules, const char *position,
                                                    MancalaFault *why);

/* A game as a record has it after `ply` moves, which can be taken back. The first refuses a faulty
 * record; the second takes any ply of its legal part. */
MANCALA_API MancalaGame *mancala_game_from_record(const MancalaRecord *record, size_t ply);
MANCALA_API MancalaGame *mancala_game_from_legal_part(const MancalaRecord *record, size_t ply);

MANCALA_API MancalaGame *mancala_game_copy(const MancalaGame *game);
MANCALA_API void mancala_game_free(MancalaGame *game);

/* Lists the legal moves in sowing order, as many as there is `room` for, and returns how many there
 * are: 0 when the game is over, and on four rows perhaps thousands. */
MANCALA_API size_t mancala_game_list_moves(const MancalaGame *game, MancalaMove *moves,
                                           size_t room);

/* The same for a board of two rows, whose moves always fit. It fails with ERANGE if they do not. */
MANCALA_API size_t mancala_game_moves(const MancalaGame *game,
                                      MancalaMove moves[MANCALA_MOST_MOVES]);
MANCALA_API bool mancala_game_is_legal(const MancalaGame *game, MancalaMove move);

/* Returns NULL, or the code of the fault. An illegal move changes nothing. */
MANCALA_API const char *mancala_game_play(MancalaGame *game, MancalaMove move);

/* Takes the last move back, of as many as have been played. */
MANCALA_API bool mancala_game_undo(MancalaGame *game);
MANCALA_API size_t mancala_game_length(const MancalaGame *game);

/* What the last move did; -1 before the first. */
typedef enum MancalaFact {
    MANCALA_MOVE,
    MANCALA_MOVER,
    MANCALA_LANDING_SIDE, /* whose row or store the last stone fell in */
    MANCALA_LANDING_PIT,  /* 0 for the store */
    MANCALA_HANDFULS,
    MANCALA_CAPTURED,    /* the stones that last stones won */
    MANCALA_GAINED,      /* all that the mover's store gained, but for a sweep */
    MANCALA_CLAIMED,     /* 1 if it claimed a pit or made a tuzdyk */
    MANCALA_AGAIN,       /* 1 if it earned another move */
    MANCALA_LANDING_HOLE /* as mancala_game_hole counts them */
} MancalaFact;
MANCALA_API int mancala_game_last(const MancalaGame *game, MancalaFact fact);

/* The legal move that a text spells in any notation; it refuses figures that could be two moves.
 * The same in one format, which is needed for numbers:B,T. And a legal move as the format moves,
 * letters, digits, pgn, playstrategy, numbers or bao spells it, or for NULL as the game's players
 * do; ERANGE if it would not read back as that move. */
MANCALA_API MancalaMove mancala_game_read_move(const MancalaGame *game, const char *text,
                                               MancalaFault *why);
MANCALA_API MancalaMove mancala_game_read_move_as(const MancalaGame *game, const char *text,
                                                  const char *format, MancalaFault *why);
MANCALA_API char *mancala_game_write_move(const MancalaGame *game, MancalaMove move,
                                          const char *format, MancalaFault *why);

/* The game in any format; one that holds only a position gets the present one. */
MANCALA_API char *mancala_game_write(const MancalaGame *game, const char *format,
                                     MancalaFault *why);

/* The pits in each row; and the stones in a pit, in the store for pit 0, or -1 for no such pit. */
MANCALA_API int mancala_game_pits(const MancalaGame *game);
MANCALA_API int mancala_game_stones(const MancalaGame *game, MancalaSide side, int pit);

/* Any board is 2 or 4 rows of holes, and two stores. The holes count from 0: Bottom's in sowing
 * order, Bottom's store, and then the same of Top's. */
MANCALA_API int mancala_game_rows(const MancalaGame *game);
MANCALA_API int mancala_game_holes(const MancalaGame *game);

typedef enum MancalaHoleKind { MANCALA_PIT, MANCALA_SQUARE, MANCALA_STORE } MancalaHoleKind;

enum {
    MANCALA_CLAIMED_BY_BOTTOM = 1,
    MANCALA_CLAIMED_BY_TOP = 2,
    MANCALA_TUZDYK = 4,
    MANCALA_CLOSED = 8,
    MANCALA_CHANGED_HANDS = 16,
    MANCALA_MANDARIN = 32,
    MANCALA_HOUSE = 64,
    MANCALA_TAKASIA = 128
};

typedef struct MancalaHole {
    MancalaHoleKind kind;
    int stones;      /* below 0 for a store in debt */
    unsigned marks;  /* of those above */
    int side;        /* whose it is for now; -1 for a square */
    int number;      /* as in B3; 0 for a store or a square */
    int row, column; /* as a position is written, from the top left; -1 for a store */
    char label[8];   /* as the game's players name it; "" for a store */
} MancalaHole;

MANCALA_API bool mancala_game_hole(const MancalaGame *game, int index, MancalaHole *hole);

/* The hole that a move starts from; -1 for the swap. */
MANCALA_API int mancala_game_move_hole(const MancalaGame *game, MancalaMove move);

typedef enum MancalaChoiceKind {
    MANCALA_NO_CHOICE,
    MANCALA_GO_FORWARDS,
    MANCALA_GO_BACKWARDS,
    MANCALA_STOP_IN_HOUSE,
    MANCALA_SAFARI,
    MANCALA_TAKE_PIT
} MancalaChoiceKind;

typedef struct MancalaChoice {
    MancalaChoiceKind kind;
    int hole;      /* where it arises, or the pit taken */
    char text[24]; /* for people: "backwards", "left", "safari", "take T5" */
} MancalaChoice;

/* The choices of a legal move in the order in which they arise, counted from 0; MANCALA_NO_CHOICE
 * after the last. The pits taken come lowest number first. To ask a person, keep the legal moves
 * that begin as they have chosen, and offer the next choices of those. */
MANCALA_API MancalaChoice mancala_game_move_choice(const MancalaGame *game, MancalaMove move,
                                                   size_t index);

typedef struct MancalaHandful {
    int from, last; /* holes: its first stone falls after the one, and its last in the other */
    int stones;
    bool backwards;
    int after[MANCALA_MOST_HOLES]; /* the stones in each hole, once it has captured */
} MancalaHandful;

/* Lists the handfuls of a legal move, as many as there is `room` for, and returns how many it has.
 */
MANCALA_API size_t mancala_game_handfuls(const MancalaGame *game, MancalaMove move,
                                         MancalaHandful *handfuls, size_t room);

/* The pit in a side's row that is the opponent's tuzdyk, or 0. */
MANCALA_API int mancala_game_tuzdyk(const MancalaGame *game, MancalaSide side);

/* The side that has claimed a pit for stones to pile up in, or -1; and a store with those pits. */
MANCALA_API int mancala_game_owner(const MancalaGame *game, MancalaSide side, int pit);
MANCALA_API int mancala_game_score(const MancalaGame *game, MancalaSide side);

MANCALA_API MancalaSide mancala_game_turn(const MancalaGame *game);
MANCALA_API MancalaOutcome mancala_game_outcome(const MancalaGame *game);

/* ---- Games as numbers, for programs that learn ---- */

/* The first three return how many values there are, and fill them in if there is `room` for all.
 * Under one set of rules, a position always has the same number.
 *
 * The position from a side: the stones in its holes, in the order of mancala_game_hole, and in the
 * opponent's. Then as many values again, each 0 or 1, for each mark that the rules can make, with
 * the side's own claims first. Last, where the rules have them, the moves of truce that are left,
 * and 1 if the mover may swap. */
MANCALA_API size_t mancala_game_observe(const MancalaGame *game, MancalaSide side, short *values,
                                        size_t room);

/* For each move of a good record: the position before it from the mover's side, its action or -1,
 * and the mover's MancalaSide. */
MANCALA_API size_t mancala_record_observe(const MancalaRecord *record, short *values, size_t room);

/* Whether each action is legal. An action numbers a move from 0, alike for both sides: the mover's
 * pits in sowing order, and the opponent's if they can change hands; those again for going
 * backwards, and all of those again for safari, where there is such a choice; and last any swap.
 * Rules with `reverse` or `extra` have too many moves to number, and so no actions. */
MANCALA_API size_t mancala_game_mask(const MancalaGame *game, bool *legal, size_t room);

/* The action of a legal move, or -1; and the move of an action, legal or not, or 0. */
MANCALA_API int mancala_game_action(const MancalaGame *game, MancalaMove move);
MANCALA_API MancalaMove mancala_game_action_move(const MancalaGame *game, int action);

/* Plays on at random, each legal move as likely, to the end or for at most `most` moves. */
MANCALA_API bool mancala_game_play_random(MancalaGame *game, size_t most, unsigned long long seed);

/* ---- Selecting and tables ---- */

typedef struct MancalaQuery MancalaQuery;
typedef struct MancalaTable MancalaTable;

/* The tests of mancala-select, and invert. A new query selects every good record. */
MANCALA_API MancalaQuery *mancala_query_new(void);
MANCALA_API bool mancala_query_set(MancalaQuery *query, const char *option, const char *value,
                                   MancalaFault *why);

/* Gets a note, once for each comparison, at the first record whose tag cannot be compared. */
MANCALA_API void mancala_query_on_note(MancalaQuery *query, MancalaNote *note, void *context);

/* Has a reader look for the positions given so far to reaches as it referees, which is far faster.
 * Once either of the two is freed, the other may only be freed. */
MANCALA_API void mancala_query_watch(MancalaQuery *query, MancalaReader *reader);

/* Sets `selected`, which is false for a faulty record. */
MANCALA_API bool mancala_query_test(MancalaQuery *query, const MancalaRecord *record,
                                    bool *selected, MancalaFault *why);
MANCALA_API void mancala_query_free(MancalaQuery *query);

/* A table of mancala-table. Before the first record, set any of its options; or
 * openings, for the table of mancala-select. Its notes have no line or column. */
MANCALA_API MancalaTable *mancala_table_new(MancalaWrite *write, void *context);
MANCALA_API bool mancala_table_set(MancalaTable *table, const char *option, const char *value,
                                   MancalaFault *why);
MANCALA_API void mancala_table_on_note(MancalaTable *table, MancalaNote *note, void *context);

/* A faulty record is given its number, and left out without trust-results. A table that has failed
 * writes no more. */
MANCALA_API bool mancala_table_add(MancalaTable *table, const MancalaRecord *record,
                                   MancalaFault *why);
MANCALA_API bool mancala_table_finish(MancalaTable *table, MancalaFault *why);
MANCALA_API void mancala_table_free(MancalaTable *table);

/* The lead in Elo points that gives an expected score from 0 to 1; infinite at the two ends. */
MANCALA_API double mancala_elo(double score);

/* The 95% margin of error of a score, as a share of the games. */
MANCALA_API double mancala_score_error(double wins, double draws, double losses);

/* ---- Repair ---- */

typedef struct MancalaMender MancalaMender;

MANCALA_API MancalaMender *mancala_mender_new(void);
MANCALA_API void mancala_mender_free(MancalaMender *mender);

/* Sets edits. */
MANCALA_API bool mancala_mender_set(MancalaMender *mender, const char *option, const char *value,
                                    MancalaFault *why);

/* Looks for the fewest edits that make the reader's last record valid. To find none is no failure.
 * The functions below tell what was found, until the reader moves on. */
MANCALA_API bool mancala_mender_search(MancalaMender *mender, MancalaReader *reader,
                                       MancalaFault *why);

/* The record if it is valid, or mended if one repair is sure; else NULL. And a sentence on that.
 */
MANCALA_API const MancalaRecord *mancala_mender_record(const MancalaMender *mender);
MANCALA_API const char *mancala_mender_summary(const MancalaMender *mender);

typedef struct MancalaChange {
    size_t variation; /* a line of the record, or MANCALA_MAIN_LINE */
    size_t ply;       /* in that line, once the changes before this one are made */
    const char *was;  /* NULL for a move that is inserted */
    const char *now;  /* NULL for one that is deleted */
    const char *message;
    size_t line, column; /* in the input */
} MancalaChange;

/* How many repairs fit, and their changes. Both count from 0; NULL after the last. */
MANCALA_API size_t mancala_mender_count(const MancalaMender *mender);
MANCALA_API const MancalaChange *mancala_mender_change(MancalaMender *mender, size_t repair,
                                                       size_t index);

/* Takes one of the repairs that fit as the right one. They are counted with the likeliest first,
 * and a search that is sure of its repair has chosen it already. mancala_mender_record and the two
 * functions below then tell of that one. */
MANCALA_API bool mancala_mender_choose(MancalaMender *mender, size_t repair, MancalaFault *why);

/* A stretch of the input, up to but without the character at its end, and the text to stand there.
 * Lines and columns count as those of faults do. */
typedef struct MancalaSplice {
    size_t line, column, end_line, end_column;
    const char *text;
} MancalaSplice;

/* What the chosen repair does to the input, in order and counted from 0; NULL after the last. There
 * are none if the record's text cannot be mended where it stands. */
MANCALA_API const MancalaSplice *mancala_mender_splice(MancalaMender *mender, size_t index);

/* As mancala_writer_pass, with those splices made. Without any, the mended record is written anew.
 */
MANCALA_API bool mancala_writer_pass_mended(MancalaWriter *writer, MancalaMender *mender,
                                            MancalaFault *why);

/* Keeps a copy of a record, good or faulty, as the other player's sheet of some game. From then on,
 * search for every record, good ones too: each is held against the sheet with its players and
 * round, or else the one that came in the same place. */
MANCALA_API bool mancala_mender_add_sheet(MancalaMender *mender, const MancalaRecord *record,
                                          MancalaFault *why);

/* Which of those sheets the search took, counted from 1; 0 for none. */
MANCALA_API size_t mancala_mender_sheet(const MancalaMender *mender);

/* What the search found wrong: the record's fault, or that two good sheets differ. Else NULL. */
MANCALA_API const MancalaFault *mancala_mender_fault(const MancalaMender *mender);

/* ---- Fitting rules to records ---- */

typedef struct MancalaFitter MancalaFitter;

MANCALA_API MancalaFitter *mancala_fitter_new(void);
MANCALA_API void mancala_fitter_free(MancalaFitter *fitter);

/* Keeps a copy of a record, good or faulty. */
MANCALA_API bool mancala_fitter_add(MancalaFitter *fitter, const MancalaRecord *record,
                                    MancalaFault *why);

/* Looks for the rules that explain those records best, as mancala-validate --fit-rules does. */
MANCALA_API bool mancala_fitter_search(MancalaFitter *fitter, MancalaFault *why);

typedef struct MancalaFit {
    const char *rules;
    size_t records;   /* that were tried */
    size_t explained; /* of those, the ones that are valid by these rules */
    size_t ended;     /* of those, the ones that the rules end at their last move */
    size_t changes;   /* the keys that differ from the named game's */
} MancalaFit;

/* The best rules first, counted from 0; NULL after the last. */
MANCALA_API const MancalaFit *mancala_fitter_fit(MancalaFitter *fitter, size_t index);

/* Why the first of them may not be the game that was played, in a sentence; or NULL. */
MANCALA_API const char *mancala_fitter_doubt(const MancalaFitter *fitter);

/* ---- Analysis ---- */

typedef struct MancalaEngine MancalaEngine;
typedef struct MancalaAnalysis MancalaAnalysis;

/* An engine takes its memory when it first searches, and keeps it, so reuse one. */
MANCALA_API MancalaEngine *mancala_engine_new(void);
MANCALA_API void mancala_engine_free(MancalaEngine *engine);

/* Sets time, depth, nodes, exact, memory, threads or threshold. NULL takes one of the first three
 * away. With a depth or nodes, no time and one thread, results are repeatable. */
MANCALA_API bool mancala_engine_set(MancalaEngine *engine, const char *option, const char *value,
                                    MancalaFault *why);

/* Called in the caller's thread after each depth, and every few milliseconds between. False ends
 * the search, which then gives what it has. */
typedef bool MancalaProgress(void *context, const MancalaAnalysis *so_far);
MANCALA_API void mancala_engine_on_progress(MancalaEngine *engine, MancalaProgress *progress,
                                            void *context);

/* The value of every move, whatever was searched before. */
MANCALA_API const MancalaAnalysis *mancala_engine_analyse(MancalaEngine *engine,
                                                          const MancalaGame *game);

/* For playing: seeks only the best move, puts a sure win before a likely larger one, and builds on
 * its searches since mancala_engine_forget. */
MANCALA_API const MancalaAnalysis *mancala_engine_choose(MancalaEngine *engine,
                                                         const MancalaGame *game);
MANCALA_API void mancala_engine_forget(MancalaEngine *engine);

/* A copy of a good record, with its mistakes marked; with `each`, every move gets its value too. */
MANCALA_API MancalaRecord *mancala_engine_annotate(MancalaEngine *engine,
                                                   const MancalaRecord *record, bool each,
                                                   MancalaFault *why);

/* A value is the final margin for the side to move. */
typedef struct MancalaValue {
    MancalaMove move; /* 0 if the game is over */
    int stones;
    int hundredths; /* the same before it was rounded */
    bool exact;     /* proven, and no estimate */
    bool at_most;   /* the move is only known to be no better than this */
} MancalaValue;

/* The position's value, with the best move; and the legal moves, best first, and how many. As for
 * mancala_game_moves, that fails with ERANGE if they do not fit. */
MANCALA_API MancalaValue mancala_analysis_value(const MancalaAnalysis *analysis);
MANCALA_API size_t mancala_analysis_moves(const MancalaAnalysis *analysis,
                                          MancalaValue values[MANCALA_MOST_MOVES]);

/* The best line's move `ply`, counted from 1; 0 after the last. */
MANCALA_API MancalaMove mancala_analysis_line(const MancalaAnalysis *analysis, size_t ply);

/* How many moves ahead it looked, and at how many positions. */
MANCALA_API int mancala_analysis_depth(const MancalaAnalysis *analysis);
MANCALA_API unsigned long long mancala_analysis_positions(const MancalaAnalysis *analysis);

/* Why a proof that was asked for was given up, or NULL. */
MANCALA_API const char *mancala_analysis_doubt(const MancalaAnalysis *analysis);

/* As mancala-analyse writes it: as json or yaml, or for people if `format` is NULL. Moves are spelt
 * in `notation`; if that is NULL as in `record`; and if that is too, as the game's players do. */
MANCALA_API char *mancala_analysis_write(const MancalaAnalysis *analysis, const char *format,
                                         const char *notation, const MancalaRecord *record,
                                         MancalaFault *why);

/* ---- Levels, chances and coaching ---- */

/* mancala_engine_set also takes these, which bear on mancala_engine_choose alone:
 *   level  1, which a child can beat, to MANCALA_TOP_LEVEL, the full search and the default. A
 *          lower one misjudges moves at random, and answers within about a second or the limits.
 *   seed   a whole number, from which a level's slips and a book's moves then follow.
 *   lines  how many of the best moves get a value and a line; 1 at first. */
enum { MANCALA_TOP_LEVEL = 9, MANCALA_MOST_LINES = 256 };

/* As mancala_engine_choose, as if only these moves were legal. All must be, and one is needed. */
MANCALA_API const MancalaAnalysis *mancala_engine_choose_among(MancalaEngine *engine,
                                                               const MancalaGame *game,
                                                               const MancalaMove *moves,
                                                               size_t count);

/* Returns how many legal moves there are, and fills in as many as there is room for, best first. */
MANCALA_API size_t mancala_analysis_list_moves(const MancalaAnalysis *analysis,
                                               MancalaValue *values, size_t room);

/* These take a move's place in that list, counted from 0. The first gives the score that the side
 * to move may expect by it, from 0 to 1; place 0 gives that of the position, even if the game is
 * over, and a place past the last -1. The second gives its line, as mancala_analysis_line does. */
MANCALA_API double mancala_analysis_chances(const MancalaAnalysis *analysis, size_t place);
MANCALA_API MancalaMove mancala_analysis_move_line(const MancalaAnalysis *analysis, size_t place,
                                                   size_t ply);

/* As mancala_analysis_write in json or yaml, with the keys `record` and `ply` first. */
MANCALA_API char *mancala_analysis_write_row(const MancalaAnalysis *analysis, const char *format,
                                             const char *notation, const MancalaRecord *record,
                                             size_t number, size_t ply, MancalaFault *why);

/* Called by mancala_engine_annotate when it has searched move `ply`, before it writes of it. False
 * ends the work, and the record is returned with notes on the moves before that one. */
typedef bool MancalaPlyProgress(void *context, size_t ply, size_t length);
MANCALA_API void mancala_engine_on_ply(MancalaEngine *engine, MancalaPlyProgress *progress,
                                       void *context);

/* Sets `puzzle` to a record of your own if move `ply` of a good record, counted from 1, missed the
 * one move that was clearly best, and else to NULL. mancala-analyse(1) describes it. */
MANCALA_API bool mancala_engine_puzzle(MancalaEngine *engine, const MancalaRecord *record,
                                       size_t ply, MancalaRecord **puzzle, MancalaFault *why);

/* What was played in the openings of some games, of any rules. A faulty record adds nothing. */
typedef struct MancalaBook MancalaBook;
MANCALA_API MancalaBook *mancala_book_new(void);
MANCALA_API bool mancala_book_add(MancalaBook *book, const MancalaRecord *record,
                                  MancalaFault *why);
MANCALA_API void mancala_book_free(MancalaBook *book);

/* The engine then annotates by the book, and mancala_engine_choose plays from it, until it is given
 * another or NULL. The book must last that long. */
MANCALA_API void mancala_engine_use_book(MancalaEngine *engine, const MancalaBook *book);

#ifdef __cplusplus
}
#endif

#endif
