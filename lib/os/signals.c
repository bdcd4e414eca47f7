#include "os/signals.h"

#include <signal.h>
#include <time.h>

enum { STANDARD_SIGNALS = 32, SOON_NANOSECONDS = 100000000 };

static const int passed_on[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGUSR1,
                                SIGUSR2, SIGALRM, SIGTSTP, SIGCONT};

// Signal state belongs to the whole process, so this does too.
static struct {
    bool active;
    sigset_t set, inherited_mask;
    struct sigaction inherited_sigchld;
} held;

// Some systems discard a SIGCHLD that has no handler, even while it is blocked.
static void do_nothing(int number)
{
    (void)number;
}

void signals_hold(void)
{
    if (held.active)
        return;
    held.active = true;
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = do_nothing, .sa_flags = SA_RESTART},
              &held.inherited_sigchld);
    sigemptyset(&held.set);
    sigaddset(&held.set, SIGCHLD);
    for (size_t i = 0; i < COUNT_OF(passed_on); i++) {
        struct sigaction action;
        sigaction(passed_on[i], NULL, &action);
        if (action.sa_handler != SIG_IGN)
            sigaddset(&held.set, passed_on[i]);
    }
    sigprocmask(SIG_BLOCK, &held.set, &held.inherited_mask);
}

void signals_release(void)
{
    if (!held.active)
        return;
    held.active = false;
    sigaction(SIGCHLD, &held.inherited_sigchld, NULL);
    sigprocmask(SIG_SETMASK, &held.inherited_mask, NULL);
}

int signals_next(void)
{
    int number = SIGCHLD;
    sigwait(&held.set, &number);
    return number;
}

int signals_next_soon(void)
{
#ifdef __linux__
    int number = sigtimedwait(&held.set, NULL, &(struct timespec){.tv_nsec = SOON_NANOSECONDS});
    return number > 0 ? number : 0;
#else
    return signals_next();
#endif
}

static sigset_t only(int number)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    return set;
}

bool signals_is_pending(int number)
{
    sigset_t pending;
    sigpending(&pending);
    return sigismember(&pending, number) == 1;
}

bool signals_consume(int number)
{
    sigset_t set = only(number);
    return signals_is_pending(number) && sigwait(&set, &number) == 0;
}

void signals_take(int number)
{
    sigset_t set = only(number), previous;
    raise(number);
    sigprocmask(SIG_UNBLOCK, &set, &previous);
    sigprocmask(SIG_SETMASK, &previous, NULL);
}

bool signals_is_job_control(int number)
{
    return number == SIGTSTP || number == SIGCONT;
}

const char *signals_block_for_child(void)
{
    Strings added = {0};
    signals_hold();
    for (size_t i = 0; i < COUNT_OF(passed_on); i++)
        if (!signals_is_job_control(passed_on[i]) &&
            !sigismember(&held.inherited_mask, passed_on[i])) {
            sigaddset(&held.inherited_mask, passed_on[i]);
            LIST_PUSH(&added, text_format("%d", passed_on[i]));
        }
    return strings_join(added, " ");
}

void signals_inherit(const char *blocked_list)
{
    signals_hold();
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        if (text_has_word(blocked_list, text_format("%d", number)))
            sigdelset(&held.inherited_mask, number);
}
