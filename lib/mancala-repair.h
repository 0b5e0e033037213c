/* ---- Repair, continued ---- */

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
