/* Writes moves as engines log them: each pit has a number. */
#include "format/lines/lines.h"

const Format format_numbers = {"numbers",
                               "a game as engines log it, with :B,T for the first pits: 3 6 12 4",
                               .starts = lines_starts,
                               .read = lines_read,
                               .recover = lines_recover,
                               .takes_numbering = true};
