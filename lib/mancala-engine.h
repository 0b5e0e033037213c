/* A part of mancala.h. */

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
