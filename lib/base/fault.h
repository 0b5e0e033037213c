/* A fault is a value: what went wrong with a record, and where. */
#ifndef BASE_FAULT_H
#define BASE_FAULT_H

#include "base/buffer.h"

/* Both count from 1. A column counts characters. */
typedef struct Place {
    uint32_t line;
    uint32_t column;
} Place;

typedef enum FaultCode {
    FAULT_NONE,
    FAULT_SYNTAX,
    FAULT_UNKNOWN_FORMAT,
    FAULT_UNKNOWN_KEY,
    FAULT_VERSION,
    FAULT_LIMIT,
    FAULT_BAD_RULES,
    FAULT_BAD_POSITION,
    FAULT_NO_SUCH_PIT,
    FAULT_WRONG_SIDE,
    FAULT_EMPTY_PIT,
    FAULT_MUST_FEED,
    FAULT_ENDLESS_RELAY,
    FAULT_FORBIDDEN_MOVE,
    FAULT_GAME_OVER,
    FAULT_ILLEGAL_MOVE,
    FAULT_WRONG_LANDING,
    FAULT_WRONG_CAPTURE,
    FAULT_WRONG_TUZDYK,
    FAULT_WRONG_FINAL,
    FAULT_WRONG_RESULT,
    FAULT_WRONG_NUMBER,
    FAULT_UNKNOWN_MOVE,
    FAULT_UNFINISHED,
    FAULT_SHEETS_DIFFER,
    FAULT_NO_SUCH_MOVE,
    FAULT_UNWRITABLE,
    FAULT_NO_MEMORY,
    FAULT_IO,
} FaultCode;

typedef struct MancalaFault {
    FaultCode code;
    Place place;
    uint32_t ply; /* the move at fault, from 1; 0 if it is no move */
    char message[1024];
} Fault;

const char *fault_code_name(FaultCode code);

/* Records a fault unless there is one already. Returns false, for `return fault_set(...)`. */
bool fault_set(Fault *fault, FaultCode code, Place place, const char *format, ...)
    PRINTF_LIKE(4, 5);

void fault_append(Fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);
bool fault_no_memory(Fault *fault, Place place);

static inline void fault_clear(Fault *fault) {
    fault->code = FAULT_NONE;
    fault->ply = 0;
}

#endif
