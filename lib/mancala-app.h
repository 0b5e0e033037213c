/* ---- The catalogue, continued ---- */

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

/* ---- Records, continued ---- */

/* Sets where a move stands in the input; to 0 for a move that there is not. */
MANCALA_API void mancala_line_place(const MancalaRecord *record, size_t line, size_t ply,
                                    size_t *text_line, size_t *text_column);

/* A legal move of any game by the record's rules, as pictures of that record name it. */
MANCALA_API char *mancala_record_name_move(const MancalaRecord *record, const MancalaGame *game,
                                           MancalaMove move, MancalaFault *why);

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
