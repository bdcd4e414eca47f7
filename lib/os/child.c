#include "os/child.h"

#include "base/path.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/places.h"
#include "os/process_tree.h"
#include "os/report.h"
#include "os/signal_monitor.h"
#include "os/signals.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { REPORT_LIMIT = 64, NANOSECONDS_BETWEEN_POLLS = 2000000 };

static int interruption;

const char *child_make_scratch(void)
{
    signals_hold();
    return fs_make_unique_directory(path_join(places_temporary(), "nvcc-shim."), 0700);
}

void child_remove_scratch(const char *scratch)
{
    if (scratch)
        fs_remove_tree(scratch);
}

int child_interruption(void)
{
    return interruption;
}

// The process inside, and once its child has ended, that one's exit code and signal.
static Strings read_report(const char *path)
{
    File file;
    return path && file_read(path, REPORT_LIMIT, &file) ? text_split(file.bytes, " ")
                                                        : (Strings){0};
}

static bool has_ended(ProcessId process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static ProcessId process_to_signal(Child child, ProcessId process)
{
    while (child.inside_report && !has_ended(process)) {
        Strings report = read_report(child.inside_report);
        if (report.count)
            return (ProcessId)strtol(report.items[0], NULL, 10);
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN_POLLS}, NULL);
    }
    return process;
}

static void pass_on_signals(Child child, ProcessId process)
{
    ProcessId receiver = process_to_signal(child, process);
    SignalMonitor monitor =
        child.may_get_signals_twice ? SIGNAL_MONITOR_NONE : signal_monitor_start(receiver);
    Watch watch = child.job.watch;
    while (!has_ended(process)) {
        int number = watch.is_in_vain ? signals_next_soon() : signals_next();
        if (!number && watch.is_in_vain && watch.is_in_vain(watch.self))
            process_tree_end_leaves(process);
        if (!number || number == SIGCHLD)
            continue;
        // SIGCONT erases the monitor's SIGTSTP, so we may have passed that stop on too late.
        if (number == SIGCONT || !signal_monitor_got(monitor, number))
            kill(receiver, number);
        if (!signals_is_job_control(number))
            interruption = number;
        // The shell watches the outermost process, not the child.
        if (number == SIGTSTP && !child.is_inside && !signals_is_pending(SIGCONT))
            signals_take(SIGTSTP);
    }
    signal_monitor_dismiss(monitor);
}

Ending child_run(Child child)
{
    signals_hold();
    ProcessId process = process_start(child.job);
    if (process > 0)
        pass_on_signals(child, process);
    Ending ending = process_wait(process);
    Strings report = read_report(child.inside_report);
    if (report.count == 3)
        ending = (Ending){text_take_number(&report.items[1]), text_take_number(&report.items[2])};
    return ending;
}

Ending child_run_inside(Job job, const char *report_path, const char *blocked_list)
{
    signals_inherit(blocked_list);
    // Unless it is there, the process outside waits, and passes on no signal.
    if (!file_append(report_path, text_format("%ld", (long)getpid()), true)) {
        report("cannot write %s", report_path);
        return (Ending){.code = 1};
    }
    Ending ending = child_run((Child){.job = job, .is_inside = true});
    file_append(report_path, text_format(" %d %d", ending.code, ending.signal), false);
    return ending;
}
