/* libmancala: reads, referees and writes mancala records, and plays games move by move.
 *
 * The library has no global state, never prints and never exits. Each object may be used by one
 * thread at a time. Strings are UTF-8. Formats and rules are named as on the command line; see
 * mancala-formats(5) and mancala-rules(7). */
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
#define MANCALA_VERSION "1.0.0"
MANCALA_API const char *mancala_version(void);

typedef enum MancalaSide { MANCALA_BOTTOM, MANCALA_TOP } MancalaSide;

typedef enum MancalaOutcome {
    MANCALA_UNFINISHED,
    MANCALA_BOTTOM_WINS,
    MANCALA_TOP_WINS,
    MANCALA_DRAW
} MancalaOutcome;

typedef struct MancalaReader MancalaReader;
typedef struct MancalaRecord MancalaRecord;
typedef struct MancalaFault MancalaFault;
typedef struct MancalaGame MancalaGame;

/* ---- Reading ---- */

/* Reads from a file descriptor, which stays the caller's to close. `format` is NULL to detect it.
 * `rules` is for records that name none, or NULL. Returns NULL with errno set: EINVAL for a
 * format or rules that it does not know, or ENOMEM. */
MANCALA_API MancalaReader *mancala_reader_from_fd(int fd, const char *format, const char *rules);

/* The same for bytes in memory, which must outlive the reader. */
MANCALA_API MancalaReader *mancala_reader_from_memory(const char *bytes, size_t length,
                                                      const char *format, const char *rules);

/* The next record, refereed; NULL at the end. A faulty record is returned too, and reading goes
 * on. The record, and all that comes from it, is valid until the next call. */
MANCALA_API const MancalaRecord *mancala_reader_next(MancalaReader *reader);

/* The errno that ended the input early, or 0. */
MANCALA_API int mancala_reader_error(const MancalaReader *reader);

MANCALA_API void mancala_reader_free(MancalaReader *reader);

/* ---- Records ---- */

/* What is wrong with the record, or NULL. */
MANCALA_API const MancalaFault *mancala_record_fault(const MancalaRecord *record);

/* A tag's value, or NULL. The players are "bottom" and "top". */
MANCALA_API const char *mancala_record_tag(const MancalaRecord *record, const char *name);

/* The number of moves, in single sowings. A faulty record has none. */
MANCALA_API size_t mancala_record_length(const MancalaRecord *record);

/* The pit of move `ply`, both counted from 1, or 0 if there is no such move. Pit n is n steps
 * from its owner's store. `side`, unless NULL, receives who played it. */
MANCALA_API int mancala_record_move(const MancalaRecord *record, size_t ply, MancalaSide *side);

/* By the claimed result, else by the board. A faulty record is unfinished. */
MANCALA_API MancalaOutcome mancala_record_outcome(const MancalaRecord *record);

/* The record in a format, as a string for the caller to free(). Returns NULL with errno set:
 * EINVAL for a faulty record or an unknown format, ERANGE if the format cannot hold the record,
 * or ENOMEM. */
MANCALA_API char *mancala_record_write(const MancalaRecord *record, const char *format);

/* ---- Faults ---- */

/* A short name such as "empty-pit"; mancala-validate(1) lists them. Later versions may add more. */
MANCALA_API const char *mancala_fault_code(const MancalaFault *fault);

/* A sentence for people. Its wording may change. */
MANCALA_API const char *mancala_fault_message(const MancalaFault *fault);

/* These count from 1. The ply is 0 if the fault is not in a move. */
MANCALA_API size_t mancala_fault_line(const MancalaFault *fault);
MANCALA_API size_t mancala_fault_column(const MancalaFault *fault);
MANCALA_API size_t mancala_fault_ply(const MancalaFault *fault);

/* ---- Playing ---- */

/* A game at the standard start of `rules`. Returns NULL with errno EINVAL or ENOMEM. */
MANCALA_API MancalaGame *mancala_game_new(const char *rules);

/* A game as a record has it after `ply` moves. It outlives the record. Returns NULL with errno
 * EINVAL, for a faulty record or a ply past its end, or ENOMEM. */
MANCALA_API MancalaGame *mancala_game_from_record(const MancalaRecord *record, size_t ply);

MANCALA_API void mancala_game_free(MancalaGame *game);

/* Whether the side to move may play a pit. */
MANCALA_API bool mancala_game_is_legal(const MancalaGame *game, int pit);

/* Plays a pit for the side to move. Returns NULL, or the code of the fault. An illegal move
 * changes nothing. */
MANCALA_API const char *mancala_game_play(MancalaGame *game, int pit);

/* The pits in each row. */
MANCALA_API int mancala_game_pits(const MancalaGame *game);

/* The stones in a pit, or in the store for pit 0; -1 if there is no such pit. */
MANCALA_API int mancala_game_stones(const MancalaGame *game, MancalaSide side, int pit);

/* The pit in a side's row that is the opponent's tuzdyk, or 0. */
MANCALA_API int mancala_game_tuzdyk(const MancalaGame *game, MancalaSide side);

MANCALA_API MancalaSide mancala_game_turn(const MancalaGame *game);
MANCALA_API MancalaOutcome mancala_game_outcome(const MancalaGame *game);

#ifdef __cplusplus
}
#endif

#endif
