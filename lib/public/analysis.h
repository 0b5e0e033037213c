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

/* The position's value, with the best move; and the legal moves, best first, and how many. */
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
