/* What is behind an engine. */
#ifndef API_ENGINE_H
#define API_ENGINE_H

#include "api/api.h"
#include "coach/annotate.h"

struct MancalaEngine {
    Analyser analyser;
    double seconds; /* as they were set, or 0 */
    int level;
    int lines;
    Chance chance;
    Coach coach;
};

#endif
