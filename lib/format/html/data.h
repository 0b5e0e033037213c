/* Every position of a game, as JSON for the page's script. cmd/page/game.js has the types. */
#ifndef FORMAT_HTML_DATA_H
#define FORMAT_HTML_DATA_H

#include "format/format.h"

void data_write(Writing *writing, const Verdict *verdict);

#endif
