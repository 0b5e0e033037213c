/* A part of mancala.h. */

/* Every position of a record, with its board, notes and any fault, as the JSON from which the
 * scripts of the html format draw it. Its shape goes with those scripts, and may change from one
 * version to the next. A faulty record is refused only if it has no start. */
MANCALA_API char *mancala_record_page_data(const MancalaRecord *record, MancalaFault *why);
