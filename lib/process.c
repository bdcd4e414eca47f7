#include "process.h"

#include "environment.h"
#include "report.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { STATUS_NOT_STARTED = 126 << 8, GROUP_POLLS = 200 };

// Signal state belongs to the whole process, so this does too.
static struct {
    bool active;
    sigset_t set, inherited_mask;
    void (*inherited_sigchld)(int);
} held;

void process_hold_signals(void)
{
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM};
    if (held.active)
        return;
    held.active = true;
    held.inherited_sigchld = signal(SIGCHLD, SIG_DFL);
    sigemptyset(&held.set);
    sigaddset(&held.set, SIGCHLD);
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        struct sigaction action;
        sigaction(fatal[i], NULL, &action);
        if (action.sa_handler != SIG_IGN)
            sigaddset(&held.set, fatal[i]);
    }
    sigprocmask(SIG_BLOCK, &held.set, &held.inherited_mask);
}

void process_exec(Job job)
{
    if (held.active) {
        signal(SIGCHLD, held.inherited_sigchld);
        sigprocmask(SIG_SETMASK, &held.inherited_mask, NULL);
    }
    if (job.stdout_to)
        dup2(job.stdout_to, STDOUT_FILENO);
    if (job.stderr_to)
        dup2(job.stderr_to, STDERR_FILENO);
    environment_apply(job.environment);
    const char *file = job.file ? job.file : job.argv.items[0];
    execvp(file, (char *const *)job.argv.items);
    int error = errno;
    report("cannot run %s: %s", file, strerror(error));
    exit(error == ENOENT ? 127 : 126);
}

pid_t process_start(Job job)
{
    pid_t child = fork();
    // Both sides do this, since either may run first.
    if (job.own_group && child >= 0)
        setpgid(child, child);
    if (child == 0)
        process_exec(job);
    if (child < 0)
        report("cannot start %s: %s", job.argv.items[0], strerror(errno));
    return child;
}

int process_wait(pid_t child)
{
    int status = STATUS_NOT_STARTED;
    if (child > 0)
        waitpid(child, &status, 0);
    return status;
}

static void pass_on(const Job *job, pid_t child, const siginfo_t *info)
{
    pid_t inner = job->signal_target ? job->signal_target() : 0;
    // The terminal signals our whole process group itself.
    if (job->own_group || info->si_code == SI_USER || info->si_code == SI_QUEUE)
        kill(job->own_group ? -child : inner > 0 ? inner : child, info->si_signo);
}

// What the job started may still be writing files that the caller is about to remove.
static void wait_for_group(pid_t group)
{
    for (int polls = 0; polls < GROUP_POLLS && kill(-group, 0) == 0; polls++)
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    kill(-group, SIGKILL);
}

int process_supervise(Job job)
{
    process_hold_signals();
    pid_t child = process_start(job);
    int status = STATUS_NOT_STARTED;
    bool interrupted = false;
    while (child > 0 && waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t info;
        if (sigwaitinfo(&held.set, &info) > 0 && info.si_signo != SIGCHLD) {
            pass_on(&job, child, &info);
            interrupted = true;
        }
    }
    if (interrupted && job.own_group)
        wait_for_group(child);
    return status;
}

void process_exit_like(int status)
{
    if (!WIFSIGNALED(status))
        exit(WEXITSTATUS(status));
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, WTERMSIG(status));
    // Our core file would replace the child's.
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(WTERMSIG(status), SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(WTERMSIG(status));
    exit(128 + WTERMSIG(status));
}
