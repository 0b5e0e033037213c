/* ---- Selecting and tables ---- */

typedef struct MancalaQuery MancalaQuery;
typedef struct MancalaTable MancalaTable;

/* The tests of mancala-select, and invert. A new query selects every good record. */
MANCALA_API MancalaQuery *mancala_query_new(void);
MANCALA_API bool mancala_query_set(MancalaQuery *query, const char *option, const char *value,
                                   MancalaFault *why);

/* Has a reader look for the positions given so far to reaches as it referees, which is far faster.
 * Once either of the two is freed, the other may only be freed. */
MANCALA_API void mancala_query_watch(MancalaQuery *query, MancalaReader *reader);

/* Sets `selected`, which is false for a faulty record. */
MANCALA_API bool mancala_query_test(MancalaQuery *query, const MancalaRecord *record,
                                    bool *selected, MancalaFault *why);
MANCALA_API void mancala_query_free(MancalaQuery *query);

/* A table of mancala-table. Before the first record, set of, to, points, after or depth; or
 * openings, for the table of mancala-select. Its notes have no line or column. */
MANCALA_API MancalaTable *mancala_table_new(MancalaWrite *write, void *context);
MANCALA_API bool mancala_table_set(MancalaTable *table, const char *option, const char *value,
                                   MancalaFault *why);
MANCALA_API void mancala_table_on_note(MancalaTable *table, MancalaNote *note, void *context);

/* A faulty record is given its number and left out. A table that has failed writes no more. */
MANCALA_API bool mancala_table_add(MancalaTable *table, const MancalaRecord *record,
                                   MancalaFault *why);
MANCALA_API bool mancala_table_finish(MancalaTable *table, MancalaFault *why);
MANCALA_API void mancala_table_free(MancalaTable *table);
