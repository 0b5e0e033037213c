#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"

/* Adds any text as a JSON string, with its quotes. `also_escape` may be NULL. */
void json_add_string(Buffer *out, const char *text, bool (*also_escape)(uint32_t character));

#endif
