#include "play/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/buffer.h"

static atomic_int caught;

/* Ends the wait for a terminal or a pipe, even if that wait has not quite begun. */
static void end_input(void) {
    int nothing = lseek(STDIN_FILENO, 0, SEEK_CUR) < 0 ? open("/dev/null", O_RDONLY) : -1;
    if (nothing > STDIN_FILENO) {
        dup2(nothing, STDIN_FILENO);
        close(nothing);
    }
}

static void take_note(int number) {
    int error = errno;
    caught = number;
    end_input();
    errno = error;
}

void signals_catch(void) {
    static const int numbers[] = {SIGINT, SIGHUP, SIGTERM};
    struct sigaction action = {.sa_handler = take_note, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction before;
        /* What nohup ignores stays ignored. */
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
    /* An engine may die, or the screen go, while it is written to. */
    (void)signal(SIGPIPE, SIG_IGN);
}

bool signals_came(void) {
    return caught != 0;
}

void signals_obey(void) {
    if (caught) {
        (void)signal(caught, SIG_DFL);
        (void)raise(caught);
    }
}
