/* JSON, read into a tree. libyaml cannot be given it as it is, and the JSON libraries give no
 * places. */
#ifndef DOCUMENT_JSON_H
#define DOCUMENT_JSON_H

#include "document/tree.h"
#include "input/margin.h"

/* Reads a text that holds one value. A comma before a closing bracket is let pass, and so is a word
 * without quotes. */
bool json_read(Scan text, Tree *tree, Fault *fault);

/* Follows the brackets of the value at a source's cursor, and gives the offset after it. Where they
 * go wrong, it ends above the first line that may be something else. */
uint64_t json_find_end(Source *source);

#endif
