#include "common/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "common/options.h"
#include "common/output.h"
#include "common/progress.h"

void inputs_raise_status(Inputs *inputs, int status) {
    if (status > inputs->status)
        inputs->status = status;
}

/* Data written so far goes first, so that the two streams stay in order on a terminal. */
static void say(Buffer *line) {
    output_flush();
    progress_clear();
    const char *text = buffer_string(line);
    if (line->failed)
        exit_for_memory();
    (void)fputs(text, stderr);
    buffer_free(line);
}

static void report_unread(Inputs *inputs, const char *reason) {
    Buffer line = {0};
    buffer_printf(&line, "%s: cannot read ", command_name());
    text_add_safe(&line, inputs->name, strlen(inputs->name));
    buffer_printf(&line, ": %s\n", reason);
    say(&line);
    inputs_raise_status(inputs, EXIT_TROUBLE);
}

static void report(const Inputs *inputs, size_t line, size_t column, const char *kind,
                   const char *message) {
    Buffer text = {0};
    const char *name = line > 0 && inputs->name ? inputs->name : command_name();
    text_add_safe(&text, name, strlen(name));
    if (name == inputs->name)
        buffer_printf(&text, ":%zu:%zu", line, column);
    const char *const parts[] = {": ", kind, ": ", message, "\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        buffer_text(&text, parts[i]);
    say(&text);
}

bool fault_is_trouble(const MancalaFault *fault) {
    return text_choice(mancala_fault_code(fault), "no-memory|io-error") >= 0;
}

void inputs_fault(Inputs *inputs, const MancalaFault *fault) {
    report(inputs, mancala_fault_line(fault), mancala_fault_column(fault), "error",
           mancala_fault_message(fault));
    inputs_raise_status(inputs, fault_is_trouble(fault) ? EXIT_TROUBLE : EXIT_BAD_RECORD);
}

void inputs_note(void *context, size_t line, size_t column, const char *message) {
    report(context, line, column, "note", message);
}

static bool is_ready(const Inputs *inputs, int milliseconds) {
    struct pollfd wanted = {inputs->fd, POLLIN, 0};
    return inputs->is_regular || poll(&wanted, 1, milliseconds) != 0;
}

static void show_progress(const Inputs *inputs) {
    const char *folder_end = strrchr(inputs->name, '/');
    Quote name = quote_string(folder_end ? folder_end + 1 : inputs->name);
    bool sized = inputs->size >= inputs->bytes;
    progress_show("%s: %" PRIu64 " records, %" PRIu64 "%s", name.text, inputs->record,
                  sized ? 100 * inputs->bytes / inputs->size : inputs->bytes / 1000000,
                  sized ? "%" : " MB");
}

ptrdiff_t inputs_read(void *context, char *bytes, size_t size) {
    Inputs *inputs = context;
    if (!is_ready(inputs, 0))
        output_flush();
    if (!inputs->is_terminal && inputs->bytes > 0 && progress_due())
        show_progress(inputs);
    ssize_t got = read(inputs->fd, bytes, size);
    while (got < 0 && errno == EAGAIN && is_ready(inputs, -1))
        got = read(inputs->fd, bytes, size);
    inputs->bytes += got > 0 ? (uint64_t)got : 0;
    return got;
}

bool inputs_next(Inputs *inputs) {
    while (*inputs->files || !inputs->opened_any) {
        const char *file = *inputs->files ? *inputs->files++ : "-";
        bool is_stdin = strcmp(file, "-") == 0;
        struct stat status;
        /* Opening a named pipe waits for its writer. */
        if (inputs->opened_any)
            output_flush();
        inputs->opened_any = true;
        inputs->name = is_stdin ? "<stdin>" : file;
        if (output_goes_to(file)) {
            report_unread(inputs, INPUT_IS_OUTPUT);
            continue;
        }
        inputs->fd = is_stdin ? STDIN_FILENO : open(file, O_RDONLY);
        if (inputs->fd < 0 || fstat(inputs->fd, &status) != 0) {
            inputs_close(inputs, errno);
            continue;
        }
        inputs->is_regular = S_ISREG(status.st_mode);
        inputs->is_terminal = S_ISCHR(status.st_mode) && isatty(inputs->fd);
        inputs->size = inputs->is_regular ? (uint64_t)status.st_size : 0;
        inputs->bytes = inputs->record = 0;
        return true;
    }
    progress_clear();
    return false;
}

void inputs_close(Inputs *inputs, int error) {
    if (error)
        report_unread(inputs, strerror(error));
    if (inputs->fd > STDIN_FILENO)
        close(inputs->fd);
}
