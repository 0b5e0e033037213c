/* The post's two diagrams as formats. A file may hold both kinds. */
#ifndef FORMAT_DIAGRAM_DIAGRAMS_H
#define FORMAT_DIAGRAM_DIAGRAMS_H

#include "format/diagram/read.h"
#include "format/format.h"

Fit diagrams_starts(const Reading *reading, const Look *line);
bool diagrams_read(Reading *reading);

#endif
