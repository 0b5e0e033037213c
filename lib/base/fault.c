#include "base/fault.h"

#include <stdarg.h>
#include <stdio.h>

const char *fault_code_name(FaultCode code) {
    static const char *const names[] = {
        [FAULT_NONE] = "none",
        [FAULT_SYNTAX] = "syntax",
        [FAULT_UNKNOWN_FORMAT] = "unknown-format",
        [FAULT_UNKNOWN_KEY] = "unknown-key",
        [FAULT_VERSION] = "version",
        [FAULT_LIMIT] = "limit",
        [FAULT_BAD_RULES] = "bad-rules",
        [FAULT_BAD_POSITION] = "bad-position",
        [FAULT_NO_SUCH_PIT] = "no-such-pit",
        [FAULT_WRONG_SIDE] = "wrong-side",
        [FAULT_EMPTY_PIT] = "empty-pit",
        [FAULT_MUST_FEED] = "must-feed",
        [FAULT_ENDLESS_RELAY] = "endless-relay",
        [FAULT_FORBIDDEN_MOVE] = "forbidden-move",
        [FAULT_GAME_OVER] = "game-over",
        [FAULT_ILLEGAL_MOVE] = "illegal-move",
        [FAULT_WRONG_LANDING] = "wrong-landing",
        [FAULT_WRONG_CAPTURE] = "wrong-capture",
        [FAULT_WRONG_TUZDYK] = "wrong-tuzdyk",
        [FAULT_WRONG_FINAL] = "wrong-final",
        [FAULT_WRONG_RESULT] = "wrong-result",
        [FAULT_WRONG_NUMBER] = "wrong-number",
        [FAULT_UNKNOWN_MOVE] = "unknown-move",
        [FAULT_UNFINISHED] = "unfinished",
        [FAULT_SHEETS_DIFFER] = "sheets-differ",
        [FAULT_NO_SUCH_MOVE] = "no-such-move",
        [FAULT_UNWRITABLE] = "unwritable",
        [FAULT_NO_MEMORY] = "no-memory",
        [FAULT_IO] = "io-error",
    };
    return names[code];
}

bool fault_set(Fault *fault, FaultCode code, Place place, const char *format, ...) {
    if (fault->code != FAULT_NONE)
        return false;
    fault->code = code;
    fault->place = place;
    fault->ply = 0;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault->message, sizeof fault->message, format, arguments);
    va_end(arguments);
    return false;
}

void fault_append(Fault *fault, const char *format, ...) {
    size_t used = strlen(fault->message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault->message + used, sizeof fault->message - used, format, arguments);
    va_end(arguments);
}

bool fault_no_memory(Fault *fault, Place place) {
    return fault_set(fault, FAULT_NO_MEMORY, place, "out of memory");
}
