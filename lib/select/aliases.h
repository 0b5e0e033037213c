/* Aliases: YAML that maps a name to its other spellings. */
#ifndef SELECT_ALIASES_H
#define SELECT_ALIASES_H

#include "base/fault.h"
#include "select/names.h"

/* The second puts the file's name and the place in the message. */
bool aliases_from_text(Names *names, const char *text, Fault *fault);
bool aliases_from_file(Names *names, const char *path, Fault *fault);

#endif
