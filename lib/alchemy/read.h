/* Reads games of Alchemy, a line each or as YAML, and referees them. */
#ifndef ALCHEMY_READ_H
#define ALCHEMY_READ_H

#include "alchemy/record.h"
#include "document/yaml_stream.h"
#include "input/margin.h"

typedef enum AlchemyInput { ALCHEMY_DETECT, ALCHEMY_LINES, ALCHEMY_YAML } AlchemyInput;

typedef struct AlchemyReader {
    AlchemyInput input;
    bool diagonals;
    AlchemyRecord record;
    YamlStream yaml;
    Passage document;
    Buffer line;
    Source source;
} AlchemyReader;

void alchemy_open(AlchemyReader *reader, Supply supply, const char *encoding, AlchemyInput input,
                  bool diagonals);
void alchemy_close(AlchemyReader *reader);

/* The next record, good or faulty; NULL at the end. */
const AlchemyRecord *alchemy_next(AlchemyReader *reader);

#endif
