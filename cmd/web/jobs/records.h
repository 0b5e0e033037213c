/* The records of the text that a job is given, and what is wrong with them. */
#ifndef WEB_JOBS_RECORDS_H
#define WEB_JOBS_RECORDS_H

#include "web/jobs/job.h"

/* A reader with the options that were given. The text must outlive it. */
MancalaReader *read_text(Text text);

/* NULL at the end. */
const MancalaRecord *next_record(MancalaReader *reader);

/* Moves a new reader on to the record that was given by its number, or else the first. */
const MancalaRecord *given_record(MancalaReader *reader);

/* The game of a record after the moves that were given, which need not be its own. */
MancalaGame *given_game(const MancalaRecord *record);

/* A writer with the options that were given. */
MancalaWriter *given_writer(MancalaWrite *write, void *context);

/* Faults and notes are gathered as they come, and then put as two lists. */
void hear_note(void *unused, size_t line, size_t column, const char *message);
void hear_fault(const MancalaFault *fault, size_t record, size_t length);
void put_heard(void);

/* As a score sheet has them, in the order of MancalaOutcome. */
#define OUTCOMES "*", "1-0", "0-1", "1/2-1/2", "0-0"

/* Those that the page shows. */
#define CHIEF_TAGS "bottom", "top", "event", "round", "date"

#endif
