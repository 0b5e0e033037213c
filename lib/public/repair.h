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

/* The record if it is valid, or mended if just one repair fits; else NULL. And a sentence on that. */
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
