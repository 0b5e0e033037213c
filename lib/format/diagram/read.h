/* Reads the post's two diagrams, alone or inside prose. */
#ifndef FORMAT_DIAGRAM_READ_H
#define FORMAT_DIAGRAM_READ_H

#include "format/format.h"

bool diagram_read(Reading *reading);

#endif
