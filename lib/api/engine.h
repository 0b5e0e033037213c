/* What is behind an engine. */
#ifndef API_ENGINE_H
#define API_ENGINE_H

#include "api/api.h"
#include "solve/analyse.h"

struct MancalaEngine {
    Analyser analyser;
    double seconds; /* as they were set, or 0 */
    int threshold;
};

#endif
