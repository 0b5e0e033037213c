#include "analyse/commands.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/text.h"
#include "common/options.h"

enum { CHUNK = 65536, LONGEST_LINE = 2 << 20, MOST_WAITING = 2 * LONGEST_LINE };

static const char blanks[] = " \t";

static char *line_end(const Commands *commands, size_t from) {
    const Buffer *waiting = &commands->waiting;
    return from < waiting->length ? memchr(waiting->data + from, '\n', waiting->length - from)
                                  : NULL;
}

/* Every kind of line end becomes \n, and no line holds a NUL. */
static void add_bytes(Commands *commands, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        bool ends = bytes[i] == '\n' || bytes[i] == '\r';
        if (!commands->skipping)
            buffer_add(&commands->waiting, ends ? "\n" : bytes[i] ? &bytes[i] : "?", 1);
        commands->skipping &= !ends;
    }
    if (commands->waiting.failed)
        exit_for_memory();
}

void commands_receive(Commands *commands, bool wait) {
    Buffer *waiting = &commands->waiting;
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    if (commands->ended || (!wait && waiting->length - commands->start > MOST_WAITING) ||
        poll(&input, 1, wait ? -1 : 0) == 0)
        return;
    if (commands->start > 0) {
        waiting->length -= commands->start;
        memmove(waiting->data, waiting->data + commands->start, waiting->length);
        commands->start = 0;
    }
    char bytes[CHUNK];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    commands->ended = length <= 0;
    add_bytes(commands, commands->ended ? "\n" : bytes, commands->ended ? 1 : (size_t)length);
}

char *commands_next(Commands *commands) {
    Buffer *waiting = &commands->waiting;
    const char *end;
    while (!(end = line_end(commands, commands->start))) {
        if (commands->ended)
            return NULL;
        if (waiting->length - commands->start > LONGEST_LINE) {
            /* What is left of it is no move and no number, and so cannot pass for the whole. */
            add_bytes(commands, " ...\n", 5);
            commands->skipping = true;
        } else {
            commands_receive(commands, true);
        }
    }
    const char *start = waiting->data + commands->start;
    commands->start += (size_t)(end - start) + 1;
    buffer_clear(&commands->line);
    buffer_span(&commands->line, start, end);
    buffer_char(&commands->line, '\0');
    if (commands->line.failed)
        exit_for_memory();
    return commands->line.data;
}

Command commands_parse(const char *line, size_t *rest) {
    static const char *const names[] = {"uci",       "isready", "setoption", "ucinewgame",
                                        "position",  "go",      "quit",      "stop",
                                        "ponderhit", "debug",   "register"};
    *rest = 0;
    for (;;) {
        const char *word = line + *rest + strspn(line + *rest, blanks);
        size_t length = strcspn(word, " \t\n");
        *rest = (size_t)(word - line) + length;
        Command command = UCI;
        while (command < NO_COMMAND && !text_is(word, length, names[command]))
            command++;
        if (command != NO_COMMAND || length == 0)
            return command;
    }
}

bool commands_find(Commands *commands, Command wanted, Command barrier, bool take) {
    size_t from = commands->start;
    for (char *end; (end = line_end(commands, from));
         from = (size_t)(end + 1 - commands->waiting.data)) {
        char *line = commands->waiting.data + from;
        Command command = commands_parse(line, &(size_t){0});
        if (command == barrier && barrier != NO_COMMAND)
            return false;
        if (command != wanted)
            continue;
        if (take)
            memset(line, ' ', (size_t)(end - line));
        return true;
    }
    return false;
}

char *commands_word(char **line) {
    char *word = *line + strspn(*line, blanks);
    *line = word + strcspn(word, blanks);
    if (**line)
        *(*line)++ = '\0';
    return word;
}

void commands_free(Commands *commands) {
    buffer_free(&commands->waiting);
    buffer_free(&commands->line);
}
