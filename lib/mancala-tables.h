/* Gets a note, once for each comparison, at the first record whose tag cannot be compared. */
MANCALA_API void mancala_query_on_note(MancalaQuery *query, MancalaNote *note, void *context);

/* The lead in Elo points that gives an expected score from 0 to 1; infinite at the two ends. */
MANCALA_API double mancala_elo(double score);

/* The 95% margin of error of a score, as a share of the games. */
MANCALA_API double mancala_score_error(double wins, double draws, double losses);
