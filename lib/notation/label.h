/* What may stand before play on its line: a bullet, or words such as "Game 1:" or "[12:30] Ann:".
 */
#ifndef NOTATION_LABEL_H
#define NOTATION_LABEL_H

#include "notation/scanner.h"

typedef struct LineLabel {
    uint32_t length; /* with the blanks after it; 0 if there is none */
    bool is_bullet;
    bool numbers_game;
} LineLabel;

/* Looks at the first few tokens of the scanner's line. */
LineLabel label_find(Scanner scanner);

#endif
