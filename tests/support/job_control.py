#!/usr/bin/env python3
"""job_control.py SCENARIO COMMAND...: treats a job as a shell or a terminal would, and says what
became of it. COMMAND must come to run `job_control.py child`, which writes to the file `events`."""

import contextlib
import os
import pty
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

EVENTS = Path("events")
CAUGHT = [signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGUSR1]
PATIENCE = 30


def child():
    """Notes each signal, and ends half a second after the first, as a clean-up would."""
    signal.pthread_sigmask(signal.SIG_BLOCK, CAUGHT)
    with EVENTS.open("a", buffering=1) as events:
        print("writing to the terminal", file=sys.stderr, flush=True)
        print(os.getpid(), file=events)
        seconds = PATIENCE
        while caught := signal.sigtimedwait(CAUGHT, seconds):
            if caught.si_signo in CAUGHT:
                print(signal.Signals(caught.si_signo).name, file=events)
                seconds = 0.5
        print("done", file=events)
    sys.exit(7)


def events():
    return EVENTS.read_text().split() if EVENTS.exists() else []


def soon(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return bool(condition())


def state(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return "Z"


def default_signals():
    for number in CAUGHT + [signal.SIGTSTP, signal.SIGTTOU]:
        signal.signal(number, signal.SIG_DFL)


def child_pid():
    assert soon(events), "the child did not start"
    return int(events()[0])


def start_job(command):
    def enter_group():
        default_signals()
        os.setpgrp()

    job = subprocess.Popen(command, preexec_fn=enter_group, stderr=subprocess.DEVNULL)  # noqa: PLW1509 (no threads)
    return job, child_pid()


def start_on_terminal(command, flags=0):
    pid, terminal = pty.fork()
    if not pid:
        default_signals()
        modes = termios.tcgetattr(0)
        modes[3] |= flags
        termios.tcsetattr(0, termios.TCSANOW, modes)
        os.execvp(command[0], command)
    child_pid()
    return pid, terminal


def exit_status(job):
    """Kills a job that hangs, so that the test fails and the suite goes on."""
    try:
        return job.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        os.killpg(job.pid, signal.SIGKILL)
        return "hung"


def signalled(command, send):
    job, _ = start_job(command)
    for number in CAUGHT:
        send(job.pid, number)
        soon(lambda name=number.name: name in events())
    return [exit_status(job), *events()[1:]]


def suspended(command, send):
    job, pid = start_job(command)
    send(job.pid, signal.SIGTSTP)
    stopped = soon(lambda: state(pid) == state(job.pid) == "T")
    send(job.pid, signal.SIGCONT)
    resumed = soon(lambda: state(pid) != "T")
    job.terminate()
    return [stopped, resumed, exit_status(job)]


def monitors(group):
    found = []
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        with contextlib.suppress(OSError):
            if os.getpgid(pid) == group and Path(f"/proc/{pid}/comm").read_text() == "monitor\n":
                found.append(pid)
    return found


def suspended_briefly(command):
    """Stops the group and lets it go on, all before a monitor gets any time on a busy machine."""
    job, pid = start_job(command)
    time.sleep(0.1)
    for monitor in monitors(job.pid):
        os.kill(monitor, signal.SIGSTOP)
    os.killpg(job.pid, signal.SIGTSTP)
    stopped = soon(lambda: state(pid) == "T")
    time.sleep(0.1)
    os.killpg(job.pid, signal.SIGCONT)
    time.sleep(0.1)
    resumed = soon(lambda: state(pid) != "T")
    job.terminate()
    return [stopped, resumed, exit_status(job)]


def killed(command, send):
    job, pid = start_job(command)
    # One signal first, so that the job has surely finished setting up.
    send(job.pid, signal.SIGUSR1)
    soon(lambda: "SIGUSR1" in events())
    send(job.pid, signal.SIGKILL)
    return [exit_status(job), soon(lambda: state(pid) == "Z"), "done" in events()]


def on_terminal(command, act, flags=0):
    pid, terminal = start_on_terminal(command, flags)
    act(terminal)
    if not soon(lambda: state(pid) == "Z"):
        os.killpg(pid, signal.SIGKILL)
    return [os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), *events()[1:]]


def type_ctrl_c(terminal):
    os.write(terminal, b"\3")


SCENARIOS = {
    "signal-process": lambda command: signalled(command, os.kill),
    "signal-group": lambda command: signalled(command, os.killpg),
    "suspend-process": lambda command: suspended(command, os.kill),
    "suspend-group": lambda command: suspended(command, os.killpg),
    "suspend-briefly": suspended_briefly,
    "kill-process": lambda command: killed(command, os.kill),
    "kill-group": lambda command: killed(command, os.killpg),
    "ctrl-c": lambda command: on_terminal(command, type_ctrl_c),
    "tostop": lambda command: on_terminal(command, type_ctrl_c, termios.TOSTOP),
    "hang-up": lambda command: on_terminal(command, os.close),
}

if sys.argv[1] == "child":
    child()
EVENTS.unlink(missing_ok=True)
print(*SCENARIOS[sys.argv[1]](sys.argv[2:]))
