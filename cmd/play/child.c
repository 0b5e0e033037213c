#include "play/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { READ_END, WRITE_END };
enum { TO_COMMAND, FROM_COMMAND, LIFELINE, PIPES };
enum { CANNOT_RUN = 127, BY_SIGNAL = 128, LAST_MILLISECONDS = 500, MOST_DESCRIPTORS = 1024 };

static int wait_for(pid_t process) {
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFSIGNALED(status) ? BY_SIGNAL + WTERMSIG(status) : WEXITSTATUS(status);
}

/* It is left unreaped, so that its number is nobody else's when its group is killed. */
static bool has_ended(pid_t process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

/* A descendant may have left the command's group. Linux can hand such orphans to the keeper. */
static void adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static pid_t first_orphan(void) {
    char text[64];
    (void)snprintf(text, sizeof text, "/proc/self/task/%ld/children", (long)getpid());
    int list = open(text, O_RDONLY);
    if (list < 0)
        return 0;
    ssize_t got = read(list, text, sizeof text - 1);
    close(list);
    text[got > 0 ? got : 0] = '\0';
    return (pid_t)strtol(text, NULL, 10);
}

static _Noreturn void run(const char *command, int pipes[PIPES][2]) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    (void)signal(SIGPIPE, SIG_DFL);
    if (dup2(pipes[TO_COMMAND][READ_END], STDIN_FILENO) >= 0 &&
        dup2(pipes[FROM_COMMAND][WRITE_END], STDOUT_FILENO) >= 0)
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(CANNOT_RUN);
}

/* In a session of its own, the keeper is out of reach of the terminal's signals. */
static _Noreturn void keep(const char *command, int pipes[PIPES][2]) {
    struct pollfd lifeline = {pipes[LIFELINE][READ_END], POLLIN, 0};
    setsid();
    adopt_orphans();
    (void)signal(SIGCHLD, SIG_DFL);
    pid_t shell = fork();
    if (shell == 0)
        run(command, pipes);
    if (shell < 0)
        _exit(CANNOT_RUN);
    setpgid(shell, shell);
    /* Another child's pipes are among these. */
    for (int fd = 0; fd < MOST_DESCRIPTORS + lifeline.fd; fd++)
        if (fd != lifeline.fd && fd != STDERR_FILENO)
            close(fd);
    while (poll(&lifeline, 1, -1) < 0 && errno == EINTR)
        continue;
    for (int waited = 0; waited < LAST_MILLISECONDS && !has_ended(shell); waited += 2)
        poll(NULL, 0, 2);
    kill(-shell, SIGKILL);
    kill(shell, SIGKILL);
    int status = wait_for(shell);
    for (pid_t orphan; (orphan = first_orphan()) > 0 && kill(orphan, SIGKILL) == 0;)
        wait_for(orphan);
    _exit(status);
}

/* The ends are kept clear of the standard streams, in case one of those is closed. */
static bool open_pipe(int ends[2]) {
    if (pipe(ends) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        int first = ends[end];
        ends[end] = fcntl(first, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(first);
    }
    return ends[READ_END] >= 0 && ends[WRITE_END] >= 0;
}

static void close_ours(const Child *child) {
    close(child->input);
    close(child->output);
    close(child->lifeline);
}

bool child_start(Child *child, const char *command) {
    /* Another job's command would inherit a pipe that is not yet marked to close. */
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    int pipes[PIPES][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    pthread_mutex_lock(&starting);
    bool piped = open_pipe(pipes[TO_COMMAND]) && open_pipe(pipes[FROM_COMMAND]) &&
                 open_pipe(pipes[LIFELINE]) &&
                 fcntl(pipes[TO_COMMAND][WRITE_END], F_SETFL, O_NONBLOCK) == 0;
    pid_t keeper = piped ? fork() : -1;
    if (keeper == 0)
        keep(command, pipes);
    int error = errno;
    pthread_mutex_unlock(&starting);
    close(pipes[TO_COMMAND][READ_END]);
    close(pipes[FROM_COMMAND][WRITE_END]);
    close(pipes[LIFELINE][READ_END]);
    *child = (Child){keeper > 0 ? keeper : 0, pipes[LIFELINE][WRITE_END],
                     pipes[TO_COMMAND][WRITE_END], pipes[FROM_COMMAND][READ_END]};
    if (keeper < 0)
        close_ours(child);
    errno = error;
    return keeper > 0;
}

int child_stop(Child *child) {
    close_ours(child);
    int status = wait_for(child->keeper);
    *child = (Child){0};
    return status;
}
