#include "os/capture.h"

#include "os/environment.h"
#include "os/file.h"
#include "os/signals.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { ANSWER_LIMIT = 4 << 20, MILLISECONDS_TO_DIE = 500 };

static long milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static _Noreturn void answer_in_child(const Question *question, int to)
{
    signals_release();
    // In a group of its own it can be killed with all that it started. A Ctrl-C then misses it,
    // so the alarm ends it if we are gone.
    setpgid(0, 0);
    alarm((unsigned)question->seconds + 2);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    int nowhere = file_make_private(open("/dev/null", O_RDWR));
    dup2(nowhere, STDIN_FILENO);
    dup2(question->function ? nowhere : to, STDOUT_FILENO);
    dup2(question->with_stderr ? to : nowhere, STDERR_FILENO);
    environment_apply(question->environment);
    if (question->function) {
        question->function(to);
        _exit(0);
    }
    const char **argv = question->argv.items;
    execvp(question->file ? question->file : argv[0], (char *const *)argv);
    _exit(127);
}

// False if the deadline or the size limit came before the end.
static bool read_to_end(int from, long deadline, Buffer *text)
{
    struct pollfd waiting = {.fd = from, .events = POLLIN};
    for (long left; (left = deadline - milliseconds_now()) > 0 && text->length < ANSWER_LIMIT;) {
        if (poll(&waiting, 1, (int)left) <= 0)
            continue;
        char bytes[8192];
        ssize_t count = read(from, bytes, sizeof bytes);
        if (count <= 0)
            return true;
        buffer_add_bytes(text, bytes, (size_t)count);
    }
    return false;
}

// Polls, because a process stuck in a GPU driver can outlast even SIGKILL.
static bool reap(pid_t child, long deadline, int *status)
{
    while (waitpid(child, status, WNOHANG) == 0) {
        if (milliseconds_now() > deadline)
            return false;
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    }
    return true;
}

static Answer collect(pid_t child, int from, int seconds)
{
    long deadline = milliseconds_now() + 1000L * seconds;
    Buffer text = {0};
    int status = -1;
    bool ended = read_to_end(from, deadline, &text) && reap(child, deadline, &status);
    if (!ended) {
        kill(-child, SIGKILL);
        reap(child, milliseconds_now() + MILLISECONDS_TO_DIE, &status);
    }
    return (Answer){buffer_text(&text), .succeeded = ended & (status == 0), .timed_out = !ended};
}

Answer capture(Question question)
{
    Answer answer = {.text = ""};
    int ends[2];
    if (pipe(ends) != 0)
        return answer;
    int from = file_make_private(ends[0]), to = file_make_private(ends[1]);
    // With SIGCHLD ignored there would be no exit status to read.
    void (*inherited)(int) = signal(SIGCHLD, SIG_DFL);
    pid_t child = fork();
    if (child == 0)
        answer_in_child(&question, to);
    close(to);
    if (child > 0)
        answer = collect(child, from, question.seconds);
    close(from);
    signal(SIGCHLD, inherited);
    return answer;
}
