/* JSON, read into a tree. libyaml cannot be given it as it is, and the JSON libraries give no
 * places. */
#ifndef DOCUMENT_JSON_H
#define DOCUMENT_JSON_H

#include "document/tree.h"

/* Reads a text that holds one value. A comma before a closing bracket is let pass, and so is a word
 * without quotes. */
bool json_read(Scan text, Tree *tree, Fault *fault);

#endif
