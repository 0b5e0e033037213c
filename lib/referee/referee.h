/* The referee: plays a record's moves and variations, and checks every claim it makes. */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "board/pattern.h"
#include "referee/verdict.h"
#include "rules/game.h"

/* All zeros is a referee ready for work. */
typedef struct Referee {
    KeySet history;
    struct Runner *runner; /* or NULL */
    uint32_t plain_moves;  /* that it has played for want of one */
    const Watch *watch;    /* or NULL */
    bool plain;            /* never take a fast path; for tests that compare the two */
    bool failed;           /* memory ran out in referee_accepts, whose answer was then no */
    Verdict trial;
} Referee;

void referee_free(Referee *referee);

/* Its runner, set to these rules. NULL if memory ran out. */
struct Runner *referee_runner(Referee *referee, const Rules *rules);

/* Judges a record by `rules`, and says whether it is good. A record that could not be read to its
 * end keeps that fault, but is still given its legal part. */
bool referee_judge(Referee *referee, const Record *record, const Rules *rules, Verdict *verdict);

/* Says whether a record would be good by `rules`. `referee->trial` is then the verdict, but for the
 * wording of its fault. */
bool referee_accepts(Referee *referee, const Record *record, const Rules *rules);

#endif
