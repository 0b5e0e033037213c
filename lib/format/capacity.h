/* What the narrower formats cannot hold. Each check sets the fault `unwritable` if it fails. */
#ifndef FORMAT_CAPACITY_H
#define FORMAT_CAPACITY_H

#include "format/format.h"

/* For a format that numbers the pits with one digit. */
bool writing_fits_digits(Writing *writing, const Verdict *verdict, const char *format);

/* For one whose positions have two plain rows, with no marks but tuzdyks. */
bool writing_fits_position(Writing *writing, const Verdict *verdict, const Position *position,
                           const char *format);

/* For one whose start is such a position, and whose moves name a pit and no more. */
bool writing_fits_game(Writing *writing, const Verdict *verdict, const char *format);

#endif
