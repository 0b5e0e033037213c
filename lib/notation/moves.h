/* Lists of moves, in any notation. */
#ifndef NOTATION_MOVES_H
#define NOTATION_MOVES_H

#include "notation/ply.h"
#include "notation/rows.h"

/* Reads a string of moves into a line of the record, with their numbers, claims, marks and
 * {comments}, a closing "??." and a result. It may have several lines. Unless the record has moves
 * already, or is in digits or numbers, the first move sets its notation. False if it has a fault.
 */
bool moves_parse(Scan text, Record *record, uint32_t line);

/* The same for a string that holds one move and nothing else. */
bool move_parse(Scan text, Record *record, uint32_t line);

/* A list that is read piece by piece. Set `record` and `line`, and leave the rest zero. */
typedef struct MoveList {
    Record *record;
    uint32_t line;
    Rows rows;
    unsigned commas; /* since the last move */
    TextRef last_words;
    bool loose;   /* a blank or a number has stood before a move */
    bool spaced;  /* and a blank alone has */
    bool stopped; /* by a full stop */

    /* A "??" is a mark, an unknown move or the close of the list, as what follows it shows. */
    struct {
        char text[4];
        Place place;
        bool touches; /* the move before it */
        bool follows; /* that move, with no comma or number between */
    } gap;
} MoveList;

/* The notation of the first move of the list at the cursor. False if no move shows it. */
bool moves_notation(Scan scan, Notation *notation);

/* Takes moves in the record's notation, and all that stands between them. It stops at the end of
 * the line, a comment, a result, a position or a closing bracket or quote, or after a full stop. */
void moves_scan(MoveList *list, Scan *scan);

/* Takes "T4," for as long as the text is exactly that and the line has room: the form that
 * programs write. Says whether it took anything. */
bool moves_scan_tight(Scan *scan, Record *record, uint32_t line);

/* Call it when no more is to come. */
void moves_end(MoveList *list);

/* Takes a quote or a bracket that opens a list or a position, or one that closes it. */
bool moves_scan_opening(Scan *scan);
bool moves_scan_closing(Scan *scan);

#endif
