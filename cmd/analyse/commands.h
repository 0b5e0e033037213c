/* The lines that a program sends to an engine. They can be looked at ahead of their turn, so that a
 * search can be told to stop. */
#ifndef ANALYSE_COMMANDS_H
#define ANALYSE_COMMANDS_H

#include "base/buffer.h"

/* All zeros is ready to read standard input. */
typedef struct Commands {
    Buffer waiting;
    size_t start;  /* of the next line in it */
    bool skipping; /* the rest of a line that is too long */
    bool ended;
    Buffer line;
} Commands;

typedef enum Command {
    UCI,
    ISREADY,
    SETOPTION,
    UCINEWGAME,
    POSITION,
    GO,
    QUIT,
    STOP,
    PONDERHIT,
    DEBUG,
    REGISTER,
    NO_COMMAND
} Command;

/* The next line, which may be changed and lasts until the next call; NULL at the end. */
char *commands_next(Commands *commands);

/* A line's command is the first of its words that is one. `rest` receives the length up to the end
 * of that word. */
Command commands_parse(const char *line, size_t *rest);

/* Reads what has arrived, or with `wait` at least something, unless the input has ended. */
void commands_receive(Commands *commands, bool wait);

/* Whether a whole line is waiting with this command, before any with `barrier`. If so, `take`
 * blanks it out. */
bool commands_find(Commands *commands, Command wanted, Command barrier, bool take);

/* Takes the next word of a line; "" at its end. */
char *commands_word(char **line);

void commands_free(Commands *commands);

#endif
